"""What needs an interpreter of its own: finding Java, Ctrl-C and forks."""

import shutil
import signal
import subprocess
import time
from collections.abc import Callable
from pathlib import Path

import pytest

import iroko


def test_without_a_fit_java_it_says_how_to_get_one(python: Callable, tmp_path: Path) -> None:
    (tmp_path / "release").write_text('JAVA_VERSION="11.0.2"')
    process = python("import iroko; iroko.env('whyo')", JAVA_HOME=str(tmp_path))
    last_line = process.communicate(timeout=60)[0].splitlines()[-1]
    assert str(tmp_path) in last_line
    assert "conda install -c conda-forge openjdk" in last_line


def output(process: "subprocess.Popen[str]") -> str:
    printed = process.communicate(timeout=60)[0]
    assert process.returncode == 0, printed
    return printed.splitlines()[-1]


def test_it_finds_the_java_behind_a_launcher(python: Callable, tmp_path: Path) -> None:
    home = tmp_path / "My Java"
    (home / "lib/server").mkdir(parents=True)
    (home / "lib/server/libjvm.so").touch()
    (home / "release").write_text('JAVA_VERSION="21"')
    launcher = tmp_path / "java"
    moved = f'"{shutil.which("sed")}" "s|java.home = .*|java.home = {home}|"'
    launcher.write_text(f'#!/bin/sh\n"{shutil.which("java")}" "$@" 2>&1 | {moved} >&2\n')
    launcher.chmod(0o755)
    code = "import sys, iroko; sys.prefix = '.'; print(iroko._jvm._find_library())"
    found = output(python(code, JAVA_HOME="", PATH=str(tmp_path)))
    assert found == str(home / "lib/server/libjvm.so")


def test_it_joins_a_java_that_is_running_and_finds_every_player(python: Callable) -> None:
    code = "import jpype, iroko; jpype.startJVM(); print(iroko.Game('whyo').players())"
    assert "perfect" in output(python(code))


def test_python_exits_after_another_thread_started_java(python: Callable) -> None:
    code = """
import threading, iroko
thread = threading.Thread(target=lambda: iroko.Match("whyo").play("a"))
thread.start()
thread.join()
print(iroko.Match("whyo").turn)
"""
    assert output(python(code)) == "0"


def test_python_keeps_its_stack_and_java_opts_their_backslashes(python: Callable) -> None:
    code = """
import functools, sys, jpype, iroko
iroko.Game("whyo")
sys.setrecursionlimit(10_000)
depth = functools.cache(lambda n: n and 1 + depth(n - 1))
print(depth(3000), *map(jpype.JClass("java.lang.System").getProperty, "ab"))
"""
    flags = r'-Da=C:\new\tables -Db="C:\My Games"'
    assert output(python(code, JAVA_OPTS=flags)) == r"3000 C:\new\tables C:\My Games"


def test_a_forked_pool_fails_at_once_whatever_it_is_handed(python: Callable) -> None:
    code = """
import gc, multiprocessing, iroko
match, env = iroko.Match("whot"), iroko.env("whot")
env.reset()
def use(thing):
    gc.collect()
    return (thing or match).legal if not isinstance(thing, iroko.Env) else thing.step(54)
advice = []
with multiprocessing.get_context("fork").Pool(1) as pool:
    for thing in (match, iroko.Node(match), env, None):
        try:
            pool.apply(use, [thing])
        except RuntimeError as error:
            advice.append("'spawn'" in str(error))
print(advice)
"""
    assert output(python(code)) == str([True] * 4)


def test_a_game_of_your_own_works_by_name(python: Callable, tmp_path: Path) -> None:
    examples = Path(__file__).parents[3] / "examples/src/main"
    shutil.copytree(examples / "resources/META-INF", tmp_path / "META-INF")
    for name in ("Noughts.java", "LiarsDice.java"):
        source = (examples / "java/games/iroko/examples" / name).read_text("utf-8")
        without_observations = source.replace("CELLS, 2 * CELLS.size())", "CELLS)")
        (tmp_path / name).write_text(without_observations, "utf-8")
    jar = Path(iroko.__file__).with_name("iroko.jar")
    subprocess.run(["javac", "-cp", jar, "-d", tmp_path, *tmp_path.glob("*.java")], check=True)
    code = """
import pickle, gymnasium, iroko, pytest
from gymnasium.utils.env_checker import check_env
check_env(gymnasium.make("iroko/Game-v0", rules="liars-dice"))
dice = iroko.Match("liars-dice", seed=1)
assert dice.sample(0, seed=2).view(0) == dice.view(0)
assert pickle.loads(pickle.dumps(dice)) == dice
assert iroko.Node("liars-dice").chance_outcomes
assert iroko.Match("noughts")._repr_png_()
class First:
    def decide(self, turn):
        return turn.action_mask.argmax()
for attempt in (
    lambda: iroko.env("noughts"),
    lambda: iroko.Match("noughts").observation(0),
    lambda: iroko.States([iroko.Match("noughts")]),
    lambda: iroko.arena("noughts", [lambda seen, mask: 0, "random"]),
):
    with pytest.raises(ValueError, match="noughts has no observations"):
        attempt()
print(iroko.arena("noughts", ["expert", First], 10, 1, openings=0)[0]["losses"])
"""
    assert output(python(code, IROKO_CLASSPATH=str(tmp_path))) == "0"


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
        "iroko.vector_env('whot', 16, opponent=lambda *rows: time.sleep(1000)).reset(seed=1)",
        "iroko.simulate('whot', games=10**11)",
        "iroko.solve('whyo', counters=4)",
        "iroko.Match(UNSOLVED).ask(SLOW)",
        "e = iroko.env(UNSOLVED, opponent=SLOW, seat=0, openings=0); e.reset(); e.step(0)",
        "iroko.vector_env('whot', 64, opponent=SLOW, seat=1, threads=2).reset()",
    ],
)
def test_ctrl_c_stops_it_and_the_package_goes_on(python: Callable, endless: str) -> None:
    process = python(f"""
import signal, time, iroko
signal.signal(signal.SIGINT, signal.default_int_handler)  # A background job inherits it ignored.
SLOW = "expert:positions=2000000000"
UNSOLVED = "whyo quiet-limit=50"  # Under the standard rules it knows the opening by heart.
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
