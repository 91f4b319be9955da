from leaderboard.contests.deal_supply import hand_out_deals
from solitaire.jobs.backlogs import Backlog
from solitaire.jobs.registry import job

from .matching import counted_down, match, seekers, show_cards

TO_MATCH = Backlog("search for a duel", seekers)
TO_SHOW = Backlog("duel's countdown", counted_down)


@job(when=seekers)
def deal_for_seekers() -> None:
    """A search wants a deal before it has a contest, so `deal_contests` is not run for it."""
    hand_out_deals()


@job(TO_MATCH)
def match_duels() -> None:
    one_of_each_game = {seat.variant: seat for seat in TO_MATCH.due()}
    TO_MATCH.each(one_of_each_game.values(), lambda seat: match(seat.variant))


@job(TO_SHOW)
def start_duels() -> None:
    TO_SHOW.each(TO_SHOW.due(), show_cards)
