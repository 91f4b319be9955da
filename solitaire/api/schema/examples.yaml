# By the name of their schema, against which a test checks them. Pages are made from their rows.

RegistrationRequest: {username: ada, password: &password correct horse battery, bot: false}
CredentialsRequest: {username: ada, password: *password}
SignInRequest: {username: ada, password: *password, label: laptop}
TokenLabelRequest: {label: laptop, scopes: [read, play]}
ScopesRequest: {scopes: [read]}
Ticket: {ticket: EXAMPLE}
PasswordChangeRequest: {current_password: *password, password: staple grape lantern}
NameChangeRequest: {current_password: *password, username: Олена}
ConfirmationRequest: {current_password: *password}
Player: &player {name: ada, guest: false, bot: false}
NewToken: {token: sol_EXAMPLE, player: *player}
NewPlayer: {token: sol_EXAMPLE, player: *player, recovery_code: &code 7KQ2-M9XD-04RB-TZ6W-H3NE}
BrowserRegistrationRequest: {username: grace, password: *password}
Account: {<<: *player, recovery_code: *code}
RecoveryRequest: {username: ada, code: *code, password: staple grape lantern}
Recovered: {recovery_code: C8VA-15YP-GJ0S-W2FK-9DQM, player: *player}
NewCode: {recovery_code: *code}
Safeguards: {code_made_at: "2030-03-14T12:00:00Z", sends_email: true, email: &email ada@example.org, email_confirmed: true}
Language: {language: uk, offered: {en: English, uk: Українська}}
LanguageChoiceRequest: {language: uk}
AddressRequest: {email: *email}
AddressChangeRequest: {email: *email, current_password: *password}
LinkTokenRequest: {token: f8k2p0-EXAMPLE}
ResetRequest: {token: 1-f8k2p0-EXAMPLE, password: staple grape lantern}
Token: {id: Tq81LmZx04Rb, label: laptop, scopes: [read, play], app: null, created_at: &noon "2030-03-14T12:00:00Z", used_at: *noon, current: true}
NewAppRequest: &app {name: Pocket Patience, redirect_uris: ["https://app.example.org/back"]}
App: {id: Hc52WqPz81Ls, <<: *app, created_at: *noon}

Site:
  name: Riverside Patience Club
  time_zone: Europe/Berlin
  welcome: A deal a day, and a tournament every Friday.
  contact: cards@example.org
  accent: "#1d4ed8"
  logo: null
  announcement: {text: The spring cup is on Friday., last_day: "2030-03-15"}
  pages: [{title: Privacy, url: "https://cards.example.org/pages/privacy"}]
  featured: [usk, klondike]
  joining: invitation
  guests_welcome: false
NewSiteInvitationRequest: &site_invitation {label: The Friday group, most_uses: 20, last_day: "2030-04-13"}
SiteInvitation: {code: EXAMPLE, url: "https://cards.example.org/join/EXAMPLE", <<: *site_invitation, uses: 3, revoked: false, created_at: *noon}

Variant: &variant
  id: usk
  name: Usk
  also_called: []
  family: usk
  rule_set_of: null
  proven: true
  definition:
    tableau: [8, 8, 8, 7, 6, 5, 4, 3, 2, 1]
    builds: alternate_colours
    lifts: run
    fills: king
    redeals: 1
    deals: when_no_move_is_left
  scoring: null
  rules:
    decks: 1
    suits: CDHS
    tableau: [8, 8, 8, 7, 6, 5, 4, 3, 2, 1]
    face_down: []
    covers: {}
    columns: null
    reserve: []
    reserve_face_down: false
    cells: 0
    cells_dealt: 0
    starts_home: []
    sinks_kings: false
    microsoft_deals: false
    builds: alternate_colours
    builds_up_too: false
    wraps: false
    lifts: run
    supermoves: false
    fills: king
    refills: []
    pile_limit: null
    clears: card_by_card
    foundations: []
    chosen_base: false
    any_foundation: false
    takes_back: false
    pairs: null
    goal: all_home
    stock: none
    draw: 1
    passes: 1
    open_stock: false
    turns_itself: false
    deals: when_no_move_is_left
    redeals: 1
    gathers: row_by_row
  prose: [Tableau piles build down in alternate colours.]
  notes: ["The redeal does not shuffle, so a deal is the same puzzle for everyone to its end."]
  author: null
  based_on: null
  same_as: null
  survey: null
  review: null
