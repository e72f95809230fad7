"""The servers' settings: each is a flag and an environment variable."""

import re
from collections.abc import Callable
from dataclasses import dataclass, field
from importlib import import_module
from ipaddress import IPv4Network, IPv6Network, ip_network
from pathlib import Path
from typing import Any, TypeAlias
from urllib.parse import urlsplit

import click
from platformdirs import user_data_path

from popejoan.runtime.errors import Unavailable

Decorator: TypeAlias = Callable[[Callable[..., Any]], Callable[..., Any]]

_PORT = click.IntRange(0, 65535)


def store_place(data: Path | None, database: str | None) -> Path | str:
    """A PostgreSQL URL, or else the folder of the SQLite file."""
    if database:
        try:
            import_module("psycopg")
        except ImportError:
            message = (
                "PostgreSQL needs its library, libpq, on this system. On Debian, install libpq5."
            )
            raise click.ClickException(message) from None
        return database
    try:
        return (data or user_data_path("popejoan")).expanduser()
    except RuntimeError:
        message = "This user has no home folder to keep data in. Give --data or --database."
        raise click.UsageError(message) from None


def without_passwords(text: str) -> str:
    """Hide what could be a password, even in a URL too broken to parse."""
    text = re.sub(r"(://[^:/@\s]*:).*@", r"\1***@", text)
    return re.sub(r"(password=)\S+", r"\1***", text)


class URL(click.ParamType[str]):
    """Its error messages never repeat the value, which may hold a password."""

    name = "url"

    def __init__(self, *schemes: str, example: str) -> None:
        self._schemes = schemes
        self._example = example

    def convert(self, value: Any, param: click.Parameter | None, ctx: click.Context | None) -> str:
        url = str(value).strip()
        try:
            parts = urlsplit(url)
            # A raw `@ / ? # %` in a password would move the rest of it into the host or the
            # path, or fail to decode. Drivers quote either in their errors.
            sound = url.count("@") == min(1, parts.netloc.count("@"))
            sound = sound and not re.search(r"%(?![0-9A-Fa-f]{2})|%00|\s", url)
            if "," not in parts.netloc.rpartition("@")[2]:  # PostgreSQL takes a list of hosts.
                _ = parts.port
        except ValueError:
            sound = False
        if not sound or not url.startswith(tuple(f"{scheme}://" for scheme in self._schemes)):
            hint = " Percent-encode any space, @ / ? # or % in a password." if "@" in url else ""
            self.fail(f"it must be a URL like {self._example}.{hint}", param, ctx)
        return url


class Strategies(click.types.StringParamType):
    """In an environment variable, spaces part the strategies, and also a command's words."""

    _NEXT = r"[\w-]+=(?:exec:|(?!\w+://)\S+:[^\W\d]\w*(?!\S))"
    _WORD = r"""(?:'[^']*'|"[^"]*"|\\.|\S)+"""
    _ONE = re.compile(rf"[^\s=]+=(?=exec:){_WORD}(?:\s+(?!{_NEXT}){_WORD})*|\S+")

    def split_envvar_value(self, rv: str) -> list[str]:
        """A command runs up to the next word, outside quotes, that names a strategy."""
        return self._ONE.findall(rv)


def _site(ctx: click.Context, param: click.Parameter, url: str | None) -> str | None:
    if url and (not urlsplit(url).hostname or set(url) & set("?#@ ")):
        raise click.BadParameter("it must be a site's address, with at most a path after it.")
    return url and url.rstrip("/")


def _source(ctx: click.Context, param: click.Parameter, typed: str | None) -> str | None:
    """As `pip install` takes it. Guests are shown it, so it may not hold a password."""
    if not (url := (typed or "").strip()):
        return None
    if not re.fullmatch(r"(git\+)?https?://[^\s/@]+/\S+", url):
        example = "https://git.example.org/club/popejoan"
        raise click.BadParameter(f"it must be a URL like {example}, with no user or password.")
    is_a_file = re.search(r"\.(whl|zip|tar\.gz|tgz)([?#]|$)", url)
    return url if is_a_file or url.startswith("git+") else f"git+{url}"


def _networks(
    ctx: click.Context, param: click.Parameter, typed: str | None
) -> tuple[IPv4Network | IPv6Network, ...]:
    if typed == "none":
        return ()
    try:
        return tuple(ip_network(each, strict=False) for each in listed(typed))
    except ValueError as error:
        raise click.BadParameter(f"{error}.") from None


def _password(ctx: click.Context, param: click.Parameter, typed: str | None) -> str | None:
    """An empty one is refused too, or a script's unset variable would leave the server open."""
    if typed is not None and not (8 <= len(typed.strip()) <= 200 and typed.strip().isprintable()):
        raise click.BadParameter("it must have from 8 to 200 printable characters.")
    return typed


