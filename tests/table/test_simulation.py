"""Two table services, a worker and their players, with faults in the store, the bus and the clocks.

Everything from the WebSocket handshake down is the real code, on real SQLite. There are no threads,
network or real time, so a seed gives the same run again.
To try more: SIMULATIONS=2000 pytest tests/table/test_simulation.py
"""

import os
from functools import partial

import pytest

from popejoan.audit import steps, verify
from popejoan.store.sqlite import SQLiteDatabase
from tests.support.logs import as_log, assert_in_log, assert_nothing_hidden, cards_named
from tests.support.simulation import Simulation


@pytest.mark.parametrize("seed", range(int(os.environ.get("SIMULATIONS", "12"))))
async def test_every_promise_holds_whatever_goes_wrong(seed, sqlite, no_errors_logged):
    simulation = Simulation(seed, sqlite)
    await simulation.run()
    assert len(simulation.faults) >= 8, f"seed {seed} injected only {simulation.faults}"

    for table, log in (await simulation.logs()).items():
        assert verify(as_log(log)).status == "finished", f"seed {seed}"
        for step in steps(as_log(log)):
            match = step.match
            assert sum(match.scores) + sum(match.pots.values()) == 100 * match.seats, f"seed {seed}"
        plays = [event for event in log if event["type"] == "played"]
        for player in simulation.players[table]:
            assert_in_log(player.events, log)
            assert_nothing_hidden(player.frames, log, player.seat)
            # Each of a person's cards answers a command for that very turn, and no other.
            own = {(turn, e["card"]) for turn, e in enumerate(plays, 1) if e["seat"] == player.seat}
            assert own <= player.commands, f"seed {seed}"
    for turn in simulation.turns_on_the_bus:
        own = set(turn["events"][1]["cards"]) | set(turn["events"][1].get("stock", ()))
        seen = {event.get("card") or event.get("turn_up") for event in turn["events"]}
        assert cards_named(turn) <= own | seen, f"seed {seed}"


async def test_a_seed_gives_the_same_run_again(tmp_path):
    runs = [Simulation(1, partial(SQLiteDatabase, tmp_path / name)) for name in "ab"]
    for simulation in runs:
        await simulation.run()
    assert await runs[0].logs() == await runs[1].logs()
