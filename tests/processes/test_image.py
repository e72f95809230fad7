"""The Dockerfile's own steps, with no Docker engine.

bubblewrap stands in for the container, and this machine's system and Python for the base image.
"""

import json
import os
import re
import shlex
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from tests.support.players import Site, hands_over
from tests.support.ports import free_port
from tests.support.processes import run
from tests.support.system import program

pytestmark = pytest.mark.platforms

ROOT = Path(__file__).parents[2]
DOCKERFILE = (ROOT / "deploy/Dockerfile").read_text().replace("\\\n", "")
BUILD, IMAGE = (
    re.findall(r"^([A-Z]+) (.*)", stage, re.MULTILINE) for stage in DOCKERFILE.split("\nFROM")[1:]
)
CONTEXT = re.findall(r"^!(.*)", (ROOT / "deploy/Dockerfile.dockerignore").read_text(), re.MULTILINE)


def container(root, writable, read_only=()):
    """The arguments for a root that has only the base system, and these folders of `root`."""
    arguments = ["--unshare-user", "--die-with-parent", "--dev", "/dev"]
    for folder in ("/usr", "/etc", "/bin", "/lib", "/lib64", sys.base_prefix):
        arguments += ["--ro-bind-try", folder, folder]
    for flag, folders in [("--bind", writable), ("--ro-bind", read_only)]:
        for folder in folders:
            (root / folder[1:]).mkdir(parents=True, exist_ok=True)
            arguments += [flag, str(root / folder[1:]), folder]
    return arguments


def build(root):
    shell = [program("bwrap"), *container(root, ["/opt/popejoan", "/source", "/tmp"]), "sh", "-c"]
    env = os.environ | {"PATH": f"{sys.base_prefix}/bin:/usr/bin:/bin", "TMPDIR": "/tmp"}
    for instruction, rest in BUILD:
        if instruction == "RUN":
            line = rest.replace("python ", "python3 ")
            subprocess.run([*shell, line], check=True, env=env | {"PIP_COMPILE": "false"})
            continue
        assert instruction == "COPY"
        *sources, target = rest.split()
        for source in sources:
            assert source.partition("/")[0] in CONTEXT
            if target.endswith("/"):
                (root / target[1:]).mkdir(exist_ok=True)
                shutil.copy(ROOT / source, root / target[1:])
            else:
                compiled = shutil.ignore_patterns("__pycache__")
                shutil.copytree(ROOT / source, root / target[1:], ignore=compiled)


async def test_the_image_builds_and_runs_as_its_user_on_a_read_only_root(start, http, tmp_path):
    build(tmp_path)
    image = dict(IMAGE)
    env = dict(each.split("=") for each in shlex.split(image["ENV"].replace("$PATH", "/usr/bin")))
    env |= {"POPEJOAN_HOST": "127.0.0.1", "POPEJOAN_PORT": str(free_port()), "HOME": "/home/none"}
    inside = container(tmp_path, [env["POPEJOAN_DATA"], image["WORKDIR"]], ["/opt/popejoan"])
    inside += ["--remount-ro", "/", "--uid", image["USER"], "--cap-drop", "ALL"]
    inside += ["--chdir", image["WORKDIR"]]
    options = {"command": program("bwrap"), "env": env}

    async def execute(*command, stdin=b""):
        status, _, errors = await run(*inside, *command, stdin=stdin, **options)
        assert status == 0, errors

    command = json.loads(image["ENTRYPOINT"]) + json.loads(image["CMD"])
    site = Site(http, (await start(*inside, *command, **options)).url)
    await execute(*json.loads(image["HEALTHCHECK"].partition(" CMD ")[2]))
    await execute("python", "-c", "import psycopg; assert psycopg.pq.__impl__ == 'binary'")
    table = await site.computer_table(level="expert")
    await (await site.sit(table, 0)).play_until(hands_over(1))
    await execute("popejoan", "backup", "popejoan.backup")
    backup = (tmp_path / "backups/popejoan.backup").read_bytes()
    await execute("popejoan", "restore", "--yes", "-", stdin=backup)
