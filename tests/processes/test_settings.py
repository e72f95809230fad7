import socket
import sys

import pytest

from tests.support.players import Site
from tests.support.processes import run
from tests.support.servers import PASSWORD


@pytest.fixture
def nowhere():
    """An address that refuses connections: taken, so that no other test can listen on it."""
    with socket.socket() as taken:
        taken.bind(("127.0.0.1", 0))
        yield f"127.0.0.1:{taken.getsockname()[1]}"


@pytest.fixture
def complaint(tmp_path, nowhere):
    async def complaint(*arguments, **env):
        arguments = [str(each).replace("NOWHERE", nowhere) for each in arguments]
        status, out, err = await run(*arguments, env={"POPEJOAN_DATA": str(tmp_path)} | env)
        assert (status != 0, out, len(err.splitlines())) == (True, "", 1), err
        assert "hush" not in err
        return err

    return complaint


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("serve --port 70000", "--port"),
        ("serve --rooms-per-minute lots", "--rooms-per-minute"),
        ("serve --colour", "--colour"),
        ("serve --public-url example.org", "https://"),
        ("serve --public-url https://example.org/?a", "--public-url"),
        ("serve --data /dev/null/data", "Not a directory"),
        ("table", "--broker"),
        ("bots", "--broker"),
        ("serve postgresql://u:hush@NOWHERE/db", "extra argument"),
        ("serve --database mysql://u:hush@NOWHERE/db", "postgresql://"),
        ("serve --database postgresql://u:hush/hush@NOWHERE/db", "Percent-encode"),
        ("serve --database postgresql://u:x@hush@NOWHERE/db", "Percent-encode"),
        ("serve --database postgresql://u:hush%hush@NOWHERE/db", "Percent-encode"),
        ("serve --database postgresql://u:12?hush@NOWHERE/db", "Percent-encode"),
        ("serve --database postgresql://u:hush@NOWHERE/db?colour=red", "an option"),
        ("serve --database postgresql://u@NOWHERE/db?password=x&hush", "malformed"),
        ("serve --database postgresql://u:hush%ff@NOWHERE/db", "malformed"),
        ("bots --broker amqp://u:hush\\@NOWHERE/", "malformed"),
        ("lobby --trusted-proxies nginx", "--trusted-proxies"),
        ("serve --password hush", "8 to 200"),
        ("serve --password=", "8 to 200"),
        ("serve --database postgresql://u:hush@NOWHERE/db", "refused"),
        ("serve --database postgresql://u@NOWHERE/db?password=hush", "refused"),
        ("bots --broker amqp://u:hush#hush@NOWHERE/", "Percent-encode"),
        ("serve --broker amqp://u:hush@NOWHERE/", "broker"),
    ],
)
async def test_a_wrong_setting_is_one_line_with_no_password(complaint, arguments, cause):
    assert cause in await complaint(*arguments.split())


async def test_a_space_in_a_password_is_not_quoted_back(complaint):
    assert "space" in await complaint("serve", "--database", "postgresql://u:a hush@NOWHERE/db")


async def test_a_wrong_variable_is_named(complaint):
    assert "POPEJOAN_PORT" in await complaint("serve", POPEJOAN_PORT="eighty")


async def test_a_wrong_password_is_reported_and_not_repeated(complaint, postgres_url, broker_url):
    database, broker = (url.replace(PASSWORD, "hush") for url in (postgres_url, broker_url))
    assert "authentication failed" in await complaint("lobby", "--database", database)
    assert "ACCESS_REFUSED" in await complaint("bots", "--broker", broker)


async def test_a_port_in_use_is_one_line(complaint):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        assert "in use" in await complaint("serve", "--port", taken.getsockname()[1])


async def test_a_data_file_that_is_no_database_is_left_as_it_is(complaint, tmp_path):
    file = tmp_path / "popejoan.sqlite"
    file.write_text("a shopping list " * 100)
    assert "not a database" in await complaint("serve")
    assert file.read_text() == "a shopping list " * 100


async def test_settings_come_from_the_environment(start, http, tmp_path):
    env = {
        "POPEJOAN_PORT": "0",
        "POPEJOAN_DATA": str(tmp_path / "new"),
        "POPEJOAN_PUBLIC_URL": " https://example.org/pope/ ",
        "POPEJOAN_DATABASE": "",
    }
    server = await start("serve", env=env)
    room = await Site(http, server.url).room()
    assert room["watch"] == f"https://example.org/pope/t/{room['table']}"
    assert room["commitment"] != (await Site(http, server.url).room())["commitment"]
    assert (tmp_path / "new" / "popejoan.sqlite").exists()


async def test_a_user_with_no_home_folder_needs_only_to_say_where_data_goes(tmp_path):
    homeless = (
        "import os, pwd; os.environ.clear(); pwd.getpwuid = lambda uid: {}[uid];"
        "from popejoan_cli.main import main; main()"
    )

    async def popejoan(*arguments):
        return await run("-c", homeless, *arguments, command=sys.executable)

    assert (await popejoan("verify", "tests/fixtures/format-1/newmarket.jsonl"))[0] == 0
    status, _, error = await popejoan("serve", "--port", 0)
    assert (status, error.count("\n"), "Give --data" in error) == (2, 1, True)
    assert "no popejoan.sqlite" in (await popejoan("export", "--all", "--data", tmp_path))[2]