NewVariantRequest:
  name: Three cells
  based_on: freecell
  definition: {tableau: [7, 7, 7, 7, 6, 6, 6, 6], cells: 3, builds: alternate_colours, lifts: one_card, supermoves: true, fills: anything}
ArrangedVariant:
  <<: *variant
  arrangements:
    - name: wide
      width: 10.54
      height: 5.74
      places:
        t1: {x: 0.0, y: 1.54, fan: down, reach: 2.8, shows: null, drop: 0.0, stretch: 1.0,
          overlaps: false, central: true}

Star: {variant: pyramid}

NewGameRequest: {variant: usk, seed: "4"}
Moves: {seq: 0, moves: [t2-t4]}
Line: {moves: [t2-t4, t7-t8, redeal]}
PauseRequest: {cause: asked}
AtRequest: {at: 1}
GameSummary: &summary
  id: &game k3Jd8sPq0aZx
  variant: usk
  player: ada
  played_by: null
  kind: casual
  contest: null
  seq: 1
  status: active
  moves: 1
  cleared: 0
  score: null
  par: null
  difficulty: null
  winnable: null
  assisted: false
  seed: "4"
  number: null
  sealed: false
  created_at: *noon
  deadline: null
  ended_at: null
  paused_seconds: 0
Game: &state
  <<: *summary
  started_at: *noon
  timed_from: "2030-03-14T12:00:04Z"
  paused_at: null
  pause_cause: null
  can_pause: true
  ending: null
  stuck: false
  dead: false
  revealed: 0
  run: null
  undo: true
  can_undo: true
  base_rank: A
  redeals_left: 1
  last_move: t2-t4
  rival: null
  layout: null
  piles: &piles
    t1: [8S, JC, TD, 9H, 6H, 3C, 4S, JD]
    t2: [AD, AC, 7D, 5H, QH, 2C, QD]
    t3: [2S, 5D, JS, KH, 3H, 8H, 2H, 4D]
    t4: [KC, AH, 3D, 3S, TH, 7S, 5C, 4H]
    t5: [6D, 6C, QS, TS, TC, 9S]
    t6: [AS, KS, KD, 7H, 9C]
    t7: [JH, QC, 8D, 8C]
    t8: [6S, 5S, 9D]
    t9: [2D, 7C]
    t10: [4C]
    f1: []
    f2: []
    f3: []
    f4: []
  legal: [t7-t8]
  safe: []
  finish: null
  towards_finish: null
GameRecord: {<<: *summary, started_at: *noon, undo: true, layout: null, redeals_left: 2, rules: null, line: [t2-t4], times: [4.0], pauses: []}
Event: &event {seq: 1, type: moved, at: "2030-03-14T12:00:04Z", move: t2-t4}
Frame: {<<: *event, piles: *piles, moves: 1, cleared: 0, revealed: 0, score: null, paused_seconds: 0}
text/plain: &file |
  [Version "1"]
  [Variant "usk"]
  [Seed "4"]

  Moves:
  1. t2-t4
FileText: {text: *file}
PastedRequest: {text: MS 617}
Preview:
  fits:
    - variant: freecell
      likely: true
      way: number
      turned_down: false
      number: 617
      redeals_left: 0
      layout:
        t1: [7D, TD, TH, KD, 4C, 4S, JD]
        t2: [AD, 7S, QC, 5H, QS, TS, KS]
        t3: [5C, QD, 3H, 9S, 9C, 2H, KC]
        t4: [3S, AC, 9D, 3C, 9H, 5D, 4H]
        t5: [5S, 6D, 6S, 8S, 7C, JC]
        t6: [8C, 8H, 8D, 7H, 6H, 6C]
        t7: [2D, AS, 3D, 4D, 2C, JH]
        t8: [AH, KH, TC, JS, 2S, QH]
Statistics:
  unassisted: [{variant: usk, played: 5, won: 3, best_moves: 104, best_seconds: 412.5, streak: 1, best_streak: 2}]
  assisted: []
  imported: []

Hint: {id: Hn52VbQe7KsA, game: *game, seq: 2, status: done, verdict: winnable, move: t7-t8, undo_to: null, undos: null, detail: Play t7-t8}
Analysis:
  game: *game
  status: done
  verdicts: [winnable, winnable, winnable]
  losing_seq: null
  better_line: null
  better_game: null
  better_from: null
  moves: 1
  par: 96
  progress: 1
  losing_kind: null
  judgements: []
  chances:
    - {seq: 0, chance: 0.7, samples: 20, won: 14, lost: 4}
    - {seq: 1, chance: 0.75, samples: 20, won: 15, lost: 4}
  stretches: []
