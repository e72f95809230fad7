"""Where a host tells its guests to get popejoan."""

import click
import pytest

from popejoan_cli.commands.servers import lobby


def source(typed):
    return lobby.make_context("lobby", ["--source-url", typed]).params["source_url"]


@pytest.mark.parametrize(
    ("typed", "for_pip"),
    [
        (" https://example.org/club/popejoan\n", "git+https://example.org/club/popejoan"),
        ("git+https://example.org/popejoan.git@v1", "git+https://example.org/popejoan.git@v1"),
        ("https://example.org/main.tar.gz", "https://example.org/main.tar.gz"),
        ("", None),
    ],
)
def test_a_source_is_given_to_guests_as_pip_takes_it(typed, for_pip):
    assert source(typed) == for_pip


@pytest.mark.parametrize("typed", ["popejoan", "https://me:hush@example.org/popejoan"])
def test_a_packages_name_or_a_password_is_refused(typed):
    with pytest.raises(click.BadParameter, match="no user or password") as refused:
        source(typed)
    assert "hush" not in refused.value.message
