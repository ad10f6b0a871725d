"""Lets a class of bots play in one house, and reports how it went for them.

    python3 scripts/simulate_class.py                    # 30 follow hints in slottet
    python3 scripts/simulate_class.py --wander --think 4 # 30 wander, at a pupil's pace

The bots are netcat players on a server of their own, and each types one line a round.
HUSET names the program, if it is neither the release build nor on the PATH. The exit
status is 1 if bots that follow hints do not win, or if fewer than nine in ten get
anything done.
"""

from __future__ import annotations

import argparse
import os
import random
import re
import shutil
import socket
import sqlite3
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from contextlib import closing
from pathlib import Path

PROMPT = b"\r\n> "
RELEASE_BUILD = Path(__file__).parent.parent / "target/release/huset"
COMING_OR_GOING = re.compile(
    r"^Elev\d+ (går|kommer|lämnar huset|dyker plötsligt|försvinner)| (kom hit|gick sin väg|gick förbi)\.$"
)


class Pupil:
    """One connection, and a count of all that it has typed and been shown."""

    def __init__(self, name: str, port: int) -> None:
        self.socket = socket.create_connection(("127.0.0.1", port), timeout=60)
        self.unread = b""
        self.shown: list[str] = []
        self.typed = self.lines = self.traffic = 0
        self.has_seen_win = False
        self.type(name)
        self.typed = self.lines = self.traffic = 0

    def type(self, line: str) -> None:
        """Sends a line, and reads up to the end of its reply."""
        self.socket.sendall(f"{line}\n".encode())
        while PROMPT not in self.unread:
            if not (received := self.socket.recv(65536)):
                raise ConnectionError("the server closed the connection")
            self.unread += received
        text, self.unread = self.unread.split(PROMPT, 1)
        self.shown = [it for it in text.decode().split("\r\n") if it]
        self.typed += 1
        self.lines += len(self.shown)
        self.traffic += sum(bool(COMING_OR_GOING.search(it)) for it in self.shown)
        self.has_seen_win |= "Huset är vunnet!" in self.shown

    def listed(self, heading: str) -> list[str]:
        """The names after a heading such as `Saker:`, in what was last shown."""
        rows = [it for it in self.shown if it.startswith(heading)]
        return rows[-1].removeprefix(heading).strip().split(", ") if rows else []


def follow_hints(pupil: Pupil) -> Iterator[str]:
    while True:
        yield "ledtråd"
        if "Skriv så här:" in pupil.shown:
            rest = pupil.shown[pupil.shown.index("Skriv så här:") :]
            yield from [it.strip() for it in rest if it.startswith("  ")]


def wander(pupil: Pupil, chance: random.Random) -> Iterator[str]:
    """Tries a few things in each room, with no idea of what they are for."""
    carried: list[str] = []
    while True:
        doors = [it.split(" (") for it in pupil.listed("Dörrar:")]
        things, characters = pupil.listed("Saker:"), pupil.listed("Att prata med:")
        if not doors:
            yield "visa"
            continue
        tries = [
            f"{verb} {it}" for verb in ["undersök", "ta", "öppna"] for it in things
        ]
        tries += [f"prata med {it}" for it in characters]
        tries += [
            f"använd {it} på {on}" for it in carried for on in things + characters
        ]
        for line in chance.sample(tries, min(len(tries), chance.randint(0, 3))):
            yield line
            found = any(it.startswith(("Du hittar", "I ")) for it in pupil.shown)
            if found:
                yield "ta allt"
            if any(it.startswith("Du tar") for it in pupil.shown):
                yield "håller"
                carried = [it.split(" (")[0] for it in pupil.listed("Du håller:")]
        direction, state = chance.choice(doors)
        if state == "låst)":
            yield f"lås_upp {direction}"
        if state != "öppen)":
            yield f"öppna {direction}"
        yield f"gå {direction}"


def play(pupils: list[Pupil], options: argparse.Namespace) -> int:
    """Gives the number of rounds that were played."""
    chance = random.Random(options.seed)
    bots = [
        (it, wander(it, chance) if options.wander else follow_hints(it))
        for it in pupils
    ]
    for played in range(options.rounds):
        for pupil, bot in chance.sample(bots, len(bots)):
            pupil.type(next(bot))
            if pupil.has_seen_win:
                return played + 1
            time.sleep(options.think / len(bots))
    return int(options.rounds)


def count_achievers(data: str) -> int:
    """Those who have found, unlocked or solved something, by the server's own record."""
    query = "SELECT count(*) FROM deeds WHERE finds + locks + secrets > 0"
    with closing(sqlite3.connect(Path(data) / "huset.db")) as database:
        return int(database.execute(query).fetchone()[0])


def main() -> int:
    parser = argparse.ArgumentParser(description="Simulates a class in one house.")
    parser.add_argument("world", nargs="?", default="slottet")
    parser.add_argument("--pupils", type=int, default=30)
    parser.add_argument("--wander", action="store_true", help="and ask for no hints")
    parser.add_argument("--rounds", type=int, default=340, help="at most")
    parser.add_argument("--think", type=float, default=0, help="seconds a round")
    parser.add_argument("--seed", type=int, default=0)
    options = parser.parse_args()
    usual = str(RELEASE_BUILD) if RELEASE_BUILD.exists() else "huset"
    program = os.environ.get("HUSET", usual)
    if not shutil.which(program):
        parser.error(f"cannot find {program}. Run: cargo build --release, or set HUSET")
    with tempfile.TemporaryDirectory() as data:
        serve = [program, "serve", options.world, "--data", data]
        flags = ["--port", "0", "--no-web", "--no-limits"]
        with subprocess.Popen(serve + flags, stdout=subprocess.PIPE) as server:
            try:
                assert server.stdout
                if not (ready := server.stdout.readline()):
                    # The server has said why, such as an error in the world.
                    return server.wait()
                port = int(ready.rsplit(b":", 1)[1])
                pupils = [Pupil(f"Elev{n + 1}", port) for n in range(options.pupils)]
                rounds = play(pupils, options)
            finally:
                server.terminate()
        achievers = count_achievers(data)
    is_won = any(it.has_seen_win for it in pupils)
    typed = sum(it.typed for it in pupils)
    lines = sum(it.lines for it in pupils) / typed
    traffic = sum(it.traffic for it in pupils) / typed
    print(f"{'Won' if is_won else 'Not won'} after {rounds} commands each.")
    print(f"{achievers} of {len(pupils)} found, unlocked or solved something.")
    print(
        f"{lines:.1f} lines read a command, {traffic:.1f} of them comings and goings."
    )
    has_gone_well = is_won and achievers * 10 >= len(pupils) * 9
    return 0 if options.wander or has_gone_well else 1


if __name__ == "__main__":
    sys.exit(main())