Stretch: {from_seq: 30, to_seq: 36, moves: 6, saving: 4, luck: false, line: [t1-f, t2-f], game: Sw7Lm2Xc9RtD}
Retry: {game: *game, status: done, progress: 1, puzzle: Rw5nB2xQe7Lk, detail: null}

Puzzle:
  id: 3f9c07a1be
  variant: lasker
  piles: {t1: [KS, TS], t2: [9S, JS], t3: [QS]}
  face_down: {}
  step: 1
  legal: [t1-t2, t2-t3]
  waiting: []
  base_rank: A
  redeals_left: 0
  right_moves: 1
  steps: 1
  plan: 2
  number: 1
  difficulty: easy
  game: null
  played: null
PuzzleMoveRequest: {move: t2-t3, step: 1}
PuzzleOutcome:
  correct: true
  winning_moves: [t2-t3]
  line: [t2-t3, t2-f]
  next_question: null
  frames:
    - {piles: {t1: [KS, TS], t2: [9S], t3: [QS, JS]}, face_down: {}}
    - {piles: {t1: [KS, TS], t2: [], t3: [QS, JS]}, face_down: {}}
  counted: true
  streak: 3
  best_streak: 8
PuzzleRecord: {streak: 3, best_streak: 8, variants: [{variant: lasker, puzzles: 100, tried: 14, solved: 12}], daily_solved: false, retired: []}

Attempt: &attempt {contest: dailies/2030-03-14/usk, game: *game, state: verified, division: ranked, disqualified: false, flags: [], won: true, cleared: 52, moves: 104}
Daily:
  day: &day "2030-03-14"
  variant: usk
  name: Usk
  status: open
  deal_is_late: false
  closes_at: "2030-03-15T00:00:00Z"
  final_at: "2030-03-15T01:00:00Z"
  commitment: 5b1f0c9e7a3d48f2b6c4e0a1d9873f5e2c6b8a4d0e1f7c3b9a5d2e8f4c6b0a17
  seed: null
  par: 96
  difficulty: medium
  solver_game: null
  players: 1
  set_aside: 0
  attempt: *attempt
  practice_place: null
Solution: &solution {id: So7uT1xN9cWe, day: *day, variant: usk, status: accepted, moves: 98, game: Rp4Yw2Gd6MhU, detail: null, index: null, created_at: *noon}
Row: &row {rank: 1, player: ada, won: true, cleared: 52, revealed: 0, moves: 104, seconds: 412, flags: [], game: null}
Distribution: {wins: [{moves: 104, players: 1}], total: 1}
Profile:
  <<: *player
  tournaments: []
  ratings: {usk: {rating: 1642, deviation: 181, games: 14, provisional: false}}
  races: {played: 0, won: 0, drawn: 0}
  duels: {played: 14, won: 9, drawn: 1}
  joined_at: *noon
  streak: {current: 1, best: 1, deadline: *noon}
  calendar: [{day: *day, attempts: 1, wins: 1}]
  variants: [{variant: usk, attempts: 1, wins: 1, win_rate: 1.0, fewest_moves: 104, moves_over_par: 8.0}]
  weeks: [{week: &monday "2030-03-11", attempts: 1, wins: 1, win_rate: 1.0, fewest_moves: 104, moves_over_par: 8.0}]
  ratings_by_week: {usk: [{week: *monday, rating: 1642}]}

NewRaceRequest: {variant: usk, seconds: 600}
Race: &race
  id: Rc3Xe8Bn5JtQ
  variant: usk
  status: lobby
  host: ada
  seconds: 600
  public: false
  waiting_for_deal: false
  deal_is_late: false
  starts_at: null
  deadline: null
  par: null
  seed: null
  solver_game: null
  rematch: null
  rematch_host: null
  players:
    - {player: ada, bot: false, rank: null, cleared: 0, revealed: 0, moves: 0, finished: false, away: false, won: false, seconds: null, game: null, flags: [], struck_out: false}
  joined: true
  game: null
RaceSummary: {id: Rc3Xe8Bn5JtQ, variant: usk, status: lobby, host: ada, host_away: false, seconds: 600, public: true, players: [ada], rematch: null, created_at: *noon}

