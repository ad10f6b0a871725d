"""What the bots of soak.py do: play, or write worlds in the workshop."""

import asyncio
import json
import random
import time
from abc import ABC, abstractmethod
from collections.abc import Callable
from contextlib import AbstractAsyncContextManager, closing
from dataclasses import dataclass
from http.client import HTTPConnection

from soak_links import (
    HOST,
    PASSWORD,
    PATIENCE_SECONDS,
    Failure,
    Link,
    Message,
    Server,
    page,
)

WayIn = Callable[[Server], AbstractAsyncContextManager[Link]]

TEAM_SIZE = 10
GAMES = ["blackjack", "spejlæg dator", "tre_i_rad dator", "sokoban"]
CHAT = ["säg Har någon nyckeln?", "agera funderar", "ropa Hallå!", "viska Bot0 psst"]
OTHER = ["visa", "håller", "karta", "vilka", "ledtråd", "hem", "topplista", "xyzzy"]
# The replies to this many `kommandon` are more than the server holds for one client.
FLOOD = 1500
DRAFT = "grottan"
MOST_ROOMS = 30


@dataclass
class Clock:
    """How long a bot thinks, in seconds, and when the run ends."""

    think: float
    end: float

    def is_over(self) -> bool:
        return time.monotonic() >= self.end


class Bot(ABC):
    """Someone who comes back visit after visit. `kind` is what its replies are counted as."""

    def __init__(self, kind: str, number: int, server: Server, clock: Clock) -> None:
        self.kind = kind
        self.number = number
        self.server = server
        self.counts = server.counts
        self.clock = clock
        self.random = random.Random(number)

    @abstractmethod
    async def visit(self) -> None: ...

    async def run(self) -> None:
        await self.think()
        while not self.clock.is_over():
            await self.visit()
            self.counts["login"] += 1

    async def think(self, times: float = 1) -> None:
        pause = self.random.uniform(0.5, 1.5) * self.clock.think * times
        await asyncio.sleep(min(pause, max(0, self.clock.end - time.monotonic())))


class Player(Bot):
    """Plays in houses and at tables, chats, and now and then stops reading."""

    def __init__(
        self, kind: str, number: int, server: Server, clock: Clock, way_in: WayIn
    ) -> None:
        super().__init__(kind, number, server, clock)
        self.way_in = way_in
        self.proofs = {"name": f"Bot{number}"}

    async def visit(self) -> None:
        async with self.way_in(self.server) as link:
            await link.log_in(self.proofs)
            await self.play(link)
            await self.leave(link)
            self.counts[f"{self.kind} reply"] += link.answered

    async def leave(self, link: Link) -> None:
        ending = self.random.random()
        if ending < 0.02:
            await self.flood_without_reading(link)
        elif ending < 0.3:
            await self.stall(link)
        elif ending < 0.6:
            await link.ask("sluta")

    async def play(self, link: Link) -> None:
        await link.ask("lobby")
        if self.random.random() < 0.4:
            reply = await link.ask(f"spela {self.random.choice(GAMES)}")
        else:
            team = f"lag {self.number // TEAM_SIZE}"
            author = f"Författare{self.number // TEAM_SIZE}"
            published = f"lag {author} {author}/{DRAFT}"
            await link.ask(self.random.choice([team, team, published, "lämna_lag"]))
            reply = await link.ask("huset")
        for _ in range(self.random.randint(5, 25)):
            await self.think()
            if self.clock.is_over():
                return
            reply = await link.ask(self.choose(reply))

    def choose(self, seen: Message) -> str:
        chance = self.random.random()
        if chance < 0.2:
            return self.random.choice(CHAT if chance < 0.1 else OTHER)
        if table := seen.get("table"):
            self.counts["table move"] += 1
            return str(self.random.choice(table["legal"] or ["ny"]))
        room = seen.get("room") or {"doors": [], "things": []}
        verbs = {"closed": "öppna", "locked": "lås_upp"}
        moves = [
            f"{verbs.get(d['state'], 'gå')} {d['direction']}" for d in room["doors"]
        ]
        moves += [f"ta {thing}" for thing in room["things"]]
        moves += [f"släpp {thing}" for thing in seen.get("holding", [])]
        self.counts["house move"] += 1
        return self.random.choice(moves or ["hem"])

    async def stall(self, link: Link) -> None:
        """Types on without reading for a while. Nothing may be lost."""
        for _ in range(10):
            link.send("visa")
        await self.think(8)
        while link.answered < link.sent:
            await link.reply()
        self.counts["stall"] += 1

    async def flood_without_reading(self, link: Link) -> None:
        """May be dropped, but what it got until then must be in order."""
        for _ in range(FLOOD):
            link.send("kommandon")
        # A stream that is not read stops taking from its socket once its buffer is full.
        await self.think(15)
        self.counts["flood"] += 1
        try:
            while link.answered < link.sent and not self.clock.is_over():
                await link.reply()
        except ConnectionError:
            self.counts["flood dropped"] += 1


