"""Finds Java and starts it in this process."""

import os
import re
import shlex
import shutil
import sys
import threading
from functools import cache
from pathlib import Path
from typing import Any

import jpype

_JAR = Path(__file__).with_name("iroko.jar")
_OLDEST = 17
_LIBRARIES = ("lib/server/libjvm.so", "lib/server/libjvm.dylib", "bin/server/jvm.dll")
_ADVICE = (
    f"Iroko needs Java {_OLDEST} or later: run 'conda install -c conda-forge openjdk' or "
    "'apt install default-jre-headless', or point JAVA_HOME at one"
)

_lock = threading.Lock()
_owner: int | None = None


def java(name: str) -> Any:
    """Return the class of that full name."""
    if _owner != os.getpid():
        _start()
    return _class(name)


def engine(name: str) -> Any:
    """Return the class of that name under games.iroko."""
    return java("games.iroko." + name)


@cache
def _class(name: str) -> Any:
    return jpype.JClass(name)


def _start() -> None:
    global _owner
    with _lock:
        if _owner == os.getpid():
            return
        if _owner is not None:
            raise RuntimeError(
                "Java does not survive a fork; use multiprocessing's start method 'spawn'"
            )
        if not _JAR.exists():
            raise RuntimeError(f"{_JAR} is missing; install the package with pip, which builds it")
        extra = os.environ.get("IROKO_CLASSPATH", "").split(os.pathsep)
        for path in (_JAR, *filter(None, extra)):
            jpype.addClassPath(path)
        if not jpype.isJVMStarted():
            jpype.startJVM(
                "-Xrs",  # Leaves Ctrl-C and the other signals to Python.
                "--enable-native-access=ALL-UNNAMED",
                *shlex.split(os.environ.get("JAVA_OPTS", "")),
                jvmpath=str(_find_library()),
                interrupt=False,
            )
        _owner = os.getpid()


def _find_library() -> Path:
    """Take JAVA_HOME if it is set, and otherwise the first Java that is new enough."""
    if named := os.environ.get("JAVA_HOME"):
        if library := _library_in(Path(named)):
            return library
        raise RuntimeError(f"JAVA_HOME is {named}, which holds no such Java. {_ADVICE}")
    homes = [Path(sys.prefix, "lib/jvm"), Path(sys.prefix, "Library/lib/jvm")]
    if launcher := shutil.which("java"):
        homes.append(Path(launcher).resolve().parent.parent)
    homes += sorted(Path("/usr/lib/jvm").glob("*"))
    homes += sorted(Path("/Library/Java/JavaVirtualMachines").glob("*/Contents/Home"))
    for home in homes:
        if library := _library_in(home):
            return library
    raise RuntimeError(_ADVICE)


def _library_in(home: Path) -> Path | None:
    try:
        version = re.search(r'JAVA_VERSION="(\d+)', (home / "release").read_text("utf-8"))
    except OSError:
        return None
    if version is None or int(version[1]) < _OLDEST:
        return None
    return next((home / name for name in _LIBRARIES if (home / name).exists()), None)
