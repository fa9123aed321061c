"""A Borderlords bot that needs only Python 3. Try it:

    npx paravent simulate borderlords --bots "exec:python3 examples/bots/big_piles.py,rush-three" --games 1000

`npx paravent schema borderlords` describes the view that it reads and the moves that it may make.
"""
import json
import random
import sys

TRIBES = ["elk", "wolf", "bear", "beaver", "fox"]


def place(view):
    """Each meeple goes where there are most cubes for each of ours, counting on one rival there."""
    mat, meeples = view["mat"], {}
    for _ in range(view["options"]["meeples"]):
        best = max(mat, key=lambda resource: mat[resource] / (meeples.get(resource, 0) + 2))
        meeples[best] = meeples.get(best, 0) + 1
    return {"type": "place", "meeples": meeples}


def pay_tribute(view, chance):
    """Each pile goes to a tribe that favours it, or else to any."""
    favours = dict(zip(TRIBES, view["favours"]))
    gifts = {}
    for resource, cubes in view["mine"]["hand"].items():
        if cubes > 0:
            keen = [tribe for tribe in favours if favours[tribe] == resource]
            gifts.setdefault(chance.choice(keen or list(favours)), {})[resource] = cubes
    return {"type": "tribute", "gifts": gifts}


for line in sys.stdin.buffer:
    question = json.loads(line)
    view = question["view"]
    # Drawing all chance from the question's seed lets a run's seed reproduce its games.
    move = place(view) if view["step"] == "place" else pay_tribute(view, random.Random(question["seed"]))
    # Unless it is flushed, the move waits in a buffer and never arrives. Print anything else to sys.stderr.
    print(json.dumps(move), flush=True)
