"""Real processes behind real nginx, on the configuration that `deploy/` ships."""

import asyncio
import re
import shutil
import signal
import subprocess
import sys
from contextlib import asynccontextmanager, suppress
from pathlib import Path

from tests.support.ports import free_port
from tests.support.processes import Server
from tests.support.system import program

NGINX = Path(__file__).parents[2] / "deploy/nginx"


class Cluster:
    def __init__(self, folder, database, broker, secure=False, lobbies=1, tables=2, bots=2):
        """If `secure`, it has TLS and a path prefix, by the comments in `site.conf`."""
        self.folder, self._port = folder, free_port()
        self._secure = secure
        self.url = f"http://127.0.0.1:{self._port}"
        if secure:
            self.url = f"https://127.0.0.1:{self._port}/games/pope"
        self.env = {
            "POPEJOAN_DATABASE": database,
            "POPEJOAN_BROKER": broker,
            "POPEJOAN_ROOMS_PER_MINUTE": "0",
            "POPEJOAN_PUBLIC_URL": self.url if secure else "",
        }
        self.lobbies, self.tables, self.bots = (
            [Server(service, "--port", free_port(), env=self.env) for _ in range(copies)]
            for service, copies in [("lobby", lobbies), ("table", tables), ("bots", bots)]
        )
        self.services = [*self.lobbies, *self.tables, *self.bots]

    @asynccontextmanager
    async def running(self):
        nginx = None
        try:
            await asyncio.gather(*(service.start() for service in self.services))
            self._configure()
            self._nginx = nginx = await asyncio.create_subprocess_exec(
                *(program("nginx"), "-e", "stderr", "-p", self.folder, "-c", "nginx.conf"),
                *("-g", "daemon off; pid nginx.pid;"),
            )
            await self._until_listening(nginx)
            yield self
        finally:
            if nginx and nginx.returncode is None:
                nginx.terminate()
                await nginx.wait()
            await asyncio.gather(*(service.kill() for service in self.services))

    def include(self, service, module="popejoan_cli"):
        """One more lobby or table service, not yet started. `module` is run as the command."""
        arguments = ("-m", module, service, "--port", free_port())
        added = Server(*arguments, command=sys.executable, env=self.env)
        {"lobby": self.lobbies, "table": self.tables}[service].append(added)
        self.services.append(added)
        return added

    async def add_table_service(self, module="popejoan_cli"):
        """As the manual has it: start the process, list it, and reload nginx."""
        await self.include("table", module).start()
        self._list_servers()
        self._nginx.send_signal(signal.SIGHUP)

    async def remove_table_service(self):
        removed = self.tables.pop()
        self._list_servers()
        self._nginx.send_signal(signal.SIGHUP)
        await removed.stop()

    async def tables_metric(self, http, name):
        texts = [await (await http.get(f"{each.url}/metrics")).text() for each in self.tables]
        return [float(re.search(rf"^{name} (.+)$", text, re.MULTILINE)[1]) for text in texts]

    def _list_servers(self):
        for name, servers in [("lobbies", self.lobbies), ("tables", self.tables)]:
            lines = (f"server {s.url.removeprefix('http://')} fail_timeout=3s;\n" for s in servers)
            # nginx may still be reading the list for its last reload.
            (written := self.folder / "list.new").write_text("".join(lines))
            written.replace(self.folder / f"{name}.conf")

    def _configure(self):
        shutil.copy(NGINX / "nginx.conf", self.folder)
        host = (NGINX / "host.conf").read_text().splitlines()
        paths = [
            line.replace("/tmp/", "")
            for line in host
            if re.search("_temp_path|^limit_|real_ip", line)
        ]
        # nginx's workers give up root, and could not reach into the test's folder.
        paths += ["proxy_max_temp_file_size 0;", "client_body_buffer_size 1m;"]
        (self.folder / "host.conf").write_text("\n".join(paths))
        self._list_servers()

        plain, *comments = (NGINX / "site.conf").read_text().splitlines()
        site = [line[2:] for line in comments if line.endswith(";")] if self._secure else [plain]
        (self.folder / "site.conf").write_text(
            "\n".join(site).replace("8080", f"127.0.0.1:{self._port}")
        )
        if self._secure:
            (self.folder / "tls").mkdir()
            request = "req -x509 -newkey rsa:2048 -nodes -subj /CN=test -keyout key.pem"
            request += " -out certificate.pem -addext subjectAltName=IP:127.0.0.1"
            subprocess.run(
                ["openssl", *request.split()],
                cwd=self.folder / "tls",
                check=True,
                capture_output=True,
            )

    async def _until_listening(self, nginx):
        while nginx.returncode is None:
            with suppress(ConnectionError):
                return (await asyncio.open_connection("127.0.0.1", self._port))[1].close()
            await asyncio.sleep(0.02)
        raise RuntimeError("nginx did not start")


async def until_balanced(cluster, http, rooms, sockets_each):
    """Returns each table service's rooms, once all are connected and none is short of its share."""
    while True:
        counts = await cluster.tables_metric(http, "popejoan_sockets")
        held = [count / sockets_each for count in counts]
        if sum(held) == rooms and min(held) >= 0.4 * rooms / len(held):
            return held
        await asyncio.sleep(0.2)
