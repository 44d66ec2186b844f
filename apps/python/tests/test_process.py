"""What needs an interpreter of its own: finding Java, Ctrl-C and forks."""

import signal
import time
from collections.abc import Callable
from pathlib import Path

import pytest


def test_without_a_fit_java_it_says_how_to_get_one(python: Callable, tmp_path: Path) -> None:
    (tmp_path / "release").write_text('JAVA_VERSION="11.0.2"')
    process = python("import iroko; iroko.env('whyo')", JAVA_HOME=str(tmp_path))
    last_line = process.communicate(timeout=60)[0].splitlines()[-1]
    assert str(tmp_path) in last_line
    assert "conda install -c conda-forge openjdk" in last_line


def test_it_joins_a_java_that_is_running(python: Callable) -> None:
    code = "import jpype, iroko; jpype.startJVM(); print(len(iroko.simulate('whot', ['hard'], 5)))"
    assert python(code).communicate(timeout=60)[0].splitlines()[-1] == "5"


def test_a_forked_child_is_told_to_spawn(python: Callable) -> None:
    code = """
import os, iroko
iroko.Game("whyo")
if os.fork() == 0:
    try:
        iroko.Game("whyo")
    except RuntimeError as error:
        print(error)
    os._exit(0)
os.wait()
"""
    assert "'spawn'" in python(code).communicate(timeout=60)[0]


@pytest.mark.parametrize(
    "endless",
    [
        "iroko.arena('whot', ['hard', 'easy'], games=10**11)",
        "iroko.arena('whot', [lambda seen, mask: time.sleep(1000), 'easy'], threads=2)",
        "iroko.simulate('whot', games=10**11)",
        "iroko.solve('whyo', counters=4)",
        "iroko.Match('whyo').ask(SLOW)",
        "e = iroko.env('whyo', opponent=SLOW, seat=0); e.reset(); e.step(0)",
        "iroko.vector_env('whot', 64, opponent=SLOW, seat=1).reset()",
    ],
)
def test_ctrl_c_stops_it_and_the_package_goes_on(python: Callable, endless: str) -> None:
    process = python(f"""
import signal, time, iroko
signal.signal(signal.SIGINT, signal.default_int_handler)  # A background job inherits it ignored.
SLOW = "expert:positions=2000000000"
before = iroko.Match("whyo").ask("expert:positions=5000")
try:
    print("ready")
    {endless}
except KeyboardInterrupt:
    print("interrupted", iroko.Match("whyo").ask("expert:positions=5000") == before)
""")
    assert process.stdout.readline() == "ready\n"
    time.sleep(1)
    process.send_signal(signal.SIGINT)
    assert process.communicate(timeout=60)[0] == "interrupted True\n"
    assert process.returncode == 0
