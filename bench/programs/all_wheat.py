import json, sys

for line in sys.stdin:
    view = json.loads(line)["view"]
    if view["step"] == "place":
        move = {"type": "place", "meeples": {"wheat": view["options"]["meeples"]}}
    else:
        move = {"type": "tribute", "gifts": {"elk": view["mine"]["hand"]}}
    print(json.dumps(move), flush=True)
