"""Joined scripts behave as their modules do, when Node runs both."""

import subprocess

import pytest

from popejoan_lobby.scripts import joined_scripts

MODULES = {
    "lib/count.js": """console.log("count runs");
const counts = [];
export function count() { return counts.push(1); }
export const picture = new URL("../picture.png", import.meta.url).href.split("/").slice(-2);
export const late = () => import("./late.js");
""",
    "lib/late.js": """import { count } from "./count.js";
import { word } from "./word.js";
export async function describe() { return `${word} ${count()}`; }
""",
    "lib/word.js": """console.log("word runs");
export const word = "counted";
""",
    "pages/one/main.js": """import "../../lib/word.js";
import {
count as add,
late,
} from "../../lib/count.js";
import * as all from "../../lib/count.js";
console.log(add(), all.count(), all.picture);
late().then(({ describe }) => describe()).then(console.log);
""",
    "two.js": """import { late } from "./lib/count.js";
late().then(({ describe }) => describe()).then(console.log);
""",
}
PAGES = ["pages/one/main.js", "two.js"]


def output(folder, files, page):
    for name, text in (files | {"package.json": '{"type": "module"}'}).items():
        (file := folder / "static" / name).parent.mkdir(parents=True, exist_ok=True)
        file.write_text(text)
    return subprocess.check_output(["node", folder / "static" / page], text=True)


@pytest.mark.parametrize("page", PAGES)
def test_each_module_runs_once_in_order_and_a_late_script_shares_its_state(tmp_path, page):
    expected = output(tmp_path / "apart", MODULES, page)
    assert "counted" in expected
    assert output(tmp_path / "joined", joined_scripts(MODULES, PAGES), page) == expected


def test_a_late_script_brings_only_what_some_page_lacks():
    late = joined_scripts(MODULES, PAGES)["lib/late.js"]
    assert ("word runs" in late, "count runs" in late) == (True, False)