def _seconds(ctx: click.Context, param: click.Parameter, typed: float | None) -> float | None:
    if typed is not None and not 0 < typed <= 86_400:  # click's own range lets `nan` through.
        raise click.BadParameter("it must be more than 0, and at most 86400.")
    return typed


def listed(typed: str | None) -> list[str]:
    return (typed or "").replace(",", " ").split()


def _flag(about: str, *, of: str = "lobby table bots", **option: Any) -> Any:
    """A setting's option for click. Only the services that it is `of` show it in their help."""
    return field(repr=False, metadata={"services": of.split(), "option": {"help": about, **option}})


@dataclass(frozen=True)
class Settings:
    host: str = _flag(
        "The address to listen on. 0.0.0.0 lets other devices in.", default="127.0.0.1"
    )
    port: int | None = _flag("The port to listen on. 0 takes any that is free.", type=_PORT)
    metrics_port: int | None = _flag(
        "A port of its own for /metrics. Without it, `serve` gives no metrics.", type=_PORT
    )
    password: str | None = _flag(
        "Ask for this to open a room, a club or a computer table. Links need none.",
        of="lobby",
        callback=_password,
    )
    data: Path | None = _flag(
        "The folder for the SQLite database, when there is no --database. "
        "By default, popejoan in your user data folder.",
        of="lobby table",
        type=click.Path(file_okay=False, path_type=Path),
    )
    database: str | None = _flag(
        "A PostgreSQL database, as postgresql://…",
        of="lobby table",
        type=URL("postgresql", "postgres", example="postgresql://user@host:5432/name"),
    )
    broker: str | None = _flag(
        "A RabbitMQ broker, as amqp://…",
        of="table bots",
        type=URL("amqp", "amqps", example="amqp://user@host:5672/"),
    )
    public_url: str | None = _flag(
        "What links start with. By default, the address that the host's browser used.",
        of="lobby",
        type=URL("http", "https", example="https://games.example.org"),
        callback=_site,
    )
    source_url: str | None = _flag(
        "The git repository, archive or wheel from which guests can install this popejoan.",
        of="lobby",
        metavar="URL",
        callback=_source,
    )
    rooms_per_minute: int = _flag(
        "The tables that one client address may open. 0 lifts every limit on an address.",
        of="lobby",
        type=click.IntRange(0),
        default=60,
    )
    trusted_proxies: tuple[IPv4Network | IPv6Network, ...] = _flag(
        "Addresses or networks, with commas between, whose X-Forwarded headers are believed. "
        "`none` believes nobody's.",
        of="lobby table",
        metavar="NETWORKS",
        default="127.0.0.1,::1",
        callback=_networks,
    )
    offer: str | None = _flag(
        "More levels to offer, with commas between, that other workers play.",
        of="lobby table",
        metavar="LEVELS",
    )
    levels: str | None = _flag(
        "Play only these levels, with commas between.", of="bots", metavar="LEVELS"
    )
    strategy: tuple[str, ...] = _flag(
        "Play a level by FILE.py:FUNCTION, MODULE:FUNCTION or exec:COMMAND. Repeatable.",
        of="bots",
        multiple=True,
        type=Strategies(),
        metavar="LEVEL=STRATEGY",
    )
    turn_seconds: float | None = _flag(
        "How long a function or a program may think about a lead. By default 5, but a function "
        "has no limit in the arena.",
        of="bots",
        type=float,
        metavar="SECONDS",
        callback=_seconds,
    )
    keep_days: int | None = _flag(
        "Delete a room this many days after its end. By default, rooms are kept for ever.",
        of="table",
        type=click.IntRange(1, 100_000),
    )


def options(*names: str, service: str | None = None, **defaults: Any) -> Decorator:
    """Add these settings to a command. A server takes them all, so that one set suits a cluster."""

    def decorate(command: Callable[..., Any]) -> Callable[..., Any]:
        for name in reversed(names or list(Settings.__dataclass_fields__)):
            setting = Settings.__dataclass_fields__[name].metadata
            command = click.option(
                f"--{name.replace('_', '-')}",
                envvar=f"POPEJOAN_{name.upper()}",
                show_envvar=True,
                show_default=True,
                hidden=service not in (None, *setting["services"]),
                **setting["option"] | ({"default": defaults[name]} if name in defaults else {}),
            )(command)
        return command

    return decorate


def cannot_use(error: Unavailable, place: object) -> click.ClickException:
    where = without_passwords(str(place))
    return click.ClickException(f"Cannot use the {error.what} at {where}: {error.cause}")
