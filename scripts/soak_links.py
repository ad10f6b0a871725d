"""The ways in which a bot of soak.py reaches the game.

Each numbers its requests, and checks that the replies come in the same order.
"""

import asyncio
import base64
import json
import os
import re
import signal
from abc import ABC, abstractmethod
from collections import Counter, deque
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from terminal import COLOUR

Message = dict[str, Any]

HOST = "127.0.0.1"
PATIENCE_SECONDS = 120
PASSWORD = "hemligt"


class Failure(Exception):
    """The server broke a promise."""


@dataclass
class Server:
    """Where the game is served, and how many of each thing the bots have done there."""

    ports: dict[str, int]
    known_hosts: Path
    counts: Counter[str]


class Link(ABC):
    """One connection, through which requests may be sent ahead of their replies."""

    def __init__(
        self, reader: asyncio.StreamReader, writer: asyncio.StreamWriter, server: Server
    ) -> None:
        self.reader = reader
        self.writer = writer
        self.counts = server.counts
        self.sent = 0
        self.answered = 0

    @abstractmethod
    async def log_in(self, proofs: dict[str, str]) -> None:
        """`proofs` has the name, and gets what the next login will need."""

    @abstractmethod
    def send(self, command: str) -> None: ...

    @abstractmethod
    async def next_reply(self) -> Message: ...

    async def reply(self) -> Message:
        try:
            async with asyncio.timeout(PATIENCE_SECONDS):
                reply = await self.next_reply()
        except asyncio.IncompleteReadError as error:
            raise ConnectionError("the server closed the connection") from error
        self.answered += 1
        return reply

    async def ask(self, command: str) -> Message:
        self.send(command)
        return await self.reply()


class JsonLink(Link):
    """JSON lines."""

    def write(self, message: bytes) -> None:
        self.writer.write(message + b"\n")

    async def read(self) -> bytes:
        return await self.reader.readuntil(b"\n")

    def request(self, fields: Message) -> None:
        self.sent += 1
        self.write(json.dumps({"id": self.sent, **fields}).encode())

    async def log_in(self, proofs: dict[str, str]) -> None:
        self.request(proofs)
        welcome = await self.reply()
        if not welcome["ok"]:
            raise Failure(f"{proofs['name']} was not let in: {welcome}")
        proofs["token"] = welcome["token"]

    def send(self, command: str) -> None:
        self.request({"cmd": command})

    async def next_reply(self) -> Message:
        while True:
            line = await self.read()
            if not line.startswith(b"{"):
                continue  # The greeting.
            message: Message = json.loads(line)
            if message["type"] != "reply":
                self.counts["ui" if message["code"] == "ui" else "event"] += 1
            elif message.get("id") != self.answered + 1:
                raise Failure(f"request {self.answered + 1} got the reply {message}")
            else:
                self.counts["refusal"] += not message["ok"]
                return message


class PageLink(JsonLink):
    """The same messages, each in a WebSocket frame (RFC 6455)."""

    TEXT, CLOSE, MASKED = 0x81, 0x88, 0x80
    TWO_BYTES, EIGHT_BYTES = 126, 127

    async def upgrade(self, port: int, query: str) -> None:
        key = base64.b64encode(os.urandom(16)).decode()
        self.writer.write(
            f"GET /ws?ui=sv{query} HTTP/1.1\r\nHost: {HOST}:{port}\r\n"
            f"Origin: http://{HOST}:{port}\r\nConnection: Upgrade\r\nUpgrade: websocket\r\n"
            f"Sec-WebSocket-Version: 13\r\nSec-WebSocket-Key: {key}\r\n\r\n".encode()
        )
        async with asyncio.timeout(PATIENCE_SECONDS):
            head = await self.reader.readuntil(b"\r\n\r\n")
        if not head.startswith(b"HTTP/1.1 101"):
            raise Failure(f"a page got no WebSocket: {head!r}")

    def write(self, message: bytes) -> None:
        length = bytes([self.MASKED | min(len(message), self.TWO_BYTES)])
        if len(message) >= self.TWO_BYTES:
            length += len(message).to_bytes(2)
        # A mask of four zeros leaves the text as it is.
        self.writer.write(bytes([self.TEXT]) + length + bytes(4) + message)

    async def read(self) -> bytes:
        kind, length = await self.reader.readexactly(2)
        if length_bytes := {self.TWO_BYTES: 2, self.EIGHT_BYTES: 8}.get(length):
            length = int.from_bytes(await self.reader.readexactly(length_bytes))
        content = await self.reader.readexactly(length)
        if kind == self.CLOSE:
            raise ConnectionError("the server closed the WebSocket")
        return content if kind == self.TEXT else b""


