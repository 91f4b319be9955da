"""The puzzles' pages: the games that have some, and one puzzle on the board."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render

from games.puzzles.answers import next_puzzle
from games.puzzles.catalogue import by_variant, find_puzzle, todays_puzzle
from games.puzzles.documents import puzzle_document, record_document
from games.puzzles.serializers import NextPuzzleQuery
from solitaire.accounts.authentication import viewer
from solitaire.web.board.context import shape_of
from solitaire.web.shell.pages import asked, page


@page
def index(request: HttpRequest) -> HttpResponse:
    context = {
        "record": record_document(viewer(request)),
        "daily": todays_puzzle().position.variant,
    }
    return render(request, "puzzles/index.html", context)


@page
def daily(request: HttpRequest) -> HttpResponse:
    return redirect("puzzle", todays_puzzle().id)


@page
def next_one(request: HttpRequest) -> HttpResponse:
    return redirect("puzzle", next_puzzle(viewer(request), **asked(request, NextPuzzleQuery)).id)


@page
def puzzle(request: HttpRequest, id: str) -> HttpResponse:
    found = find_puzzle(id, viewer(request))
    variant, document = found.position.variant, puzzle_document(found)
    context = {
        "variant": variant,
        "puzzle": document,
        "total": len(by_variant().get(variant, ())),
        "is_daily": found is todays_puzzle(),
        "has_stock": any(map(document["piles"].get, ("s", "w"))),
        "record": record_document(viewer(request)),
        "page": {"puzzle": document, "shape": shape_of(variant)},
    }
    return render(request, "puzzles/puzzle.html", context)
