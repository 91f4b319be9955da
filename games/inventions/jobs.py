from games.variants.review_queue import TO_REVIEW
from solitaire.jobs.registry import SOLVER, job

from .reviewing import GIVES_WAY_TO, next_review, review_a_slice


# One slice at a time on the whole site, and never in the miner's turn.
@job(TO_REVIEW, queue=SOLVER, shares_a_thread=True, lease=30)
def review_games() -> bool:
    """While something more urgent waits, the next slice is left to the sweep."""
    if review := next_review():
        TO_REVIEW.each([review], review_a_slice)
    return review is not None and not any(is_waiting() for is_waiting in GIVES_WAY_TO)
