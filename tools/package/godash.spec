# PyInstaller runs this. Its one argument is the build's working folder.
import sys
from pathlib import Path

from tools.package.freezing import freeze

freeze(Path(sys.argv[1]))
