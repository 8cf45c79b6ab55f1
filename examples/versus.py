#!/usr/bin/env python3
"""Plays both sides. It runs for the nearest gem, and its hunters come by different ways."""
import sys

Tile = tuple[int, int]
STEPS = {"N": (0, -1), "E": (1, 0), "S": (0, 1), "W": (-1, 0)}
floor: set[Tile] = set()
gems: set[Tile] = set()
exits: set[Tile] = set()
hunters: dict[int, Tile] = {}
runner, is_hunting = (0, 0), False


def way(start: Tile, goals: set[Tile], closed: set[Tile]) -> list[tuple[str, Tile]]:
    """The steps of a shortest way to any goal, or none."""
    queue: list[tuple[Tile, list[tuple[str, Tile]]]] = [(start, [])]
    seen = {start} | closed
    for (x, y), steps in queue:
        if (x, y) in goals and steps:
            return steps
        for letter, (dx, dy) in STEPS.items():
            if (tile := (x + dx, y + dy)) in floor and tile not in seen:
                seen.add(tile)
                queue.append((tile, [*steps, (letter, tile)]))
    return []


def run() -> str:
    steps = way(runner, gems or exits, set(hunters.values()))
    return steps[0][0] if steps else "C"


def hunt() -> str:
    orders, taken = "", set[Tile]()
    for tile in hunters.values():
        steps = way(tile, {runner}, taken)
        orders += steps[0][0] if steps else "*"  # a star leaves it to the rules
        taken |= {tile for _, tile in steps[-4:-1]}
    return orders


for line in sys.stdin:
    match line.split():
        case ["game", *_]: floor, gems, exits, hunters, is_hunting = set(), set(), set(), {}, False
        case ["side", "hunters"]: is_hunting = True
        case ["row", y, tiles]: floor |= {(x, int(y)) for x, tile in enumerate(tiles) if tile != "#"}
        case ["tile", x, y, "#"]: floor.discard((int(x), int(y)))
        case ["exit", x, y]: exits.add((int(x), int(y)))
        case ["gem", x, y, _]: gems.add((int(x), int(y)))
        case ["gone", x, y]: gems.remove((int(x), int(y)))
        case ["hunter" | "buried", number, x, y]: hunters[int(number)] = (int(x), int(y))
        case ["you" | "runner", x, y]: runner = (int(x), int(y))
        case ["start"]: print("ready 1 hunters" if is_hunting else "ready 1", flush=True)
        case ["tick", tick]: print(tick, hunt() if is_hunting else run(), flush=True)
        case ["end", *_]: print("bye", flush=True)
