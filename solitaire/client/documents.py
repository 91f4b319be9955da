"""The answers that the client's methods return. The OpenAPI schema describes their fields."""

from typing import Any, Literal, NotRequired, TypedDict

Difficulty = Literal["easy", "medium", "hard", "expert"]


class Player(TypedDict):
    name: str
    guest: bool
    bot: bool


class Place(TypedDict):
    x: float
    y: float
    fan: Literal["none", "down", "right"]
    reach: float
    shows: int | None
    drop: float
    stretch: float
    overlaps: bool
    central: bool


class Arrangement(TypedDict):
    name: Literal["wide", "tall", "low"]
    width: float
    height: float
    places: dict[str, Place]


class Figures(TypedDict):
    variant: str
    deals: int
    won: int
    lost: int
    unknown: int
    winnable: float
    low: float
    high: float
    fair_wins: float
    usual_moves: int | None


class Survey(Figures):
    based_on: Figures | None


class VariantReview(TypedDict):
    status: Literal["pending", "done", "failed"]
    progress: float


class Variant(TypedDict):
    id: str
    name: str
    also_called: list[str]
    family: str
    rule_set_of: str | None
    proven: bool
    scoring: str | None
    definition: dict[str, Any]
    rules: dict[str, Any]
    prose: list[str]
    notes: list[str]
    author: str | None
    based_on: str | None
    same_as: str | None
    survey: Survey | None
    review: VariantReview | None


class ArrangedVariant(Variant):
    arrangements: list[Arrangement]


class GameSummary(TypedDict):
    id: str
    variant: str
    player: str
    played_by: str | None
    kind: str
    contest: str | None
    seq: int
    status: Literal["active", "won", "lost"]
    moves: int
    cleared: int
    score: int | None
    par: int | None
    difficulty: Difficulty | None
    winnable: bool | None
    assisted: bool
    seed: str | None
    number: int | None
    sealed: bool
    created_at: str
    deadline: str | None
    ended_at: str | None
    paused_seconds: float


class _Dealt(GameSummary):
    started_at: str
    undo: bool
    layout: dict[str, list[str]] | None


class Game(_Dealt):
    timed_from: str | None
    paused_at: str | None
    pause_cause: Literal["asked", "hidden"] | None
    can_pause: bool
    ending: Literal["won", "stuck", "resigned", "expired"] | None
    stuck: bool
    dead: bool
    revealed: int
    run: int | None
    can_undo: bool
    base_rank: str | None
    redeals_left: int
    last_move: str | None
    rival: str | None
    piles: dict[str, list[str | None]]
    legal: list[str]
    safe: list[str]
    finish: list[str] | None
    towards_finish: list[str] | None


class GameRecord(_Dealt):
    redeals_left: int
    rules: dict[str, Any] | None
    line: list[str]
    times: list[float]
    pauses: list[list[float]]


class Attempt(TypedDict):
    contest: str
    game: str | None
    state: Literal["playing", "pending", "verified", "rejected"]
    division: Literal["ranked", "bots", "guests"]
    disqualified: bool
    flags: list[str]
    won: bool | None
    cleared: int | None
    moves: int | None


class PracticePlace(TypedDict):
    game: str
    rank: int
    won: bool
    cleared: int
    moves: int
    assisted: bool


class Daily(TypedDict):
    day: str
    variant: str
    name: str
    status: Literal["preparing", "open", "closed", "final"]
    deal_is_late: bool
    closes_at: str
    final_at: str
    commitment: str | None
    seed: str | None
    par: int | None
    difficulty: Difficulty | None
    solver_game: str | None
    players: int
    set_aside: int
    attempt: Attempt | None
    practice_place: PracticePlace | None


class Solution(TypedDict):
    id: str
    day: str
    variant: str
    status: Literal["pending", "accepted", "rejected"]
    moves: int
    game: str | None
    detail: str | None
    index: int | None
    created_at: str


class Row(TypedDict):
    rank: int
    player: str
    won: bool
    cleared: int
    revealed: int
    moves: int
    seconds: int | None
    flags: list[str]
    game: str | None


class Leaderboard(TypedDict):
    results: list[Row]
    next: str | None
    total: int
    me: Row | None


class CasualRecord(TypedDict):
    variant: str
    played: int
    won: int
    best_moves: int | None
    best_seconds: float | None
    streak: int
    best_streak: int
    best_score: NotRequired[int]
    total_score: NotRequired[int]


class Statistics(TypedDict):
    unassisted: list[CasualRecord]
    assisted: list[CasualRecord]
    imported: list[CasualRecord]


class Fit(TypedDict):
    variant: str
    likely: bool
    way: Literal["number", "lines", "columns"]
    turned_down: bool
    number: int | None
    layout: dict[str, list[str]]
    redeals_left: int


class Report(TypedDict):
    kind: Literal["report", "review"]
    sender: str | None
    note: str
    created_at: str


class Case(TypedDict):
    id: str
    contest: str
    player: str
    status: Literal["open", "decided"]
    won: bool
    cleared: int
    moves: int
    seconds: int
    disqualified: bool
    flags: list[str]
    signals: list[str]
    reports: list[Report]
    ruling: dict[str, str] | None
    game: str | None


class Round(TypedDict):
    number: int
    variant: str
    waiting_for_deal: bool
    chosen_by: str | None
    verdict: Literal["pending", "winnable", "unwinnable", "unknown"]
    par: int | None
    commitment: str | None
    committed_text: str | None
    seed: str | None
    solver_game: str | None
    attempt: Attempt | None


