"""Compares the rate of a batch in Python with Java's own, in one process and in turns.

Both replay the same actions into the same kind of buffers, so neither pays for a policy.
Run it with a JDK, which compiles the Java loop.
"""

import statistics
import tempfile
import time
from pathlib import Path

import jpype
import numpy as np

import iroko

GAMES, STEPS, ROUNDS = 1024, 200, 101

LOOP = """
import games.iroko.core.*;
import games.iroko.core.learn.*;

public class Loop {
  private final int[][] script;
  private final BatchEnvironment batch;

  public Loop(String rules, int[][] script, boolean direct) {
    Game<?> game = Games.parse(rules);
    int games = script[0].length;
    this.script = script;
    batch = direct
        ? BatchEnvironment.of(Scenario.of(game), 1, DirectBuffers.allocate(game, games))
        : BatchEnvironment.of(game, 1, Buffers.allocate(game, games));
  }

  public double seconds() {
    batch.reset(1);
    long started = System.nanoTime();
    for (int[] actions : script) {
      batch.step(actions);
    }
    return (System.nanoTime() - started) / 1e9;
  }
}
"""


def compile_loop(folder: str) -> jpype.JClass:
    """Return the class of LOOP."""
    iroko.Game("whyo")  # Starts Java.
    source = Path(folder, "Loop.java")
    source.write_text(LOOP)
    jar = Path(iroko.__file__).with_name("iroko.jar")
    compiler = jpype.JClass("javax.tools.ToolProvider").getSystemJavaCompiler()
    compiler.run(None, None, None, "-cp", str(jar), str(source))
    jpype.addClassPath(folder + "/")
    return jpype.JClass("Loop")


def compare(loop: jpype.JClass, rules: str) -> None:
    """Print the median ratios for random games under these rules."""
    envs = iroko.vector_env(rules, GAMES)
    rng = np.random.default_rng(1)
    mask = envs.reset(seed=1)[1]["action_mask"]
    script = []
    for _ in range(STEPS):
        script.append((mask * (1 + rng.random(mask.shape))).argmax(axis=1))
        envs.step(script[-1])

    def seconds() -> float:
        envs.reset(seed=1)
        started = time.perf_counter()
        for actions in script:
            envs.step(actions)
        return time.perf_counter() - started

    copied = jpype.JArray.of(np.array(script, np.int32))
    direct, arrays = loop(rules, copied, True), loop(rules, copied, False)
    times = [(seconds(), direct.seconds(), arrays.seconds()) for _ in range(ROUNDS)]
    python = statistics.median(each[0] for each in times)
    ratios = [statistics.median(each[kind] / each[0] for each in times) for kind in (1, 2)]
    print(
        f"{rules}: {GAMES * STEPS / python / 1e6:.1f} million steps a second, which is "
        f"{ratios[0]:.2f} of Java's rate into direct buffers and {ratios[1]:.2f} into arrays"
    )


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        compiled = compile_loop(scratch)
        for each in ("whyo", "whot", "whot players=4"):
            compare(compiled, each)
