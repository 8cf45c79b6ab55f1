#!/usr/bin/env python3
"""A flood-fill micromouse for mms, which draws the walls and distances that it knows."""
STEPS = [(0, 1), (1, 0), (0, -1), (-1, 0)]  # north, east, south, west


def ask(command):
    return input(command + "\n")


def neighbours(cell):
    for side, (dx, dy) in enumerate(STEPS):
        other = (cell[0] + dx, cell[1] + dy)
        if 0 <= other[0] < width and 0 <= other[1] < height and frozenset((cell, other)) not in walls:
            yield side, other


width, height = int(ask("mazeWidth")), int(ask("mazeHeight"))
goals = [(x, y) for x in {(width - 1) // 2, width // 2} for y in {(height - 1) // 2, height // 2}]
walls, shown, at, heading = set(), {}, (0, 0), 0
while at not in goals:
    for question, turn in ("wallFront", 0), ("wallRight", 1), ("wallLeft", 3):
        side = (heading + turn) % 4
        if ask(question) == "true":
            walls.add(frozenset((at, (at[0] + STEPS[side][0], at[1] + STEPS[side][1]))))
            print("setWall", *at, "nesw"[side])
    distances, queue = dict.fromkeys(goals, 0), list(goals)
    for cell in queue:
        if shown.get(cell) != distances[cell]:
            print("setText", *cell, distances[cell])
        for _, other in neighbours(cell):
            if other not in distances:
                distances[other] = distances[cell] + 1
                queue.append(other)
    if at not in distances:
        break
    print("setColor", *at, "c")
    shown = distances
    side, at = min(neighbours(at), key=lambda way: (distances[way[1]], way[0] != heading))
    for turn in [[], ["turnRight"], ["turnRight"] * 2, ["turnLeft"]][(side - heading) % 4]:
        ask(turn)
    heading = side
    ask("moveForward")
