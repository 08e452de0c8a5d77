"""A bot program for the own-board games. It fires at random, and after a hit at the neighboring cells.

Try it: battleship-sim compare --strategies random,hunt,./bot.py
"""
import json
import random
import sys

# Set this to True to log each move. A single game or a replay prints the log, and --format html shows it by its move.
IS_LOGGING = False

for line in sys.stdin:
    message = json.loads(line)
    message_type = message["type"]
    if message_type == "start":
        you, board = message["you"], message["board"]
        # A stack of the cells to try. It may also hold cells that are off the board or already fired at.
        candidates = [(x, y) for y in range(board["rows"]) for x in range(board["columns"])]
        random.Random(message["seed"]).shuffle(candidates)
        open_cells = set(candidates)
    elif message_type == "shot" and message["player"] == you:
        x, y = message["x"], message["y"]
        if message["result"] == "hit":
            candidates += [(x - 1, y), (x + 1, y), (x, y - 1), (x, y + 1)]
    elif message_type == "turn" and message.get("expects") == "fleet":
        print("random", flush=True)  # or a JSON list of ships, such as ["Carrier A1-E1", ...]
    elif message_type == "turn" and message["player"] == you:
        while candidates[-1] not in open_cells:
            candidates.pop()
        x, y = candidates.pop()
        # Under salvo the results arrive only after the whole volley, so the cell is removed now to avoid a repeat.
        open_cells.discard((x, y))
        if IS_LOGGING:
            # stdout carries only moves, so a log must go to stderr.
            print("firing at", (x, y), "with", len(open_cells), "cells left", file=sys.stderr, flush=True)
        print(json.dumps({"x": x, "y": y}), flush=True)
