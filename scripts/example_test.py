#!/usr/bin/env python3
"""A test in Python: what one player does to a door, another sees.

example_test.py                            on a server of its own
example_test.py HOST [PORT [TEAM [CODE]]]  in a team's house, on a server that is up
"""

import sys

from huset_client import Client, Server

WORLD = "exempel"


def on_own_server() -> None:
    with (
        Server(WORLD) as server,
        Client("Anna", server.host, server.port) as anna,
        Client("Bo", server.host, server.port) as bo,
    ):
        check_the_locked_door(anna, bo)


def in_own_team(
    host: str, port: str = "4000", team: str = "test", code: str = ""
) -> None:
    """The players are named after the team, since a classmate may have an Anna too."""
    with Client(f"{team}_Anna", host, int(port), code=code) as anna:
        anna.fresh_house(team, WORLD)
        with Client(f"{team}_Bo", host, int(port), code=code) as bo:
            bo.join_team(team, WORLD)
            check_the_locked_door(anna, bo)


def check_the_locked_door(anna: Client, bo: Client) -> None:
    assert anna.send("gå Ö")["code"] == "door_is_locked"
    assert anna.send("gå N")["room"]["name"] == "Sovrum"
    assert anna.send("ta nyckel")["holding"] == ["nyckel"]
    anna.send("gå S")
    anna.send("lås_upp Ö")

    door = bo.wait_for("door_unlocked")["room"]["doors"][1]
    assert (door["direction"], door["state"]) == ("Ö", "closed")

    assert bo.send("säg tack för hjälpen")["ok"]
    assert anna.wait_for("speech")["message"] == "tack för hjälpen"


if __name__ == "__main__":
    if len(sys.argv) == 1:
        on_own_server()
    else:
        in_own_team(*sys.argv[1:])
    print("ok")
