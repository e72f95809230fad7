"""The commands that start servers."""

from typing import Any

import click

from popejoan_cli.settings import Settings, options


@click.command()
@options(port=8000)
def serve(**settings: Any) -> None:
    """Run everything in one process."""
    _run(Settings(**settings), "lobby", "table", "bots")


@click.command()
@options(service="lobby", port=8000)
def lobby(**settings: Any) -> None:
    """Run a lobby service: the pages, and opening tables."""
    _run(Settings(**settings), "lobby")


@click.command()
@options(service="table", port=8001)
def table(**settings: Any) -> None:
    """Run a table service: everything under /api/tables/."""
    _run(Settings(**settings), "table")


@click.command()
@options(service="bots")
def bots(**settings: Any) -> None:
    """Run a bot worker. It listens, for /healthz, only if given a port."""
    _run(Settings(**settings), "bots")


def _run(settings: Settings, *services: str) -> None:
    from popejoan_cli.server.process import run

    if "lobby" not in services and settings.broker is None:
        message = "Tables and bots meet on RabbitMQ: give --broker or POPEJOAN_BROKER."
        raise click.UsageError(message)
    run(settings, services)
