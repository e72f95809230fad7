"""Draws the home screen's icons from icon.svg, and a link's preview from the home page.

With a server running: python -m scripts.pictures http://127.0.0.1:8000
"""

import sys
from io import BytesIO

from PIL import Image
from playwright.sync_api import sync_playwright

from popejoan_lobby.assets import STATIC
from tests.support.system import chromium

PICTURES = STATIC / "pictures"
# Android may crop an icon to a circle four fifths as wide.
ICON = """<body style="margin: 0; padding: 12vw; background: #2a140d; line-height: 0">{}</body>"""
ONLY_THE_WELCOME = """
    .top-bar, .panels, footer, .masthead > :not(h1, .overline) { display: none !important }
    .home main { max-width: none; padding: 0 50px }
    .welcome { height: 630px; margin: 0; grid-template-columns: 1fr 560px }
    .welcome .board-area { width: 560px; height: 560px; max-width: none; max-height: none }
    .welcome .board { max-width: none }
    .masthead h1 { font-size: 92px }
    .masthead .overline { font-size: 22px }
"""


def main(site: str) -> None:
    with sync_playwright() as playwright:
        page = playwright.chromium.launch(executable_path=chromium()).new_page(bypass_csp=True)
        page.set_content(ICON.format((STATIC / "icon.svg").read_text("utf-8")))
        for size in (192, 512):
            page.set_viewport_size({"width": size, "height": size})
            # A phone may fetch an icon on its first visit, and few colours make a small file.
            icon = Image.open(BytesIO(page.screenshot())).convert("RGB").quantize(12)
            icon.save(PICTURES / f"icon-{size}.png", optimize=True)
        page.set_viewport_size({"width": 1200, "height": 630})
        page.goto(site)
        page.add_style_tag(content=ONLY_THE_WELCOME)
        page.wait_for_selector("#board > *")
        page.screenshot(path=PICTURES / "preview.jpg", quality=80, animations="disabled")


if __name__ == "__main__":
    main(sys.argv[1])
