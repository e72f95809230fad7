import json
import re
import struct
from urllib.parse import urljoin

import pytest
from yarl import URL

from popejoan_lobby.assets import STATIC


async def get(rig, address, **headers):
    async with rig.http.get(urljoin(rig.url, address), headers=headers) as response:
        return response.status, response.headers, await response.text(errors="replace")


async def linked_from(rig, page):
    _, _, html = await get(rig, page)
    return [
        urljoin(page, link) for link in re.findall(r'(?:href|src)="([^"]*/static/[^"]+)"', html)
    ]


@pytest.mark.parametrize(
    "page",
    ["/", "/rules", "/t/new", "/t/0a", "/r/open", "/review/0a", "/c/new", "/c/0a", "/c/0a/tv"],
)
async def test_a_page_names_every_file_that_it_needs_and_each_may_be_kept(rig, page):
    linked = await linked_from(rig, page)
    assert 3 < len(linked) < 10
    for address in linked:
        status, headers, text = await get(rig, address)
        assert (status, "immutable" in headers["Cache-Control"]) == (200, True)
        assert not re.search(r"^(import |export (?!const {))", text, re.MULTILINE)
        for late in re.findall(r'import\("(.+?)"\)', text):
            assert (await get(rig, urljoin(address, late)))[0] == 200


@pytest.mark.parametrize("kind", ["t", "r", "review", "c"])
async def test_a_links_preview_has_a_picture_and_says_nothing_of_its_table(rig, kind):
    room = await rig.room(title="Sunday cards")
    await rig.sit_all(room)
    _, _, html = await get(rig, f"/{kind}/{room['table']}")
    tags = dict(re.findall(r'property="og:(.+?)" content="(.*?)"', html))
    assert tags["title"].startswith("Pope Joan")
    assert len(tags["description"]) > 20
    assert html == (await get(rig, f"/{kind}/0a"))[2]
    assert tags["image"].startswith(f"{rig.url}/static/")
    async with rig.http.get(tags["image"]) as picture:
        assert (picture.content_type, (await picture.read())[:2]) == ("image/jpeg", b"\xff\xd8")
    assert 'content="http://cards.example/static/' in (await get(rig, "/", Host="cards.example"))[2]


async def test_the_manifest_leads_home_and_its_icons_are_the_sizes_that_it_says(rig):
    [address] = [each for each in await linked_from(rig, "/t/0a") if "manifest" in each]
    manifest = json.loads((await get(rig, address))[2])
    for field in ("start_url", "scope"):
        assert urljoin(f"/prefix{address}", manifest[field]) == "/prefix/"
    for icon in manifest["icons"]:
        async with rig.http.get(urljoin(rig.url + address, icon["src"])) as response:
            width, height = struct.unpack_from(">II", await response.read(), offset=16)
        assert f"{width}x{height}" == icon["sizes"]


async def test_a_script_is_sent_without_its_comments_and_with_its_strings_unchanged(rig):
    _, _, text = await get(rig, "/static/any/pages/table/main.js")
    assert not re.search(r"^( |//|/\*.*\*/$|/\*\*$)", text, re.MULTILINE)
    for file in STATIC.rglob("*.js"):
        for line in file.read_text("utf-8").splitlines():
            is_comment = re.match(r" *(//|/?\*)", line)
            assert is_comment or line.count("`") % 2 == 0, "a string of several lines is trimmed"


async def modules_of(rig, page):
    [_, script] = [each for each in await linked_from(rig, page) if each.endswith(".js")]
    return re.findall(r'^\$modules\["(.+?)"\] \?\?=', (await get(rig, script))[2], re.MULTILINE)


async def test_a_page_is_checked_at_each_visit_and_sent_only_if_it_has_changed(rig):
    _, headers, _ = await get(rig, "/")
    assert headers["Cache-Control"] == "no-cache"
    assert (await get(rig, "/", **{"If-None-Match": headers["ETag"]}))[0] == 304


async def test_a_file_that_another_versions_page_asks_for_is_not_to_be_kept(rig):
    status, headers, _ = await get(rig, "/static/0123456789ab/pages/home/main.js")
    assert (status, headers["Cache-Control"]) == (200, "no-cache")
    assert (await get(rig, "/static/0123456789ab/..%2Ftemplates/page.html"))[0] == 404


