from solitaire.jobs.registry import job

from .scheduling import TO_ADVANCE, advance


@job(TO_ADVANCE)
def advance_series() -> None:
    TO_ADVANCE.each(TO_ADVANCE.due(), advance)