class TerminalLink(Link):
    """Keys, which the server edits and shows.

    Text has no ids. So each command is followed by one that the reply repeats a number from.
    """

    ERASE_ROW = b"\r\x1b[K"
    STATES = (("open", "öppen|trasig"), ("closed", "stängd"), ("locked", "låst"))

    def __init__(
        self, reader: asyncio.StreamReader, writer: asyncio.StreamWriter, server: Server
    ) -> None:
        super().__init__(reader, writer, server)
        self.unanswered: deque[str] = deque()

    async def log_in(self, proofs: dict[str, str]) -> None:
        """Text gets no token, so it takes a password to come back at once after a cut."""
        self.writer.write("".join(f"{it}\r" for it in proofs.values()).encode())
        await self.ask("visa" if "password" in proofs else f"byt_lösenord {PASSWORD}")
        proofs["password"] = PASSWORD

    def send(self, command: str) -> None:
        self.sent += 1
        self.unanswered.append(command)
        # The first letter is typed last, after Ctrl-A, and a slip is rubbed out.
        keys = f"{command[1:]}x\x7f\x01{command[0]}\rignorera nr{self.sent}\r"
        self.writer.write(keys.encode())

    async def next_reply(self) -> Message:
        command, number = self.unanswered.popleft(), f"nr{self.answered + 1}"
        await self.rows_until(f"> {command}")
        if command == "sluta":
            return {"text": await self.next_row()}
        text = await self.rows_until(f"> ignorera {number}")
        if not text:
            raise Failure(f"{command} got no reply in a terminal")
        while not (repeated := re.search(r"nr\d+", await self.next_row())):
            self.counts["event"] += 1
        if repeated[0] != number:
            raise Failure(f"{number} got the reply for {repeated[0]} in a terminal")
        doors = [
            {"direction": direction, "state": state}
            for state, words in self.STATES
            for direction in re.findall(rf"(\S+) \((?:{words})", text)
        ]
        return {"text": text, "room": {"doors": doors, "things": []}}

    async def rows_until(self, typed: str) -> str:
        """All that is shown before that line, which must be the next one to be echoed."""
        text = ""
        while not (row := await self.next_row()).startswith("> "):
            text += f"{row}\n"
        if row != typed:
            raise Failure(f"a terminal showed {row!r} for {typed!r}")
        return text

    async def next_row(self) -> str:
        """As it stands on the screen when the cursor leaves it."""
        row = (await self.reader.readuntil(b"\r\n")).rpartition(self.ERASE_ROW)[2]
        return COLOUR.sub(b"", row).decode().removesuffix("\r\n")


@asynccontextmanager
async def socket(server: Server) -> AsyncIterator[Link]:
    reader, writer = await asyncio.open_connection(HOST, server.ports["telnet"])
    try:
        yield JsonLink(reader, writer, server)
    finally:
        writer.transport.abort()


@asynccontextmanager
async def page(server: Server, query: str = "") -> AsyncIterator[Link]:
    reader, writer = await asyncio.open_connection(HOST, server.ports["web"])
    try:
        link = PageLink(reader, writer, server)
        await link.upgrade(server.ports["web"], query)
        yield link
    finally:
        writer.transport.abort()


@asynccontextmanager
async def ssh(server: Server, with_terminal: bool = False) -> AsyncIterator[Link]:
    options = [
        f"UserKnownHostsFile={server.known_hosts}",
        "GlobalKnownHostsFile=none",
        "StrictHostKeyChecking=accept-new",
        "PubkeyAuthentication=no",
        "BatchMode=yes",
        "EscapeChar=none",
        "LogLevel=quiet",
        f"RequestTTY={'force' if with_terminal else 'no'}",
    ]
    client = await asyncio.create_subprocess_exec(
        *("ssh", "-F", "none", *(f"-o{it}" for it in options)),
        *("-p", str(server.ports["ssh"]), HOST),
        stdin=asyncio.subprocess.PIPE,
        stdout=asyncio.subprocess.PIPE,
        env={**os.environ, "TERM": "xterm"},
    )
    assert client.stdout and client.stdin
    try:
        kind = TerminalLink if with_terminal else JsonLink
        yield kind(client.stdout, client.stdin, server)
    finally:
        if client.returncode is None:
            # `client.kill` would race with asyncio for the status of one that has ended.
            with suppress(ProcessLookupError):
                os.kill(client.pid, signal.SIGKILL)
        # A process is not over until its output has been read.
        await client.stdout.read()
        await client.wait()
