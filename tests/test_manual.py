"""The manual's links, as a reader would follow them on GitHub, and its recipes' settings."""

import re
import subprocess
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[1]
PAGES = sorted([*ROOT.glob("*.md"), *ROOT.glob("docs/*.md")])


def prose(page):
    return re.sub(r"```.*?```", "", page.read_text("utf-8"), flags=re.DOTALL)


def links(page):
    """Each relative link and picture, as its file and its anchor."""
    for target in re.findall(r'(?:\]\(|src=")([^)"]+)', prose(page)):
        if "://" not in target:
            path, _, anchor = target.partition("#")
            yield (page.parent / path).resolve() if path else page, anchor


def anchors(page):
    headings = re.findall(r"^#+ (.+)", prose(page), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


@pytest.mark.parametrize("page", PAGES, ids=lambda page: str(page.relative_to(ROOT)))
def test_every_link_leads_somewhere(page):
    broken = [
        f"{file.name}#{anchor}"
        for file, anchor in links(page)
        if not file.exists() or (anchor and anchor not in anchors(file))
    ]
    assert broken == []


def test_the_index_leads_to_every_page():
    index = ROOT / "docs/README.md"
    assert {*ROOT.glob("docs/*.md")} - {file for file, _ in links(index)} == {index}


@pytest.mark.parametrize("name", ["/etc/popejoan.env", ".env"])
def test_a_recipe_that_is_run_again_keeps_its_settings_and_keeps_them_private(name, tmp_path):
    page = (ROOT / "docs/going-online.md").read_text("utf-8")
    # These are the lines that name the file, each with any text that it is given up to `END`.
    pattern = rf"^\w[^`\n]* {re.escape(name)}(?: << END\n(?:.*\n)*?END)?$"
    script = "\n".join(re.findall(pattern, page, re.MULTILINE)).replace("/etc/", "")
    file = tmp_path / Path(name).name
    subprocess.run(["sh", "-ec", script], cwd=tmp_path, check=True)
    settings = file.read_text() + "POPEJOAN_PASSWORD=four little words\n"
    file.write_text(settings)
    subprocess.run(["sh", "-ec", script], cwd=tmp_path, check=True)
    assert (file.read_text(), file.stat().st_mode & 0o777) == (settings, 0o600)
