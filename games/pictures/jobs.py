from games.deals import leases
from solitaire.jobs.registry import SOLVER, job, nudge

from .animations import TO_ANIMATE, animate


@job("games.animate", TO_ANIMATE, queue=SOLVER)
def animate_next() -> None:
    """One at a time on the whole site, so that the miner and hints keep their share."""
    if not TO_ANIMATE.due().exists() or not (lease := leases.take("animations", 120)):
        return
    try:
        TO_ANIMATE.each(TO_ANIMATE.due().order_by("created_at")[:1], animate)
    finally:
        leases.release(lease)
    nudge(TO_ANIMATE)
