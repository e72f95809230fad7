import asyncio
from pathlib import Path

from tests.support.system import firefox

SCRIPT = Path(__file__).with_name("firefox.js")


async def test_three_people_make_a_room_and_play_a_hand_in_firefox(rig):
    node = await asyncio.create_subprocess_exec(
        "node", SCRIPT, firefox(), rig.url, stdout=asyncio.subprocess.PIPE
    )
    output, _ = await node.communicate()
    assert node.returncode == 0
    log = await rig.log({"table": output.decode().strip()})
    assert [event["name"] for event in log if "name" in event] == ["North", "East", "South"]
    assert "hand_ended" in [event["type"] for event in log]
