"""Has PyInstaller make the folder. It works only inside PyInstaller, which `godash.spec` arranges."""

import re
import shutil
import subprocess
import sys
from pathlib import Path
from typing import Any

from PyInstaller.building.api import COLLECT, EXE, PYZ
from PyInstaller.building.build_main import Analysis
from PyInstaller.building.osx import BUNDLE
from PyInstaller.utils.hooks import copy_metadata

from game.common.paths import ICON
from tools.package import start
from tools.package.contents import ROOT, VERSION, libraries, modules_among, other_modules, own_files, own_modules
from tools.package.destination import FOLDER, LICENCES, TITLE
from tools.package.licences import write_licences

UNUSED_MODULES = [
    "tkinter",
    "readline",
    "curses",
    "sqlite3",
    "PIL._avif",
    "PIL.AvifImagePlugin",
    "numba.np.ufunc.omppool",
    "numba.np.ufunc.tbbpool",
]
UNUSED_FILES = re.compile(r"arcade/resources/(assets|system/fonts|system/gui_basic_assets)/")
MISPLACED = {"arcade/VERSION/VERSION": "arcade/VERSION"}  # by arcade's own hook
# What is taken from the builder's Linux. The rest, such as ALSA and libstdc++, must match the player's own drivers.
BORROWED = ["libssl*", "libcrypto*", "libffi*", "libbz2*", "liblzma*", "libuuid*", "libmpdec*"]
# Not all of them: `strip` breaks some of those that come in wheels.
WITH_SYMBOLS = ("libpython*.so*", "lib-dynload/*.so", "libllvmlite.so")


def freeze(work: Path) -> None:
    found = _analyse(work / start.KERNELS)
    modules = PYZ(found.pure)
    programs = [_program(found, modules, "godash", console=sys.platform != "darwin")]
    if sys.platform == "win32":  # where a program has either a console at every start, or none at any
        programs.append(_program(found, modules, TITLE, console=False))
    gathered = COLLECT(*programs, found.binaries, found.datas, name=FOLDER)
    folder = Path(gathered.name)
    if sys.platform == "darwin":
        _make_app(gathered, folder)
    elif sys.platform != "win32":
        shutil.copyfile(ICON, folder / f"{TITLE}.png")  # a program cannot hold its icon there
        _strip(folder)
    write_licences(folder / LICENCES, [Path(source) for _, source, kind in found.binaries if kind != "SYMLINK"])


def _analyse(kernels: Path) -> Any:
    files = [(str(ROOT / file), str(file.parent)) for file in own_files()]
    files.append((str(kernels), start.KERNELS))
    for library in libraries():
        files += copy_metadata(library)
    if sys.platform == "win32":  # where Skia reads its Unicode tables from beside itself
        files.append((str(libraries()["skia-python"].locate_file("icudtl.dat")), "."))
    found = Analysis(
        [start.__file__],
        pathex=[str(ROOT)],
        datas=files,
        hiddenimports=[*own_modules(), *modules_among(libraries()["pyglet"].files or ())],  # it imports by name too
        excludes=[*other_modules(), *UNUSED_MODULES],
    )
    found.exclude_system_libraries(BORROWED)
    placed = ((Path(name).as_posix(), *rest) for name, *rest in found.datas)
    found.datas = [(MISPLACED.get(name, name), *rest) for name, *rest in placed if not UNUSED_FILES.match(name)]
    return found


def _program(found: Any, modules: Any, name: str, console: bool) -> Any:
    icon = str(ICON) if sys.platform == "win32" else None
    return EXE(modules, found.scripts, exclude_binaries=True, name=name, console=console, icon=icon)


def _strip(folder: Path) -> None:
    if shutil.which("strip"):
        files = [file for pattern in WITH_SYMBOLS for file in folder.rglob(pattern)]
        subprocess.run(["strip", "--strip-unneeded", *files], check=True)


def _make_app(gathered: Any, folder: Path) -> None:
    """It takes the place of the loose files, and `godash` leads into it."""
    reason = {"NSLocalNetworkUsageDescription": "To find and host matches on your network."}
    name = f"{TITLE}.app"
    app = BUNDLE(gathered, name=name, icon=str(ICON), bundle_identifier="godash", version=VERSION, info_plist=reason)
    shutil.rmtree(folder)
    folder.mkdir()
    Path(app.name).rename(folder / name)
    (folder / "godash").symlink_to(Path(name, "Contents", "MacOS", "godash"))
