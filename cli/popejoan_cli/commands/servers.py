"""The commands that start servers."""

from typing import Any

import click

from popejoan_cli.settings import Settings, server_options


@click.command()
@server_options(8000)
def serve(**settings: Any) -> None:
    """Run everything in one process."""
    _run(Settings(**settings), "lobby", "table", "bots")


@click.command()
@server_options(8000, "broker", "keep-days", "levels", "strategy")
def lobby(**settings: Any) -> None:
    """Run a lobby service: the pages, and opening tables."""
    _run(Settings(**settings), "lobby")


@click.command()
@server_options(8001, "password", "public-url", "rooms-per-minute", "levels", "strategy")
def table(**settings: Any) -> None:
    """Run a table service: everything under /api/tables/."""
    _run(_with_broker(Settings(**settings)), "table")


@click.command()
@server_options(
    None,
    "data",
    "database",
    "password",
    "public-url",
    "rooms-per-minute",
    "keep-days",
    "offer",
    "trusted-proxies",
)
def bots(**settings: Any) -> None:
    """Run a bot worker. It listens, for /healthz, only if given a port."""
    _run(_with_broker(Settings(**settings)), "bots")


def _with_broker(settings: Settings) -> Settings:
    if settings.broker is None:
        raise click.UsageError(
            "Tables and bots meet on RabbitMQ: give --broker or POPEJOAN_BROKER."
        )
    return settings


def _run(settings: Settings, *services: str) -> None:
    from popejoan_cli.server.process import run

    run(settings, services)
