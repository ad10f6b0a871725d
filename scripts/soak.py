#!/usr/bin/env python3
"""Has a crowd of bots play, chat, write, stall and reconnect, and watches the server's memory.

Of each ten bots, four use a plain socket, three are pages, two use SSH, one of them with
a terminal, and one writes a world in the workshop. It starts a server of its own, which
saves to a temporary folder. It fails unless every request got its own reply, in order,
and the memory is flat after the warm-up. Needs Python 3.11 and OpenSSH's client.
"""

import argparse
import asyncio
import os
import re
import shutil
import subprocess
import sys
import tempfile
import time
from collections import Counter
from functools import partial
from http.client import HTTPException
from pathlib import Path

from soak_bots import Author, Bot, Clock, Player, WayIn
from soak_links import Failure, Server, page, socket, ssh

SAMPLES = 300
ALLOWED_GROWTH_KIB = 2048
# The memory grows until each bot has thought about this many times, since the teams' houses and
# the authors' worlds and trials are still coming. That must fit in the run's first quarter.
WARM_UP_THOUGHTS = 75
LEAST_WARM_UP_SECONDS = 10
WAYS_IN: dict[str, WayIn] = {
    "socket": socket,
    "page": page,
    "ssh": ssh,
    "terminal": partial(ssh, with_terminal=True),
}
MIX = ["socket"] * 4 + ["page"] * 3 + ["ssh", "terminal", "author"]


def make_bot(number: int, server: Server, clock: Clock) -> Bot:
    kind = MIX[number % len(MIX)]
    if kind == "author":
        return Author(kind, number, server, clock)
    return Player(kind, number, server, clock, WAYS_IN[kind])


def resident_kib(pid: int) -> int:
    """On Linux, without the program's own code, which the system may page out."""
    if sys.platform == "linux":
        status = Path(f"/proc/{pid}/status").read_text()
        size = re.search(r"RssAnon:\s*(\d+)", status)
    else:
        command = ["ps", "-o", "rss=", "-p", str(pid)]
        size = re.search(r"(\d+)", subprocess.check_output(command, text=True))
    if not size:
        raise Failure("the server has ended")
    return int(size[1])


async def watch_memory(pid: int, clock: Clock) -> list[int]:
    step = max(0.1, (clock.end - time.monotonic()) / SAMPLES)
    samples = []
    while not clock.is_over():
        samples.append(resident_kib(pid))
        await asyncio.sleep(step)
    return samples


def judge_memory(samples: list[int]) -> None:
    """The first quarter is the warm-up. The least of each passes over floods and hashes."""
    size = len(samples) // 4
    quarters = [min(samples[i * size :][:size]) for i in range(4)]
    shown = ", ".join(f"{quarter / 1024:.1f}" for quarter in quarters)
    print(f"least MiB by quarter: {shown}; at most {max(samples) / 1024:.1f}")
    if (growth := quarters[3] - quarters[1]) > ALLOWED_GROWTH_KIB:
        raise Failure(f"the memory grew by {growth / 1024:.1f} MiB after the warm-up")


async def run(args: argparse.Namespace, folder: str) -> None:
    flags = ["--port=0", "--ssh-port=0", "--seed=0", f"--data={folder}/data"]
    pace = f"--pace={round(args.think * 500)}"
    huset = await asyncio.create_subprocess_exec(
        args.huset, "serve", *flags, pace, stdout=asyncio.subprocess.PIPE
    )
    try:
        ready = (await huset.stdout.readline()).decode() if huset.stdout else ""
        if not ready.startswith("ready "):
            raise Failure("the server did not start")
        ports = {way: int(port) for way, port in re.findall(r"(\w+)=\S+:(\d+)", ready)}
        server = Server(ports, Path(folder, "known_hosts"), Counter())
        clock = Clock(args.think, time.monotonic() + args.seconds)
        bots = [make_bot(number, server, clock) for number in range(args.bots)]
        crowd = asyncio.gather(*(bot.run() for bot in bots))
        samples, _ = await asyncio.gather(watch_memory(huset.pid, clock), crowd)
    finally:
        if huset.returncode is None:
            huset.terminate()
        await huset.wait()
    print(
        ", ".join(f"{what}: {count}" for what, count in sorted(server.counts.items()))
    )
    if huset.returncode != 0:
        raise Failure(f"the server ended with status {huset.returncode}")
    if silent := {kind for kind in MIX if not server.counts[f"{kind} reply"]}:
        raise Failure(f"the run was too short for a reply to: {', '.join(silent)}")
    least = 4 * max(WARM_UP_THOUGHTS * args.think, LEAST_WARM_UP_SECONDS)
    if args.seconds < least:
        print(f"at this pace, the memory is not judged in less than {least:g} seconds")
    else:
        judge_memory(samples)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument(
        "huset",
        nargs="?",
        default=os.environ.get("HUSET", "target/release/huset"),
        help="the program (default: $HUSET, or target/release/huset)",
    )
    parser.add_argument("--bots", type=int, default=300, help="default: 300")
    parser.add_argument("--seconds", type=float, default=1200, help="default: 1200")
    parser.add_argument(
        "--think", type=float, default=4, help="seconds between commands (default: 4)"
    )
    args = parser.parse_args()
    if args.bots < len(MIX):
        parser.error(f"it takes {len(MIX)} bots to have some of each kind")
    if not shutil.which("ssh"):
        sys.exit("soak failed: cannot find ssh. Debian has it in openssh-client")
    try:
        with tempfile.TemporaryDirectory() as folder:
            asyncio.run(run(args, folder))
    except (Failure, OSError, EOFError, HTTPException) as error:
        sys.exit(f"soak failed: {str(error) or 'a reply never came'}")
    print("passed")


if __name__ == "__main__":
    main()