TournamentTermsRequest: &cup {name: Friday Cup, starts_at: "2030-03-15T17:00:00Z", ends_at: "2030-03-15T18:00:00Z", rounds: [{variant: usk}], scoring: moves, seconds: 600}
PatchedTournamentChangeRequest: {name: Friday Evening Cup}
NewOrganiserRequest: {player: ben}
EntrantRulingRequest: {player: ben, state: removed, reason: A second account.}
Entrant: &entrant {player: ada, state: entered, reason: ""}
Tournament: &tournament
  <<: *cup
  id: To3Vn7Qe5KaB
  description: ""
  notice: ""
  series: null
  status: scheduled
  organiser: ada
  co_organisers: []
  undo: true
  entry: link
  club: null
  bots: false
  rounds:
    - {number: 1, variant: usk, waiting_for_deal: true, chosen_by: null, verdict: winnable, par: null, commitment: null, committed_text: null, seed: null, solver_game: null, attempt: null}
  players: 1
  disqualified: []
  joined: true
  me: *entrant
Placing: &placing {rank: null, player: ada, wins: 0, moves: 0, seconds: 0, cleared: 0, revealed: 0, rounds: [null]}

SeriesTermsRequest: &weekly {<<: *cup, every: week, time_zone: Europe/Berlin, count: 10, best_events: 8}
PatchedSeriesChangeRequest: {notice: We start ten minutes late tonight.}
Series:
  <<: *weekly
  id: Sr5Gm2Yc8XwA
  description: Our weekly hour of Usk.
  notice: ""
  status: active
  pause_reason: null
  organiser: ada
  co_organisers: []
  undo: true
  entry: link
  club: null
  bots: false
  tournaments: [To3Vn7Qe5KaB]
LeagueStanding: {rank: 1, player: ada, points: 100, events: 1, wins: 1}

NewDuelRequest: {variant: usk}
Duel: &duel
  id: Du8Ew2Lk6RbT
  variant: usk
  status: seeking
  mode: null
  opponent: null
  game: null
  seconds: 600
  waiting_for_deal: false
  deal_is_late: false
  starts_at: null
  expires_at: null
  rated: true
  challenge: false
  challenged: null
  called_off: null
  winner: null
  rematch_offered: false
  players:
    - {player: ada, rating: 1500, rating_change: null, recording: false, cleared: 0, revealed: 0, moves: 0, finished: false, away: false, won: false, seconds: null, flags: [], struck_out: false, game: null}
  created_at: *noon
Challenge: {id: Du8Ew2Lk6RbT, challenger: ada, variant: usk, seconds: 600, by_link: false, created_at: *noon, expires_at: "2030-03-17T12:00:00Z"}
NewChallengeSettingsRequest: {following_only: true}
ChallengeSettings: {following_only: true}
HeadToHead: {played: 5, won: 3, lost: 1, drawn: 1}
RatedPlayer: {player: ada, rating: 1642, deviation: 181, games: 14, provisional: false}

NewClubRequest: {name: Tuesday Patience}
PatchedClubChangeRequest: {name: Wednesday Patience}
Invitation: &invitation {name: Tuesday Patience, description: We meet at eight., organiser: ada, members: 1}
Club: {<<: *invitation, id: &club Cb6Fz0Ua3PyD, notice: "", co_organisers: [], invite: 9f2c41d7a0b85e36c1d4f7a2}
SeasonTermsRequest: &terms {name: Spring, first_day: "2030-03-01", last_day: "2030-05-31", variants: [usk], best_days: 20}
PatchedSeasonTermsRequest: {best_days: 30}
Season: {<<: *terms, id: Se9Ho4Wk1NgV, club: *club, rule: 2, up_to_date: true}
Standing: {rank: 1, player: ada, points: 100, days: 1, wins: 1}
text/csv: |
  rank,player,points,days,wins,season,club
  1,ada,100,1,1,Spring,Tuesday Patience

NewReviewRequest: {contest: &contest dailies/2030-03-14/usk, note: My sister played it first on our tablet.}
NewReportRequest: {contest: *contest, player: ben, note: No pause anywhere.}
Report: &report {kind: report, sender: ada, note: No pause anywhere., created_at: *noon}
NewRulingRequest: {verdict: cleared, reason: A shared tablet.}
Case: {id: Ca5Lr8Dn2VxE, contest: *contest, player: ben, status: open, won: true, cleared: 52, moves: 96, seconds: 1, disqualified: false, flags: [pace], signals: [same_address], reports: [*report], ruling: null, game: null}

