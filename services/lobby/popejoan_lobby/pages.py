"""The pages and their addresses. Nothing in a page depends on who asks for it."""

from aiohttp import web
from jinja2 import Environment, PackageLoader, StrictUndefined

from popejoan.rules.shuffle import digest
from popejoan_lobby.assets import Asset, imports_of, static_assets

PAGES = {
    "/": ("home", "home.js"),
    "/rules": ("rules", "rules.js"),
    "/t/{table}": ("table", "table/main.js"),
    "/r/{table}": ("replay", "replay/main.js"),
}


class Pages:
    def __init__(self) -> None:
        self._assets = static_assets()
        self._version = digest("".join(asset.tag for asset in self._assets.values()))[:12]
        self._templates = Environment(
            loader=PackageLoader("popejoan_lobby", "web/templates"),
            autoescape=True,
            undefined=StrictUndefined,
            trim_blocks=True,
            lstrip_blocks=True,
        )

    def mount(self, app: web.Application) -> None:
        for route, (name, script) in PAGES.items():
            self._mount_page(app, route, name, script)
        app.router.add_get("/static/{version}/{name:.+}", self._static)

    def _mount_page(self, app: web.Application, route: str, name: str, script: str) -> None:
        root = ".." if route.count("/") > 1 else "."
        html = self._templates.get_template(f"{name}.html").render(
            page=name,
            root=root,
            static=f"{root}/static/{self._version}",
            script=script,
            modules=imports_of(script),
        )
        page = Asset(html, ".html")

        async def serve(request: web.Request) -> web.Response:
            return page.response(request)

        app.router.add_get(route, serve)

    async def _static(self, request: web.Request) -> web.Response:
        asset = self._assets.get(request.match_info["name"])
        if asset is None:
            raise web.HTTPNotFound
        # During an upgrade, another lobby's page may ask. It gets ours, but not to keep.
        return asset.response(request, for_good=request.match_info["version"] == self._version)
