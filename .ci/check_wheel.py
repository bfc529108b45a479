"""Run by the Python in which the wheel is installed, from outside the checkout: check_wheel.py WHEEL."""

import importlib
import sys
import zipfile

CHECKOUT_ONLY = (
    "tests/",
    "tools/assets/",
    "tools/fit_predictor.py",
    "tools/measure/",
    "tools/package/",
    "tools/reference/",
)
OTHER_SYSTEMS = tuple(f"game/client/shell/platforms/{name}.py" for name in ("mac", "mac_keys", "windows"))

with zipfile.ZipFile(sys.argv[1]) as wheel:
    files = wheel.namelist()

strays = [file for file in files if file.startswith(CHECKOUT_ONLY)]
if strays:
    sys.exit(f"The wheel should not hold {', '.join(strays)}")

sources = [file for file in files if file.endswith(".py") and file not in OTHER_SYSTEMS]
for source in sources:
    module = source.removesuffix(".py").removesuffix("/__init__").replace("/", ".")
    importlib.import_module(module)
print(f"The wheel holds no script that needs a checkout, and its {len(sources)} modules for Linux import.")
