from solitaire.jobs.registry import SOLVER, job

from .animations import TO_ANIMATE, animate


@job(TO_ANIMATE, queue=SOLVER, shares_a_thread=True, lease=120)
def animate_next() -> bool:
    """One at a time on the whole site, so that the miner and hints keep their share."""
    return TO_ANIMATE.each(TO_ANIMATE.due().order_by("created_at")[:1], animate) > 0
