from solitaire.accounts.export import export_rows, leave_out

from .models import Rerank, Row

export_rows(
    "results",
    Row,
    "player",
    "game won cleared revealed moves seconds flags set_aside",
    contest="board__contest__path",
    board="board__name",
)

leave_out("It only says that a board must be written again.", (Rerank, "player"))
