format: 1
name: Fair
author: Ann
version: 1.2
description: A drill and a cup, with what they need.
needs: [mod-2]
