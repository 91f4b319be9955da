"""The puzzles' pages: the games that have some, and one puzzle on the board."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render

from games.puzzles.answers import next_puzzle
from games.puzzles.catalogue import by_variant, find_puzzle
from games.puzzles.documents import puzzle_document, record_document
from games.puzzles.serializers import NextPuzzleQuery
from solitaire.accounts.authentication import viewer
from solitaire.web.board.context import shape_of
from solitaire.web.shell.pages import asked, page


@page
def index(request: HttpRequest) -> HttpResponse:
    return render(request, "puzzles/index.html", {"record": record_document(viewer(request))})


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
        "stock": document["piles"].get("s", [])[::-1],
        "record": record_document(viewer(request)),
        "page": {"puzzle": document, "shape": shape_of(variant)},
    }
    return render(request, "puzzles/puzzle.html", context)
