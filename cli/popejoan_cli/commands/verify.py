"""`popejoan verify`."""

import re
import sys
from tempfile import SpooledTemporaryFile

import click

from popejoan.audit import Unreadable
from popejoan.audit import verify as audit
from popejoan.audit.signing import PUBLIC_KEY
from popejoan.digest import DIGEST
from popejoan.rules.shuffle import NONCE
from popejoan_cli import sources
from popejoan_cli.copies import Copies
from popejoan_cli.terminal import progress_bar
from popejoan_cli.verdicts import Verdicts, logs_in

_COPIES_IN_MEMORY = 2**20


def _commitment(_: click.Context, __: click.Parameter, typed: str | None) -> str | None:
    if typed is None:
        return None
    commitment = "".join(typed.split()).lower()
    if not re.search(DIGEST, commitment):
        raise click.BadParameter("a commitment is 64 hex digits.")
    return commitment


def _nonces(_: click.Context, __: click.Parameter, typed: tuple[str, ...]) -> list[str]:
    nonces = ["".join(nonce.split()) for nonce in typed]
    if not all(nonce and re.search(NONCE, nonce) for nonce in nonces):
        raise click.BadParameter("a nonce is 1 to 64 letters and digits.")
    return nonces


def _keys(_: click.Context, __: click.Parameter, typed: tuple[str, ...]) -> list[str]:
    # A double click selects the key without its `=`.
    keys = ["".join(key.split()).strip('"').rstrip("=") + "=" for key in typed]
    if not all(re.search(PUBLIC_KEY, key) for key in keys):
        raise click.BadParameter("a host's public key is 44 characters of base64, ending in =.")
    return keys


@click.command()
@click.argument("logs", nargs=-1, required=True)
@click.option("--commitment", callback=_commitment, help="The one that you saw before you sat.")
@click.option(
    "--nonce",
    "nonces",
    multiple=True,
    callback=_nonces,
    help="One that a seat brought. Repeatable.",
)
@click.option(
    "--key",
    "keys",
    multiple=True,
    callback=_keys,
    help="The host's public key, which must have signed each log. Repeat it to accept several.",
)
@click.option("--json", "as_json", is_flag=True, help="Print one JSON object for each log.")
def verify(
    logs: tuple[str, ...],
    commitment: str | None,
    nonces: list[str],
    keys: list[str],
    *,
    as_json: bool,
) -> None:
    """Audit LOGS: files, folders of .jsonl files, tables' links, or - for standard input.

    Copies of one table's log are compared. For a club's link or its exported record, the standings
    are worked out again from its rooms' logs. Exits with 0 if all are sound, 1 if any is unsound or
    in conflict, and otherwise 2 if any is unreadable or no longer kept.
    """
    names = list(sources.expand(logs))
    report = Verdicts(nonces, as_json=as_json)
    with (
        SpooledTemporaryFile(_COPIES_IN_MEMORY) as spool,
        progress_bar("Logs", names) as progress,
    ):
        copies = Copies(spool)
        for name in progress:
            if sources.is_club(name):
                if commitment or nonces:
                    raise click.UsageError("--commitment and --nonce are for a table, not a club.")
                report.club(name, keys)
                continue
            for log in logs_in(name):
                if isinstance(log, Unreadable):
                    report.unreadable(name, log)
                    continue
                verdict = audit(log, commitment=commitment, nonces=nonces, keys=keys)
                try:
                    conflict = copies.add(sources.label(name), log, verdict)
                except OSError as error:  # Exit with 2, since 1 would mean an unsound log.
                    message = f"Cannot keep logs in the temporary folder (TMPDIR): {error}"
                    raise click.UsageError(message) from None
                report.verdict(name, verdict, conflict)
    report.finish(copies.compared)
    sys.exit(report.exit_code)
