"""Deals whose wins the tests know."""

from solitaire.solver.deals.shipped import shipped_deals


def known_deal(variant):
    """Its `seed`, and the `line` that wins it. Stocked dailies and races are all on this deal."""
    return shipped_deals(variant)[0]


def stock(*variants, copies=60):
    from games.models import Deal
    from leaderboard.contests.deal_supply import hand_out_deals
    from leaderboard.dailies.days import schedule_dailies

    for variant in variants:
        seed, line = known_deal(variant)
        deal = {"variant": variant, "seed": seed, "line": " ".join(line), "use": Deal.Use.RESERVE}
        Deal.objects.bulk_create(Deal(**deal) for _ in range(copies))
    schedule_dailies()
    hand_out_deals()
