from django.contrib import admin
from django.db.models import QuerySet
from django.http import HttpRequest
from django.utils import timezone

from solitaire.accounts.admin_base import Record
from solitaire.jobs.models import Failure


@admin.register(Failure)
class FailureAdmin(Record):
    list_display = fields = ("backlog", "row", "error", "tries", "retry_at", "dead_letter")
    list_filter = ("backlog",)
    actions = ("try_again",)

    @admin.display(boolean=True, ordering="retry_at")
    def dead_letter(self, failure: Failure) -> bool:
        return failure.retry_at is None

    @admin.action(description="Try again", permissions=["moderate"])
    def try_again(self, request: HttpRequest, failures: QuerySet[Failure]) -> None:
        count = failures.update(tries=0, retry_at=timezone.now())
        self.message_user(request, f"To be tried again in a moment: {count}.")
