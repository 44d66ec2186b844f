"""Finds Java and starts it in this process."""

import gc
import os
import re
import shlex
import shutil
import subprocess
import sys
import threading
from collections.abc import Iterator
from contextlib import suppress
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

_LARGEST_STACK = 256 << 20

_lock = threading.Lock()
_started = False
_forked = False


def java(name: str) -> Any:
    """Return the class of that full name."""
    refuse_fork()
    if not _started:
        _start()
    return _class(name)


def engine(name: str) -> Any:
    """Return the class of that name under games.iroko."""
    return java("games.iroko." + name)


@cache
def _class(name: str) -> Any:
    return jpype.JClass(name)


def refuse_fork() -> None:
    """Raise an error in a forked process, where a call to Java could hang."""
    if _forked:
        raise RuntimeError(
            "Java does not survive a fork; use multiprocessing's start method 'spawn'"
        )


def _note_fork() -> None:
    global _forked
    _forked = bool(jpype.isJVMStarted())
    if _forked:  # JPype runs Java's collector after Python's, and its threads are gone.
        gc.callbacks[:] = [each for each in gc.callbacks if not _is_jpypes(each)]


def _is_jpypes(function: Any) -> bool:
    return getattr(function, "__module__", None) == "_jpype"


if sys.platform != "win32":
    os.register_at_fork(after_in_child=_note_fork)


def _start() -> None:
    global _started
    with _lock:
        if _started:
            return
        if not _JAR.exists():
            raise RuntimeError(f"{_JAR} is missing; install the package with pip, which builds it")
        extra = os.environ.get("IROKO_CLASSPATH", "").split(os.pathsep)
        for path in (str(_JAR), *filter(None, extra)):
            jpype.addClassPath(Path(path).absolute())
        ours = not jpype.isJVMStarted()
        if ours:
            jpype.startJVM(
                "-Xrs",  # Leaves Ctrl-C and the other signals to Python.
                "--enable-native-access=ALL-UNNAMED",
                *_stack_flags(),
                *_words(os.environ.get("JAVA_OPTS", "")),
                jvmpath=str(_find_library()),
                interrupt=False,
            )
        _load_providers()
        if ours:
            _uncouple_collectors()
        if ours and threading.current_thread() is not threading.main_thread():
            # At exit Java waits for the thread that started it. Its next call attaches a daemon.
            _class("java.lang.Thread").detach()
        _started = True


def _uncouple_collectors() -> None:
    """Stop JPype from collecting all of Python's heap each time that Java collects its own.

    With PyTorch loaded, that took nearly half of a run. JPype has no setting for it, so this clears
    the weak reference by which it hears of Java's collections. Python still collects by itself.
    """
    queue = _class("org.jpype.ref.JPypeReferenceQueue")
    sentinel = queue.class_.getDeclaredField("sentinel")
    sentinel.setAccessible(True)
    sentinel.get(queue.getInstance()).clear()


def _stack_flags() -> list[str]:
    """Java fences off all of the main thread's stack beyond -Xss, from Python's code too."""
    if sys.platform == "win32":
        return []
    import resource

    size = resource.getrlimit(resource.RLIMIT_STACK)[0]
    return [f"-Xss{size if 0 < size < _LARGEST_STACK else _LARGEST_STACK}"]


def _words(flags: str) -> list[str]:
    """Split at spaces outside quotes. A backslash is a plain character, as in a Windows path."""
    words = shlex.shlex(flags, posix=True)
    words.whitespace_split, words.escape, words.commenters = True, "", ""
    return list(words)


def _load_providers() -> None:
    """Have the engine list its games and players, which it does once, through the thread's loader.

    In a Java that was already running, that loader does not see the jars that were added later.
    """
    thread = _class("java.lang.Thread").currentThread()
    usual = thread.getContextClassLoader()
    thread.setContextClassLoader(_class("games.iroko.core.Game").class_.getClassLoader())
    try:
        game = _class("games.iroko.core.Games").parse("whyo")
        _class("games.iroko.core.agent.Player").names(game)
    finally:
        thread.setContextClassLoader(usual)


def _find_library() -> Path:
    """Take JAVA_HOME if it is set, and otherwise the first Java that is new enough."""
    if named := os.environ.get("JAVA_HOME"):
        if library := _library_in(Path(named)):
            return library
        raise RuntimeError(f"JAVA_HOME is {named}, which holds no such Java. {_ADVICE}")
    for home in _homes():
        if library := _library_in(home):
            return library
    raise RuntimeError(_ADVICE)


def _homes() -> Iterator[Path]:
    yield from (Path(sys.prefix, "lib/jvm"), Path(sys.prefix, "Library/lib/jvm"))
    # JPype's finder ignores the PATH. What is there may only launch a Java, so ask it where.
    if launcher := shutil.which("java"):
        with suppress(OSError, subprocess.TimeoutExpired):
            settings = subprocess.run(
                [launcher, "-XshowSettings:properties", "-version"],
                stdin=subprocess.DEVNULL,
                capture_output=True,
                errors="replace",
                timeout=30,
            ).stderr
            yield from map(Path, re.findall(r"^ *java\.home = (.+)", settings, re.MULTILINE))
    yield from sorted(Path("/usr/lib/jvm").glob("*"))
    yield from sorted(Path("/Library/Java/JavaVirtualMachines").glob("*/Contents/Home"))


def _library_in(home: Path) -> Path | None:
    try:
        version = re.search(r'JAVA_VERSION="(\d+)', (home / "release").read_text("utf-8"))
    except OSError:
        return None
    if version is None or int(version[1]) < _OLDEST:
        return None
    return next((home / name for name in _LIBRARIES if (home / name).exists()), None)
