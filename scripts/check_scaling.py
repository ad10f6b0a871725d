#!/usr/bin/env python3
"""Measures how the time and memory of `huset check` grow with the world.

Each shape of world is made at 2,000 and 20,000 rooms and checked three times. The
table has the least processor time and the most memory of the three.

Usage: check_scaling.py [PATH-TO-HUSET]     (default: target/release/huset)

Needs Linux, for its account of a child process's memory.
"""

import json
import math
import os
import random
import subprocess
import sys
import tempfile
from collections.abc import Callable, Iterator
from pathlib import Path

SIZES = (2_000, 20_000)
RUNS = 3
MOST_TOPICS = 500


def rooms(count: int) -> Iterator[str]:
    yield "start R0"
    for room in range(count):
        yield f"room R{room}"


def corridor(count: int) -> Iterator[str]:
    yield from rooms(count)
    for room in range(1, count):
        yield f"door Ö-V closed R{room - 1} R{room}"


def grid(count: int) -> Iterator[str]:
    yield from rooms(count)
    width = math.isqrt(count)
    for room in range(1, count):
        if room % width:
            yield f"door Ö-V open R{room - 1} R{room}"
        if room >= width:
            yield f"door S-N closed R{room - width} R{room}"


def key_chain(count: int) -> Iterator[str]:
    """Every door has a key of its own, up to five rooms before it."""
    yield from rooms(count)
    chance = random.Random(0)
    for room in range(1, count):
        yield f"door Ö-V locked R{room - 1} R{room}"
        yield f"thing k{room} R{max(0, room - chance.randint(1, 5))} MOVE"
        yield f"key k{room} R{room - 1} Ö"


def lost_key_chain(count: int) -> Iterator[str]:
    """Each key lies behind the next door, so it cannot be won."""
    yield from rooms(count)
    for room in range(1, count):
        yield f"door Ö-V locked R{room - 1} R{room}"
        yield f"thing k{room} R{room} MOVE"
        yield f"key k{room} R{room - 1} Ö"


def rule_chain(count: int) -> Iterator[str]:
    """Every door is opened by a lever, which is hidden in the room before it."""
    yield from rooms(count)
    for room in range(1, count):
        yield f"door Ö-V locked R{room - 1} R{room}"
        yield f"bolted R{room - 1} Ö"
        yield f"thing spak{room} R{room - 1} CONSTANT"
        yield f"hidden spak{room}"
        yield f"action vrid spak{room} opens R{room - 1} Ö"


def verb_chain(count: int) -> Iterator[str]:
    """Every door is opened by the same wand, with a verb of its own."""
    yield from rooms(count)
    yield "thing stav R0 MOVE"
    for room in range(1, count):
        yield f"door Ö-V locked R{room - 1} R{room}"
        yield f"action v{room} stav in R{room - 1} opens R{room - 1} Ö"


def story_chain(count: int) -> Iterator[str]:
    """Every room has a character, a flag, a task, and a step for two."""
    yield from rooms(count)
    for room in range(1, count):
        here, person = f"R{room - 1}", f"p{room}"
        yield f"door Ö-V locked {here} R{room}"
        yield f"person {person} {here}"
        yield f'topic {person} hej sets f{room} "Hej."'
        clauses = f"after f{room} players 2 opens {here} Ö"
        yield f'question {person} answer ja {clauses} "Nå?"'
        yield f"after f{room} describe {here} Ljust."
        yield f'task f{room} "Hälsa"'


def long_talk(count: int) -> Iterator[str]:
    """Each door takes a topic and a question, and each character has as many as it may."""
    yield from rooms(count)
    for room in range(1, count):
        first = (room - 1) // MOST_TOPICS * MOST_TOPICS
        if room - 1 == first:
            yield f"person p{first} R{first}"
        yield f"door Ö-V locked R{room - 1} R{room}"
        after = f"after g{room - 1}" if room > 1 else ""
        yield f'topic p{first} t{room} {after} sets f{room} "Jo."'
        clauses = f"after f{room} sets g{room} opens R{room - 1} Ö"
        yield f'question p{first} answer ja {clauses} "Nå?"'


def cluttered_grid(count: int) -> Iterator[str]:
    """A grid with a goal, and a thing that does not matter for every fourth room."""
    yield from grid(count)
    chance = random.Random(0)
    for thing in range(count // 4):
        kind = chance.choice(["MOVE", "USE lås_upp", "USE ät", "CONSTANT"])
        yield f"thing sak{thing} R{chance.randrange(count)} {kind}"
    yield f"thing skatt R{count // 2} MOVE"
    yield f"goal R{count - 1} skatt"


SHAPES: list[Callable[[int], Iterator[str]]] = [
    corridor,
    grid,
    cluttered_grid,
    key_chain,
    lost_key_chain,
    rule_chain,
    verb_chain,
    story_chain,
    long_talk,
]


def measure(huset: str, world: Path, result: Path) -> tuple[float, float]:
    """Checks a world once, and gives the seconds and MiB that it took."""
    with result.open("wb") as output:
        child = subprocess.Popen([huset, "check", "--json", world], stdout=output)
    _, _, usage = os.wait4(child.pid, 0)
    return usage.ru_utime + usage.ru_stime, usage.ru_maxrss / 1024


def main() -> None:
    huset = sys.argv[1] if len(sys.argv) > 1 else "target/release/huset"
    print("| World | Rooms | Things | Winnable | Commands | Seconds | MiB |")
    print("| --- | ---: | ---: | --- | ---: | ---: | ---: |")
    with tempfile.TemporaryDirectory() as folder:
        world, result = Path(folder, "world.txt"), Path(folder, "result.json")
        for shape in SHAPES:
            for size in SIZES:
                with world.open("w", encoding="utf-8") as file:
                    file.writelines(f"{line}\n" for line in shape(size))
                runs = [measure(huset, world, result) for _ in range(RUNS)]
                review = json.loads(result.read_bytes())
                cells = [
                    shape.__name__.replace("_", " "),
                    f"{review['rooms']:,}",
                    f"{review['things']:,}",
                    review["winnable"],
                    f"{len(review['walkthrough']):,}",
                    f"{min(seconds for seconds, _ in runs):.2f}",
                    f"{max(memory for _, memory in runs):.0f}",
                ]
                print(f"| {' | '.join(cells)} |", flush=True)


if __name__ == "__main__":
    main()
