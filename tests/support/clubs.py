"""A club's organiser and members, who know only the protocol."""

import asyncio
from collections import Counter

from click.testing import CliRunner

from popejoan_cli.main import popejoan
from tests.support.players import CHANCE, all_play_until, match_over, new_key


class Refused(Exception):
    def __init__(self, status, body):
        super().__init__(body["code"], body["message"])
        self.status, self.code = status, body["code"]


async def refusal(request):
    try:
        await request
    except Refused as refused:
        return refused.code
    raise AssertionError("the request was accepted")


class Club:
    def __init__(self, site, founded):
        self.site = site
        self.id, self.key, self.invite = founded["club"], founded["key"], founded["invite"]
        self.keys, self.numbers = {}, {}

    @classmethod
    async def found(cls, site, names=(), **options):
        body = {"title": "Tuesday club", "pace": 0, "forced": "automatic"} | options
        club = cls(site, await site.post("/api/clubs", **body))
        await asyncio.gather(*map(club.join, names))
        return club

    @property
    def url(self):
        return f"{self.site.url}/api/clubs/{self.id}"

    async def _ask(self, method, path, body=None):
        async with self.site.http.request(method, f"{self.url}{path}", json=body) as response:
            answer = await response.json()
        if not response.ok:
            raise Refused(response.status, answer)
        return answer

    async def get(self, path=""):
        return await self._ask("GET", path)

    async def post(self, path, **body):
        """As the organiser, unless another `key` is given."""
        return await self._ask("POST", path, {"key": self.key} | body)

    async def act(self, name, action, **body):
        return await self.post(f"/members/{self.numbers[name]}/{action}", **body)

    async def join(self, name):
        key = self.keys.setdefault(name, new_key())
        me = await self.post("/members", invite=self.invite, key=key, name=name)
        self.numbers[name] = me["member"]
        return me

    async def me(self, name):
        return await self.post("/me", key=self.keys[name])

    async def start_round(self, **body):
        return (await self.post("/rounds", **body))["tables"]

    async def sit(self, table, name, key=None):
        key, nonce = key or self.keys[name], CHANCE.randbytes(8).hex()
        return await self.site.join(table, key=key, invite=key, name=name, nonce=nonce)

    async def sit_all(self, table):
        return [await self.sit(table, name) for name in table["members"]]

    async def play(self, *tables):
        players = [player for table in tables for player in await self.sit_all(table)]
        await all_play_until(players, match_over)
        await asyncio.gather(*(player.socket.close() for player in players))

    async def download(self, path):
        """A file's name and its content."""
        async with self.site.http.get(f"{self.url}{path}") as response:
            assert response.ok
            return response.content_disposition.filename, await response.read()

    async def come(self, *names):
        for name in names:
            await self.act(name, "presence", key=self.keys[name], here=True)

    async def who(self, field):
        """The names of the members who are `here`, or `free`."""
        return sorted(each["name"] for each in (await self.get())["members"] if each[field])

    async def verify(self, *flags, source=None):
        """The exit status and the output of `popejoan verify`."""
        arguments = ["verify", str(source or f"{self.site.url}/c/{self.id}"), *flags]
        result = await asyncio.to_thread(CliRunner().invoke, popejoan, arguments)
        assert isinstance(result.exception, SystemExit | None), result.exc_info
        return result.exit_code, result.output

    async def counters(self, which="standings"):
        """By name, for those who have played."""
        return {row["name"]: row["counters"] for row in (await self.get())[which] if row["matches"]}

    async def counters_in_logs(self, *tables):
        """What each person won or lost at these tables, by the public logs alone."""
        counters = Counter()
        for table in tables:
            log = await self.site.log(table)
            scores = [event["scores"] for event in log if event["type"] == "hand_ended"][-1]
            for event in log:
                if event["type"] == "seated" and not event["computer"]:
                    counters[event["name"]] += scores[event["seat"]] - 100
        return dict(counters)
