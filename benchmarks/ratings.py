"""How well ratings order simulated players, and what feeding an account earns."""

from tests.support.ratings import after_wins, order_found

from .rig import report

if __name__ == "__main__":
    found = sorted(order_found(seed=seed) for seed in range(20))
    figure = f"{found[0]:.2f}, {found[10]:.2f}, {found[-1]:.2f}"
    report("200 players, 30 duels: rank correlation in 20 runs", figure)
    for what, fed in ("one account", True), ("100 newcomers", False):
        report(f"Gained by 100 wins over {what}", f"{after_wins(100, fed=fed).rating - 1500:.0f}")
