from typing import Any

from django.contrib import admin
from django.db.models import QuerySet
from django.http import HttpRequest

from .models import Noticeboard


@admin.action(description="Erase the description and the notice", permissions=["moderate"])
def erase_texts(
    page: admin.ModelAdmin[Any], request: HttpRequest, boards: QuerySet[Noticeboard]
) -> None:
    for board in boards:
        board.erase_texts()
        page.log_change(request, board, "Erased its description and its notice")
    page.message_user(request, f"Erased: {len(boards)}.")
