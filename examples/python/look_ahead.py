"""Plays Pac-Man through `nova serve`, by trying each direction on a copy of the console.

Usage: python3 look_ahead.py [GAME] [MOVES]      It needs `nova` on PATH, and no other package.
"""

import json
import random
import subprocess
import sys

WAYS = ["up", "left", "down", "right"]
FRAMES_A_MOVE = 8
MOVES_AHEAD = 8


class Nova:
    def __init__(self, game):
        self.process = subprocess.Popen(
            ["nova", "serve", game], stdin=subprocess.PIPE, stdout=subprocess.PIPE, encoding="utf-8"
        )

    def ask(self, verb, **members):
        print(json.dumps({"do": verb, **members}), file=self.process.stdin, flush=True)
        line = self.process.stdout.readline()
        if not line:
            sys.exit("nova serve has stopped.")
        answer = json.loads(line)
        if "error" in answer:
            raise ValueError(answer["error"])
        return answer


def worth(nova, start, way):
    """The score after going that way and then wandering, or -1 if that is fatal."""
    nova.ask("restore", copy=start)
    for move in range(MOVES_AHEAD):
        way = way if move < 3 else random.choice(WAYS)
        values = nova.ask("step", buttons=[way], frames=FRAMES_A_MOVE)["values"]
        if values["phase"] == "dying":
            return -1
    return values["score"]


def play(game="arcade", moves=300):
    random.seed(1)
    nova = Nova(game)
    nova.ask("reset", seed=1, probes=["values.phase", "values.score"])
    nova.ask("step", frames=60)
    values = nova.ask("step", buttons=["start"])["values"]
    way = "left"
    for _ in range(int(moves)):
        if values["phase"] == "over":
            break
        if values["phase"] == "play":
            start = nova.ask("copy")["copy"]
            # Of ways that are equally good, max takes the first: the one that we are going.
            way = max([way, *WAYS], key=lambda tried: worth(nova, start, tried))
            nova.ask("restore", copy=start)
            nova.ask("forget", copy=start)
        values = nova.ask("step", buttons=[way], frames=FRAMES_A_MOVE)["values"]
    print("Score:", values["score"])


if __name__ == "__main__":
    play(*sys.argv[1:])
