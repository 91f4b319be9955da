from solitaire.jobs.registry import job

from .standings import TO_COMPUTE, write_table


@job("leaderboard.tasks.compute_seasons", TO_COMPUTE)
def compute_seasons() -> None:
    TO_COMPUTE.each(TO_COMPUTE.due(), write_table)
