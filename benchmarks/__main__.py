"""`python -m benchmarks [NAME…]`: each in a process of its own, so that none warms another."""

import subprocess
import sys

SERVER = ("moves", "logs", "crowds", "boards", "verification")
SOLVER = ("solver", "solver_freecell")  # these take much longer, and run only by name

for name in sys.argv[1:] or SERVER:
    if name not in SERVER + SOLVER:
        sys.exit(f"There is no benchmark {name!r}. Choose from: {', '.join(SERVER + SOLVER)}")
    print(f"\n== {name}", flush=True)
    if status := subprocess.call([sys.executable, "-m", f"benchmarks.{name}"]):
        sys.exit(status)
