#!/usr/bin/env python3
"""Plays a scene with real telnet and netcat programs, each on a terminal of its own.

Åsa fetches the key and unlocks the pantry from the hall. Örjan, who stands in the
pantry, hears it and opens the door from there. Every program plays in some pair.

Usage: real_clients.py [PATH-TO-HUSET]     (default: $HUSET, or target/debug/huset)

Needs Debian's telnet, netcat-openbsd, netcat-traditional, ncat, busybox and putty-tools.
"""

import os
import re
import shutil
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

from terminal import COLOUR, Failure, Terminal

WORLD = """\
room Hall
room Kök
room Vind
room Skafferi
door N-S open Hall Kök
door upp-ner open Kök Vind
door Ö-V locked Hall Skafferi
door Ö-N open Kök Skafferi
thing nyckel Vind USE lås_upp
start Hall
"""

# The server tells a person from a script by how long the name takes.
TYPING_SECONDS = 0.6


@dataclass(frozen=True)
class Program:
    command: str
    telnet: bool
    # Whether it loses half of an Å that is typed before the server has spoken telnet.
    damages_name: bool = False


TELNET = Program("telnet 127.0.0.1 {port}", telnet=True, damages_name=True)
BUSYBOX = Program("busybox telnet 127.0.0.1 {port}", telnet=True)
PUTTY = Program("plink -telnet -P {port} 127.0.0.1", telnet=True)
PUTTY_RAW = Program("plink -raw -P {port} 127.0.0.1", telnet=False)
NETCAT = Program("nc.openbsd 127.0.0.1 {port}", telnet=False)
OLD_NETCAT = Program("nc.traditional 127.0.0.1 {port}", telnet=False)
NCAT = Program("ncat 127.0.0.1 {port}", telnet=False)

PAIRS = [(TELNET, NETCAT), (BUSYBOX, OLD_NETCAT), (PUTTY, NCAT), (PUTTY_RAW, TELNET)]


class Player(Terminal):
    """Someone who plays through one of the programs."""

    def __init__(self, program: Program, port: int) -> None:
        super().__init__(program.command.format(port=port).split())
        self.program = program

    def play(self, line: str, answer: str) -> None:
        self.type(line)
        self.expect(answer)
        self.expect("\n> ")

    def log_in(self, name: str) -> None:
        damaged = self.program.damages_name and "Å" in name
        for _ in range(2 if damaged else 1):
            self.expect("Vad heter du? ")
            time.sleep(TYPING_SECONDS)
            self.type(name)
        self.expect("Hall")
        self.expect("\n> ")

    def check_bytes(self) -> None:
        self.check(b"\xff" not in self.shown, "a telnet byte reached the screen")
        coloured = COLOUR.search(self.shown) is not None
        self.check(coloured == self.program.telnet, "colour is for telnet alone")


@contextmanager
def serving(huset: str, *flags: str) -> Iterator[dict[str, int]]:
    """Serves WORLD, and gives the ports by their names in the ready line."""
    with tempfile.TemporaryDirectory() as folder:
        world = Path(folder, "skafferiet.txt")
        world.write_text(WORLD, encoding="utf-8")
        command = [huset, "serve", str(world), "--port=0", "--no-save", *flags]
        with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
            try:
                first_line = server.stdout.readline() if server.stdout else ""
                if not first_line.startswith("ready "):
                    raise Failure(f"the server's first line is {first_line!r}")
                ports = re.findall(r"(\w+)=\S+:(\d+)", first_line)
                yield {name: int(port) for name, port in ports}
            finally:
                server.terminate()


def scene(asa: Player, orjan: Player) -> None:
    asa.log_in("Åsa")
    orjan.log_in("Örjan")
    asa.expect("Örjan")
    orjan.play("visa", "Här finns: Åsa")
    orjan.play("gå N", "Kök")
    orjan.play("gå Ö", "V (låst)")

    asa.play("gå N", "Kök")
    asa.play("gå upp", "Vind")
    asa.play("ta nyckel", "nyckeln")
    asa.play("gå ner", "Kök")
    asa.play("gå S", "Ö (låst)")
    asa.play("lås_upp Ö", "låser upp")

    orjan.expect("låser upp dörren åt V")
    orjan.play("öppna V", "öppnar")
    asa.expect("öppnar dörren åt Ö")
    asa.play("gå Ö", "Här finns: Örjan")
    asa.play("säg ÅÄÖ åäö", "säger")
    orjan.expect("Åsa säger")
    orjan.expect("ÅÄÖ åäö")
    for terminal in (asa, orjan):
        terminal.check_bytes()


def main() -> int:
    default = os.environ.get("HUSET", "target/debug/huset")
    huset = sys.argv[1] if len(sys.argv) > 1 else default
    needed = {program.command.split()[0] for pair in PAIRS for program in pair}
    if missing := sorted(name for name in needed | {huset} if not shutil.which(name)):
        print(f"cannot find {', '.join(missing)}\n\n{__doc__}", file=sys.stderr)
        return 1
    for pair in PAIRS:
        with serving(huset, "--no-web") as ports:
            port = ports["telnet"]
            with Player(pair[0], port) as asa, Player(pair[1], port) as orjan:
                try:
                    scene(asa, orjan)
                except Failure as failure:
                    print(f"FAILED {failure}", file=sys.stderr)
                    return 1
        print("ok", " with ".join(it.command.format(port=port) for it in pair))
    return 0


if __name__ == "__main__":
    sys.exit(main())
