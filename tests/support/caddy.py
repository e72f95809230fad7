"""Caddy on the file that `deploy/` ships, with Let's Encrypt's test authority on loopback."""

import json
import os
import ssl
import subprocess
from contextlib import contextmanager
from pathlib import Path
from urllib.request import urlopen

from tests.support.ports import free_port
from tests.support.servers import Listener
from tests.support.system import program

CADDYFILE = Path(__file__).parents[2] / "deploy/Caddyfile"


class NameServer(Listener):
    """It gives 127.0.0.1 for every name."""

    def start(self):
        unused = ["-http01=", "-https01=", "-tlsalpn01=", "-defaultIPv6="]
        ports = [f"-dns01=127.0.0.1:{self.port}", f"-management=127.0.0.1:{free_port()}"]
        self.run(program("pebble-challtestsrv"), *unused, *ports)


class Pebble(Listener):
    def __init__(self, names):
        super().__init__()
        self._names = names
        self._management, self.http_port, self.https_port = free_port(), free_port(), free_port()

    def prepare(self):
        request = "req -x509 -newkey rsa:2048 -nodes -subj /CN=pebble -keyout key.pem -out own.pem"
        command = ["openssl", *request.split(), "-addext", "subjectAltName=IP:127.0.0.1"]
        subprocess.run(command, cwd=self.folder, check=True, capture_output=True)
        settings = {
            "listenAddress": f"127.0.0.1:{self.port}",
            "managementListenAddress": f"127.0.0.1:{self._management}",
            "certificate": "own.pem",
            "privateKey": "key.pem",
            "httpPort": self.http_port,
            "tlsPort": self.https_port,
        }
        (self.folder / "pebble.json").write_text(json.dumps({"pebble": settings}))

    def start(self):
        promptly = os.environ | {"PEBBLE_VA_NOSLEEP": "1", "PEBBLE_WFE_NONCEREJECT": "0"}
        flags = ["-config=pebble.json", f"-dnsserver=127.0.0.1:{self._names.port}"]
        self.run(program("pebble"), *flags, env=promptly)

    def root_certificate(self):
        own = ssl.create_default_context(cafile=self.folder / "own.pem")
        with urlopen(f"https://127.0.0.1:{self._management}/roots/0", context=own) as root:
            return root.read().decode()


class Caddy(Listener):
    def __init__(self, authority, domain, upstream):
        super().__init__()
        self.port, self.url = authority.https_port, f"https://{domain}:{authority.https_port}"
        self._authority, self._domain, self._upstream = authority, domain, upstream

    def prepare(self):
        on_loopback = f"""
            admin off
            default_bind 127.0.0.1
            auto_https disable_redirects
            http_port {self._authority.http_port}
            https_port {self.port}
            cert_issuer acme {{
                dir https://127.0.0.1:{self._authority.port}/dir
                trusted_roots {self._authority.folder}/own.pem
                disable_http_challenge
            }}
        """
        text = CADDYFILE.read_text().replace("{", "{" + on_loopback, 1)
        text = text.replace("cards.example.org", self._domain)
        (self.folder / "Caddyfile").write_text(text.replace("127.0.0.1:8000", self._upstream))

    def start(self):
        self.run(program("caddy"), "run", env={"HOME": str(self.folder)})

    def connect(self):
        """It succeeds only once Caddy has a certificate that the authority's root vouches for."""
        trust = ssl.create_default_context(cadata=self._authority.root_certificate())
        try:
            return trust.wrap_socket(super().connect(), server_hostname=self._domain)
        except ssl.SSLError as error:
            raise ConnectionError from error


@contextmanager
def https_site(domain, upstream):
    with NameServer() as names, Pebble(names) as pebble, Caddy(pebble, domain, upstream) as caddy:
        yield caddy
