#!/usr/bin/env python3
"""Measures when a closed laptop is noticed, and what a client that stops reading gets.

Usage: measure_lid.py [PATH-TO-HUSET]     (default: $HUSET, or target/debug/huset)

It takes four minutes, in a network namespace of its own. A lid is closed by dropping
all that is sent to an address. Needs Linux, and Debian's iproute2 and util-linux.
"""

import json
import socket
import subprocess
import time
from concurrent.futures import ThreadPoolExecutor
from functools import partial

import own_network
from huset_client import Client

SERVER = "192.0.2.100"
LONGEST_SECONDS = 240
SPEECH = "a" * 1000
WILL_NAWS = b"\xff\xfb\x1f"
UPGRADE = (
    b"GET /ws?ui=sv HTTP/1.1\r\nHost: huset\r\nConnection: Upgrade\r\n"
    b"Upgrade: websocket\r\nSec-WebSocket-Version: 13\r\n"
    b"Sec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==\r\n\r\n"
)


def ip(command: str) -> None:
    subprocess.run(["ip", *command.split()], check=True)


def join(team: int, address: str, kind: str) -> tuple[socket.socket, Client]:
    """A client at the address, and another who is alone with it in a house."""
    other = Client(f"Bo{team}", SERVER)
    other.send(f"lag lag{team}")
    is_page = kind == "page"
    port = 4080 if is_page else 4000
    laptop = socket.create_connection((SERVER, port), 10, (address, 0))
    if is_page:
        laptop.sendall(UPGRADE)
        laptop.recv(4096)
    requests = [{"name": f"Anna{team}"}, {"cmd": f"lag lag{team}"}]
    if kind == "terminal":
        laptop.sendall(WILL_NAWS + f"Anna{team}\r\nlag lag{team}\r\n".encode())
        requests = []
    for request in requests:
        line = json.dumps(request).encode() + b"\n"
        frame_header = bytes([0x81, 0x80 | len(line), 0, 0, 0, 0])
        laptop.sendall(frame_header + line if is_page else line)
    while not is_there(team, other):
        time.sleep(0.1)
    time.sleep(1)
    return laptop, other


def is_there(team: int, other: Client) -> bool:
    return f"Anna{team}" in other.send("visa")["room"]["players"]


def close_lid(team: int, first_output: int | None, kind: str) -> str:
    address = f"192.0.2.{team}"
    laptop, other = join(team, address, kind)
    ip(f"route add {address} dev nowhere table local")
    closed = time.monotonic()
    with laptop, other:
        while (waited := time.monotonic() - closed) < LONGEST_SECONDS:
            if not is_there(team, other):
                break
            if first_output is not None and waited >= first_output:
                other.send(f"säg {SPEECH}" if kind == "page" else "säg hej")
            time.sleep(1)
    output = "none" if first_output is None else f"from {first_output} s"
    outcome = "noticed" if waited < LONGEST_SECONDS else "not noticed"
    return f"lid closed on a {kind}, output {output}: {outcome} after {waited:.0f} s"


def stop_reading(team: int, lines: int, seconds: int) -> str:
    laptop, other = join(team, SERVER, "bot")
    with laptop, other:
        for _ in range(lines):
            other.send(f"säg {SPEECH}")
        other.send("säg slut")
        time.sleep(seconds)
        heard = b""
        try:
            while b"slut" not in heard and (more := laptop.recv(1 << 16)):
                heard += more
        except OSError:
            pass
    outcome = "got all" if b"slut" in heard else "was cut after"
    return f"no reading for {seconds} s: {outcome} {len(heard) >> 10} KiB"


def main() -> None:
    huset = own_network.enter()
    ip("link set lo up")
    ip("route add local 192.0.2.0/24 dev lo")
    ip("link add nowhere up arp off type veth peer name far")
    ip("link set far up")
    lids = [("bot", None), ("bot", 0), ("terminal", 0), ("terminal", 85), ("page", 0)]
    cases = [partial(close_lid, first_output=at, kind=kind) for kind, at in lids]
    for lines, seconds in [(20, 200), (80, 200), (300, 200)]:
        cases.append(partial(stop_reading, lines=lines, seconds=seconds))
    command = [huset, "serve", "exempel", "--no-save", "--no-limits", "--bind", SERVER]
    with subprocess.Popen(command, stdout=subprocess.PIPE) as server:
        assert server.stdout and server.stdout.readline().startswith(b"ready")
        try:
            with ThreadPoolExecutor(len(cases)) as pool:
                running = [pool.submit(it, team) for team, it in enumerate(cases, 1)]
                for case in running:
                    print(case.result())
        finally:
            server.terminate()


if __name__ == "__main__":
    main()
