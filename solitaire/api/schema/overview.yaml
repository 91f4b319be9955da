info:
  title: Solitaire API
  version: "1"
  license: {name: MIT, identifier: MIT}
  description: |
    To try it here, run `POST /players`: the page keeps the token that it gives. Then `POST /games`.

    - Send `Authorization: Bearer TOKEN`, on websockets too. Any site's pages may, by CORS.
      A browser opens a websocket with a ticket from `POST /tickets` instead.
    - A token may be limited to the scopes `read`, `play`, `organise` and `account`.
    - Fields that a route does not know are accepted, and named in the header `Ignored-Fields`.
    - A card is `TH`. A move is `t2-t4`, `t4-t3x3` (three cards), `t1-f`, `deal`, `redeal`, `undo`
      or `resign`. A game's `legal` lists every move that it allows.
    - Every error is `application/problem+json`, with a stable `code`. Obey `Retry-After`.
    - With `seq`, sending moves again is safe. Send an `ETag` back as `If-None-Match` for a 304.
    - Fields and types of events may be added. Skip those that you do not know.

    ### Signing players in to your app

    Register it with `POST /apps`, and use OAuth 2's code flow with PKCE (`S256`) and no secret. Send
    the player to `/oauth/authorize`, asking for any of `read play organise`, and exchange the code
    at `/oauth/token`. `/.well-known/oauth-authorization-server` describes both to a library.

    ### Websockets

    Each message's fields are under Schemas, at the end. `ServerMessage` is any that the server sends.

    | Path | The server sends | You may send |
    |---|---|---|
    | `/ws/v1/games/{id}` | `StateMessage`, on connecting and on change | `MovesMessage`, `PauseMessage` |
    | `/ws/v1/dailies/{day}/{variant}?board=` | `LeaderboardMessage`, on connecting and on change | |
    | `/ws/v1/races/{id}` | `RaceMessage`, on connecting and on change | |
    | `/ws/v1/tournaments/{id}` | `TournamentMessage`, on connecting and on change | |
    | `/ws/v1/tournaments/{id}/notice`, and likewise under `series` and `clubs` | `NoticeMessage`, on connecting and on change | |
    | `/ws/v1/duels/{id}` | `DuelMessage`, on connecting and on change | |
    | `/ws/v1/me?after=` | `JobMessage`, when a solution, attempt, hint, analysis or retry is judged, or a series of yours pauses; `DuelMessage`, when a duel is final | |
    | any, with `?also=inbox` | `InboxMessage` too, on connecting and on change | |
    | any | `PongMessage`, `ErrorMessage` | `PingMessage` |

    Each message that you send gets exactly one answer, with your `id` as `reply_to`, and the socket
    stays open. Pushes may skip or repeat a `seq`, and never go backwards. A refused connection is
    accepted, then closed with 4000 plus the HTTP status, and the problem's `code` as the reason.
servers:
  - url: /api/v1