class Entrant(TypedDict):
    player: str
    state: Literal["entered", "left", "removed", "disqualified"]
    reason: str


class _Organised(TypedDict):
    id: str
    name: str
    description: str
    notice: str
    organiser: str
    co_organisers: list[str]


class _Event(_Organised):
    scoring: Literal["moves", "time"]
    seconds: int | None
    undo: bool
    entry: Literal["link", "public", "club"]
    club: str | None
    bots: bool


class Tournament(_Event):
    series: str | None
    status: Literal["scheduled", "running", "closed", "final"]
    starts_at: str
    ends_at: str
    rounds: list[Round]
    players: int
    disqualified: list[str]
    joined: bool
    me: Entrant | None


class Placing(TypedDict):
    rank: int | None
    player: str
    wins: int
    moves: int
    seconds: float
    cleared: int
    revealed: int
    rounds: list[dict[str, object] | None]


class Series(_Event):
    status: Literal["active", "paused", "ended"]
    pause_reason: Literal["requested", "unplayed", "blocked"] | None
    every: Literal["day", "week", "month"]
    time_zone: str
    count: int | None
    best_events: int | None
    starts_at: str | None
    ends_at: str | None
    rounds: list[dict[str, str]]
    tournaments: list[str]


class LeagueStanding(TypedDict):
    rank: int
    player: str
    points: int
    events: int
    wins: int


class Club(_Organised):
    members: int
    invite: str | None


class Racer(TypedDict):
    player: str
    bot: bool
    rank: int | None
    cleared: int
    revealed: int
    moves: int
    finished: bool
    away: bool
    won: bool
    seconds: float | None
    game: str | None
    flags: list[str]
    struck_out: bool


class _RaceTerms(TypedDict):
    id: str
    variant: str
    status: Literal["lobby", "running", "final"]
    host: str
    seconds: int
    public: bool
    rematch: str | None


class RaceSummary(_RaceTerms):
    host_away: bool
    players: list[str]
    created_at: str


class Race(_RaceTerms):
    waiting_for_deal: bool
    deal_is_late: bool
    starts_at: str | None
    deadline: str | None
    par: int | None
    seed: str | None
    solver_game: str | None
    rematch_host: str | None
    players: list[Racer]
    joined: bool
    game: str | None


class Duel(TypedDict):
    id: str
    variant: str
    status: Literal["seeking", "playing", "waiting", "final"]
    mode: Literal["live", "turns"] | None
    opponent: str | None
    game: str | None
    seconds: int
    waiting_for_deal: bool
    deal_is_late: bool
    starts_at: str | None
    expires_at: str | None
    rated: bool
    challenge: bool
    challenged: str | None
    called_off: Literal["declined", "withdrawn"] | None
    winner: str | None
    rematch_offered: bool
    players: list[dict[str, object]]
    created_at: str


class Challenge(TypedDict):
    id: str
    challenger: str
    variant: str
    seconds: int
    by_link: bool
    created_at: str
    expires_at: str


class HeadToHead(TypedDict):
    played: int
    won: int
    lost: int
    drawn: int


class RatedPlayer(TypedDict):
    player: str
    rating: int
    deviation: int
    games: int
    provisional: bool


class OpenPosition(TypedDict):
    piles: dict[str, list[str]]
    face_down: dict[str, int]


class PuzzleQuestion(OpenPosition):
    step: int
    legal: list[str]
    waiting: list[str]
    base_rank: str | None
    redeals_left: int
    right_moves: int


class Puzzle(PuzzleQuestion):
    id: str
    variant: str
    steps: int
    plan: int | None
    number: int | None
    difficulty: Literal["easy", "medium", "hard", "expert"] | None
    game: str | None
    played: str | None


class PuzzleOutcome(TypedDict):
    correct: bool | None
    winning_moves: list[str]
    line: list[str]
    next_question: PuzzleQuestion | None
    frames: list[OpenPosition]
    counted: bool
    streak: int
    best_streak: int


class PuzzleCount(TypedDict):
    variant: str
    puzzles: int
    tried: int
    solved: int


class RetiredAnswer(TypedDict):
    puzzle: str
    variant: str
    solved: bool


class PuzzleRecord(TypedDict):
    streak: int
    best_streak: int
    variants: list[PuzzleCount]
    daily_solved: bool
    retired: list[RetiredAnswer]


class Judgement(TypedDict):
    seq: int
    kind: Literal["mistake", "unlucky", "unclear"]
    samples: int
    won: int
    better: list[str] | None
    better_won: int | None


class Chance(TypedDict):
    seq: int
    chance: float
    samples: int
    won: int
    lost: int


class Stretch(TypedDict):
    from_seq: int
    to_seq: int
    moves: int
    saving: int
    luck: bool
    line: list[str]
    game: str


class Analysis(TypedDict):
    game: str
    status: Literal["pending", "done"]
    verdicts: list[Literal["winnable", "unwinnable", "unknown"]] | None
    losing_seq: int | None
    better_line: list[str] | None
    better_game: str | None
    better_from: int | None
    moves: int
    par: int | None
    progress: float
    losing_kind: Literal["mistake", "unlucky", "unclear"] | None
    judgements: list[Judgement] | None
    chances: list[Chance] | None
    stretches: list[Stretch] | None
