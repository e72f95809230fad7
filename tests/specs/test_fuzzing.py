"""schemathesis, against openapi.json as a server gives it."""

import json
import sys
from pathlib import Path

from aiohttp.log import server_logger

from popejoan_cli.server import logs
from tests.support.clubs import Club
from tests.support.processes import run
from tests.support.reviews import ScriptedReviewer


async def test_no_request_gets_a_fault_or_an_answer_that_is_not_described(
    rig, tmp_path, monkeypatch
):
    # As the command does: schemathesis begins with a header that HTTP forbids.
    monkeypatch.setattr(server_logger, "filters", [logs._is_not_a_malformed_request])
    await ScriptedReviewer(rig.bus).start()
    club = await Club.found(rig, ["North", "East", "South"], seats=3, hands=3)
    [table] = await club.start_round()
    await club.play(table)
    real = {"table": table["table"], "club": club.id, "key": club.key, "invite": club.invite}
    status, report, errors = await run(
        *("run", f"{rig.url}/api/openapi.json"),
        *("--seed", 1, "--max-examples", 10, "--generation-database", "none"),
        *("--phases", "coverage,fuzzing", "--suppress-health-check", "all"),
        # Whether a name, a key or a level is acceptable is more than a schema can say.
        *("--exclude-checks", "positive_data_acceptance"),
        command=Path(sys.executable).with_name("schemathesis"),
        cwd=tmp_path,
        env={
            "SCHEMATHESIS_HOOKS": str(Path(__file__).with_name("fuzzing_hooks.py")),
            "REAL_VALUES": json.dumps(real),
        },
    )
    print(report)
    assert status == 0, report + errors