tags:
  - {name: Site, description: "What its host has chosen, and invitations to it"}
  - {name: Accounts, description: "Guests, players, bots and their tokens"}
  - {name: Variants, description: The games and their rules}
  - {name: Playing, description: Starting games and making moves}
  - {name: Dailies, description: "One deal a day for everyone, its boards and its solutions"}
  - {name: Replays, description: Lists of games and their logs}
  - {name: Files, description: Games in and out}
  - {name: Solver, description: "Hints and analysis, which are jobs: poll, or listen on `/ws/v1/me`"}
  - {name: Puzzles, description: Positions where one or two moves keep the win}
  - {name: Races, description: 2 to 50 players on one deal at one time}
  - {name: Tournaments, description: Events of several rounds that players organise}
  - {name: Series, description: "Tournaments that repeat, and their leagues"}
  - {name: Duels, description: "One opponent, found for you or challenged, and the ratings that follow"}
  - {name: Friends, description: Following and blocking}
  - {name: Reminders, description: "Your inbox, and Web Push"}
  - {name: Clubs, description: Private groups}
  - {name: Seasons, description: Points from a run of dailies}
  - {name: Moderation, description: "Reports, reviews, and the queue of cases"}
  - {name: Profiles, description: Players' records}
  - {name: Webhooks, description: "News of dailies and tournaments, sent to your server or chat"}
  - {name: Schema, description: This description}
components:
  securitySchemes:
    token: {type: http, scheme: bearer, description: From `POST /players` or `POST /tokens`.}
    session:
      type: apiKey
      in: cookie
      name: sessionid
      description: For this site's own pages, which also send `X-CSRFToken`.
  parameters:
    held:
      name: If-None-Match
      in: header
      description: The `ETag` of the answer that you hold.
      schema: {type: string}
  headers:
    ETag:
      description: Changes whenever the answer does.
      required: true
      schema: {type: string}
  responses:
    unchanged:
      description: The answer still has the ETag that `If-None-Match` gave.
  schemas:
    MovesMessage:
      allOf:
        - $ref: "#/components/schemas/Moves"
        - properties:
            id: &id {description: Anything. It comes back as `reply_to`.}
    PauseMessage:
      allOf:
        - $ref: "#/components/schemas/PauseRequest"
        - properties:
            type: {type: string, enum: [pause, resume]}
            id: *id
          required: [type]
    PingMessage:
      type: object
      properties:
        type: {const: ping}
        id: *id
      required: [type]
    PongMessage:
      type: object
      properties:
        type: {const: pong}
        seq: {type: integer, description: "On `/me`, the `after` to come back with."}
        reply_to: &reply_to {description: "Only in an answer: your message's `id`, or `null`."}
      required: [type, reply_to]
    ErrorMessage:
      allOf:
        - $ref: "#/components/schemas/Problem"
        - properties:
            type: {const: error}
            reply_to: *reply_to
          required: [type]
    StateMessage:
      type: object
      properties:
        type: {const: state}
        game: {$ref: "#/components/schemas/Game"}
        reply_to: *reply_to
      required: [type, game]
    LeaderboardMessage:
      type: object
      properties:
        type: {const: leaderboard}
        day: {type: string, format: date}
        variant: {type: string}
        status: {type: string, enum: [preparing, open, closed, final]}
        board: {type: string, enum: [ranked, bots, shortest, fair, fastest]}
        results:
          description: The first page.
          type: array
          items: {$ref: "#/components/schemas/Row"}
        total: {type: integer}
      required: [type, day, variant, status, board, results, total]
    RaceMessage:
      type: object
      properties:
        type: {const: race}
        race: {$ref: "#/components/schemas/Race"}
      required: [type, race]
    TournamentMessage:
      description: As nobody in particular sees it, so with no attempts of your own.
      type: object
      properties:
        type: {const: tournament}
        id: {type: string}
        status: {type: string, enum: [scheduled, running, closed, final]}
        tournament: {$ref: "#/components/schemas/Tournament"}
        results:
          description: The first page of the standings.
          type: array
          items: {$ref: "#/components/schemas/Placing"}
        total: {type: integer}
      required: [type, id, status, tournament, results, total]
    NoticeMessage:
      type: object
      properties:
        type: {const: notice}
        notice: {type: string, description: Empty if none is pinned.}
      required: [type, notice]
    DuelMessage:
      type: object
      properties:
        type: {const: duel}
        duel: {$ref: "#/components/schemas/Duel"}
      required: [type, duel]
    InboxMessage:
      type: object
      properties:
        type: {const: inbox}
        inbox: {$ref: "#/components/schemas/Unread"}
      required: [type, inbox]
    JobMessage:
      description: The result is in the field that `type` names.
      type: object
      properties:
        type: {type: string, enum: [solution, attempt, hint, analysis, retry, series]}
        seq: {type: integer, description: "It only grows. Come back with it as `after`."}
        solution: {$ref: "#/components/schemas/Solution"}
        attempt: {$ref: "#/components/schemas/Attempt"}
        hint: {$ref: "#/components/schemas/Hint"}
        analysis: {$ref: "#/components/schemas/Analysis"}
        retry: {$ref: "#/components/schemas/Retry"}
        series: {$ref: "#/components/schemas/Series"}
      required: [type, seq]
