#!/usr/bin/env python3
"""Takes the shortest way to the nearest gem, and then to the exit, going round hunters."""
import sys

STEPS = {"N": (0, -1), "E": (1, 0), "S": (0, 1), "W": (-1, 0)}


def first_step(goals):
    queue, seen = [(you, ".")], {you, *hunters.values()}
    for (x, y), first in queue:
        if (x, y) in goals and first != ".":
            return first
        for letter, (dx, dy) in STEPS.items():
            place = (x + dx, y + dy)
            if ground.get(place, "#") != "#" and place not in seen:
                seen.add(place)
                queue.append((place, letter if first == "." else first))
    return "."


for line in sys.stdin:
    match line.split():
        case ["game", *_]: ground, gems, exits, hunters = {}, set(), set(), {}
        case ["row", y, tiles]: ground.update(((x, int(y)), tile) for x, tile in enumerate(tiles))
        case ["tile", x, y, tile]: ground[int(x), int(y)] = tile
        case ["exit", x, y]: exits.add((int(x), int(y)))
        case ["gem", x, y, _]: gems.add((int(x), int(y)))
        case ["gone", x, y]: gems.remove((int(x), int(y)))
        case ["hunter", number, x, y]: hunters[number] = (int(x), int(y))
        case ["you", x, y]: you = (int(x), int(y))
        case ["start"]: print("ready 1", flush=True)
        case ["tick", tick]: print(tick, first_step(gems or exits), flush=True)
        case ["end", *_]: print("bye", flush=True)
