#!/usr/bin/env python3
"""Explores any house, and reports what it found."""

import argparse
import sys
from collections import deque

from huset_client import Client, Message


class Explorer:
    """Tries everything once, and the shut doors again when it holds more."""

    def __init__(self, client: Client) -> None:
        self.client = client
        self.here = ""
        self.holding: list[str] = []
        self.rooms: dict[str, Message] = {}  # Each room as it was last seen.
        self.things: dict[str, set[str]] = {}  # All that has been seen in it.
        self.ways: dict[str, dict[str, str]] = {}  # Room, command, where it leads.
        self.tried: set[tuple[str, str, int]] = set()

    def do(self, command: str) -> None:
        reply = self.client.send(command)
        if "room" not in reply:
            sys.exit(f"The bot is not in a house: {reply['text']}")
        origin, room = self.here, reply["room"]
        self.here, self.holding = room["name"], reply["holding"]
        self.rooms[self.here] = room
        self.things.setdefault(self.here, set()).update(room["things"])
        ways = self.ways.setdefault(origin, {})
        if self.here != origin:
            ways[command] = self.here
        else:
            ways.pop(command, None)  # Someone may have shut the door.

    def ideas(self, name: str) -> list[tuple[str, str, int]]:
        """What is left to try in a room. The number makes an old idea new."""
        ideas = []
        for thing in self.rooms[name]["things"]:
            for verb in ("undersök", "öppna", "ta", "tänd"):
                ideas.append((name, f"{verb} {thing}", 0))
        for door in self.rooms[name]["doors"]:
            shut = door["state"] in ("closed", "locked")
            for verb in ("lås_upp", "öppna", "hugg") if shut else ("gå",):
                luck = len(self.holding) if shut else 0
                ideas.append((name, f"{verb} {door['direction']}", luck))
        ideas.append((name, "hem", 0))  # Some doors lead only one way.
        return [idea for idea in ideas if idea not in self.tried]

    def route(self) -> list[str]:
        """The shortest way to another room with something left to try."""
        routes: dict[str, list[str]] = {self.here: []}
        queue = deque([self.here])
        while queue:
            room = queue.popleft()
            if self.ideas(room):
                return routes[room]
            for command, beyond in self.ways.get(room, {}).items():
                if beyond not in routes:
                    routes[beyond] = [*routes[room], command]
                    queue.append(beyond)
        return []

    def explore(self) -> None:
        self.do("visa")
        while True:
            if ideas := self.ideas(self.here):
                self.tried.add(ideas[0])
                self.do(ideas[0][1])
            elif route := self.route():
                self.do(route[0])
            else:
                return

    def report(self) -> None:
        for name, room in self.rooms.items():
            print(f"{name}: {', '.join(sorted(self.things[name])) or 'nothing'}")
            for door in room["doors"]:
                beyond = self.ways[name].get(f"gå {door['direction']}")
                print(f"  {door['direction']} -> {beyond or '? ' + door['state']}")
        things = sum(len(seen) for seen in self.things.values())
        print(f"Found {len(self.rooms)} rooms and {things} things.")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("host", nargs="?", default="localhost")
    parser.add_argument("port", nargs="?", default=4000, type=int)
    parser.add_argument("--name", default="Roboten")
    parser.add_argument("--code", default="", help="the class code")
    parser.add_argument("--team", help="start this team's house anew, and explore that")
    args = parser.parse_args()
    try:
        with Client(args.name, args.host, args.port, code=args.code) as client:
            if args.team:
                client.fresh_house(args.team)
            explorer = Explorer(client)
            explorer.explore()
            explorer.report()
    except OSError as error:
        sys.exit(f"{args.host}:{args.port}: {error}")


if __name__ == "__main__":
    main()