@pytest.mark.parametrize("address", ["/rule", "/rules/more", "/t/", "/t/half/a%2Flink"])
async def test_a_browser_at_a_wrong_address_gets_a_page_that_leads_home(rig, address):
    status, headers, html = await get(rig, address, Accept="text/html,*/*")
    assert (status, headers["Content-Type"]) == (404, "text/html; charset=utf-8")
    # Under a prefix, where one `..` too many would show.
    links = [urljoin(f"/prefix{address}", link) for link in re.findall(r'href="(.+?)"', html)]
    assert links[-1] == "/prefix/"
    for link in links:
        assert (await get(rig, link.removeprefix("/prefix")))[0] == 200


@pytest.mark.parametrize(
    ("address", "mended"),
    [
        ("/t/0a.", "/t/0a"),
        ("/t/0a/", "/t/0a"),
        ("/t/0a/).", "/t/0a"),
        ("/t/0a%E2%80%9D", "/t/0a"),
        ("/t/0a%23invite=1b", "/t/0a#invite=1b"),
        ("/t/0a/%23invite%3D1b.", "/t/0a#invite=1b."),
        ("/t/new/?seats=4&seed=7", "/t/new?seats=4&seed=7"),
        ("/r/0a%23hand=2&view=1", "/r/0a#hand=2&view=1"),
        ("/r/open,", "/r/open"),
        ("/review/0a%23hand=2.", "/review/0a#hand=2."),
        ("/c/0a%23invite=1b", "/c/0a#invite=1b"),
        ("/c/0a/tv.", "/c/0a/tv"),
        ("/rules/", "/rules"),
        ("/rules%23newmarket", "/rules#newmarket"),
        ("/)", "/"),
    ],
)
async def test_a_link_that_a_message_has_mangled_leads_to_its_page(rig, address, mended):
    url = URL(rig.url + address, encoded=True)
    async with rig.http.get(url, allow_redirects=False) as response:
        assert response.status == 302
        assert urljoin(f"/prefix{address}", response.headers["Location"]) == f"/prefix{mended}"


async def test_a_computer_table_loads_nothing_that_only_a_room_needs(rig):
    assert not [name for name in await modules_of(rig, "/t/new") if "join" in name]
    assert [name for name in await modules_of(rig, "/t/0a") if "join" in name]


@pytest.mark.parametrize("page", ["/", "/t/new", "/t/0a"])
async def test_a_first_visit_loads_none_of_a_clubs_code(rig, page):
    scripts = {name.rpartition("/")[2] for name in await modules_of(rig, page)}
    assert {script for script in scripts if "club" in script} <= {"club-loader.js"}


async def test_a_clubs_page_lists_the_files_that_its_tables_will_need(rig):
    _, _, html = await get(rig, "/c/0a")
    folder, names = re.search(r'data-folder="(.+?)" data-names="(.+?)"', html).groups()
    listed = {urljoin("/c/0a", f"{folder}/{name}") for name in names.split()}
    needed = {*await linked_from(rig, "/t/0a")} - {*await linked_from(rig, "/c/0a")}
    assert listed == needed


async def test_a_wrong_address_in_the_api_is_refused_in_json_whatever_is_accepted(rig):
    status, _, body = await get(rig, "/api/nothing", Accept="text/html,*/*")
    assert (status, json.loads(body)["code"]) == (404, "not_found")


def test_no_nested_style_rule_starts_with_a_tag_name_which_safari_16_cannot_read():
    sheets = [sheet.read_text() for sheet in STATIC.rglob("*.css")]
    rules = re.findall(r"^[^@\s/].*{\n((?:[ ].*\n|\n)*)}", "".join(sheets), re.MULTILINE)
    in_media = re.findall(r"^  [^@\s/].*{\n((?:[ ]{4}.*\n|\n)*)  }", "".join(sheets), re.MULTILINE)
    assert rules
    assert re.findall(r"^ +[a-z].*{$", "".join(rules + in_media), re.MULTILINE) == []
