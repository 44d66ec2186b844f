"""Builds the engine with Maven, and puts its jar inside the package."""

import shutil
import subprocess
import tempfile
from pathlib import Path
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface


class JarHook(BuildHookInterface):
    """Runs before a wheel or a source archive is packed."""

    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        """Build the jar, unless this is a source archive, which brings its own."""
        checkout = Path(self.root).parent.parent
        jar = Path(self.root, "src/iroko/iroko.jar")
        if (checkout / "engine-core/pom.xml").exists():
            build(checkout, jar)
        elif not jar.exists():
            raise SystemExit("iroko: apps/python builds only inside a checkout of Iroko")


def build(checkout: Path, jar: Path) -> None:
    """Build in a copy, so that no stale class gets in and no other build is disturbed."""
    maven = shutil.which("mvn")
    if maven is None:
        raise SystemExit("iroko: cannot find mvn; install Maven 3.8 and JDK 17, or later ones")
    with tempfile.TemporaryDirectory() as scratch:
        poms = [pom for at in ("*", "apps/*", "extras/*") for pom in checkout.glob(f"{at}/pom.xml")]
        for source in [checkout / ".mvn", *(pom.parent for pom in poms)]:
            copy = scratch / source.relative_to(checkout)
            shutil.copytree(source, copy, ignore=shutil.ignore_patterns("target", "node_modules"))
        for name in ("pom.xml", "LICENSE"):
            shutil.copy(checkout / name, scratch)
        command = [maven, "-B", "-q", "-Dquick", "-pl", "apps/cli", "-am", "package"]
        if subprocess.run(command, cwd=scratch, stdin=subprocess.DEVNULL).returncode != 0:
            raise SystemExit("iroko: Maven could not build the engine; its output is above")
        shutil.copyfile(Path(scratch, "apps/cli/target/quick/iroko.jar"), jar)
