"""Checks that the locked packages have wheels for the computers that families have."""

import subprocess
import sys
import tempfile
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import NamedTuple

from packaging.requirements import Requirement

LOCK = Path(__file__).parents[1] / "locks/run.txt"


class Platform(NamedTuple):
    name: str
    python: str
    system: str
    machine: str
    tags: list[str]
    kernel: str = ""
    to_compile: tuple[str, ...] = ()
    """The packages that PyPI has only as source for it."""


def debian_12(machine: str) -> list[str]:
    return [f"manylinux2014_{machine}", *(f"manylinux_2_{n}_{machine}" for n in range(17, 37))]


PLATFORMS = [
    Platform("Windows", "3.14", "win32", "AMD64", ["win_amd64"]),
    Platform("Windows on Arm", "3.14", "win32", "ARM64", ["win_arm64"]),
    Platform("Apple silicon Mac", "3.14", "darwin", "arm64", ["macosx_13_0_arm64"]),
    Platform("Intel Mac", "3.14", "darwin", "x86_64", ["macosx_12_0_x86_64"]),
    Platform("Linux", "3.11", "linux", "x86_64", debian_12("x86_64")),
    Platform("Linux on 64-bit Arm", "3.11", "linux", "aarch64", debian_12("aarch64")),
    # Since the Pi 4, this system runs on a 64-bit kernel.
    Platform(
        "32-bit Raspberry Pi OS",
        "3.11",
        "linux",
        "aarch64",
        debian_12("armv7l"),
        kernel="6.6.31+rpt-rpi-v8",
        to_compile=("cffi", "msgspec", "numpy", "regex", "uvloop"),
    ),
]


def wheels_for(platform: Platform) -> list[str]:
    """pip would judge the lock's markers by this machine, whatever `--platform` says."""
    environment = {
        "python_full_version": f"{platform.python}.0",
        "sys_platform": platform.system,
        "platform_machine": platform.machine,
        "platform_release": platform.kernel,
    }
    return [
        f"{each.name}{each.specifier}"
        for each in map(Requirement, LOCK.read_text("utf-8").splitlines())
        if not each.marker or each.marker.evaluate(environment)
        if each.name not in platform.to_compile
    ]


def resolves(platform: Platform) -> bool:
    with tempfile.TemporaryDirectory() as folder:
        pip = [sys.executable, "-m", "pip", "download", "--no-deps", "--only-binary=:all:"]
        pip += ["--dest", folder, "--python-version", platform.python]
        pip += [f"--platform={tag}" for tag in platform.tags]
        done = subprocess.run([*pip, *wheels_for(platform)], capture_output=True, text=True)
    verdict = f"needs a compiler for {', '.join(platform.to_compile) or 'nothing'}"
    print(f"{platform.name}: {done.stderr.splitlines()[-1] if done.returncode else verdict}")
    return done.returncode == 0


if __name__ == "__main__":
    with ThreadPoolExecutor() as pool:
        sys.exit(not all(list(pool.map(resolves, PLATFORMS))))
