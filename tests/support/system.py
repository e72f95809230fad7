"""Finds the programs that the tests run. As a script, installs any that are missing."""

import os
import re
import shlex
import shutil
import subprocess
import sys
from functools import cache
from pathlib import Path

import docker

# Debian keeps these off the PATH. Its `rabbitmq-server` on the PATH insists on the system's node.
ELSEWHERE = [
    *sorted(Path("/usr/lib/postgresql").glob("*/bin"), reverse=True),
    Path("/usr/lib/rabbitmq/bin"),
    Path("/usr/sbin"),
]


def program(*names):
    path = os.pathsep.join([*map(str, ELSEWHERE), os.environ["PATH"]])
    return next(filter(None, (shutil.which(name, path=path) for name in names)), None)


def chromium():
    # The same engine without a browser's own windows, which take most of a new page's CPU time.
    names = ("chromium-headless-shell", "chromium", "chromium-browser", "google-chrome")
    return os.environ.get("CHROMIUM") or program(*names)


def firefox():
    return os.environ.get("FIREFOX") or program("firefox-esr", "firefox")


@cache
def docker_answers():
    try:
        return docker.from_env(timeout=5).ping()
    except (docker.errors.DockerException, OSError):
        return False


def packages_for_tests():
    """Each Debian package, with the path of its program if that is installed."""
    return {
        "chromium-headless-shell": chromium(),
        "firefox-esr": firefox(),
        "nginx": program("nginx"),
        "npm": program("npm"),
        "openssl": program("openssl"),
        "pgbouncer": program("pgbouncer"),
        "prometheus": program("promtool"),
        # Even with Docker, the tests of failover start replicated servers of their own.
        "postgresql": program("initdb"),
        "rabbitmq-server": program("rabbitmq-server"),
    }


def packages_for_platforms():
    return {
        "bubblewrap": program("bwrap"),
        "caddy": program("caddy"),
        "chromium-headless-shell": chromium(),
        "dbus-daemon": program("dbus-run-session"),
        "libreoffice-calc": program("localc"),
        "pebble": program("pebble"),
        "systemd": program("systemd-analyze"),
        "webkit2gtk-driver": program("WebKitWebDriver"),
        "xauth": program("xauth"),
        "xvfb": program("Xvfb"),
    }


def install_missing(found):
    packages = [package for package, path in found.items() if not path]
    if not packages:
        return
    install = ["apt-get", "install", "--yes", "--no-install-recommends", *packages]
    if shutil.which("apt-get") and os.geteuid() == 0:
        quietly = os.environ | {"DEBIAN_FRONTEND": "noninteractive"}
        subprocess.run(["apt-get", "update"], check=True)
        subprocess.run(install, check=True, env=quietly)
    elif shutil.which("brew"):
        names = " ".join(
            re.sub("-(server|esr|headless-shell)$", "", package) for package in packages
        )
        sys.exit(f"The tests need programs that are not on the PATH. Run:\n  brew install {names}")
    else:
        line = f"sudo apt-get update && sudo {shlex.join(install)}"
        sys.exit(f"The tests need some programs. On Debian or Ubuntu, run:\n  {line}")


if __name__ == "__main__":
    install_missing(packages_for_platforms() if "platforms" in sys.argv else packages_for_tests())