Animation: {game: Gm4Tx9Lc2RwQ, status: done, url: "https://cards.example.org/games/Gm4Tx9Lc2RwQ/replay.gif", bytes: 412000}

NewWebhookRequest: {url: &hook "https://bot.example/solitaire", events: [daily.final], variants: [usk]}
PatchedWebhookChangeRequest: {active: true}
Webhook: &webhook {id: Wh2Kq7Zr4TmB, label: Results, url: *hook, format: standard, events: [daily.final], variants: [usk], public_tournaments: true, active: true, failing_since: null, created_at: *noon}
RegisteredWebhook: {<<: *webhook, secret: whsec_ZXhhbXBsZS1ub3QtYS1yZWFsLWtleS4u}
Delivery: {id: De8Xv3Pn6JsL, event: daily.final, subject: *contest, status: delivered, tries: 1, next_try_at: null, answer: 204, error: null, created_at: *noon}

InboxItem: {id: 41, kind: challenge, text: ada challenges you to Usk., path: &duel_page /duels/Du8Ew2Lk6RbT, player: ada, result: null, read: false, created_at: *noon}
Unread: &unread {unread: 1, paths: [*duel_page]}
ItemsReadRequest: {through: 41}
PushKey: {public_key: BHzyexiNA09-ilI4AwS1GsPAiWnid_IbNaYLSPxHZpl4B3dVENuO0EApPZrGn3Qw27p9reY86YIpngS3nSJ4c9E}
NewPushSubscriptionRequest:
  endpoint: https://push.example/send/EXAMPLE
  keys: {p256dh: BF7L5NGmMwpEyPfvlR1L8WXmxrch762phftBZhvG5_1shzRkDEmY_343SwbOGmSi7NgqsDY4T7g9mnmxJ6J9UDI, auth: bm90LWEtcmVhbC1rZXkuLg}
  kinds: [challenge, daily]
  hour: 18
  time_zone: Europe/Berlin
  language: en
PushSubscription: {id: Pu5Hs8Nb2QxK, host: push.example, kinds: [challenge, daily], hour: 18, time_zone: Europe/Berlin, language: en, next_reminder_at: "2030-03-14T17:00:00Z", failing_since: null, created_at: *noon}

MovesMessage: {id: 1, seq: 0, moves: [t2-t4]}
PauseMessage: {type: pause, id: 4}
StateMessage: {type: state, reply_to: 1, game: *state}
ErrorMessage: {type: error, reply_to: 2, title: The game has moved on, status: 409, code: stale, detail: "The game is at event 1, not 0", seq: 1}
PingMessage: {type: ping, id: 3}
PongMessage: {type: pong, reply_to: 3}
LeaderboardMessage: {type: leaderboard, day: *day, variant: usk, status: open, board: fair, results: [*row], total: 1}
TournamentMessage: {type: tournament, id: To3Vn7Qe5KaB, status: scheduled, tournament: *tournament, results: [*placing], total: 1}
NoticeMessage: {type: notice, notice: We start ten minutes late tonight.}
DuelMessage: {type: duel, duel: *duel}
RaceMessage: {type: race, race: *race}
InboxMessage: {type: inbox, inbox: *unread}
JobMessage: {type: solution, seq: 41, solution: *solution}

RecordedTerms: &recorded_terms
  {kind: daily, name: Daily of 14 March 2030, starts_at: null, ends_at: "2030-03-15T01:00:00Z", scoring: moves, scoring_version: 2, seconds: null, undo: true, rounds: 1}
RecordedDeal: {round: 1, variant: usk, commitment: 9f86d081884c7d65, seed: "4", salt: "", layout: *piles, redeals_left: 2}
RecordedGame:
  {id: Gm4Kq9Zt1XbW, round: 1, player: ada, division: ranked, flags: [], started_at: *noon, ended_at: "2030-03-14T12:00:04Z", line: [resign], times: [4.0], checksum: 2c26b46b68ffc68f}
RecordedSolution: {id: So7Pv2Ny5DcE, player: ada, line: [t2-t4], checksum: fcde2b2edba56bf4}
RecordedRuling: {player: ada, round: 1, verdict: cleared}
Record:
  {format: solitaire record 1, contest: dailies/2030-03-14/usk, terms: *recorded_terms, deals: [], games: [], solutions: [], rulings: [], standings: [], other_boards: {}}
