extends: core
