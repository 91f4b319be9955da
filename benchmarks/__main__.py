"""`python -m benchmarks [NAME…]`: each in a process of its own, so that none warms another.

`bystanders:hints` runs one load of that benchmark, and `history:0.1` a tenth of its size.
"""

import subprocess
import sys

SERVER = (
    "moves",
    "logs",
    "crowds",
    "boards",
    "audiences",
    "processes",
    "verification",
    "bystanders",
    "starts",
    "tournaments",
    "duels",
    "ratings",
    "history",
)
SOLVER = ("difficulty", "solver", "solver_freecell")  # these take much longer, and run only by name

for wanted in sys.argv[1:] or SERVER:
    name, *parts = wanted.split(":")
    if name not in SERVER + SOLVER:
        sys.exit(f"There is no benchmark {name!r}. Choose from: {', '.join(SERVER + SOLVER)}")
    print(f"\n== {name}", flush=True)
    if status := subprocess.call([sys.executable, "-m", f"benchmarks.{name}", *parts]):
        sys.exit(status)
