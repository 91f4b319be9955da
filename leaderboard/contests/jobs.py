from contextlib import suppress

from django.conf import settings

from solitaire.concurrency.child import Interrupted
from solitaire.jobs.registry import SOLVER, job, nudge

from .deal_supply import TO_DEAL, hand_out_deals, mine_a_slice
from .finalisation import TO_FINALISE, due_contests, finalise
from .verification import TO_VERIFY, verify
from .verification_batches import in_turns


@job(TO_DEAL)
def deal_contests() -> None:
    hand_out_deals()


# The lease may lapse while the solver is compiled. A second worker then mines too, which does no
# harm, whereas a long lease would leave races waiting after a crash.
@job(queue=SOLVER, lease=30)
def mine() -> bool:
    with suppress(Interrupted):  # the next sweep tries again
        if settings.MINING and mine_a_slice():
            hand_out_deals()
            return True
    return False


@job(TO_VERIFY, gathers=0.5)
def verify_attempts() -> None:
    batches = in_turns(TO_VERIFY, "contest", "game__seq", "contest__deal", "game")
    if TO_VERIFY.each_batch(batches, verify):
        nudge(TO_FINALISE)


@job(TO_FINALISE, when=due_contests)
def finalise_contests() -> None:
    if due_contests().exists():
        TO_FINALISE.each(TO_FINALISE.due(), finalise)