class Author(Bot):
    """Writes a row of rooms, whose number tells each answer from the one before."""

    def __init__(self, kind: str, number: int, server: Server, clock: Clock) -> None:
        super().__init__(kind, number, server, clock)
        self.proofs = {"name": f"Författare{number // TEAM_SIZE}"}
        self.key = ""
        self.draft: Message = {}
        self.rooms = 2
        self.saves = 0

    async def visit(self) -> None:
        self.key = (await self.post("enter", self.proofs))["key"]
        if not self.draft:
            await self.ask("set_password", password=PASSWORD)
            self.proofs["password"] = PASSWORD
            await self.ask("create", name=DRAFT, text=self.text())
        chores = [self.write] * 5 + [
            self.read,
            self.publish,
            self.hand_in,
            self.try_out,
        ]
        for _ in range(self.random.randint(5, 25)):
            await self.think()
            if self.clock.is_over():
                return
            await self.random.choice(chores)()
        if self.random.random() < 0.5:
            await self.ask("leave")

    def text(self) -> str:
        rooms = [f"room R{it}\nthing sak{it} R{it} MOVE" for it in range(self.rooms)]
        doors = [f"door N-S open R{it - 1} R{it}" for it in range(1, self.rooms)]
        return "\n".join([f"// {self.saves}", "start R0", *rooms, *doors])

    async def write(self) -> None:
        """Saves and then checks, as the page does after each pause in the typing."""
        self.saves += 1
        self.rooms = 2 + self.saves % MOST_ROOMS
        base = self.draft["revision"]
        await self.ask(
            "save", text=self.text(), base=base, editor=1, sequence=self.saves
        )
        checked = await self.ask("check")
        found = (checked["revision"], checked["review"]["rooms"])
        if found != (base + 1, self.rooms):
            raise Failure(f"{self.draft['title']} got the check {checked}")

    async def read(self) -> None:
        if (await self.ask("read"))["text"] != self.text():
            raise Failure(f"{self.draft['title']} is not as it was saved")

    async def publish(self) -> None:
        await self.ask("unpublish" if self.random.random() < 0.3 else "publish")

    async def hand_in(self) -> None:
        await self.ask("take_back" if self.draft["handed_in"] else "hand_in")

    async def try_out(self) -> None:
        ticket = (await self.ask("try"))["ticket"]
        async with page(self.server, f"&trial={ticket}") as link:
            await link.log_in({"name": self.proofs["name"]})
            for command in ["ta allt", "gå N", "ledtråd", "karta"]:
                await link.ask(command)
        self.counts["trial"] += 1

    async def ask(self, what: str, **fields: object) -> Message:
        answer = await self.post(
            "api", {"do": what, "world": self.draft.get("id"), **fields}
        )
        self.draft = answer.get("world", self.draft)
        if self.draft and self.draft["author"] != self.proofs["name"]:
            raise Failure(f"{self.proofs['name']} was shown {self.draft}")
        return answer

    async def post(self, route: str, fields: Message) -> Message:
        def exchange() -> bytes:
            web = HTTPConnection(HOST, self.server.ports["web"], PATIENCE_SECONDS)
            headers = {"Authorization": f"Bearer {self.key}"}
            with closing(web):
                web.request("POST", f"/workshop/{route}", json.dumps(fields), headers)
                return web.getresponse().read()

        answer: Message = json.loads(await asyncio.to_thread(exchange))
        if not answer["ok"]:
            raise Failure(f"{self.proofs['name']} was refused {fields}: {answer}")
        self.counts[f"{self.kind} reply"] += 1
        return answer
