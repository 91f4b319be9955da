"""Ways for a few guests to ask for much work. Each function sets one up and returns it unsent."""

from collections.abc import Callable

from solitaire.engine import VARIANTS
from tests.support.server import Server

from .lines import LINE, MOST_IN_A_GAME, MOST_IN_A_REQUEST, SEED, long_win, play_nearly
from .sending import Request, Sender

IN_BURSTS, AT_ONCE = 1.0, 0.1  # seconds before a request is sent again


def compare(server: Server) -> list[Sender]:
    """No account: a link to compare that says /games/a 8,000 times."""
    return [Sender(None, [Request("PAGE", f"/compare?a={'/games/a' * 8_000}%0Ax")], AT_ONCE)]


def ambiguous(server: Server) -> list[Sender]:
    """15 imports at once of 997 ambiguous moves in standard notation, the last illegal."""
    # A move to an empty pile does not say how many cards of the run it takes.
    run = ["KS", "QH", "JS", "TH", "9S", "8H", "7S", "6H", "5S", "4H"]
    rest = [card for card in VARIANTS["freecell"].pack if card not in run]
    piles = [run, [], [], [], *(rest[start::4] for start in range(4))]
    board = "".join(f": {' '.join(pile)}\n" for pile in piles)
    return _imports(server, 15, f'[Variant "freecell"]\n{board}Moves:\n{"12 21 " * 498}ah\n')


def imports(server: Server) -> list[Sender]:
    """12 imports at once of 20,000 moves."""
    moves = " ".join(long_win(MOST_IN_A_GAME))
    return _imports(server, 12, f'[Variant "usk"]\n[Seed "{SEED}"]\nMoves:\n{moves}\n')


def frames(server: Server) -> list[Sender]:
    """No account: 40 requests at once for the last frames of a 20,000-move game."""
    guest = server.guest()
    game = play_nearly(guest, guest.new_game(seed=SEED))
    last = Request("GET", f"{game}/frames?after={MOST_IN_A_GAME - 200}")
    return [Sender(None, [last], IN_BURSTS)] * 40


def sockets(server: Server) -> list[Sender]:
    """50 sockets, each resending 2,000 moves of which the last is illegal."""
    guest = server.guest()
    message = {"moves": [*long_win(MOST_IN_A_GAME)[: MOST_IN_A_REQUEST - 1], "t1-t2x40"]}
    paths = [f"/games/{guest.new_game(seed=SEED)['id']}" for _ in range(50)]
    return [Sender(guest.token, [Request("SOCKET", path, message)], AT_ONCE) for path in paths]


def history(server: Server) -> list[Sender]:
    """GET /me/games with 12 active games of 20,000 moves."""
    guest = server.guest()
    for _ in range(12):
        play_nearly(guest, guest.new_game(seed=SEED))
    return [Sender(guest.token, [Request("GET", "/me/games")], AT_ONCE)]


def dailies(server: Server) -> list[Sender]:
    """20 guests finish 20,000-move dailies together."""
    daily, senders = _daily(server), []
    for guest in (server.guest() for _ in range(20)):
        game = play_nearly(guest, guest.post(f"{daily}/attempt"))
        win = Request("POST", f"{game}/moves", {"moves": LINE[-1:]})
        senders.append(Sender(guest.token, [win], awaits=[daily]))
    return senders


def solutions(server: Server) -> list[Sender]:
    """120 solutions of 2,000 moves, one after another."""
    daily, guest = _daily(server), server.guest()
    guest.move(guest.post(f"{daily}/attempt"), "resign")
    lines = (long_win(MOST_IN_A_REQUEST, variation) for variation in range(120))
    requests = [Request("POST", f"{daily}/solutions", {"moves": line}) for line in lines]
    return [Sender(guest.token, requests, awaits=["/me/solutions?limit=200"])]


def hints(server: Server) -> list[Sender]:
    """15 guests from one address ask for three Spider hints each."""
    senders = []
    for number in range(15):
        guest = server.guest()
        games = [guest.new_game("spider", seed=f"load-{number}-{each}") for each in range(3)]
        paths = [f"/games/{game['id']}/hints" for game in games]
        senders.append(Sender(guest.token, [Request("POST", path) for path in paths], awaits=paths))
    return senders


def _imports(server: Server, count: int, text: str) -> list[Sender]:
    request = Request("POST", "/games/import", text.encode())
    return [Sender(server.guest().token, [request], IN_BURSTS)] * count


def _daily(server: Server) -> str:
    server.stock("usk")
    return f"/dailies/{server.visitor().get('/dailies/today/usk')['day']}/usk"


LOADS: dict[str, Callable[[Server], list[Sender]]] = {
    load.__name__: load
    for load in (compare, ambiguous, imports, frames, sockets, history, dailies, solutions, hints)
}
