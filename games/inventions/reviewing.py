"""Reviewing games, a slice at a time. Players take turns, and each one's newest game goes first."""

from collections.abc import Callable
from functools import partial

from django.db import transaction
from django.db.models import BigIntegerField, Case, F, Max, When
from django.utils import timezone

from games.deals.miner import written_win
from games.deals.models import Deal
from games.variants.lookup import variant_of
from games.variants.models import Review, is_invented
from games.variants.review_queue import TO_REVIEW
from solitaire.concurrency.child import call_solver
from solitaire.engine import Variant, deal
from solitaire.solver.deals.trials import Trial, try_deals
from solitaire.solver.search.verdicts import Verdict

SLICE = 1.5  # CPU seconds, after which no further deal is begun
SECONDS = 30  # of CPU, for a whole review
DEALS = 100
MOST_DEALS = 1_000  # for a game that has too few wins among the first
RESERVE_EVERY, MOST_RESERVED = 3, 8  # which wins are kept secret for contests

# Each says whether something more urgent waits for the solver. Dailies are a feature above this.
GIVES_WAY_TO: list[Callable[[], bool]] = []

# Whose turn a review uses. Anyone can become many guests, so they all share one.
_ASKER = Case(
    When(asked_by__registered_at__isnull=False, then="asked_by"),
    default=0,
    output_field=BigIntegerField(),
)


def next_review() -> Review | None:
    """Finished reviews count as turns taken, or a stream of quick ones would always go first."""
    due = TO_REVIEW.due().annotate(asker=_ASKER)
    theirs = Review.objects.annotate(asker=_ASKER).filter(asker__in=due.values("asker"))
    turns = theirs.values("asker").annotate(last=Max("served_at"), at=Max("created_at"))
    if turn := turns.order_by(F("last").asc(nulls_first=True), "at").first():
        return due.filter(asker=turn["asker"]).order_by("-created_at", "-pk").first()
    return None


def review_a_slice(review: Review) -> None:
    variant, unfinished = variant_of(review.variant), TO_REVIEW.rows().filter(pk=review.pk)
    unfinished.update(served_at=timezone.now())  # beforehand, so that a crash takes a turn too
    trying = partial(try_deals, variant, _deals_wanted(review) - review.deals, SLICE)
    trials, seconds = call_solver(SLICE, trying)
    proofs = [_proof(variant, trial) for trial in trials if trial.line]
    with transaction.atomic():
        if locked := unfinished.select_for_update(no_key=True).first():
            if is_invented(variant.id):
                _keep(proofs, found_before=len(locked.lengths))
            _count(locked, trials, seconds)


def _deals_wanted(review: Review) -> int:
    """Past the first hundred it goes on by hundreds, so as not to stop just after a lucky win."""
    if review.deals and review.has_enough:
        return -(-review.deals // DEALS) * DEALS
    return min(MOST_DEALS, (review.deals // DEALS + 1) * DEALS)


def _proof(variant: Variant, trial: Trial) -> Deal:
    line = written_win(deal(variant, trial.seed), trial.line)
    return Deal(variant=variant.id, seed=trial.seed, line=line, use=Deal.Use.POOL)


def _keep(proofs: list[Deal], found_before: int) -> None:
    """Some go to the reserve, so that the first contests need not wait for the miner."""
    for number, proof in enumerate(proofs, start=found_before + 1):
        if number % RESERVE_EVERY == 0 and number <= RESERVE_EVERY * MOST_RESERVED:
            proof.use = Deal.Use.RESERVE
    Deal.objects.bulk_create(proofs)


def _count(review: Review, trials: list[Trial], seconds: float) -> None:
    verdicts = [trial.verdict for trial in trials]
    review.won += verdicts.count(Verdict.WINNABLE)
    review.lost += verdicts.count(Verdict.UNWINNABLE)
    review.unknown += verdicts.count(Verdict.UNKNOWN)
    review.fair_wins += sum(trial.fair for trial in trials)
    review.lengths += [len(trial.line) for trial in trials if trial.line]
    review.seconds += seconds
    expected = _deals_wanted(review) if review.has_enough else MOST_DEALS
    done = min(1, max(review.deals / expected, review.seconds / SECONDS))
    review.progress, review.finished = max(review.progress, done), done == 1
    review.save()
