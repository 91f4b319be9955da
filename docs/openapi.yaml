openapi: 3.1.0
info:
  title: Solitaire API
  version: '1'
  license:
    name: MIT
    identifier: MIT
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
- name: Site
  description: What its host has chosen, and invitations to it
- name: Accounts
  description: Guests, players, bots and their tokens
- name: Variants
  description: The games and their rules
- name: Playing
  description: Starting games and making moves
- name: Dailies
  description: One deal a day for everyone, its boards and its solutions
- name: Replays
  description: Lists of games and their logs
- name: Files
  description: Games in and out
- name: Solver
  description: 'Hints and analysis, which are jobs: poll, or listen on `/ws/v1/me`'
- name: Puzzles
  description: Positions where one or two moves keep the win
- name: Races
  description: 2 to 50 players on one deal at one time
- name: Tournaments
  description: Events of several rounds that players organise
- name: Series
  description: Tournaments that repeat, and their leagues
- name: Duels
  description: One opponent, found for you or challenged, and the ratings that follow
- name: Friends
  description: Following and blocking
- name: Reminders
  description: Your inbox, and Web Push
- name: Clubs
  description: Private groups
- name: Seasons
  description: Points from a run of dailies
- name: Moderation
  description: Reports, reviews, and the queue of cases
- name: Profiles
  description: Players' records
- name: Webhooks
  description: News of dailies and tournaments, sent to your server or chat
- name: Schema
  description: This description
paths:
  /site:
    get:
      operationId: get_site
      summary: The site's name, look and time zone, and who may join it
      tags:
      - Site
      security:
      - {}
      responses:
        '200':
          description: OK.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Site'
          headers:
            ETag:
              $ref: '#/components/headers/ETag'
        '304':
          $ref: '#/components/responses/unchanged'
        '429':
          $ref: '#/components/responses/throttled'
        '503':
          $ref: '#/components/responses/unavailable'
      parameters:
      - $ref: '#/components/parameters/held'
  /site/invitations:
    get:
      operationId: list_site_invitations
      description: For its staff.
      summary: The invitations to the site, the latest first
      parameters:
      - in: query
        name: limit
        schema:
          type: integer
          minimum: 1
        description: Results a page; at most 200 are sent.
      - in: query
        name: cursor
        schema:
          type: string
          minLength: 1
        description: As the last page's `next` gives it.
      - $ref: '#/components/parameters/held'
      tags:
      - Site
      security:
      - token:
        - organise
      - session: []
      responses:
        '200':
          description: OK.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/SiteInvitationPage'
          headers:
            ETag:
              $ref: '#/components/headers/ETag'
        '304':
          $ref: '#/components/responses/unchanged'
        '400':
          $ref: '#/components/responses/invalid'
        '401':
          $ref: '#/components/responses/unauthenticated'
        '403':
          $ref: '#/components/responses/forbidden'
        '429':
          $ref: '#/components/responses/throttled'
        '503':
          $ref: '#/components/responses/unavailable'
    post:
      operationId: invite_to_site
      description: For the site's staff.
      summary: Make a link with which to register
      tags:
      - Site
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/NewSiteInvitationRequest'
        required: true
      security:
      - token:
        - organise
      - session: []
      responses:
        '201':
          description: Created.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/SiteInvitation'
        '400':
          $ref: '#/components/responses/invalid'
        '401':
          $ref: '#/components/responses/unauthenticated'
        '403':
          $ref: '#/components/responses/forbidden'
        '413':
          $ref: '#/components/responses/too_large'
        '429':
          $ref: '#/components/responses/throttled'
        '503':
          $ref: '#/components/responses/unavailable'
  /players:
    post:
      operationId: sign_up
      description: Registering gives a `recovery_code`.
      summary: Become a guest with {}, or register with a name and a password
      tags:
      - Accounts
      requestBody:
        content:
          application/json:
            schema:
              anyOf:
              - type: object
                additionalProperties: true
                maxProperties: 0
                examples:
                - {}
              - $ref: '#/components/schemas/RegistrationRequest'
        required: true
      security:
      - {}
      responses:
        '201':
          description: Created.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/NewPlayer'
        '400':
          $ref: '#/components/responses/invalid'
        '413':
          $ref: '#/components/responses/too_large'
        '429':
          $ref: '#/components/responses/throttled'
        '503':
          $ref: '#/components/responses/unavailable'
  /tokens:
    get:
      operationId: list_tokens
      summary: Your tokens, without their secrets
      parameters:
      - in: query
        name: limit
        schema:
          type: integer
          minimum: 1
        description: Results a page; at most 200 are sent.
      - in: query
        name: cursor
        schema:
          type: string
          minLength: 1
        description: As the last page's `next` gives it.
      - $ref: '#/components/parameters/held'
      tags:
      - Accounts
      security:
      - token:
        - account
      - session: []
      responses:
        '200':
          description: OK.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/TokenPage'
          headers:
            ETag:
              $ref: '#/components/headers/ETag'
        '304':
          $ref: '#/components/responses/unchanged'
        '400':
          $ref: '#/components/responses/invalid'
        '401':
          $ref: '#/components/responses/unauthenticated'
        '403':
          $ref: '#/components/responses/forbidden'
        '429':
          $ref: '#/components/responses/throttled'
        '503':
          $ref: '#/components/responses/unavailable'
    post:
      operationId: create_token
      description: A token makes none with a scope that it lacks.
      summary: Get a token with a name and a password, or another one when already
        signed in
      tags:
      - Accounts
      requestBody:
        content:
          application/json:
            schema:
              anyOf:
              - $ref: '#/components/schemas/SignInRequest'
              - $ref: '#/components/schemas/TokenLabelRequest'
        required: true
      security:
      - token:
        - account
      - session: []
      - {}
      responses:
        '201':
          description: Created.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/NewToken'
        '400':
          $ref: '#/components/responses/invalid'
        '401':
          $ref: '#/components/responses/unauthenticated'
        '403':
          $ref: '#/components/responses/forbidden'
        '413':
          $ref: '#/components/responses/too_large'
        '429':
          $ref: '#/components/responses/throttled'
        '503':
          $ref: '#/components/responses/unavailable'
  /tickets:
    post:
      operationId: create_ticket
      description: The socket has the ticket's scopes, and closes when your token
        is revoked.
      summary: Get a ticket, with which a page on another origin opens one websocket
      tags:
      - Accounts
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/ScopesRequest'
        required: true
      security:
      - token:
        - read
      - session: []
      responses:
        '201':
          description: Created.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Ticket'
        '400':
          $ref: '#/components/responses/invalid'
        '401':
          $ref: '#/components/responses/unauthenticated'
        '403':
          $ref: '#/components/responses/forbidden'
        '413':
          $ref: '#/components/responses/too_large'
        '429':
          $ref: '#/components/responses/throttled'
        '503':
          $ref: '#/components/responses/unavailable'
  /session:
    post:
      operationId: open_session
      summary: 'Sign a browser in: as a guest with {}, or with a name and a password'
      tags:
      - Accounts
      requestBody:
        content:
          application/json:
            schema:
              anyOf:
              - $ref: '#/components/schemas/CredentialsRequest'
              - type: object
                additionalProperties: true
                maxProperties: 0
                examples:
                - {}
        required: true
      security:
      - token:
        - read
        - play
        - organise
        - account
      - session: []
      - {}
      responses:
        '201':
          description: Created.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Player'
        '400':
          $ref: '#/components/responses/invalid'
        '401':
          $ref: '#/components/responses/unauthenticated'
        '403':
          $ref: '#/components/responses/forbidden'
        '413':
          $ref: '#/components/responses/too_large'
        '429':
          $ref: '#/components/responses/throttled'
        '503':
          $ref: '#/components/responses/unavailable'
    delete:
      operationId: close_session
      summary: Sign a browser out
      tags:
      - Accounts
      security:
      - token:
        - read
        - play
        - organise
        - account
      - session: []
      - {}
      responses:
        '204':
          description: Done.
        '401':
          $ref: '#/components/responses/unauthenticated'
        '403':
          $ref: '#/components/responses/forbidden'
        '429':
          $ref: '#/components/responses/throttled'
        '503':
          $ref: '#/components/responses/unavailable'
  /session/registration:
    post:
      operationId: register_browser
      description: A guest keeps their games. If the answer is lost, send the same
        again within ten minutes, for a new `recovery_code`.
      summary: Register, and sign a browser in
      tags:
      - Accounts
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/BrowserRegistrationRequest'
        required: true
      security:
      - token:
        - read
        - play
        - organise
        - account
      - session: []
      - {}
      responses:
        '201':
          description: Created.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Account'
        '400':
          $ref: '#/components/responses/invalid'
        '401':
          $ref: '#/components/responses/unauthenticated'
        '403':
          $ref: '#/components/responses/forbidden'
        '404':
          $ref: '#/components/responses/not_found'
        '413':
          $ref: '#/components/responses/too_large'
        '429':
          $ref: '#/components/responses/throttled'
        '503':
          $ref: '#/components/responses/unavailable'
  /me:
    get:
      operationId: get_me
      summary: Who you are
      tags:
      - Accounts
      security:
      - token:
        - read
      - session: []
      responses:
        '200':
          description: OK.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Player'
          headers:
            ETag:
              $ref: '#/components/headers/ETag'
        '304':
          $ref: '#/components/responses/unchanged'
        '401':
          $ref: '#/components/responses/unauthenticated'
        '403':
          $ref: '#/components/responses/forbidden'
        '429':
          $ref: '#/components/responses/throttled'
        '503':
          $ref: '#/components/responses/unavailable'
      parameters:
      - $ref: '#/components/parameters/held'
    patch:
      operationId: change_me
      description: The first two give a new `recovery_code`. A new password signs
        every other browser out, and revokes every other token unless `revoke_tokens`
        is false. A name can change once in 180 days.
      summary: Register as a guest, keeping your games, or change your password or
        your name
      tags:
      - Accounts
      requestBody:
        content:
          application/json:
            schema:
              anyOf:
              - $ref: '#/components/schemas/RegistrationRequest'
              - $ref: '#/components/schemas/PasswordChangeRequest'
              - $ref: '#/components/schemas/NameChangeRequest'
        required: true
      security:
      - token:
        - account
      - session: []
      responses:
        '200':
          description: OK.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Account'
        '400':
          $ref: '#/components/responses/invalid'
        '401':
          $ref: '#/components/responses/unauthenticated'
        '403':
          $ref: '#/components/responses/forbidden'
        '413':
          $ref: '#/components/responses/too_large'
        '429':
          $ref: '#/components/responses/throttled'
        '503':
          $ref: '#/components/responses/unavailable'
    delete:
      operationId: delete_me
      description: Its games and results stay, without your name.
      summary: Delete your account
      tags:
      - Accounts
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/ConfirmationRequest'
        required: false
      security:
      - token:
        - account
      - session: []
      responses:
        '204':
          description: Done.
        '400':
          $ref: '#/components/responses/invalid'
        '401':
          $ref: '#/components/responses/unauthenticated'
        '403':
          $ref: '#/components/responses/forbidden'
        '413':
          $ref: '#/components/responses/too_large'
        '429':
          $ref: '#/components/responses/throttled'
        '503':
          $ref: '#/components/responses/unavailable'
  /me/language:
    get:
      operationId: get_language
      summary: The language that you have chosen, and those that the site has
      tags:
      - Accounts
      security:
      - token:
        - read
      - session: []
      responses:
        '200':
          description: OK.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Language'
          headers:
            ETag:
              $ref: '#/components/headers/ETag'
        '304':
          $ref: '#/components/responses/unchanged'
        '401':
          $ref: '#/components/responses/unauthenticated'
        '403':
          $ref: '#/components/responses/forbidden'
        '429':
          $ref: '#/components/responses/throttled'
        '503':
          $ref: '#/components/responses/unavailable'
      parameters:
      - $ref: '#/components/parameters/held'
    post:
      operationId: set_language
      description: The API's own answers always follow `Accept-Language`.
      summary: Choose the language of your pages, letters, pushes and chat messages
      tags:
      - Accounts
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/LanguageChoiceRequest'
        required: true
      security:
      - token:
        - account
      - session: []
      responses:
        '200':
          description: OK.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Language'
        '400':
          $ref: '#/components/responses/invalid'
        '401':
          $ref: '#/components/responses/unauthenticated'
        '403':
          $ref: '#/components/responses/forbidden'
        '413':
          $ref: '#/components/responses/too_large'
        '429':
          $ref: '#/components/responses/throttled'
        '503':
          $ref: '#/components/responses/unavailable'
  /me/export:
    get:
      operationId: export_me
      summary: All that is stored about you, as a ZIP of NDJSON files
      tags:
      - Accounts
      security:
      - token:
        - account
      - session: []
      responses:
        '200':
          description: A file.
          content:
            application/zip:
              schema:
                type: string
                format: binary
        '401':
          $ref: '#/components/responses/unauthenticated'
        '403':
          $ref: '#/components/responses/forbidden'
        '429':
          $ref: '#/components/responses/throttled'
        '503':
          $ref: '#/components/responses/unavailable'
  /me/recovery:
    get:
      operationId: get_safeguards
      summary: Your ways back in, should you forget your password
      tags:
      - Accounts
      security:
      - token:
        - account
      - session: []
      responses:
        '200':
          description: OK.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Safeguards'
          headers:
            ETag:
              $ref: '#/components/headers/ETag'
        '304':
          $ref: '#/components/responses/unchanged'
        '401':
          $ref: '#/components/responses/unauthenticated'
        '403':
          $ref: '#/components/responses/forbidden'
        '429':
          $ref: '#/components/responses/throttled'
        '503':
          $ref: '#/components/responses/unavailable'
      parameters:
      - $ref: '#/components/parameters/held'
    post:
      operationId: renew_recovery_code
      description: The old one stops working.
      summary: Make a new recovery code
      tags:
      - Accounts
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/ConfirmationRequest'
        required: true
      security:
      - token:
        - account
      - session: []
      responses:
        '201':
          description: Created.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/NewCode'
        '400':
          $ref: '#/components/responses/invalid'
        '401':
          $ref: '#/components/responses/unauthenticated'
        '403':
          $ref: '#/components/responses/forbidden'
        '413':
          $ref: '#/components/responses/too_large'
        '429':
          $ref: '#/components/responses/throttled'
        '503':
          $ref: '#/components/responses/unavailable'
  /me/email:
    post:
      operationId: set_email
      description: It is sent a link, and is of no use until you confirm it.
      summary: Give your address
      tags:
      - Accounts
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/AddressChangeRequest'
        required: true
      security:
      - token:
        - account
      - session: []
      responses:
        '200':
          description: OK.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Safeguards'
        '400':
          $ref: '#/components/responses/invalid'
        '401':
          $ref: '#/components/responses/unauthenticated'
        '403':
          $ref: '#/components/responses/forbidden'
        '404':
          $ref: '#/components/responses/not_found'
        '413':
          $ref: '#/components/responses/too_large'
        '429':
          $ref: '#/components/responses/throttled'
        '503':
          $ref: '#/components/responses/unavailable'
    delete:
      operationId: remove_email
      summary: Have your address forgotten
      tags:
      - Accounts
      security:
      - token:
        - account
      - session: []
      responses:
        '204':
          description: Done.
        '401':
          $ref: '#/components/responses/unauthenticated'
        '403':
          $ref: '#/components/responses/forbidden'
        '429':
          $ref: '#/components/responses/throttled'
        '503':
          $ref: '#/components/responses/unavailable'
  /me/email/confirmation:
    post:
      operationId: confirm_email
      summary: Confirm your address with the token from its link
      tags:
      - Accounts
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/LinkTokenRequest'
        required: true
      security:
      - token:
        - account
      - session: []
      responses:
        '200':
          description: OK.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Safeguards'
        '400':
          $ref: '#/components/responses/invalid'
        '401':
          $ref: '#/components/responses/unauthenticated'
        '403':
          $ref: '#/components/responses/forbidden'
        '404':
          $ref: '#/components/responses/not_found'
        '413':
          $ref: '#/components/responses/too_large'
        '429':
          $ref: '#/components/responses/throttled'
        '503':
          $ref: '#/components/responses/unavailable'
  /recovery:
    post:
      operationId: recover
      description: Every browser is signed out and every token revoked. The code works
        once, and the answer has the next. If the answer is lost, send the same again
        within ten minutes.
      summary: Choose a new password with your recovery code
      tags:
      - Accounts
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/RecoveryRequest'
        required: true
      security:
      - {}
      responses:
        '200':
          description: OK.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Recovered'
        '400':
          $ref: '#/components/responses/invalid'
        '401':
          $ref: '#/components/responses/unauthenticated'
        '413':
          $ref: '#/components/responses/too_large'
        '429':
          $ref: '#/components/responses/throttled'
        '503':
          $ref: '#/components/responses/unavailable'
  /recovery/link:
    post:
      operationId: ask_for_reset
      description: The answer is the same for any address.
      summary: Have a link that resets your password sent to your confirmed address
      tags:
      - Accounts
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/AddressRequest'
        required: true
      security:
      - {}
      responses:
        '204':
          description: Done.
        '400':
          $ref: '#/components/responses/invalid'
        '404':
          $ref: '#/components/responses/not_found'
        '413':
          $ref: '#/components/responses/too_large'
        '429':
          $ref: '#/components/responses/throttled'
        '503':
          $ref: '#/components/responses/unavailable'
  /recovery/reset:
    post:
      operationId: reset_password
      description: The rest is as with a code.
      summary: Choose a new password with the token from that link
      tags:
      - Accounts
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/ResetRequest'
        required: true
      security:
      - {}
      responses:
        '200':
          description: OK.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Recovered'
        '400':
          $ref: '#/components/responses/invalid'
        '401':
          $ref: '#/components/responses/unauthenticated'
        '403':
          $ref: '#/components/responses/forbidden'
        '404':
          $ref: '#/components/responses/not_found'
        '413':
          $ref: '#/components/responses/too_large'
        '429':
          $ref: '#/components/responses/throttled'
        '503':
          $ref: '#/components/responses/unavailable'
  /apps:
    get:
      operationId: list_apps
      summary: The apps that you have registered
      parameters:
      - in: query
        name: limit
        schema:
          type: integer
          minimum: 1
        description: Results a page; at most 200 are sent.
      - in: query
        name: offset
        schema:
          type: integer
          maximum: 2147483648
          minimum: 0
          format: int64
          default: 0
      - $ref: '#/components/parameters/held'
      tags:
      - Accounts
      security:
      - token:
        - account
      - session: []
      responses:
        '200':
          description: OK.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/AppPage'
          headers:
            ETag:
              $ref: '#/components/headers/ETag'
        '304':
          $ref: '#/components/responses/unchanged'
        '400':
          $ref: '#/components/responses/invalid'
        '401':
          $ref: '#/components/responses/unauthenticated'
        '403':
          $ref: '#/components/responses/forbidden'
        '429':
          $ref: '#/components/responses/throttled'
        '503':
          $ref: '#/components/responses/unavailable'
    post:
      operationId: register_app
      summary: Register an app, which players can then allow through OAuth 2 with
        PKCE
      tags:
      - Accounts
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/NewAppRequest'
        required: true
      security:
      - token:
        - account
      - session: []
      responses:
        '201':
          description: Created.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/App'
        '400':
          $ref: '#/components/responses/invalid'
        '401':
          $ref: '#/components/responses/unauthenticated'
        '403':
          $ref: '#/components/responses/forbidden'
        '413':
          $ref: '#/components/responses/too_large'
        '429':
          $ref: '#/components/responses/throttled'
        '503':
          $ref: '#/components/responses/unavailable'
  /variants:
    get:
      operationId: list_variants
      summary: Every game in the catalogue, with its rules as data and as prose
      parameters:
      - in: query
        name: limit
        schema:
          type: integer
          minimum: 1
        description: Results a page; at most 200 are sent.
      - in: query
        name: offset
        schema:
          type: integer
          maximum: 2147483648
          minimum: 0
          format: int64
          default: 0
      - $ref: '#/components/parameters/held'
      tags:
      - Variants
      security:
      - token:
        - read
      - session: []
      - {}
      responses:
        '200':
          description: OK.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/VariantPage'
          headers:
            ETag:
              $ref: '#/components/headers/ETag'
        '304':
          $ref: '#/components/responses/unchanged'
        '400':
          $ref: '#/components/responses/invalid'
        '401':
          $ref: '#/components/responses/unauthenticated'
        '403':
          $ref: '#/components/responses/forbidden'
        '429':
          $ref: '#/components/responses/throttled'
        '503':
          $ref: '#/components/responses/unavailable'
    post:
      operationId: invent_variant
      description: Its id works wherever a variant's does, but it has no duels. Its
        rules never change. Sending the same name and rules again gives the same game.
      summary: Invent a game
      tags:
      - Variants
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/NewVariantRequest'
        required: true
      security:
      - token:
        - play
      - session: []
      responses:
        '200':
          description: OK.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ArrangedVariant'
        '201':
          description: Created.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ArrangedVariant'
        '400':
          $ref: '#/components/responses/invalid'
        '401':
          $ref: '#/components/responses/unauthenticated'
        '403':
          $ref: '#/components/responses/forbidden'
        '413':
          $ref: '#/components/responses/too_large'
        '429':
          $ref: '#/components/responses/throttled'
        '503':
          $ref: '#/components/responses/unavailable'
  /me/variants:
    get:
      operationId: list_my_variants
      summary: The games that you have invented, or brought in a file, newest first
      parameters:
      - in: query
        name: limit
        schema:
          type: integer
          minimum: 1
        description: Results a page; at most 200 are sent.
      - in: query
        name: cursor
        schema:
          type: string
          minLength: 1
        description: As the last page's `next` gives it.
      - $ref: '#/components/parameters/held'
      tags:
      - Variants
      security:
      - token:
        - read
      - session: []
      responses:
        '200':
          description: OK.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/VariantPage'
          headers:
            ETag:
              $ref: '#/components/headers/ETag'
        '304':
          $ref: '#/components/responses/unchanged'
        '400':
          $ref: '#/components/responses/invalid'
        '401':
          $ref: '#/components/responses/unauthenticated'
        '403':
          $ref: '#/components/responses/forbidden'
        '429':
          $ref: '#/components/responses/throttled'
        '503':
          $ref: '#/components/responses/unavailable'
  /me/starred:
    get:
      operationId: list_starred
      summary: The games that you have starred, the latest first
      parameters:
      - in: query
        name: limit
        schema:
          type: integer
          minimum: 1
        description: Results a page; at most 200 are sent.
      - in: query
        name: offset
        schema:
          type: integer
          maximum: 2147483648
          minimum: 0
          format: int64
          default: 0
      - $ref: '#/components/parameters/held'
      tags:
      - Variants
      security:
      - token:
        - read
      - session: []
      responses:
        '200':
          description: OK.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/StarPage'
          headers:
            ETag:
              $ref: '#/components/headers/ETag'
        '304':
          $ref: '#/components/responses/unchanged'
        '400':
          $ref: '#/components/responses/invalid'
        '401':
          $ref: '#/components/responses/unauthenticated'
        '403':
          $ref: '#/components/responses/forbidden'
        '429':
          $ref: '#/components/responses/throttled'
        '503':
          $ref: '#/components/responses/unavailable'
  /games:
    post:
      operationId: start_game
      summary: 'Start a game: on a proven winnable deal, or from your own seed, number
        or layout'
      tags:
      - Playing
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/NewGameRequest'
        required: true
      security:
      - token:
        - play
      - session: []
      responses:
        '201':
          description: Created.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Game'
        '400':
          $ref: '#/components/responses/bad_layout_or_invalid'
        '401':
          $ref: '#/components/responses/unauthenticated'
        '403':
          $ref: '#/components/responses/forbidden'
        '413':
          $ref: '#/components/responses/too_large'
        '429':
          $ref: '#/components/responses/throttled'
        '503':
          $ref: '#/components/responses/unavailable'
  /me/games:
    get:
      operationId: list_my_games
      summary: Your games, newest first
      parameters:
      - in: query
        name: since
        schema:
          type: string
          format: date-time
        description: Games created then, or later.
      - in: query
        name: until
        schema:
          type: string
          format: date-time
        description: Games created before then.
      - in: query
        name: status
        schema:
          enum:
          - active
          - won
          - lost
          type: string
          minLength: 1
      - in: query
        name: variant
        schema:
          type: string
          minLength: 1
        description: A variant's id.
      - in: query
        name: kind
        schema:
          enum:
          - casual
          - daily
          - duel
          - race
          - tournament
          - attempt
          - challenge
          - practice
          - import
          type: string
          minLength: 1
        description: A game's `kind`, or an attempt's kind of contest.
      - in: query
        name: limit
        schema:
          type: integer
          minimum: 1
        description: Results a page; at most 200 are sent.
      - in: query
        name: cursor
        schema:
          type: string
          minLength: 1
        description: As the last page's `next` gives it.
      - $ref: '#/components/parameters/held'
      tags:
      - Replays
      security:
      - token:
        - read
      - session: []
      responses:
        '200':
          description: OK.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/GameSummaryPage'
          headers:
            ETag:
              $ref: '#/components/headers/ETag'
        '304':
          $ref: '#/components/responses/unchanged'
        '400':
          $ref: '#/components/responses/invalid'
        '401':
          $ref: '#/components/responses/unauthenticated'
        '403':
          $ref: '#/components/responses/forbidden'
        '429':
          $ref: '#/components/responses/throttled'
        '503':
          $ref: '#/components/responses/unavailable'
  /games/import:
    post:
      operationId: import_game
      summary: Make an unranked game from a game file
      tags:
      - Files
      requestBody:
        content:
          text/plain:
            schema:
              type: string
              examples:
              - |
                [Version "1"]
                [Variant "usk"]
                [Seed "4"]

                Moves:
                1. t2-t4
          application/json:
            schema:
              $ref: '#/components/schemas/FileText'
        required: true
      security:
      - token:
        - play
      - session: []
      responses:
        '201':
          description: Created.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Game'
        '400':
          $ref: '#/components/responses/bad_layout_or_bad_notation_or_invalid'
        '401':
          $ref: '#/components/responses/unauthenticated'
        '403':
          $ref: '#/components/responses/forbidden'
        '409':
          $ref: '#/components/responses/game_over'
        '413':
          $ref: '#/components/responses/too_large'
        '422':
          $ref: '#/components/responses/illegal_move'
        '429':
          $ref: '#/components/responses/throttled'
        '503':
          $ref: '#/components/responses/unavailable'
  /previews:
    post:
      operationId: preview_board
      description: Nothing is stored.
      summary: The games that a pasted board fits, and each way to read it
      tags:
      - Files
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/PastedRequest'
        required: true
      security:
      - token:
        - read
      - session: []
      - {}
      responses:
        '200':
          description: OK.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Preview'
        '400':
          $ref: '#/components/responses/bad_layout_or_invalid'
        '401':
          $ref: '#/components/responses/unauthenticated'
        '403':
          $ref: '#/components/responses/forbidden'
        '413':
          $ref: '#/components/responses/too_large'
        '429':
          $ref: '#/components/responses/throttled'
        '503':
          $ref: '#/components/responses/unavailable'
  /me/games.ndjson:
    get:
      operationId: export_my_games
      summary: All your games with their moves, one a line, oldest first
      parameters:
      - in: query
        name: since
        schema:
          type: string
          format: date-time
        description: Games created then, or later.
      - in: query
        name: until
        schema:
          type: string
          format: date-time
        description: Games created before then.
      - in: query
        name: status
        schema:
          enum:
          - active
          - won
          - lost
          type: string
          minLength: 1
      - in: query
        name: variant
        schema:
          type: string
          minLength: 1
        description: A variant's id.
      - in: query
        name: kind
        schema:
          enum:
          - casual
          - daily
          - duel
          - race
          - tournament
          - attempt
          - challenge
          - practice
          - import
          type: string
          minLength: 1
        description: A game's `kind`, or an attempt's kind of contest.
      tags:
      - Files
      security:
      - token:
        - read
      - session: []
      responses:
        '200':
          description: One of these a line.
          content:
            application/x-ndjson:
              schema:
                $ref: '#/components/schemas/GameRecord'
        '400':
          $ref: '#/components/responses/invalid'
        '401':
          $ref: '#/components/responses/unauthenticated'
        '403':
          $ref: '#/components/responses/forbidden'
        '429':
          $ref: '#/components/responses/throttled'
        '503':
          $ref: '#/components/responses/unavailable'
  /puzzles/next:
    get:
      operationId: get_next_puzzle
      description: After them all, those that you failed.
      summary: The easiest puzzle that you have not answered
      parameters:
      - in: query
        name: variant
        schema:
          type: string
          minLength: 1
        description: Without it, the games take turns.
      - in: query
        name: after
        schema:
          type: string
          minLength: 1
          default: ''
          maxLength: 12
          pattern: ^[-a-zA-Z0-9_]+$
        description: The id of a puzzle to go on from, answered or not.
      - $ref: '#/components/parameters/held'
      tags:
      - Puzzles
      security:
      - token:
        - read
      - session: []
      - {}
      responses:
        '200':
          description: OK.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Puzzle'
          headers:
            ETag:
              $ref: '#/components/headers/ETag'
        '304':
          $ref: '#/components/responses/unchanged'
        '400':
          $ref: '#/components/responses/invalid'
        '401':
          $ref: '#/components/responses/unauthenticated'
        '403':
          $ref: '#/components/responses/forbidden'
        '404':
          $ref: '#/components/responses/not_found'
        '429':
          $ref: '#/components/responses/throttled'
        '503':
          $ref: '#/components/responses/unavailable'
  /puzzles/daily:
    get:
      operationId: get_daily_puzzle
      description: It is the same for all, and changes at the site's midnight.
      summary: The puzzle of the day
      tags:
      - Puzzles
      security:
      - token:
        - read
      - session: []
      - {}
      responses:
        '200':
          description: OK.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Puzzle'
          headers:
            ETag:
              $ref: '#/components/headers/ETag'
        '304':
          $ref: '#/components/responses/unchanged'
        '401':
          $ref: '#/components/responses/unauthenticated'
        '403':
          $ref: '#/components/responses/forbidden'
        '429':
          $ref: '#/components/responses/throttled'
        '503':
          $ref: '#/components/responses/unavailable'
      parameters:
      - $ref: '#/components/parameters/held'
  /me/puzzles:
    get:
      operationId: get_puzzle_record
      summary: Your streak, and how many of each game's puzzles you have solved
      tags:
      - Puzzles
      security:
      - token:
        - read
      - session: []
      responses:
        '200':
          description: OK.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PuzzleRecord'
          headers:
            ETag:
              $ref: '#/components/headers/ETag'
        '304':
          $ref: '#/components/responses/unchanged'
        '401':
          $ref: '#/components/responses/unauthenticated'
        '403':
          $ref: '#/components/responses/forbidden'
        '429':
          $ref: '#/components/responses/throttled'
        '503':
          $ref: '#/components/responses/unavailable'
      parameters:
      - $ref: '#/components/parameters/held'
  /me/statistics:
    get:
      operationId: get_my_statistics
      description: Assisted and imported games count apart.
      summary: Your record in casual games, by variant
      tags:
      - Statistics
      security:
      - token:
        - read
      - session: []
      responses:
        '200':
          description: OK.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Statistics'
          headers:
            ETag:
              $ref: '#/components/headers/ETag'
        '304':
          $ref: '#/components/responses/unchanged'
        '401':
          $ref: '#/components/responses/unauthenticated'
        '403':
          $ref: '#/components/responses/forbidden'
        '429':
          $ref: '#/components/responses/throttled'
        '503':
          $ref: '#/components/responses/unavailable'
      parameters:
      - $ref: '#/components/parameters/held'
  /clubs:
    get:
      operationId: list_clubs
      summary: Your clubs
      parameters:
      - in: query
        name: limit
        schema:
          type: integer
          minimum: 1
        description: Results a page; at most 200 are sent.
      - in: query
        name: cursor
        schema:
          type: string
          minLength: 1
        description: As the last page's `next` gives it.
      - $ref: '#/components/parameters/held'
      tags:
      - Clubs
      security:
      - token:
        - read
      - session: []
      responses:
        '200':
          description: OK.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ClubPage'
          headers:
            ETag:
              $ref: '#/components/headers/ETag'
        '304':
          $ref: '#/components/responses/unchanged'
        '400':
          $ref: '#/components/responses/invalid'
        '401':
          $ref: '#/components/responses/unauthenticated'
        '403':
          $ref: '#/components/responses/forbidden'
        '429':
          $ref: '#/components/responses/throttled'
        '503':
          $ref: '#/components/responses/unavailable'
    post:
      operationId: create_club
      summary: Found a private club, with you as its organiser
      tags:
      - Clubs
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/NewClubRequest'
        required: true
      security:
      - token:
        - organise
      - session: []
      responses:
        '201':
          description: Created.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Club'
        '400':
          $ref: '#/components/responses/invalid'
        '401':
          $ref: '#/components/responses/unauthenticated'
        '403':
          $ref: '#/components/responses/forbidden'
        '413':
          $ref: '#/components/responses/too_large'
        '429':
          $ref: '#/components/responses/throttled'
        '503':
          $ref: '#/components/responses/unavailable'
  /reports:
    post:
      operationId: report_result
      description: Sending it again adds nothing.
      summary: Report another player's result
      tags:
      - Moderation
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/NewReportRequest'
        required: true
      security:
      - token:
        - play
      - session: []
      responses:
        '201':
          description: Created.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Report'
        '400':
          $ref: '#/components/responses/invalid'
        '401':
          $ref: '#/components/responses/unauthenticated'
        '403':
          $ref: '#/components/responses/forbidden'
        '404':
          $ref: '#/components/responses/not_found'
        '413':
          $ref: '#/components/responses/too_large'
        '429':
          $ref: '#/components/responses/throttled'
        '503':
          $ref: '#/components/responses/unavailable'
  /reviews:
    post:
      operationId: ask_for_review
      summary: Ask for a review of your own result, if it was set aside or disqualified
      tags:
      - Moderation
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/NewReviewRequest'
        required: true
      security:
      - token:
        - play
      - session: []
      responses:
        '201':
          description: Created.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Report'
        '400':
          $ref: '#/components/responses/invalid'
        '401':
          $ref: '#/components/responses/unauthenticated'
        '403':
          $ref: '#/components/responses/forbidden'
        '404':
          $ref: '#/components/responses/not_found'
        '413':
          $ref: '#/components/responses/too_large'
        '429':
          $ref: '#/components/responses/throttled'
        '503':
          $ref: '#/components/responses/unavailable'
  /cases:
    get:
      operationId: list_cases
      summary: The moderators' queue of flags, reviews and reports, newest first
      parameters:
      - in: query
        name: club
        schema:
          type: string
          minLength: 1
          pattern: ^[-a-zA-Z0-9_]+$
        description: As this club's organiser.
      - in: query
        name: event
        schema:
          type: string
          minLength: 1
          maxLength: 60
        description: As the organiser of `tournaments/{id}`.
      - in: query
        name: limit
        schema:
          type: integer
          minimum: 1
        description: Results a page; at most 200 are sent.
      - in: query
        name: cursor
        schema:
          type: string
          minLength: 1
        description: As the last page's `next` gives it.
      - in: query
        name: status
        schema:
          enum:
          - open
          - decided
          type: string
          default: open
          minLength: 1
      - $ref: '#/components/parameters/held'
      tags:
      - Moderation
      security:
      - token:
        - organise
      - session: []
      responses:
        '200':
          description: OK.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/CasePage'
          headers:
            ETag:
              $ref: '#/components/headers/ETag'
        '304':
          $ref: '#/components/responses/unchanged'
        '400':
          $ref: '#/components/responses/invalid'
        '401':
          $ref: '#/components/responses/unauthenticated'
        '403':
          $ref: '#/components/responses/forbidden'
        '404':
          $ref: '#/components/responses/not_found'
        '429':
          $ref: '#/components/responses/throttled'
        '503':
          $ref: '#/components/responses/unavailable'
  /me/following:
    get:
      operationId: list_following
      description: Only you see this list.
      summary: Those whom you follow, by name
      parameters:
      - in: query
        name: limit
        schema:
          type: integer
          minimum: 1
        description: Results a page; at most 200 are sent.
      - in: query
        name: offset
        schema:
          type: integer
          maximum: 2147483648
          minimum: 0
          format: int64
          default: 0
      - $ref: '#/components/parameters/held'
      tags:
      - Friends
      security:
      - token:
        - read
      - session: []
      responses:
        '200':
          description: OK.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PlayerPage'
          headers:
            ETag:
              $ref: '#/components/headers/ETag'
        '304':
          $ref: '#/components/responses/unchanged'
        '400':
          $ref: '#/components/responses/invalid'
        '401':
          $ref: '#/components/responses/unauthenticated'
        '403':
          $ref: '#/components/responses/forbidden'
        '429':
          $ref: '#/components/responses/throttled'
        '503':
          $ref: '#/components/responses/unavailable'
  /me/blocks:
    get:
      operationId: list_blocks
      description: Only you see this list.
      summary: Those whom you have blocked, by name
      parameters:
      - in: query
        name: limit
        schema:
          type: integer
          minimum: 1
        description: Results a page; at most 200 are sent.
      - in: query
        name: offset
        schema:
          type: integer
          maximum: 2147483648
          minimum: 0
          format: int64
          default: 0
      - $ref: '#/components/parameters/held'
      tags:
      - Friends
      security:
      - token:
        - read
      - session: []
      responses:
        '200':
          description: OK.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PlayerPage'
          headers:
            ETag:
              $ref: '#/components/headers/ETag'
        '304':
          $ref: '#/components/responses/unchanged'
        '400':
          $ref: '#/components/responses/invalid'
        '401':
          $ref: '#/components/responses/unauthenticated'
        '403':
          $ref: '#/components/responses/forbidden'
        '429':
          $ref: '#/components/responses/throttled'
        '503':
          $ref: '#/components/responses/unavailable'
  /me/solutions:
    get:
      operationId: list_my_solutions
      summary: Your solutions, newest first
      parameters:
      - in: query
        name: limit
        schema:
          type: integer
          minimum: 1
        description: Results a page; at most 200 are sent.
      - in: query
        name: cursor
        schema:
          type: string
          minLength: 1
        description: As the last page's `next` gives it.
      - $ref: '#/components/parameters/held'
      tags:
      - Dailies
      security:
      - token:
        - read
      - session: []
      responses:
        '200':
          description: OK.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/SolutionPage'
          headers:
            ETag:
              $ref: '#/components/headers/ETag'
        '304':
          $ref: '#/components/responses/unchanged'
        '400':
          $ref: '#/components/responses/invalid'
        '401':
          $ref: '#/components/responses/unauthenticated'
        '403':
          $ref: '#/components/responses/forbidden'
        '429':
          $ref: '#/components/responses/throttled'
        '503':
          $ref: '#/components/responses/unavailable'
  /me/races:
    get:
      operationId: list_my_races
      summary: The races that you have a seat in, or have played, newest first
      parameters:
      - in: query
        name: limit
        schema:
          type: integer
          minimum: 1
        description: Results a page; at most 200 are sent.
      - in: query
        name: cursor
        schema:
          type: string
          minLength: 1
        description: As the last page's `next` gives it.
      - $ref: '#/components/parameters/held'
      tags:
      - Races
      security:
      - token:
        - read
      - session: []
      responses:
        '200':
          description: OK.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/RaceSummaryPage'
          headers:
            ETag:
              $ref: '#/components/headers/ETag'
        '304':
          $ref: '#/components/responses/unchanged'
        '400':
          $ref: '#/components/responses/invalid'
        '401':
          $ref: '#/components/responses/unauthenticated'
        '403':
          $ref: '#/components/responses/forbidden'
        '429':
          $ref: '#/components/responses/throttled'
        '503':
          $ref: '#/components/responses/unavailable'
  /races:
    get:
      operationId: list_public_races
      summary: The public lobbies, newest first
      parameters:
      - in: query
        name: limit
        schema:
          type: integer
          minimum: 1
        description: Results a page; at most 200 are sent.
      - in: query
        name: cursor
        schema:
          type: string
          minLength: 1
        description: As the last page's `next` gives it.
      - $ref: '#/components/parameters/held'
      tags:
      - Races
      security:
      - token:
        - read
      - session: []
      - {}
      responses:
        '200':
          description: OK.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/RaceSummaryPage'
          headers:
            ETag:
              $ref: '#/components/headers/ETag'
        '304':
          $ref: '#/components/responses/unchanged'
        '400':
          $ref: '#/components/responses/invalid'
        '401':
          $ref: '#/components/responses/unauthenticated'
        '403':
          $ref: '#/components/responses/forbidden'
        '429':
          $ref: '#/components/responses/throttled'
        '503':
          $ref: '#/components/responses/unavailable'
    post:
      operationId: create_race
      summary: Open a lobby, with you as its host
      tags:
      - Races
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/NewRaceRequest'
        required: true
      security:
      - token:
        - play
      - session: []
      responses:
        '201':
          description: Created.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Race'
        '400':
          $ref: '#/components/responses/invalid'
        '401':
          $ref: '#/components/responses/unauthenticated'
        '403':
          $ref: '#/components/responses/forbidden'
        '413':
          $ref: '#/components/responses/too_large'
        '429':
          $ref: '#/components/responses/throttled'
        '503':
          $ref: '#/components/responses/unavailable'
  /tournaments:
    get:
      operationId: list_tournaments
      summary: The public tournaments, your own and your clubs', newest first
      parameters:
      - in: query
        name: limit
        schema:
          type: integer
          minimum: 1
        description: Results a page; at most 200 are sent.
      - in: query
        name: cursor
        schema:
          type: string
          minLength: 1
        description: As the last page's `next` gives it.
      - in: query
        name: status
        schema:
          enum:
          - scheduled
          - running
          - closed
          - final
          type: string
          minLength: 1
      - $ref: '#/components/parameters/held'
      tags:
      - Tournaments
      security:
      - token:
        - read
      - session: []
      - {}
      responses:
        '200':
          description: OK.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/TournamentPage'
          headers:
            ETag:
              $ref: '#/components/headers/ETag'
        '304':
          $ref: '#/components/responses/unchanged'
        '400':
          $ref: '#/components/responses/invalid'
        '401':
          $ref: '#/components/responses/unauthenticated'
        '403':
          $ref: '#/components/responses/forbidden'
        '429':
          $ref: '#/components/responses/throttled'
        '503':
          $ref: '#/components/responses/unavailable'
    post:
      operationId: create_tournament
      summary: Set a tournament up, with you as its organiser
      tags:
      - Tournaments
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/TournamentTermsRequest'
        required: true
      security:
      - token:
        - organise
      - session: []
      responses:
        '201':
          description: Created.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Tournament'
        '400':
          $ref: '#/components/responses/invalid'
        '401':
          $ref: '#/components/responses/unauthenticated'
        '403':
          $ref: '#/components/responses/forbidden'
        '413':
          $ref: '#/components/responses/too_large'
        '429':
          $ref: '#/components/responses/throttled'
        '503':
          $ref: '#/components/responses/unavailable'
  /me/tournaments:
    get:
      operationId: list_my_tournaments
      summary: Those that you organise or have entered, newest first
      parameters:
      - in: query
        name: limit
        schema:
          type: integer
          minimum: 1
        description: Results a page; at most 200 are sent.
      - in: query
        name: cursor
        schema:
          type: string
          minLength: 1
        description: As the last page's `next` gives it.
      - in: query
        name: status
        schema:
          enum:
          - scheduled
          - running
          - closed
          - final
          type: string
          minLength: 1
      - $ref: '#/components/parameters/held'
      tags:
      - Tournaments
      security:
      - token:
        - read
      - session: []
      responses:
        '200':
          description: OK.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/TournamentPage'
          headers:
            ETag:
              $ref: '#/components/headers/ETag'
        '304':
          $ref: '#/components/responses/unchanged'
        '400':
          $ref: '#/components/responses/invalid'
        '401':
          $ref: '#/components/responses/unauthenticated'
        '403':
          $ref: '#/components/responses/forbidden'
        '429':
          $ref: '#/components/responses/throttled'
        '503':
          $ref: '#/components/responses/unavailable'
  /duels:
    post:
      operationId: seek_duel
      description: While your last duel is unfinished for you, a search gives that
        one, and so does the same challenge. If your `opponent` has challenged you
        to this game, this accepts.
      summary: Look for an opponent, or challenge one
      tags:
      - Duels
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/NewDuelRequest'
        required: true
      security:
      - token:
        - play
      - session: []
      responses:
        '200':
          description: OK.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Duel'
        '201':
          description: Created.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Duel'
        '400':
          $ref: '#/components/responses/invalid'
        '401':
          $ref: '#/components/responses/unauthenticated'
        '403':
          $ref: '#/components/responses/forbidden'
        '404':
          $ref: '#/components/responses/not_found'
        '409':
          $ref: '#/components/responses/not_over'
        '413':
          $ref: '#/components/responses/too_large'
        '429':
          $ref: '#/components/responses/throttled'
        '503':
          $ref: '#/components/responses/unavailable'
  /me/duels:
    get:
      operationId: list_my_duels
      summary: Your duels, newest first
      parameters:
      - in: query
        name: limit
        schema:
          type: integer
          minimum: 1
        description: Results a page; at most 200 are sent.
      - in: query
        name: cursor
        schema:
          type: string
          minLength: 1
        description: As the last page's `next` gives it.
      - $ref: '#/components/parameters/held'
      tags:
      - Duels
      security:
      - token:
        - read
      - session: []
      responses:
        '200':
          description: OK.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/DuelPage'
          headers:
            ETag:
              $ref: '#/components/headers/ETag'
        '304':
          $ref: '#/components/responses/unchanged'
        '400':
          $ref: '#/components/responses/invalid'
        '401':
          $ref: '#/components/responses/unauthenticated'
        '403':
          $ref: '#/components/responses/forbidden'
        '429':
          $ref: '#/components/responses/throttled'
        '503':
          $ref: '#/components/responses/unavailable'
  /me/challenges:
    get:
      operationId: list_my_challenges
      summary: The challenges that wait for your answer, newest first
      parameters:
      - in: query
        name: limit
        schema:
          type: integer
          minimum: 1
        description: Results a page; at most 200 are sent.
      - in: query
        name: cursor
        schema:
          type: string
          minLength: 1
        description: As the last page's `next` gives it.
      - $ref: '#/components/parameters/held'
      tags:
      - Duels
      security:
      - token:
        - read
      - session: []
      responses:
        '200':
          description: OK.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ChallengePage'
          headers:
            ETag:
              $ref: '#/components/headers/ETag'
        '304':
          $ref: '#/components/responses/unchanged'
        '400':
          $ref: '#/components/responses/invalid'
        '401':
          $ref: '#/components/responses/unauthenticated'
        '403':
          $ref: '#/components/responses/forbidden'
        '429':
          $ref: '#/components/responses/throttled'
        '503':
          $ref: '#/components/responses/unavailable'
  /me/challenges/settings:
    get:
      operationId: get_challenge_settings
      summary: Whose challenges you see
      tags:
      - Duels
      security:
      - token:
        - read
      - session: []
      responses:
        '200':
          description: OK.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ChallengeSettings'
          headers:
            ETag:
              $ref: '#/components/headers/ETag'
        '304':
          $ref: '#/components/responses/unchanged'
        '401':
          $ref: '#/components/responses/unauthenticated'
        '403':
          $ref: '#/components/responses/forbidden'
        '429':
          $ref: '#/components/responses/throttled'
        '503':
          $ref: '#/components/responses/unavailable'
      parameters:
      - $ref: '#/components/parameters/held'
    put:
      operationId: set_challenge_settings
      description: The others' senders are not told.
      summary: Choose whose challenges you see
      tags:
      - Duels
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/NewChallengeSettingsRequest'
        required: true
      security:
      - token:
        - play
      - session: []
      responses:
        '200':
          description: OK.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ChallengeSettings'
        '400':
          $ref: '#/components/responses/invalid'
        '401':
          $ref: '#/components/responses/unauthenticated'
        '403':
          $ref: '#/components/responses/forbidden'
        '413':
          $ref: '#/components/responses/too_large'
        '429':
          $ref: '#/components/responses/throttled'
        '503':
          $ref: '#/components/responses/unavailable'
  /series:
    get:
      operationId: list_series
      summary: The series that you organise, and your clubs', newest first
      parameters:
      - in: query
        name: limit
        schema:
          type: integer
          minimum: 1
        description: Results a page; at most 200 are sent.
      - in: query
        name: cursor
        schema:
          type: string
          minLength: 1
        description: As the last page's `next` gives it.
      - in: query
        name: club
        schema:
          type: string
          minLength: 1
          pattern: ^[-a-zA-Z0-9_]+$
        description: Only those of this club of yours.
      - $ref: '#/components/parameters/held'
      tags:
      - Series
      security:
      - token:
        - read
      - session: []
      responses:
        '200':
          description: OK.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/SeriesPage'
          headers:
            ETag:
              $ref: '#/components/headers/ETag'
        '304':
          $ref: '#/components/responses/unchanged'
        '400':
          $ref: '#/components/responses/invalid'
        '401':
          $ref: '#/components/responses/unauthenticated'
        '403':
          $ref: '#/components/responses/forbidden'
        '404':
          $ref: '#/components/responses/not_found'
        '429':
          $ref: '#/components/responses/throttled'
        '503':
          $ref: '#/components/responses/unavailable'
    post:
      operationId: create_series
      description: The times and chosen deals are its first event's.
      summary: Set up a tournament that repeats
      tags:
      - Series
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/SeriesTermsRequest'
        required: true
      security:
      - token:
        - organise
      - session: []
      responses:
        '201':
          description: Created.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Series'
        '400':
          $ref: '#/components/responses/invalid'
        '401':
          $ref: '#/components/responses/unauthenticated'
        '403':
          $ref: '#/components/responses/forbidden'
        '413':
          $ref: '#/components/responses/too_large'
        '429':
          $ref: '#/components/responses/throttled'
        '503':
          $ref: '#/components/responses/unavailable'
  /seasons:
    get:
      operationId: list_site_seasons
      description: Their ids are `YYYY-MM`.
      summary: The whole site's monthly seasons, latest first
      parameters:
      - in: query
        name: limit
        schema:
          type: integer
          minimum: 1
        description: Results a page; at most 200 are sent.
      - in: query
        name: offset
        schema:
          type: integer
          maximum: 2147483648
          minimum: 0
          format: int64
          default: 0
      - $ref: '#/components/parameters/held'
      tags:
      - Seasons
      security:
      - token:
        - read
      - session: []
      - {}
      responses:
        '200':
          description: OK.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/SeasonPage'
          headers:
            ETag:
              $ref: '#/components/headers/ETag'
        '304':
          $ref: '#/components/responses/unchanged'
        '400':
          $ref: '#/components/responses/invalid'
        '401':
          $ref: '#/components/responses/unauthenticated'
        '403':
          $ref: '#/components/responses/forbidden'
        '429':
          $ref: '#/components/responses/throttled'
        '503':
          $ref: '#/components/responses/unavailable'
  /webhooks:
    get:
      operationId: list_webhooks
      summary: Your webhooks
      parameters:
      - in: query
        name: limit
        schema:
          type: integer
          minimum: 1
        description: Results a page; at most 200 are sent.
      - in: query
        name: cursor
        schema:
          type: string
          minLength: 1
        description: As the last page's `next` gives it.
      - $ref: '#/components/parameters/held'
      tags:
      - Webhooks
      security:
      - token:
        - account
      - session: []
      responses:
        '200':
          description: OK.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/WebhookPage'
          headers:
            ETag:
              $ref: '#/components/headers/ETag'
        '304':
          $ref: '#/components/responses/unchanged'
        '400':
          $ref: '#/components/responses/invalid'
        '401':
          $ref: '#/components/responses/unauthenticated'
        '403':
          $ref: '#/components/responses/forbidden'
        '429':
          $ref: '#/components/responses/throttled'
        '503':
          $ref: '#/components/responses/unavailable'
    post:
      operationId: create_webhook
      description: They are signed as Standard Webhooks, with `secret`.
      summary: Have events sent to an address
      tags:
      - Webhooks
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/NewWebhookRequest'
        required: true
      security:
      - token:
        - account
      - session: []
      responses:
        '201':
          description: Created.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/RegisteredWebhook'
        '400':
          $ref: '#/components/responses/invalid'
        '401':
          $ref: '#/components/responses/unauthenticated'
        '403':
          $ref: '#/components/responses/forbidden'
        '404':
          $ref: '#/components/responses/not_found'
        '413':
          $ref: '#/components/responses/too_large'
        '429':
          $ref: '#/components/responses/throttled'
        '503':
          $ref: '#/components/responses/unavailable'
  /me/inbox:
    get:
      operationId: list_inbox
      description: Listing it marks nothing as read.
      summary: Your inbox, newest first
      parameters:
      - in: query
        name: limit
        schema:
          type: integer
          minimum: 1
        description: Results a page; at most 200 are sent.
      - in: query
        name: cursor
        schema:
          type: string
          minLength: 1
        description: As the last page's `next` gives it.
      - $ref: '#/components/parameters/held'
      tags:
      - Reminders
      security:
      - token:
        - read
      - session: []
      responses:
        '200':
          description: OK.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/InboxItemPage'
          headers:
            ETag:
              $ref: '#/components/headers/ETag'
        '304':
          $ref: '#/components/responses/unchanged'
        '400':
          $ref: '#/components/responses/invalid'
        '401':
          $ref: '#/components/responses/unauthenticated'
        '403':
          $ref: '#/components/responses/forbidden'
        '429':
          $ref: '#/components/responses/throttled'
        '503':
          $ref: '#/components/responses/unavailable'
  /me/inbox/unread:
    get:
      operationId: count_unread
      summary: How many items of your inbox are unread
      tags:
      - Reminders
      security:
      - token:
        - read
      - session: []
      responses:
        '200':
          description: OK.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Unread'
          headers:
            ETag:
              $ref: '#/components/headers/ETag'
        '304':
          $ref: '#/components/responses/unchanged'
        '401':
          $ref: '#/components/responses/unauthenticated'
        '403':
          $ref: '#/components/responses/forbidden'
        '429':
          $ref: '#/components/responses/throttled'
        '503':
          $ref: '#/components/responses/unavailable'
      parameters:
      - $ref: '#/components/parameters/held'
  /me/inbox/read:
    post:
      operationId: mark_read
      summary: 'Mark items as read: with {}, all of them'
      tags:
      - Reminders
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/ItemsReadRequest'
        required: true
      security:
      - token:
        - play
      - session: []
      responses:
        '200':
          description: OK.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Unread'
        '400':
          $ref: '#/components/responses/invalid'
        '401':
          $ref: '#/components/responses/unauthenticated'
        '403':
          $ref: '#/components/responses/forbidden'
        '413':
          $ref: '#/components/responses/too_large'
        '429':
          $ref: '#/components/responses/throttled'
        '503':
          $ref: '#/components/responses/unavailable'
  /push/key:
    get:
      operationId: get_push_key
      summary: The site's public key for Web Push
      tags:
      - Reminders
      security:
      - token:
        - read
      - session: []
      - {}
      responses:
        '200':
          description: OK.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PushKey'
          headers:
            ETag:
              $ref: '#/components/headers/ETag'
        '304':
          $ref: '#/components/responses/unchanged'
        '401':
          $ref: '#/components/responses/unauthenticated'
        '403':
          $ref: '#/components/responses/forbidden'
        '404':
          $ref: '#/components/responses/not_found'
        '429':
          $ref: '#/components/responses/throttled'
        '503':
          $ref: '#/components/responses/unavailable'
      parameters:
      - $ref: '#/components/parameters/held'
  /push/subscriptions:
    get:
      operationId: list_push_subscriptions
      summary: The browsers that get your pushes
      parameters:
      - in: query
        name: limit
        schema:
          type: integer
          minimum: 1
        description: Results a page; at most 200 are sent.
      - in: query
        name: cursor
        schema:
          type: string
          minLength: 1
        description: As the last page's `next` gives it.
      - $ref: '#/components/parameters/held'
      tags:
      - Reminders
      security:
      - token:
        - account
      - session: []
      responses:
        '200':
          description: OK.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PushSubscriptionPage'
          headers:
            ETag:
              $ref: '#/components/headers/ETag'
        '304':
          $ref: '#/components/responses/unchanged'
        '400':
          $ref: '#/components/responses/invalid'
        '401':
          $ref: '#/components/responses/unauthenticated'
        '403':
          $ref: '#/components/responses/forbidden'
        '429':
          $ref: '#/components/responses/throttled'
        '503':
          $ref: '#/components/responses/unavailable'
    post:
      operationId: subscribe_to_push
      description: The subscription ends with the session or token that made it.
      summary: Have pushes sent to a browser, or change what it is sent
      tags:
      - Reminders
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/NewPushSubscriptionRequest'
        required: true
      security:
      - token:
        - account
      - session: []
      responses:
        '200':
          description: OK.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PushSubscription'
        '400':
          $ref: '#/components/responses/invalid'
        '401':
          $ref: '#/components/responses/unauthenticated'
        '403':
          $ref: '#/components/responses/forbidden'
        '404':
          $ref: '#/components/responses/not_found'
        '413':
          $ref: '#/components/responses/too_large'
        '429':
          $ref: '#/components/responses/throttled'
        '503':
          $ref: '#/components/responses/unavailable'
  /site/invitations/{code}:
    delete:
      operationId: revoke_site_invitation
      description: Those who have registered with it stay. For the site's staff.
      summary: Revoke an invitation
      parameters:
      - in: path
        name: code
        schema:
          type: string
        required: true
      tags:
      - Site
      security:
      - token:
        - organise
      - session: []
      responses:
        '204':
          description: Done.
        '401':
          $ref: '#/components/responses/unauthenticated'
        '403':
          $ref: '#/components/responses/forbidden'
        '404':
          $ref: '#/components/responses/not_found'
        '429':
          $ref: '#/components/responses/throttled'
        '503':
          $ref: '#/components/responses/unavailable'
  /tokens/{id}:
    delete:
      operationId: revoke_token
      summary: Revoke a token
      parameters:
      - in: path
        name: id
        schema:
          type: string
        required: true
      tags:
      - Accounts
      security:
      - token:
        - account
      - session: []
      responses:
        '204':
          description: Done.
        '401':
          $ref: '#/components/responses/unauthenticated'
        '403':
          $ref: '#/components/responses/forbidden'
        '404':
          $ref: '#/components/responses/not_found'
        '429':
          $ref: '#/components/responses/throttled'
        '503':
          $ref: '#/components/responses/unavailable'
  /apps/{id}:
    delete:
      operationId: delete_app
      description: Every token that it was given is revoked.
      summary: Delete an app of yours
      parameters:
      - in: path
        name: id
        schema:
          type: string
        required: true
      tags:
      - Accounts
      security:
      - token:
        - account
      - session: []
      responses:
        '204':
          description: Done.
        '401':
          $ref: '#/components/responses/unauthenticated'
        '403':
          $ref: '#/components/responses/forbidden'
        '404':
          $ref: '#/components/responses/not_found'
        '429':
          $ref: '#/components/responses/throttled'
        '503':
          $ref: '#/components/responses/unavailable'
  /apps/{id}/tokens:
    delete:
      operationId: revoke_app
      summary: Revoke all the tokens that you have given an app
      parameters:
      - in: path
        name: id
        schema:
          type: string
        required: true
      tags:
      - Accounts
      security:
      - token:
        - account
      - session: []
      responses:
        '204':
          description: Done.
        '401':
          $ref: '#/components/responses/unauthenticated'
        '403':
          $ref: '#/components/responses/forbidden'
        '404':
          $ref: '#/components/responses/not_found'
        '429':
          $ref: '#/components/responses/throttled'
        '503':
          $ref: '#/components/responses/unavailable'
  /variants/{id}:
    get:
      operationId: get_variant
      summary: One game's rules, and where its piles lie
      parameters:
      - in: path
        name: id
        schema:
          type: string
        required: true
      - $ref: '#/components/parameters/held'
      tags:
      - Variants
      security:
      - token:
        - read
      - session: []
      - {}
      responses:
        '200':
          description: OK.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ArrangedVariant'
          headers:
            ETag:
              $ref: '#/components/headers/ETag'
        '304':
          $ref: '#/components/responses/unchanged'
        '401':
          $ref: '#/components/responses/unauthenticated'
        '403':
          $ref: '#/components/responses/forbidden'
        '404':
          $ref: '#/components/responses/not_found'
        '429':
          $ref: '#/components/responses/throttled'
        '503':
          $ref: '#/components/responses/unavailable'
  /me/starred/{variant}:
    put:
      operationId: star_variant
      description: Doing so again changes nothing.
      summary: Star a game, so that the site lists it first
      parameters:
      - in: path
        name: variant
        schema:
          type: string
        description: An id from `/variants`.
        required: true
      tags:
      - Variants
      security:
      - token:
        - play
      - session: []
      responses:
        '204':
          description: Done.
        '401':
          $ref: '#/components/responses/unauthenticated'
        '403':
          $ref: '#/components/responses/forbidden'
        '404':
          $ref: '#/components/responses/not_found'
        '429':
          $ref: '#/components/responses/throttled'
        '503':
          $ref: '#/components/responses/unavailable'
    delete:
      operationId: unstar_variant
      summary: Take your star off a game, if it has one
      parameters:
      - in: path
        name: variant
        schema:
          type: string
        description: An id from `/variants`.
        required: true
      tags:
      - Variants
      security:
      - token:
        - play
      - session: []
      responses:
        '204':
          description: Done.
        '401':
          $ref: '#/components/responses/unauthenticated'
        '403':
          $ref: '#/components/responses/forbidden'
        '404':
          $ref: '#/components/responses/not_found'
        '429':
          $ref: '#/components/responses/throttled'
        '503':
          $ref: '#/components/responses/unavailable'
  /games/{id}:
    get:
      operationId: get_game
      summary: A game as it stands, or as it stood after event at
      parameters:
      - in: path
        name: id
        schema:
          type: string
        required: true
      - in: query
        name: at
        schema:
          type: integer
          maximum: 2147483647
          minimum: 0
        description: An event's `seq`.
      - $ref: '#/components/parameters/held'
      tags:
      - Playing
      security:
      - token:
        - read
      - session: []
      - {}
      responses:
        '200':
          description: OK.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Game'
          headers:
            ETag:
              $ref: '#/components/headers/ETag'
        '304':
          $ref: '#/components/responses/unchanged'
        '400':
          $ref: '#/components/responses/invalid'
        '401':
          $ref: '#/components/responses/unauthenticated'
        '403':
          $ref: '#/components/responses/forbidden_or_sealed'
        '404':
          $ref: '#/components/responses/not_found'
        '429':
          $ref: '#/components/responses/throttled'
        '503':
          $ref: '#/components/responses/unavailable'
  /games/{id}/moves:
    post:
      operationId: make_moves
      description: With `seq`, sending them again is safe. In a competition, the moves
        before a refused one are kept if they turned up a card that you had not seen.
        The refusal then gives the new `seq`.
      summary: Make moves, all or none
      parameters:
      - in: path
        name: id
        schema:
          type: string
        required: true
      tags:
      - Playing
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/Moves'
        required: true
      security:
      - token:
        - play
      - session: []
      responses:
        '200':
          description: OK.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Game'
        '400':
          $ref: '#/components/responses/bad_notation_or_invalid'
        '401':
          $ref: '#/components/responses/unauthenticated'
        '403':
          $ref: '#/components/responses/forbidden_or_sealed'
        '404':
          $ref: '#/components/responses/not_found'
        '409':
          $ref: '#/components/responses/game_over_or_stale'
        '413':
          $ref: '#/components/responses/too_large'
        '422':
          $ref: '#/components/responses/illegal_move'
        '429':
          $ref: '#/components/responses/throttled'
        '503':
          $ref: '#/components/responses/unavailable'
  /games/{id}/pause:
    post:
      operationId: pause_game
      description: In a competition this is `forbidden`. Nothing is added if the clock
        is not running. A pause makes nobody's `seq` stale.
      summary: Stop the clock until the game's next event
      parameters:
      - in: path
        name: id
        schema:
          type: string
        required: true
      tags:
      - Playing
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/PauseRequest'
        required: true
      security:
      - token:
        - play
      - session: []
      responses:
        '200':
          description: OK.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Game'
        '400':
          $ref: '#/components/responses/invalid'
        '401':
          $ref: '#/components/responses/unauthenticated'
        '403':
          $ref: '#/components/responses/forbidden_or_sealed'
        '404':
          $ref: '#/components/responses/not_found'
        '409':
          $ref: '#/components/responses/game_over'
        '413':
          $ref: '#/components/responses/too_large'
        '429':
          $ref: '#/components/responses/throttled'
        '503':
          $ref: '#/components/responses/unavailable'
  /games/{id}/resume:
    post:
      operationId: resume_game
      summary: Start a paused game's clock again, as a move would
      parameters:
      - in: path
        name: id
        schema:
          type: string
        required: true
      tags:
      - Playing
      security:
      - token:
        - play
      - session: []
      responses:
        '200':
          description: OK.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Game'
        '401':
          $ref: '#/components/responses/unauthenticated'
        '403':
          $ref: '#/components/responses/forbidden_or_sealed'
        '404':
          $ref: '#/components/responses/not_found'
        '409':
          $ref: '#/components/responses/game_over'
        '429':
          $ref: '#/components/responses/throttled'
        '503':
          $ref: '#/components/responses/unavailable'
  /games/{id}/branch:
    post:
      operationId: branch_game
      summary: Play on from a position of a finished game, as a new practice game
      parameters:
      - in: path
        name: id
        schema:
          type: string
        required: true
      tags:
      - Playing
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/AtRequest'
        required: true
      security:
      - token:
        - play
      - session: []
      responses:
        '201':
          description: Created.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Game'
        '400':
          $ref: '#/components/responses/invalid'
        '401':
          $ref: '#/components/responses/unauthenticated'
        '403':
          $ref: '#/components/responses/forbidden_or_sealed'
        '404':
          $ref: '#/components/responses/not_found'
        '409':
          $ref: '#/components/responses/game_over_or_not_over'
        '413':
          $ref: '#/components/responses/too_large'
        '429':
          $ref: '#/components/responses/throttled'
        '503':
          $ref: '#/components/responses/unavailable'
  /games/{id}/challenge:
    post:
      operationId: challenge_game
      description: While your game is unfinished, asking again gives the same one.
        If you have played the deal before, the new game is `practice`.
      summary: Play a finished game's deal, with that game as your rival
      parameters:
      - in: path
        name: id
        schema:
          type: string
        required: true
      tags:
      - Playing
      security:
      - token:
        - play
      - session: []
      responses:
        '200':
          description: OK.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Game'
        '201':
          description: Created.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Game'
        '401':
          $ref: '#/components/responses/unauthenticated'
        '403':
          $ref: '#/components/responses/forbidden_or_sealed'
        '404':
          $ref: '#/components/responses/not_found'
        '409':
          $ref: '#/components/responses/not_over'
        '429':
          $ref: '#/components/responses/throttled'
        '503':
          $ref: '#/components/responses/unavailable'
  /games/{id}/restart:
    post:
      operationId: restart_game
      description: An active game is resigned first.
      summary: Play your game's deal again, as a new practice game
      parameters:
      - in: path
        name: id
        schema:
          type: string
        required: true
      tags:
      - Playing
      security:
      - token:
        - play
      - session: []
      responses:
        '201':
          description: Created.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Game'
        '401':
          $ref: '#/components/responses/unauthenticated'
        '403':
          $ref: '#/components/responses/forbidden_or_sealed'
        '404':
          $ref: '#/components/responses/not_found'
        '429':
          $ref: '#/components/responses/throttled'
        '503':
          $ref: '#/components/responses/unavailable'
  /games/{id}/events:
    get:
      operationId: list_events
      summary: A game's log
      parameters:
      - in: path
        name: id
        schema:
          type: string
        required: true
      - in: query
        name: limit
        schema:
          type: integer
          minimum: 1
        description: Results a page; at most 200 are sent.
      - in: query
        name: after
        schema:
          type: integer
          maximum: 2147483647
          minimum: -1
          default: -1
      - $ref: '#/components/parameters/held'
      tags:
      - Replays
      security:
      - token:
        - read
      - session: []
      - {}
      responses:
        '200':
          description: OK.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/EventPage'
          headers:
            ETag:
              $ref: '#/components/headers/ETag'
        '304':
          $ref: '#/components/responses/unchanged'
        '400':
          $ref: '#/components/responses/invalid'
        '401':
          $ref: '#/components/responses/unauthenticated'
        '403':
          $ref: '#/components/responses/forbidden_or_sealed'
        '404':
          $ref: '#/components/responses/not_found'
        '429':
          $ref: '#/components/responses/throttled'
        '503':
          $ref: '#/components/responses/unavailable'
  /games/{id}/frames:
    get:
      operationId: list_frames
      summary: 'A game''s log with the piles after each event: a replay that needs
        no engine'
      parameters:
      - in: path
        name: id
        schema:
          type: string
        required: true
      - in: query
        name: limit
        schema:
          type: integer
          minimum: 1
        description: Results a page; at most 200 are sent.
      - in: query
        name: after
        schema:
          type: integer
          maximum: 2147483647
          minimum: -1
          default: -1
      - $ref: '#/components/parameters/held'
      tags:
      - Replays
      security:
      - token:
        - read
      - session: []
      - {}
      responses:
        '200':
          description: OK.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/FramePage'
          headers:
            ETag:
              $ref: '#/components/headers/ETag'
        '304':
          $ref: '#/components/responses/unchanged'
        '400':
          $ref: '#/components/responses/invalid'
        '401':
          $ref: '#/components/responses/unauthenticated'
        '403':
          $ref: '#/components/responses/forbidden_or_sealed'
        '404':
          $ref: '#/components/responses/not_found'
        '429':
          $ref: '#/components/responses/throttled'
        '503':
          $ref: '#/components/responses/unavailable'
  /players/{name}/games:
    get:
      operationId: list_player_games
      summary: A player's finished, unsealed games, newest first
      parameters:
      - in: path
        name: name
        schema:
          type: string
        description: A player's name, in any case.
        required: true
      - in: query
        name: since
        schema:
          type: string
          format: date-time
        description: Games created then, or later.
      - in: query
        name: until
        schema:
          type: string
          format: date-time
        description: Games created before then.
      - in: query
        name: status
        schema:
          enum:
          - active
          - won
          - lost
          type: string
          minLength: 1
      - in: query
        name: variant
        schema:
          type: string
          minLength: 1
        description: A variant's id.
      - in: query
        name: kind
        schema:
          enum:
          - casual
          - daily
          - duel
          - race
          - tournament
          - attempt
          - challenge
          - practice
          - import
          type: string
          minLength: 1
        description: A game's `kind`, or an attempt's kind of contest.
      - in: query
        name: limit
        schema:
          type: integer
          minimum: 1
        description: Results a page; at most 200 are sent.
      - in: query
        name: cursor
        schema:
          type: string
          minLength: 1
        description: As the last page's `next` gives it.
      - $ref: '#/components/parameters/held'
      tags:
      - Replays
      security:
      - token:
        - read
      - session: []
      - {}
      responses:
        '200':
          description: OK.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/GameSummaryPage'
          headers:
            ETag:
              $ref: '#/components/headers/ETag'
        '304':
          $ref: '#/components/responses/unchanged'
        '400':
          $ref: '#/components/responses/invalid'
        '401':
          $ref: '#/components/responses/unauthenticated'
        '403':
          $ref: '#/components/responses/forbidden'
        '404':
          $ref: '#/components/responses/not_found'
        '429':
          $ref: '#/components/responses/throttled'
        '503':
          $ref: '#/components/responses/unavailable'
  /games/{id}/export:
    get:
      operationId: export_game
      description: Until it is over and unsealed, the file hides the deal.
      summary: A game as a text file
      parameters:
      - in: path
        name: id
        schema:
          type: string
        required: true
      - $ref: '#/components/parameters/held'
      tags:
      - Files
      security:
      - token:
        - read
      - session: []
      - {}
      responses:
        '200':
          description: A file.
          content:
            text/plain:
              schema:
                type: string
                examples:
                - |
                  [Version "1"]
                  [Variant "usk"]
                  [Seed "4"]

                  Moves:
                  1. t2-t4
          headers:
            ETag:
              $ref: '#/components/headers/ETag'
        '304':
          $ref: '#/components/responses/unchanged'
        '401':
          $ref: '#/components/responses/unauthenticated'
        '403':
          $ref: '#/components/responses/forbidden_or_sealed'
        '404':
          $ref: '#/components/responses/not_found'
        '429':
          $ref: '#/components/responses/throttled'
        '503':
          $ref: '#/components/responses/unavailable'
  /players/{name}/games.ndjson:
    get:
      operationId: export_player_games
      summary: A player's finished, unsealed games with their moves, one a line, oldest
        first
      parameters:
      - in: path
        name: name
        schema:
          type: string
        description: A player's name, in any case.
        required: true
      - in: query
        name: since
        schema:
          type: string
          format: date-time
        description: Games created then, or later.
      - in: query
        name: until
        schema:
          type: string
          format: date-time
        description: Games created before then.
      - in: query
        name: status
        schema:
          enum:
          - active
          - won
          - lost
          type: string
          minLength: 1
      - in: query
        name: variant
        schema:
          type: string
          minLength: 1
        description: A variant's id.
      - in: query
        name: kind
        schema:
          enum:
          - casual
          - daily
          - duel
          - race
          - tournament
          - attempt
          - challenge
          - practice
          - import
          type: string
          minLength: 1
        description: A game's `kind`, or an attempt's kind of contest.
      tags:
      - Files
      security:
      - token:
        - read
      - session: []
      - {}
      responses:
        '200':
          description: One of these a line.
          content:
            application/x-ndjson:
              schema:
                $ref: '#/components/schemas/GameRecord'
        '400':
          $ref: '#/components/responses/invalid'
        '401':
          $ref: '#/components/responses/unauthenticated'
        '403':
          $ref: '#/components/responses/forbidden'
        '404':
          $ref: '#/components/responses/not_found'
        '429':
          $ref: '#/components/responses/throttled'
        '503':
          $ref: '#/components/responses/unavailable'
  /games/{id}/hints:
    get:
      operationId: list_hints
      summary: The hints that you asked for in this game, newest first
      parameters:
      - in: path
        name: id
        schema:
          type: string
        required: true
      - in: query
        name: limit
        schema:
          type: integer
          minimum: 1
        description: Results a page; at most 200 are sent.
      - in: query
        name: cursor
        schema:
          type: string
          minLength: 1
        description: As the last page's `next` gives it.
      - $ref: '#/components/parameters/held'
      tags:
      - Solver
      security:
      - token:
        - read
      - session: []
      responses:
        '200':
          description: OK.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/HintPage'
          headers:
            ETag:
              $ref: '#/components/headers/ETag'
        '304':
          $ref: '#/components/responses/unchanged'
        '400':
          $ref: '#/components/responses/invalid'
        '401':
          $ref: '#/components/responses/unauthenticated'
        '403':
          $ref: '#/components/responses/forbidden_or_sealed'
        '404':
          $ref: '#/components/responses/not_found'
        '429':
          $ref: '#/components/responses/throttled'
        '503':
          $ref: '#/components/responses/unavailable'
    post:
      operationId: ask_for_hint
      description: It is an event in the log, and marks the game as assisted.
      summary: Ask for a hint
      parameters:
      - in: path
        name: id
        schema:
          type: string
        required: true
      tags:
      - Solver
      security:
      - token:
        - play
      - session: []
      responses:
        '202':
          description: Accepted.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Hint'
        '401':
          $ref: '#/components/responses/unauthenticated'
        '403':
          $ref: '#/components/responses/forbidden_or_sealed'
        '404':
          $ref: '#/components/responses/not_found'
        '409':
          $ref: '#/components/responses/game_over'
        '429':
          $ref: '#/components/responses/throttled'
        '503':
          $ref: '#/components/responses/unavailable'
  /games/{id}/analysis:
    get:
      operationId: get_analysis
      summary: A finished game's analysis, once someone has asked for it
      parameters:
      - in: path
        name: id
        schema:
          type: string
        required: true
      - $ref: '#/components/parameters/held'
      tags:
      - Solver
      security:
      - token:
        - read
      - session: []
      - {}
      responses:
        '200':
          description: OK.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Analysis'
          headers:
            ETag:
              $ref: '#/components/headers/ETag'
        '304':
          $ref: '#/components/responses/unchanged'
        '401':
          $ref: '#/components/responses/unauthenticated'
        '403':
          $ref: '#/components/responses/forbidden_or_sealed'
        '404':
          $ref: '#/components/responses/not_found'
        '409':
          $ref: '#/components/responses/not_over'
        '429':
          $ref: '#/components/responses/throttled'
        '503':
          $ref: '#/components/responses/unavailable'
    post:
      operationId: ask_for_analysis
      summary: Ask the solver to judge a finished game
      parameters:
      - in: path
        name: id
        schema:
          type: string
        required: true
      tags:
      - Solver
      security:
      - token:
        - play
      - session: []
      responses:
        '202':
          description: Accepted.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Analysis'
        '401':
          $ref: '#/components/responses/unauthenticated'
        '403':
          $ref: '#/components/responses/forbidden_or_sealed'
        '404':
          $ref: '#/components/responses/not_found'
        '409':
          $ref: '#/components/responses/not_over'
        '429':
          $ref: '#/components/responses/throttled'
        '503':
          $ref: '#/components/responses/unavailable'
  /games/{id}/retry:
    get:
      operationId: get_retry
      summary: That puzzle's id once it is made, or why there is none
      parameters:
      - in: path
        name: id
        schema:
          type: string
        required: true
      - $ref: '#/components/parameters/held'
      tags:
      - Solver
      security:
      - token:
        - read
      - session: []
      responses:
        '200':
          description: OK.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Retry'
          headers:
            ETag:
              $ref: '#/components/headers/ETag'
        '304':
          $ref: '#/components/responses/unchanged'
        '401':
          $ref: '#/components/responses/unauthenticated'
        '403':
          $ref: '#/components/responses/forbidden_or_sealed'
        '404':
          $ref: '#/components/responses/not_found'
        '409':
          $ref: '#/components/responses/not_over'
        '429':
          $ref: '#/components/responses/throttled'
        '503':
          $ref: '#/components/responses/unavailable'
    post:
      operationId: ask_for_retry
      summary: Have a puzzle made of the move that lost a game of yours
      parameters:
      - in: path
        name: id
        schema:
          type: string
        required: true
      tags:
      - Solver
      security:
      - token:
        - play
      - session: []
      responses:
        '202':
          description: Accepted.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Retry'
        '400':
          $ref: '#/components/responses/invalid'
        '401':
          $ref: '#/components/responses/unauthenticated'
        '403':
          $ref: '#/components/responses/forbidden_or_sealed'
        '404':
          $ref: '#/components/responses/not_found'
        '409':
          $ref: '#/components/responses/not_over'
        '429':
          $ref: '#/components/responses/throttled'
        '503':
          $ref: '#/components/responses/unavailable'
  /puzzles/{id}:
    get:
      operationId: get_puzzle
      summary: One puzzle
      parameters:
      - in: path
        name: id
        schema:
          type: string
        required: true
      - $ref: '#/components/parameters/held'
      tags:
      - Puzzles
      security:
      - token:
        - read
      - session: []
      - {}
      responses:
        '200':
          description: OK.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Puzzle'
          headers:
            ETag:
              $ref: '#/components/headers/ETag'
        '304':
          $ref: '#/components/responses/unchanged'
        '401':
          $ref: '#/components/responses/unauthenticated'
        '403':
          $ref: '#/components/responses/forbidden'
        '404':
          $ref: '#/components/responses/not_found'
        '429':
          $ref: '#/components/responses/throttled'
        '503':
          $ref: '#/components/responses/unavailable'
  /puzzles/{id}/answer:
    post:
      operationId: answer_puzzle
      description: You may try again, but only the first try counts.
      summary: Give the move that keeps the win
      parameters:
      - in: path
        name: id
        schema:
          type: string
        required: true
      tags:
      - Puzzles
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/PuzzleMoveRequest'
        required: true
      security:
      - token:
        - play
      - session: []
      responses:
        '200':
          description: OK.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PuzzleOutcome'
        '400':
          $ref: '#/components/responses/bad_notation_or_invalid'
        '401':
          $ref: '#/components/responses/unauthenticated'
        '403':
          $ref: '#/components/responses/forbidden'
        '404':
          $ref: '#/components/responses/not_found'
        '413':
          $ref: '#/components/responses/too_large'
        '422':
          $ref: '#/components/responses/illegal_move'
        '429':
          $ref: '#/components/responses/throttled'
        '503':
          $ref: '#/components/responses/unavailable'
  /games/{id}/animation:
    get:
      operationId: get_animation
      summary: Whether a game's GIF is ready, and where it is
      parameters:
      - in: path
        name: id
        schema:
          type: string
        required: true
      - $ref: '#/components/parameters/held'
      tags:
      - Replays
      security:
      - token:
        - read
      - session: []
      - {}
      responses:
        '200':
          description: OK.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Animation'
          headers:
            ETag:
              $ref: '#/components/headers/ETag'
        '304':
          $ref: '#/components/responses/unchanged'
        '401':
          $ref: '#/components/responses/unauthenticated'
        '403':
          $ref: '#/components/responses/forbidden_or_sealed'
        '404':
          $ref: '#/components/responses/not_found'
        '429':
          $ref: '#/components/responses/throttled'
        '503':
          $ref: '#/components/responses/unavailable'
    post:
      operationId: ask_for_animation
      description: A job does it, so poll until it is `done`.
      summary: Have a finished game made into a GIF
      parameters:
      - in: path
        name: id
        schema:
          type: string
        required: true
      tags:
      - Replays
      security:
      - token:
        - play
      - session: []
      responses:
        '202':
          description: Accepted.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Animation'
        '401':
          $ref: '#/components/responses/unauthenticated'
        '403':
          $ref: '#/components/responses/forbidden_or_sealed'
        '404':
          $ref: '#/components/responses/not_found'
        '409':
          $ref: '#/components/responses/not_over'
        '429':
          $ref: '#/components/responses/throttled'
        '503':
          $ref: '#/components/responses/unavailable'
  /clubs/{id}:
    get:
      operationId: get_club
      description: Its organiser and co-organisers also see its `invite`.
      summary: One of your clubs
      parameters:
      - in: path
        name: id
        schema:
          type: string
        required: true
      - $ref: '#/components/parameters/held'
      tags:
      - Clubs
      security:
      - token:
        - read
      - session: []
      responses:
        '200':
          description: OK.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Club'
          headers:
            ETag:
              $ref: '#/components/headers/ETag'
        '304':
          $ref: '#/components/responses/unchanged'
        '401':
          $ref: '#/components/responses/unauthenticated'
        '403':
          $ref: '#/components/responses/forbidden'
        '404':
          $ref: '#/components/responses/not_found'
        '429':
          $ref: '#/components/responses/throttled'
        '503':
          $ref: '#/components/responses/unavailable'
    patch:
      operationId: change_club
      summary: Rename or describe the club, pin a notice, or as its organiser hand
        it over
      parameters:
      - in: path
        name: id
        schema:
          type: string
        required: true
      tags:
      - Clubs
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/PatchedClubChangeRequest'
        required: true
      security:
      - token:
        - organise
      - session: []
      responses:
        '200':
          description: OK.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Club'
        '400':
          $ref: '#/components/responses/invalid'
        '401':
          $ref: '#/components/responses/unauthenticated'
        '403':
          $ref: '#/components/responses/forbidden'
        '404':
          $ref: '#/components/responses/not_found'
        '413':
          $ref: '#/components/responses/too_large'
        '429':
          $ref: '#/components/responses/throttled'
        '503':
          $ref: '#/components/responses/unavailable'
  /clubs/{id}/invite:
    post:
      operationId: renew_invitation
      description: The old one stops working.
      summary: Make a new invitation
      parameters:
      - in: path
        name: id
        schema:
          type: string
        required: true
      tags:
      - Clubs
      security:
      - token:
        - organise
      - session: []
      responses:
        '200':
          description: OK.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Club'
        '401':
          $ref: '#/components/responses/unauthenticated'
        '403':
          $ref: '#/components/responses/forbidden'
        '404':
          $ref: '#/components/responses/not_found'
        '429':
          $ref: '#/components/responses/throttled'
        '503':
          $ref: '#/components/responses/unavailable'
    delete:
      operationId: withdraw_invitation
      summary: Withdraw the invitation
      parameters:
      - in: path
        name: id
        schema:
          type: string
        required: true
      tags:
      - Clubs
      security:
      - token:
        - organise
      - session: []
      responses:
        '204':
          description: Done.
        '401':
          $ref: '#/components/responses/unauthenticated'
        '403':
          $ref: '#/components/responses/forbidden'
        '404':
          $ref: '#/components/responses/not_found'
        '429':
          $ref: '#/components/responses/throttled'
        '503':
          $ref: '#/components/responses/unavailable'
  /clubs/{id}/members:
    get:
      operationId: list_members
      summary: A club's members
      parameters:
      - in: path
        name: id
        schema:
          type: string
        required: true
      - in: query
        name: limit
        schema:
          type: integer
          minimum: 1
        description: Results a page; at most 200 are sent.
      - in: query
        name: offset
        schema:
          type: integer
          maximum: 2147483648
          minimum: 0
          format: int64
          default: 0
      - $ref: '#/components/parameters/held'
      tags:
      - Clubs
      security:
      - token:
        - read
      - session: []
      responses:
        '200':
          description: OK.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PlayerPage'
          headers:
            ETag:
              $ref: '#/components/headers/ETag'
        '304':
          $ref: '#/components/responses/unchanged'
        '400':
          $ref: '#/components/responses/invalid'
        '401':
          $ref: '#/components/responses/unauthenticated'
        '403':
          $ref: '#/components/responses/forbidden'
        '404':
          $ref: '#/components/responses/not_found'
        '429':
          $ref: '#/components/responses/throttled'
        '503':
          $ref: '#/components/responses/unavailable'
  /clubs/{id}/members/{name}:
    delete:
      operationId: remove_member
      description: The last member to leave closes the club, and its seasons and tournaments
        go with it. While it has an unfinished tournament, that needs `close=true`.
      summary: Leave a club or, as one who organises it, remove a member
      parameters:
      - in: path
        name: id
        schema:
          type: string
        required: true
      - in: path
        name: name
        schema:
          type: string
        description: A player's name, in any case.
        required: true
      - in: query
        name: close
        schema:
          type:
          - boolean
          - 'null'
        description: Whether the last member's leaving may close the club. Without
          it, it may unless the club has an unfinished tournament.
      tags:
      - Clubs
      security:
      - token:
        - organise
      - session: []
      responses:
        '204':
          description: Done.
        '400':
          $ref: '#/components/responses/invalid'
        '401':
          $ref: '#/components/responses/unauthenticated'
        '403':
          $ref: '#/components/responses/forbidden'
        '404':
          $ref: '#/components/responses/not_found'
        '429':
          $ref: '#/components/responses/throttled'
        '503':
          $ref: '#/components/responses/unavailable'
  /clubs/{id}/co-organisers/{name}:
    post:
      operationId: name_co_organiser
      summary: Let a member run the club with you, as its organiser
      parameters:
      - in: path
        name: id
        schema:
          type: string
        required: true
      - in: path
        name: name
        schema:
          type: string
        description: A player's name, in any case.
        required: true
      tags:
      - Clubs
      security:
      - token:
        - organise
      - session: []
      responses:
        '200':
          description: OK.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Club'
        '400':
          $ref: '#/components/responses/invalid'
        '401':
          $ref: '#/components/responses/unauthenticated'
        '403':
          $ref: '#/components/responses/forbidden'
        '404':
          $ref: '#/components/responses/not_found'
        '429':
          $ref: '#/components/responses/throttled'
        '503':
          $ref: '#/components/responses/unavailable'
    delete:
      operationId: dismiss_co_organiser
      summary: Make a co-organiser a plain member again, or step down yourself
      parameters:
      - in: path
        name: id
        schema:
          type: string
        required: true
      - in: path
        name: name
        schema:
          type: string
        description: A player's name, in any case.
        required: true
      tags:
      - Clubs
      security:
      - token:
        - organise
      - session: []
      responses:
        '204':
          description: Done.
        '401':
          $ref: '#/components/responses/unauthenticated'
        '403':
          $ref: '#/components/responses/forbidden'
        '404':
          $ref: '#/components/responses/not_found'
        '429':
          $ref: '#/components/responses/throttled'
        '503':
          $ref: '#/components/responses/unavailable'
  /clubs/{id}/bars:
    get:
      operationId: list_barred
      summary: Those who may not rejoin a club that you organise
      parameters:
      - in: path
        name: id
        schema:
          type: string
        required: true
      - in: query
        name: limit
        schema:
          type: integer
          minimum: 1
        description: Results a page; at most 200 are sent.
      - in: query
        name: offset
        schema:
          type: integer
          maximum: 2147483648
          minimum: 0
          format: int64
          default: 0
      - $ref: '#/components/parameters/held'
      tags:
      - Clubs
      security:
      - token:
        - organise
      - session: []
      responses:
        '200':
          description: OK.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PlayerPage'
          headers:
            ETag:
              $ref: '#/components/headers/ETag'
        '304':
          $ref: '#/components/responses/unchanged'
        '400':
          $ref: '#/components/responses/invalid'
        '401':
          $ref: '#/components/responses/unauthenticated'
        '403':
          $ref: '#/components/responses/forbidden'
        '404':
          $ref: '#/components/responses/not_found'
        '429':
          $ref: '#/components/responses/throttled'
        '503':
          $ref: '#/components/responses/unavailable'
  /clubs/{id}/bars/{name}:
    post:
      operationId: bar_member
      summary: Bar a member, who is removed, or a former member from rejoining
      parameters:
      - in: path
        name: id
        schema:
          type: string
        required: true
      - in: path
        name: name
        schema:
          type: string
        description: A player's name, in any case.
        required: true
      tags:
      - Clubs
      security:
      - token:
        - organise
      - session: []
      responses:
        '204':
          description: Done.
        '401':
          $ref: '#/components/responses/unauthenticated'
        '403':
          $ref: '#/components/responses/forbidden'
        '404':
          $ref: '#/components/responses/not_found'
        '429':
          $ref: '#/components/responses/throttled'
        '503':
          $ref: '#/components/responses/unavailable'
    delete:
      operationId: lift_bar
      summary: Let them rejoin by the invitation
      parameters:
      - in: path
        name: id
        schema:
          type: string
        required: true
      - in: path
        name: name
        schema:
          type: string
        description: A player's name, in any case.
        required: true
      tags:
      - Clubs
      security:
      - token:
        - organise
      - session: []
      responses:
        '204':
          description: Done.
        '401':
          $ref: '#/components/responses/unauthenticated'
        '403':
          $ref: '#/components/responses/forbidden'
        '404':
          $ref: '#/components/responses/not_found'
        '429':
          $ref: '#/components/responses/throttled'
        '503':
          $ref: '#/components/responses/unavailable'
  /invitations/{invite}:
    get:
      operationId: get_invitation
      summary: The club that an invitation is to
      parameters:
      - in: path
        name: invite
        schema:
          type: string
        description: A club's `invite`.
        required: true
      - $ref: '#/components/parameters/held'
      tags:
      - Clubs
      security:
      - token:
        - read
      - session: []
      - {}
      responses:
        '200':
          description: OK.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Invitation'
          headers:
            ETag:
              $ref: '#/components/headers/ETag'
        '304':
          $ref: '#/components/responses/unchanged'
        '401':
          $ref: '#/components/responses/unauthenticated'
        '403':
          $ref: '#/components/responses/forbidden'
        '404':
          $ref: '#/components/responses/not_found'
        '429':
          $ref: '#/components/responses/throttled'
        '503':
          $ref: '#/components/responses/unavailable'
    post:
      operationId: accept_invitation
      summary: Accept an invitation
      parameters:
      - in: path
        name: invite
        schema:
          type: string
        description: A club's `invite`.
        required: true
      tags:
      - Clubs
      security:
      - token:
        - play
      - session: []
      responses:
        '200':
          description: OK.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Club'
        '401':
          $ref: '#/components/responses/unauthenticated'
        '403':
          $ref: '#/components/responses/forbidden'
        '404':
          $ref: '#/components/responses/not_found'
        '429':
          $ref: '#/components/responses/throttled'
        '503':
          $ref: '#/components/responses/unavailable'
  /cases/{id}:
    get:
      operationId: get_case
      summary: One case
      parameters:
      - in: path
        name: id
        schema:
          type: string
        required: true
      - in: query
        name: club
        schema:
          type: string
          minLength: 1
          pattern: ^[-a-zA-Z0-9_]+$
        description: As this club's organiser.
      - in: query
        name: event
        schema:
          type: string
          minLength: 1
          maxLength: 60
        description: As the organiser of `tournaments/{id}`.
      - $ref: '#/components/parameters/held'
      tags:
      - Moderation
      security:
      - token:
        - organise
      - session: []
      responses:
        '200':
          description: OK.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Case'
          headers:
            ETag:
              $ref: '#/components/headers/ETag'
        '304':
          $ref: '#/components/responses/unchanged'
        '400':
          $ref: '#/components/responses/invalid'
        '401':
          $ref: '#/components/responses/unauthenticated'
        '403':
          $ref: '#/components/responses/forbidden'
        '404':
          $ref: '#/components/responses/not_found'
        '429':
          $ref: '#/components/responses/throttled'
        '503':
          $ref: '#/components/responses/unavailable'
  /cases/{id}/ruling:
    post:
      operationId: rule_on_case
      description: A club's ruling holds within the club only.
      summary: Clear a result, or disqualify it
      parameters:
      - in: path
        name: id
        schema:
          type: string
        required: true
      - in: query
        name: club
        schema:
          type: string
          minLength: 1
          pattern: ^[-a-zA-Z0-9_]+$
        description: As this club's organiser.
      - in: query
        name: event
        schema:
          type: string
          minLength: 1
          maxLength: 60
        description: As the organiser of `tournaments/{id}`.
      tags:
      - Moderation
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/NewRulingRequest'
        required: true
      security:
      - token:
        - organise
      - session: []
      responses:
        '200':
          description: OK.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Case'
        '400':
          $ref: '#/components/responses/invalid'
        '401':
          $ref: '#/components/responses/unauthenticated'
        '403':
          $ref: '#/components/responses/forbidden'
        '404':
          $ref: '#/components/responses/not_found'
        '413':
          $ref: '#/components/responses/too_large'
        '429':
          $ref: '#/components/responses/throttled'
        '503':
          $ref: '#/components/responses/unavailable'
  /me/following/{name}:
    post:
      operationId: follow_player
      description: They are not told, and doing so again changes nothing.
      summary: Follow a registered player
      parameters:
      - in: path
        name: name
        schema:
          type: string
        description: A player's name, in any case.
        required: true
      tags:
      - Friends
      security:
      - token:
        - play
      - session: []
      responses:
        '204':
          description: Done.
        '400':
          $ref: '#/components/responses/invalid'
        '401':
          $ref: '#/components/responses/unauthenticated'
        '403':
          $ref: '#/components/responses/forbidden'
        '404':
          $ref: '#/components/responses/not_found'
        '429':
          $ref: '#/components/responses/throttled'
        '503':
          $ref: '#/components/responses/unavailable'
    delete:
      operationId: unfollow_player
      summary: Stop following a player, if you do
      parameters:
      - in: path
        name: name
        schema:
          type: string
        description: A player's name, in any case.
        required: true
      tags:
      - Friends
      security:
      - token:
        - play
      - session: []
      responses:
        '204':
          description: Done.
        '401':
          $ref: '#/components/responses/unauthenticated'
        '403':
          $ref: '#/components/responses/forbidden'
        '404':
          $ref: '#/components/responses/not_found'
        '429':
          $ref: '#/components/responses/throttled'
        '503':
          $ref: '#/components/responses/unavailable'
  /me/blocks/{name}:
    post:
      operationId: block_player
      description: They are not told. If you follow them, that ends.
      summary: Stop a player from challenging you, following you or being matched
        with you
      parameters:
      - in: path
        name: name
        schema:
          type: string
        description: A player's name, in any case.
        required: true
      tags:
      - Friends
      security:
      - token:
        - play
      - session: []
      responses:
        '204':
          description: Done.
        '400':
          $ref: '#/components/responses/invalid'
        '401':
          $ref: '#/components/responses/unauthenticated'
        '403':
          $ref: '#/components/responses/forbidden'
        '404':
          $ref: '#/components/responses/not_found'
        '429':
          $ref: '#/components/responses/throttled'
        '503':
          $ref: '#/components/responses/unavailable'
    delete:
      operationId: unblock_player
      summary: Lift your block of a player, if there is one
      parameters:
      - in: path
        name: name
        schema:
          type: string
        description: A player's name, in any case.
        required: true
      tags:
      - Friends
      security:
      - token:
        - play
      - session: []
      responses:
        '204':
          description: Done.
        '401':
          $ref: '#/components/responses/unauthenticated'
        '403':
          $ref: '#/components/responses/forbidden'
        '404':
          $ref: '#/components/responses/not_found'
        '429':
          $ref: '#/components/responses/throttled'
        '503':
          $ref: '#/components/responses/unavailable'
  /ratings/{variant}:
    get:
      operationId: list_ratings
      summary: A game's best players, of those with a rated duel in the last 30 days
      parameters:
      - in: path
        name: variant
        schema:
          type: string
        description: An id from `/variants`.
        required: true
        examples:
          Usk:
            value: usk
            summary: usk
      - in: query
        name: limit
        schema:
          type: integer
          minimum: 1
        description: Results a page; at most 200 are sent.
      - in: query
        name: offset
        schema:
          type: integer
          maximum: 2147483648
          minimum: 0
          format: int64
          default: 0
      - in: query
        name: bots
        schema:
          type: boolean
          default: false
        description: Bots have a list of their own.
      - $ref: '#/components/parameters/held'
      tags:
      - Duels
      security:
      - token:
        - read
      - session: []
      - {}
      responses:
        '200':
          description: OK.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/RatedPlayerPage'
          headers:
            ETag:
              $ref: '#/components/headers/ETag'
        '304':
          $ref: '#/components/responses/unchanged'
        '400':
          $ref: '#/components/responses/invalid'
        '401':
          $ref: '#/components/responses/unauthenticated'
        '403':
          $ref: '#/components/responses/forbidden'
        '404':
          $ref: '#/components/responses/not_found'
        '429':
          $ref: '#/components/responses/throttled'
        '503':
          $ref: '#/components/responses/unavailable'
  /dailies/{day}:
    get:
      operationId: list_dailies
      summary: A day's dailies
      parameters:
      - in: path
        name: day
        schema:
          type: string
        description: '`YYYY-MM-DD`, in the site''s time zone. A GET may say `today`.'
        required: true
        examples:
          Today:
            value: today
            summary: today
      - in: query
        name: limit
        schema:
          type: integer
          minimum: 1
        description: Results a page; at most 200 are sent.
      - in: query
        name: offset
        schema:
          type: integer
          maximum: 2147483648
          minimum: 0
          format: int64
          default: 0
      - $ref: '#/components/parameters/held'
      tags:
      - Dailies
      security:
      - token:
        - read
      - session: []
      - {}
      responses:
        '200':
          description: OK.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/DailyPage'
          headers:
            ETag:
              $ref: '#/components/headers/ETag'
        '304':
          $ref: '#/components/responses/unchanged'
        '400':
          $ref: '#/components/responses/invalid'
        '401':
          $ref: '#/components/responses/unauthenticated'
        '403':
          $ref: '#/components/responses/forbidden'
        '404':
          $ref: '#/components/responses/not_found'
        '429':
          $ref: '#/components/responses/throttled'
        '503':
          $ref: '#/components/responses/unavailable'
  /dailies/{day}/{variant}:
    get:
      operationId: get_daily
      summary: One daily, with your attempt if you have made it
      parameters:
      - in: path
        name: day
        schema:
          type: string
        description: '`YYYY-MM-DD`, in the site''s time zone. A GET may say `today`.'
        required: true
        examples:
          Today:
            value: today
            summary: today
      - in: path
        name: variant
        schema:
          type: string
        description: An id from `/variants`.
        required: true
        examples:
          Usk:
            value: usk
            summary: usk
      - $ref: '#/components/parameters/held'
      tags:
      - Dailies
      security:
      - token:
        - read
      - session: []
      - {}
      responses:
        '200':
          description: OK.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Daily'
          headers:
            ETag:
              $ref: '#/components/headers/ETag'
        '304':
          $ref: '#/components/responses/unchanged'
        '401':
          $ref: '#/components/responses/unauthenticated'
        '403':
          $ref: '#/components/responses/forbidden'
        '404':
          $ref: '#/components/responses/not_found'
        '429':
          $ref: '#/components/responses/throttled'
        '503':
          $ref: '#/components/responses/unavailable'
  /dailies/{day}/{variant}/attempt:
    post:
      operationId: start_attempt
      description: Asking again gives the same game.
      summary: Start your one attempt, and its clock
      parameters:
      - in: path
        name: day
        schema:
          type: string
        description: '`YYYY-MM-DD`, in the site''s time zone. A GET may say `today`.'
        required: true
      - in: path
        name: variant
        schema:
          type: string
        description: An id from `/variants`.
        required: true
      tags:
      - Dailies
      security:
      - token:
        - play
      - session: []
      responses:
        '200':
          description: OK.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Game'
        '201':
          description: Created.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Game'
        '400':
          $ref: '#/components/responses/invalid'
        '401':
          $ref: '#/components/responses/unauthenticated'
        '403':
          $ref: '#/components/responses/forbidden'
        '404':
          $ref: '#/components/responses/not_found'
        '409':
          $ref: '#/components/responses/closed'
        '429':
          $ref: '#/components/responses/throttled'
        '503':
          $ref: '#/components/responses/unavailable'
  /dailies/{day}/{variant}/practice:
    post:
      operationId: start_practice
      summary: Start an unranked game on the daily's deal
      parameters:
      - in: path
        name: day
        schema:
          type: string
        description: '`YYYY-MM-DD`, in the site''s time zone. A GET may say `today`.'
        required: true
      - in: path
        name: variant
        schema:
          type: string
        description: An id from `/variants`.
        required: true
      tags:
      - Dailies
      security:
      - token:
        - play
      - session: []
      responses:
        '201':
          description: Created.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Game'
        '400':
          $ref: '#/components/responses/invalid'
        '401':
          $ref: '#/components/responses/unauthenticated'
        '403':
          $ref: '#/components/responses/forbidden'
        '404':
          $ref: '#/components/responses/not_found'
        '409':
          $ref: '#/components/responses/attempt_required'
        '429':
          $ref: '#/components/responses/throttled'
        '503':
          $ref: '#/components/responses/unavailable'
  /dailies/{day}/{variant}/solutions:
    post:
      operationId: submit_solution
      description: A job verifies it.
      summary: Submit a winning line for the shortest board
      parameters:
      - in: path
        name: day
        schema:
          type: string
        description: '`YYYY-MM-DD`, in the site''s time zone. A GET may say `today`.'
        required: true
      - in: path
        name: variant
        schema:
          type: string
        description: An id from `/variants`.
        required: true
      tags:
      - Dailies
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/Line'
        required: true
      security:
      - token:
        - play
      - session: []
      responses:
        '202':
          description: Accepted.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Solution'
        '400':
          $ref: '#/components/responses/bad_notation_or_invalid'
        '401':
          $ref: '#/components/responses/unauthenticated'
        '403':
          $ref: '#/components/responses/forbidden'
        '404':
          $ref: '#/components/responses/not_found'
        '409':
          $ref: '#/components/responses/attempt_required_or_closed_or_game_over'
        '413':
          $ref: '#/components/responses/too_large'
        '422':
          $ref: '#/components/responses/illegal_move'
        '429':
          $ref: '#/components/responses/throttled'
        '503':
          $ref: '#/components/responses/unavailable'
  /dailies/{day}/{variant}/leaderboard:
    get:
      operationId: get_leaderboard
      summary: A page of a board, with your own row as me
      parameters:
      - in: path
        name: day
        schema:
          type: string
        description: '`YYYY-MM-DD`, in the site''s time zone. A GET may say `today`.'
        required: true
        examples:
          Today:
            value: today
            summary: today
      - in: path
        name: variant
        schema:
          type: string
        description: An id from `/variants`.
        required: true
        examples:
          Usk:
            value: usk
            summary: usk
      - in: query
        name: board
        schema:
          enum:
          - ranked
          - bots
          - shortest
          - fair
          - fastest
          type: string
          default: fair
          minLength: 1
      - in: query
        name: club
        schema:
          type: string
          minLength: 1
          pattern: ^[-a-zA-Z0-9_]+$
        description: Show only this club's members.
      - in: query
        name: following
        schema:
          type: boolean
          default: false
        description: Show only you and those whom you follow.
      - in: query
        name: limit
        schema:
          type: integer
          minimum: 1
        description: Results a page; at most 200 are sent.
      - in: query
        name: cursor
        schema:
          type: string
          minLength: 1
          pattern: ^[0-9]{1,50}$
        description: As the last page's `next` gives it.
      - $ref: '#/components/parameters/held'
      tags:
      - Dailies
      security:
      - token:
        - read
      - session: []
      - {}
      responses:
        '200':
          description: OK.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/RowRanking'
          headers:
            ETag:
              $ref: '#/components/headers/ETag'
        '304':
          $ref: '#/components/responses/unchanged'
        '400':
          $ref: '#/components/responses/invalid'
        '401':
          $ref: '#/components/responses/unauthenticated'
        '403':
          $ref: '#/components/responses/forbidden'
        '404':
          $ref: '#/components/responses/not_found'
        '429':
          $ref: '#/components/responses/throttled'
        '503':
          $ref: '#/components/responses/unavailable'
  /dailies/{day}/{variant}/distribution:
    get:
      operationId: get_distribution
      summary: How many on a board won in each number of moves
      parameters:
      - in: path
        name: day
        schema:
          type: string
        description: '`YYYY-MM-DD`, in the site''s time zone. A GET may say `today`.'
        required: true
        examples:
          Today:
            value: today
            summary: today
      - in: path
        name: variant
        schema:
          type: string
        description: An id from `/variants`.
        required: true
        examples:
          Usk:
            value: usk
            summary: usk
      - in: query
        name: board
        schema:
          enum:
          - ranked
          - bots
          - shortest
          - fair
          - fastest
          type: string
          default: fair
          minLength: 1
      - in: query
        name: club
        schema:
          type: string
          minLength: 1
          pattern: ^[-a-zA-Z0-9_]+$
        description: Show only this club's members.
      - in: query
        name: following
        schema:
          type: boolean
          default: false
        description: Show only you and those whom you follow.
      - $ref: '#/components/parameters/held'
      tags:
      - Dailies
      security:
      - token:
        - read
      - session: []
      - {}
      responses:
        '200':
          description: OK.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Distribution'
          headers:
            ETag:
              $ref: '#/components/headers/ETag'
        '304':
          $ref: '#/components/responses/unchanged'
        '400':
          $ref: '#/components/responses/invalid'
        '401':
          $ref: '#/components/responses/unauthenticated'
        '403':
          $ref: '#/components/responses/forbidden'
        '404':
          $ref: '#/components/responses/not_found'
        '429':
          $ref: '#/components/responses/throttled'
        '503':
          $ref: '#/components/responses/unavailable'
  /dailies/{day}/{variant}/games.ndjson:
    get:
      operationId: export_daily_games
      summary: A final daily's finished games with their moves, one a line, oldest
        first
      parameters:
      - in: path
        name: day
        schema:
          type: string
        description: '`YYYY-MM-DD`, in the site''s time zone. A GET may say `today`.'
        required: true
        examples:
          Today:
            value: today
            summary: today
      - in: path
        name: variant
        schema:
          type: string
        description: An id from `/variants`.
        required: true
        examples:
          Usk:
            value: usk
            summary: usk
      - in: query
        name: since
        schema:
          type: string
          format: date-time
        description: Games created then, or later.
      - in: query
        name: until
        schema:
          type: string
          format: date-time
        description: Games created before then.
      tags:
      - Dailies
      security:
      - token:
        - read
      - session: []
      - {}
      responses:
        '200':
          description: One of these a line.
          content:
            application/x-ndjson:
              schema:
                $ref: '#/components/schemas/GameRecord'
        '400':
          $ref: '#/components/responses/invalid'
        '401':
          $ref: '#/components/responses/unauthenticated'
        '403':
          $ref: '#/components/responses/forbidden_or_sealed'
        '404':
          $ref: '#/components/responses/not_found'
        '429':
          $ref: '#/components/responses/throttled'
        '503':
          $ref: '#/components/responses/unavailable'
  /solutions/{id}:
    get:
      operationId: get_solution
      summary: One of your solutions, with its verdict
      parameters:
      - in: path
        name: id
        schema:
          type: string
        required: true
      - $ref: '#/components/parameters/held'
      tags:
      - Dailies
      security:
      - token:
        - read
      - session: []
      responses:
        '200':
          description: OK.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Solution'
          headers:
            ETag:
              $ref: '#/components/headers/ETag'
        '304':
          $ref: '#/components/responses/unchanged'
        '401':
          $ref: '#/components/responses/unauthenticated'
        '403':
          $ref: '#/components/responses/forbidden'
        '404':
          $ref: '#/components/responses/not_found'
        '429':
          $ref: '#/components/responses/throttled'
        '503':
          $ref: '#/components/responses/unavailable'
  /races/{id}:
    get:
      operationId: get_race
      summary: A race, with everyone's progress and your own game
      parameters:
      - in: path
        name: id
        schema:
          type: string
        required: true
      - $ref: '#/components/parameters/held'
      tags:
      - Races
      security:
      - token:
        - read
      - session: []
      - {}
      responses:
        '200':
          description: OK.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Race'
          headers:
            ETag:
              $ref: '#/components/headers/ETag'
        '304':
          $ref: '#/components/responses/unchanged'
        '401':
          $ref: '#/components/responses/unauthenticated'
        '403':
          $ref: '#/components/responses/forbidden'
        '404':
          $ref: '#/components/responses/not_found'
        '429':
          $ref: '#/components/responses/throttled'
        '503':
          $ref: '#/components/responses/unavailable'
  /races/{id}/join:
    post:
      operationId: join_race
      summary: Take a seat in the lobby
      parameters:
      - in: path
        name: id
        schema:
          type: string
        required: true
      tags:
      - Races
      security:
      - token:
        - play
      - session: []
      responses:
        '200':
          description: OK.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Race'
        '401':
          $ref: '#/components/responses/unauthenticated'
        '403':
          $ref: '#/components/responses/forbidden'
        '404':
          $ref: '#/components/responses/not_found'
        '409':
          $ref: '#/components/responses/closed'
        '429':
          $ref: '#/components/responses/throttled'
        '503':
          $ref: '#/components/responses/unavailable'
  /races/{id}/leave:
    post:
      operationId: leave_race
      description: A host's role passes to the next player.
      summary: Give up your seat in the lobby
      parameters:
      - in: path
        name: id
        schema:
          type: string
        required: true
      tags:
      - Races
      security:
      - token:
        - play
      - session: []
      responses:
        '204':
          description: Done.
        '401':
          $ref: '#/components/responses/unauthenticated'
        '403':
          $ref: '#/components/responses/forbidden'
        '404':
          $ref: '#/components/responses/not_found'
        '409':
          $ref: '#/components/responses/closed'
        '429':
          $ref: '#/components/responses/throttled'
        '503':
          $ref: '#/components/responses/unavailable'
  /races/{id}/players/{name}:
    delete:
      operationId: remove_racer
      description: They cannot join it again.
      summary: Remove a player from the lobby, as its host
      parameters:
      - in: path
        name: id
        schema:
          type: string
        required: true
      - in: path
        name: name
        schema:
          type: string
        description: A player's name, in any case.
        required: true
      tags:
      - Races
      security:
      - token:
        - play
      - session: []
      responses:
        '204':
          description: Done.
        '401':
          $ref: '#/components/responses/unauthenticated'
        '403':
          $ref: '#/components/responses/forbidden'
        '404':
          $ref: '#/components/responses/not_found'
        '409':
          $ref: '#/components/responses/closed'
        '429':
          $ref: '#/components/responses/throttled'
        '503':
          $ref: '#/components/responses/unavailable'
  /races/{id}/start:
    post:
      operationId: start_race
      summary: Begin the countdown, as the host
      parameters:
      - in: path
        name: id
        schema:
          type: string
        required: true
      tags:
      - Races
      security:
      - token:
        - play
      - session: []
      responses:
        '200':
          description: OK.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Race'
        '401':
          $ref: '#/components/responses/unauthenticated'
        '403':
          $ref: '#/components/responses/forbidden'
        '404':
          $ref: '#/components/responses/not_found'
        '409':
          $ref: '#/components/responses/too_few_players'
        '429':
          $ref: '#/components/responses/throttled'
        '503':
          $ref: '#/components/responses/unavailable'
  /races/{id}/rematch:
    post:
      operationId: join_rematch
      description: If it has started without you, you join the one that follows it.
      summary: Join the race that follows this one, opening its lobby if you are the
        first
      parameters:
      - in: path
        name: id
        schema:
          type: string
        required: true
      tags:
      - Races
      security:
      - token:
        - play
      - session: []
      responses:
        '200':
          description: OK.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Race'
        '401':
          $ref: '#/components/responses/unauthenticated'
        '403':
          $ref: '#/components/responses/forbidden'
        '404':
          $ref: '#/components/responses/not_found'
        '409':
          $ref: '#/components/responses/closed_or_not_over'
        '429':
          $ref: '#/components/responses/throttled'
        '503':
          $ref: '#/components/responses/unavailable'
  /tournaments/{id}:
    get:
      operationId: get_tournament
      summary: A tournament, with your attempt at each round
      parameters:
      - in: path
        name: id
        schema:
          type: string
        required: true
      - $ref: '#/components/parameters/held'
      tags:
      - Tournaments
      security:
      - token:
        - read
      - session: []
      - {}
      responses:
        '200':
          description: OK.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Tournament'
          headers:
            ETag:
              $ref: '#/components/headers/ETag'
        '304':
          $ref: '#/components/responses/unchanged'
        '401':
          $ref: '#/components/responses/unauthenticated'
        '403':
          $ref: '#/components/responses/forbidden'
        '404':
          $ref: '#/components/responses/not_found'
        '429':
          $ref: '#/components/responses/throttled'
        '503':
          $ref: '#/components/responses/unavailable'
    patch:
      operationId: change_tournament
      description: Once it has started, only its `name`, `description` and `notice`
        can change, and its `ends_at` can be brought forward. A time that has passed
        ends it now.
      summary: Change some of its terms
      parameters:
      - in: path
        name: id
        schema:
          type: string
        required: true
      tags:
      - Tournaments
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/PatchedTournamentChangeRequest'
        required: true
      security:
      - token:
        - organise
      - session: []
      responses:
        '200':
          description: OK.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Tournament'
        '400':
          $ref: '#/components/responses/invalid'
        '401':
          $ref: '#/components/responses/unauthenticated'
        '403':
          $ref: '#/components/responses/forbidden'
        '404':
          $ref: '#/components/responses/not_found'
        '409':
          $ref: '#/components/responses/closed'
        '413':
          $ref: '#/components/responses/too_large'
        '429':
          $ref: '#/components/responses/throttled'
        '503':
          $ref: '#/components/responses/unavailable'
    delete:
      operationId: cancel_tournament
      description: Any games that are under way end.
      summary: Call it off, unless it is final
      parameters:
      - in: path
        name: id
        schema:
          type: string
        required: true
      tags:
      - Tournaments
      security:
      - token:
        - organise
      - session: []
      responses:
        '204':
          description: Done.
        '401':
          $ref: '#/components/responses/unauthenticated'
        '403':
          $ref: '#/components/responses/forbidden'
        '404':
          $ref: '#/components/responses/not_found'
        '409':
          $ref: '#/components/responses/closed'
        '429':
          $ref: '#/components/responses/throttled'
        '503':
          $ref: '#/components/responses/unavailable'
  /tournaments/{id}/join:
    post:
      operationId: join_tournament
      summary: Enter, before it starts or while it runs
      parameters:
      - in: path
        name: id
        schema:
          type: string
        required: true
      tags:
      - Tournaments
      security:
      - token:
        - play
      - session: []
      responses:
        '200':
          description: OK.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Tournament'
        '401':
          $ref: '#/components/responses/unauthenticated'
        '403':
          $ref: '#/components/responses/forbidden'
        '404':
          $ref: '#/components/responses/not_found'
        '409':
          $ref: '#/components/responses/closed'
        '429':
          $ref: '#/components/responses/throttled'
        '503':
          $ref: '#/components/responses/unavailable'
  /tournaments/{id}/leave:
    post:
      operationId: leave_tournament
      description: If you join again, your games count as they did.
      summary: Leave its standings
      parameters:
      - in: path
        name: id
        schema:
          type: string
        required: true
      tags:
      - Tournaments
      security:
      - token:
        - play
      - session: []
      responses:
        '204':
          description: Done.
        '401':
          $ref: '#/components/responses/unauthenticated'
        '403':
          $ref: '#/components/responses/forbidden'
        '404':
          $ref: '#/components/responses/not_found'
        '409':
          $ref: '#/components/responses/closed'
        '429':
          $ref: '#/components/responses/throttled'
        '503':
          $ref: '#/components/responses/unavailable'
  /tournaments/{id}/rounds/{number}/attempt:
    post:
      operationId: play_round
      description: Asking again gives the same game.
      summary: Start your one game in a round, and its clock
      parameters:
      - in: path
        name: number
        schema:
          type: integer
        required: true
      - in: path
        name: id
        schema:
          type: string
        required: true
      tags:
      - Tournaments
      security:
      - token:
        - play
      - session: []
      responses:
        '200':
          description: OK.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Game'
        '201':
          description: Created.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Game'
        '401':
          $ref: '#/components/responses/unauthenticated'
        '403':
          $ref: '#/components/responses/forbidden'
        '404':
          $ref: '#/components/responses/not_found'
        '409':
          $ref: '#/components/responses/closed'
        '429':
          $ref: '#/components/responses/throttled'
        '503':
          $ref: '#/components/responses/unavailable'
  /tournaments/{id}/standings:
    get:
      operationId: get_tournament_standings
      summary: A page of the standings, with your own row as me
      parameters:
      - in: path
        name: id
        schema:
          type: string
        required: true
      - in: query
        name: board
        schema:
          enum:
          - ranked
          - bots
          type: string
          default: ranked
          minLength: 1
        description: With `bots`, the bots alone, ranked among themselves.
      - in: query
        name: limit
        schema:
          type: integer
          minimum: 1
        description: Results a page; at most 200 are sent.
      - in: query
        name: offset
        schema:
          type: integer
          maximum: 2147483648
          minimum: 0
          format: int64
          default: 0
      - $ref: '#/components/parameters/held'
      tags:
      - Tournaments
      security:
      - token:
        - read
      - session: []
      - {}
      responses:
        '200':
          description: OK.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PlacingRanking'
          headers:
            ETag:
              $ref: '#/components/headers/ETag'
        '304':
          $ref: '#/components/responses/unchanged'
        '400':
          $ref: '#/components/responses/invalid'
        '401':
          $ref: '#/components/responses/unauthenticated'
        '403':
          $ref: '#/components/responses/forbidden'
        '404':
          $ref: '#/components/responses/not_found'
        '429':
          $ref: '#/components/responses/throttled'
        '503':
          $ref: '#/components/responses/unavailable'
  /tournaments/{id}/standings.csv:
    get:
      operationId: export_tournament_standings
      summary: The standings as CSV, round by round
      parameters:
      - in: path
        name: id
        schema:
          type: string
        required: true
      - in: query
        name: board
        schema:
          enum:
          - ranked
          - bots
          type: string
          default: ranked
          minLength: 1
        description: With `bots`, the bots alone, ranked among themselves.
      - $ref: '#/components/parameters/held'
      tags:
      - Tournaments
      security:
      - token:
        - read
      - session: []
      - {}
      responses:
        '200':
          description: A file.
          content:
            text/csv:
              schema:
                type: string
                examples:
                - |
                  rank,player,points,days,wins,season,club
                  1,ada,100,1,1,Spring,Tuesday Patience
          headers:
            ETag:
              $ref: '#/components/headers/ETag'
        '304':
          $ref: '#/components/responses/unchanged'
        '400':
          $ref: '#/components/responses/invalid'
        '401':
          $ref: '#/components/responses/unauthenticated'
        '403':
          $ref: '#/components/responses/forbidden'
        '404':
          $ref: '#/components/responses/not_found'
        '429':
          $ref: '#/components/responses/throttled'
        '503':
          $ref: '#/components/responses/unavailable'
  /tournaments/{id}/entrants:
    get:
      operationId: list_entrants
      summary: 'For its organisers: everyone who has entered, with those who were
        put out'
      parameters:
      - in: path
        name: id
        schema:
          type: string
        required: true
      - in: query
        name: limit
        schema:
          type: integer
          minimum: 1
        description: Results a page; at most 200 are sent.
      - in: query
        name: offset
        schema:
          type: integer
          maximum: 2147483648
          minimum: 0
          format: int64
          default: 0
      - $ref: '#/components/parameters/held'
      tags:
      - Tournaments
      security:
      - token:
        - organise
      - session: []
      responses:
        '200':
          description: OK.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/EntrantPage'
          headers:
            ETag:
              $ref: '#/components/headers/ETag'
        '304':
          $ref: '#/components/responses/unchanged'
        '400':
          $ref: '#/components/responses/invalid'
        '401':
          $ref: '#/components/responses/unauthenticated'
        '403':
          $ref: '#/components/responses/forbidden'
        '404':
          $ref: '#/components/responses/not_found'
        '429':
          $ref: '#/components/responses/throttled'
        '503':
          $ref: '#/components/responses/unavailable'
    post:
      operationId: rule_on_entrant
      summary: Remove or disqualify a player, with a reason, or let them back in
      parameters:
      - in: path
        name: id
        schema:
          type: string
        required: true
      tags:
      - Tournaments
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/EntrantRulingRequest'
        required: true
      security:
      - token:
        - organise
      - session: []
      responses:
        '200':
          description: OK.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Entrant'
        '400':
          $ref: '#/components/responses/invalid'
        '401':
          $ref: '#/components/responses/unauthenticated'
        '403':
          $ref: '#/components/responses/forbidden'
        '404':
          $ref: '#/components/responses/not_found'
        '413':
          $ref: '#/components/responses/too_large'
        '429':
          $ref: '#/components/responses/throttled'
        '503':
          $ref: '#/components/responses/unavailable'
  /tournaments/{id}/organisers:
    post:
      operationId: add_tournament_organiser
      summary: Name a co-organiser
      parameters:
      - in: path
        name: id
        schema:
          type: string
        required: true
      tags:
      - Tournaments
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/NewOrganiserRequest'
        required: true
      security:
      - token:
        - organise
      - session: []
      responses:
        '200':
          description: OK.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Tournament'
        '400':
          $ref: '#/components/responses/invalid'
        '401':
          $ref: '#/components/responses/unauthenticated'
        '403':
          $ref: '#/components/responses/forbidden'
        '404':
          $ref: '#/components/responses/not_found'
        '413':
          $ref: '#/components/responses/too_large'
        '429':
          $ref: '#/components/responses/throttled'
        '503':
          $ref: '#/components/responses/unavailable'
  /tournaments/{id}/organisers/{name}:
    delete:
      operationId: remove_tournament_organiser
      summary: Drop a co-organiser, or step down as one
      parameters:
      - in: path
        name: id
        schema:
          type: string
        required: true
      - in: path
        name: name
        schema:
          type: string
        description: A player's name, in any case.
        required: true
      tags:
      - Tournaments
      security:
      - token:
        - organise
      - session: []
      responses:
        '204':
          description: Done.
        '401':
          $ref: '#/components/responses/unauthenticated'
        '403':
          $ref: '#/components/responses/forbidden'
        '404':
          $ref: '#/components/responses/not_found'
        '429':
          $ref: '#/components/responses/throttled'
        '503':
          $ref: '#/components/responses/unavailable'
  /me/duels/against/{name}:
    get:
      operationId: get_head_to_head
      summary: Your record in duels against one player
      parameters:
      - in: path
        name: name
        schema:
          type: string
        description: A player's name, in any case.
        required: true
      - $ref: '#/components/parameters/held'
      tags:
      - Duels
      security:
      - token:
        - read
      - session: []
      responses:
        '200':
          description: OK.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/HeadToHead'
          headers:
            ETag:
              $ref: '#/components/headers/ETag'
        '304':
          $ref: '#/components/responses/unchanged'
        '401':
          $ref: '#/components/responses/unauthenticated'
        '403':
          $ref: '#/components/responses/forbidden'
        '404':
          $ref: '#/components/responses/not_found'
        '429':
          $ref: '#/components/responses/throttled'
        '503':
          $ref: '#/components/responses/unavailable'
  /duels/{id}:
    get:
      operationId: get_duel
      description: While you search, ask at least every 5 s or keep its socket open,
        or the search waits.
      summary: A duel of yours, or anyone's that is final
      parameters:
      - in: path
        name: id
        schema:
          type: string
        required: true
      - $ref: '#/components/parameters/held'
      tags:
      - Duels
      security:
      - token:
        - read
      - session: []
      - {}
      responses:
        '200':
          description: OK.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Duel'
          headers:
            ETag:
              $ref: '#/components/headers/ETag'
        '304':
          $ref: '#/components/responses/unchanged'
        '401':
          $ref: '#/components/responses/unauthenticated'
        '403':
          $ref: '#/components/responses/forbidden'
        '404':
          $ref: '#/components/responses/not_found'
        '429':
          $ref: '#/components/responses/throttled'
        '503':
          $ref: '#/components/responses/unavailable'
    delete:
      operationId: give_up_search
      summary: Stop looking, if nobody has been found yet, or withdraw an unanswered
        challenge
      parameters:
      - in: path
        name: id
        schema:
          type: string
        required: true
      tags:
      - Duels
      security:
      - token:
        - play
      - session: []
      responses:
        '204':
          description: Done.
        '401':
          $ref: '#/components/responses/unauthenticated'
        '403':
          $ref: '#/components/responses/forbidden'
        '404':
          $ref: '#/components/responses/not_found'
        '409':
          $ref: '#/components/responses/closed'
        '429':
          $ref: '#/components/responses/throttled'
        '503':
          $ref: '#/components/responses/unavailable'
  /duels/{id}/rematch:
    post:
      operationId: ask_for_rematch
      summary: Look for the same opponent again, or accept their offer
      parameters:
      - in: path
        name: id
        schema:
          type: string
        required: true
      tags:
      - Duels
      security:
      - token:
        - play
      - session: []
      responses:
        '200':
          description: OK.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Duel'
        '201':
          description: Created.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Duel'
        '401':
          $ref: '#/components/responses/unauthenticated'
        '403':
          $ref: '#/components/responses/forbidden'
        '404':
          $ref: '#/components/responses/not_found'
        '409':
          $ref: '#/components/responses/closed_or_not_over'
        '429':
          $ref: '#/components/responses/throttled'
        '503':
          $ref: '#/components/responses/unavailable'
  /duels/{id}/challenge:
    get:
      operationId: get_challenge
      summary: An open challenge that names you, or that was sent as a link
      parameters:
      - in: path
        name: id
        schema:
          type: string
        required: true
      - $ref: '#/components/parameters/held'
      tags:
      - Duels
      security:
      - token:
        - read
      - session: []
      - {}
      responses:
        '200':
          description: OK.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Challenge'
          headers:
            ETag:
              $ref: '#/components/headers/ETag'
        '304':
          $ref: '#/components/responses/unchanged'
        '401':
          $ref: '#/components/responses/unauthenticated'
        '403':
          $ref: '#/components/responses/forbidden'
        '404':
          $ref: '#/components/responses/not_found'
        '429':
          $ref: '#/components/responses/throttled'
        '503':
          $ref: '#/components/responses/unavailable'
  /duels/{id}/accept:
    post:
      operationId: accept_challenge
      description: Asking again gives the same duel.
      summary: Start your game in a challenge, and its clock
      parameters:
      - in: path
        name: id
        schema:
          type: string
        required: true
      tags:
      - Duels
      security:
      - token:
        - play
      - session: []
      responses:
        '200':
          description: OK.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Duel'
        '201':
          description: Created.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Duel'
        '401':
          $ref: '#/components/responses/unauthenticated'
        '403':
          $ref: '#/components/responses/forbidden'
        '404':
          $ref: '#/components/responses/not_found'
        '409':
          $ref: '#/components/responses/not_over'
        '429':
          $ref: '#/components/responses/throttled'
        '503':
          $ref: '#/components/responses/unavailable'
  /duels/{id}/decline:
    post:
      operationId: decline_challenge
      description: Its challenger is told.
      summary: Turn down a challenge that names you
      parameters:
      - in: path
        name: id
        schema:
          type: string
        required: true
      tags:
      - Duels
      security:
      - token:
        - play
      - session: []
      responses:
        '204':
          description: Done.
        '401':
          $ref: '#/components/responses/unauthenticated'
        '403':
          $ref: '#/components/responses/forbidden'
        '404':
          $ref: '#/components/responses/not_found'
        '429':
          $ref: '#/components/responses/throttled'
        '503':
          $ref: '#/components/responses/unavailable'
  /series/{id}:
    get:
      operationId: get_series
      summary: A series' terms, and its events so far
      parameters:
      - in: path
        name: id
        schema:
          type: string
        required: true
      - $ref: '#/components/parameters/held'
      tags:
      - Series
      security:
      - token:
        - read
      - session: []
      - {}
      responses:
        '200':
          description: OK.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Series'
          headers:
            ETag:
              $ref: '#/components/headers/ETag'
        '304':
          $ref: '#/components/responses/unchanged'
        '401':
          $ref: '#/components/responses/unauthenticated'
        '403':
          $ref: '#/components/responses/forbidden'
        '404':
          $ref: '#/components/responses/not_found'
        '429':
          $ref: '#/components/responses/throttled'
        '503':
          $ref: '#/components/responses/unavailable'
    patch:
      operationId: change_series
      description: '`starts_at` moves the next event, and the later ones follow. Once
        the series has ended, only its `name`, `description`, `notice` and `best_events`
        can change.'
      summary: Change it from the next event on, pause it or resume it
      parameters:
      - in: path
        name: id
        schema:
          type: string
        required: true
      tags:
      - Series
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/PatchedSeriesChangeRequest'
        required: true
      security:
      - token:
        - organise
      - session: []
      responses:
        '200':
          description: OK.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Series'
        '400':
          $ref: '#/components/responses/invalid'
        '401':
          $ref: '#/components/responses/unauthenticated'
        '403':
          $ref: '#/components/responses/forbidden'
        '404':
          $ref: '#/components/responses/not_found'
        '409':
          $ref: '#/components/responses/closed'
        '413':
          $ref: '#/components/responses/too_large'
        '429':
          $ref: '#/components/responses/throttled'
        '503':
          $ref: '#/components/responses/unavailable'
    delete:
      operationId: end_series
      description: Its next event is cancelled, and its other events and its league
        stay.
      summary: End it
      parameters:
      - in: path
        name: id
        schema:
          type: string
        required: true
      tags:
      - Series
      security:
      - token:
        - organise
      - session: []
      responses:
        '204':
          description: Done.
        '401':
          $ref: '#/components/responses/unauthenticated'
        '403':
          $ref: '#/components/responses/forbidden'
        '404':
          $ref: '#/components/responses/not_found'
        '409':
          $ref: '#/components/responses/closed'
        '429':
          $ref: '#/components/responses/throttled'
        '503':
          $ref: '#/components/responses/unavailable'
  /series/{id}/organisers:
    post:
      operationId: add_series_organiser
      summary: Name a co-organiser of the series, and of its events that are not final
      parameters:
      - in: path
        name: id
        schema:
          type: string
        required: true
      tags:
      - Series
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/NewOrganiserRequest'
        required: true
      security:
      - token:
        - organise
      - session: []
      responses:
        '200':
          description: OK.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Series'
        '400':
          $ref: '#/components/responses/invalid'
        '401':
          $ref: '#/components/responses/unauthenticated'
        '403':
          $ref: '#/components/responses/forbidden'
        '404':
          $ref: '#/components/responses/not_found'
        '413':
          $ref: '#/components/responses/too_large'
        '429':
          $ref: '#/components/responses/throttled'
        '503':
          $ref: '#/components/responses/unavailable'
  /series/{id}/organisers/{name}:
    delete:
      operationId: remove_series_organiser
      summary: Drop a co-organiser, or step down as one
      parameters:
      - in: path
        name: id
        schema:
          type: string
        required: true
      - in: path
        name: name
        schema:
          type: string
        description: A player's name, in any case.
        required: true
      tags:
      - Series
      security:
      - token:
        - organise
      - session: []
      responses:
        '204':
          description: Done.
        '401':
          $ref: '#/components/responses/unauthenticated'
        '403':
          $ref: '#/components/responses/forbidden'
        '404':
          $ref: '#/components/responses/not_found'
        '429':
          $ref: '#/components/responses/throttled'
        '503':
          $ref: '#/components/responses/unavailable'
  /clubs/{id}/seasons:
    get:
      operationId: list_club_seasons
      summary: A club's seasons, latest first
      parameters:
      - in: path
        name: id
        schema:
          type: string
        required: true
      - in: query
        name: limit
        schema:
          type: integer
          minimum: 1
        description: Results a page; at most 200 are sent.
      - in: query
        name: offset
        schema:
          type: integer
          maximum: 2147483648
          minimum: 0
          format: int64
          default: 0
      - $ref: '#/components/parameters/held'
      tags:
      - Seasons
      security:
      - token:
        - read
      - session: []
      responses:
        '200':
          description: OK.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/SeasonPage'
          headers:
            ETag:
              $ref: '#/components/headers/ETag'
        '304':
          $ref: '#/components/responses/unchanged'
        '400':
          $ref: '#/components/responses/invalid'
        '401':
          $ref: '#/components/responses/unauthenticated'
        '403':
          $ref: '#/components/responses/forbidden'
        '404':
          $ref: '#/components/responses/not_found'
        '429':
          $ref: '#/components/responses/throttled'
        '503':
          $ref: '#/components/responses/unavailable'
    post:
      operationId: create_season
      summary: Schedule a season, as one who organises the club
      parameters:
      - in: path
        name: id
        schema:
          type: string
        required: true
      tags:
      - Seasons
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/SeasonTermsRequest'
        required: true
      security:
      - token:
        - organise
      - session: []
      responses:
        '201':
          description: Created.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Season'
        '400':
          $ref: '#/components/responses/invalid'
        '401':
          $ref: '#/components/responses/unauthenticated'
        '403':
          $ref: '#/components/responses/forbidden'
        '404':
          $ref: '#/components/responses/not_found'
        '413':
          $ref: '#/components/responses/too_large'
        '429':
          $ref: '#/components/responses/throttled'
        '503':
          $ref: '#/components/responses/unavailable'
  /seasons/{id}:
    get:
      operationId: get_season
      summary: A season's terms
      parameters:
      - in: path
        name: id
        schema:
          type: string
        required: true
      - $ref: '#/components/parameters/held'
      tags:
      - Seasons
      security:
      - token:
        - read
      - session: []
      - {}
      responses:
        '200':
          description: OK.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Season'
          headers:
            ETag:
              $ref: '#/components/headers/ETag'
        '304':
          $ref: '#/components/responses/unchanged'
        '401':
          $ref: '#/components/responses/unauthenticated'
        '403':
          $ref: '#/components/responses/forbidden'
        '404':
          $ref: '#/components/responses/not_found'
        '429':
          $ref: '#/components/responses/throttled'
        '503':
          $ref: '#/components/responses/unavailable'
    patch:
      operationId: change_season
      description: Its table is computed again.
      summary: Change some of a season's terms
      parameters:
      - in: path
        name: id
        schema:
          type: string
        required: true
      tags:
      - Seasons
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/PatchedSeasonTermsRequest'
        required: true
      security:
      - token:
        - organise
      - session: []
      responses:
        '200':
          description: OK.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Season'
        '400':
          $ref: '#/components/responses/invalid'
        '401':
          $ref: '#/components/responses/unauthenticated'
        '403':
          $ref: '#/components/responses/forbidden'
        '404':
          $ref: '#/components/responses/not_found'
        '413':
          $ref: '#/components/responses/too_large'
        '429':
          $ref: '#/components/responses/throttled'
        '503':
          $ref: '#/components/responses/unavailable'
    delete:
      operationId: delete_season
      summary: Call a season off
      parameters:
      - in: path
        name: id
        schema:
          type: string
        required: true
      tags:
      - Seasons
      security:
      - token:
        - organise
      - session: []
      responses:
        '204':
          description: Done.
        '401':
          $ref: '#/components/responses/unauthenticated'
        '403':
          $ref: '#/components/responses/forbidden'
        '404':
          $ref: '#/components/responses/not_found'
        '429':
          $ref: '#/components/responses/throttled'
        '503':
          $ref: '#/components/responses/unavailable'
  /seasons/{id}/standings:
    get:
      operationId: get_standings
      summary: A season's table, with your own row as me
      parameters:
      - in: path
        name: id
        schema:
          type: string
        required: true
      - in: query
        name: board
        schema:
          enum:
          - ranked
          - bots
          type: string
          default: ranked
          minLength: 1
        description: With `bots`, the bots alone, ranked among themselves.
      - in: query
        name: limit
        schema:
          type: integer
          minimum: 1
        description: Results a page; at most 200 are sent.
      - in: query
        name: offset
        schema:
          type: integer
          maximum: 2147483648
          minimum: 0
          format: int64
          default: 0
      - $ref: '#/components/parameters/held'
      tags:
      - Seasons
      security:
      - token:
        - read
      - session: []
      - {}
      responses:
        '200':
          description: OK.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/StandingRanking'
          headers:
            ETag:
              $ref: '#/components/headers/ETag'
        '304':
          $ref: '#/components/responses/unchanged'
        '400':
          $ref: '#/components/responses/invalid'
        '401':
          $ref: '#/components/responses/unauthenticated'
        '403':
          $ref: '#/components/responses/forbidden'
        '404':
          $ref: '#/components/responses/not_found'
        '429':
          $ref: '#/components/responses/throttled'
        '503':
          $ref: '#/components/responses/unavailable'
  /seasons/{id}/standings.csv:
    get:
      operationId: export_standings
      summary: A season's table as CSV
      parameters:
      - in: path
        name: id
        schema:
          type: string
        required: true
      - in: query
        name: board
        schema:
          enum:
          - ranked
          - bots
          type: string
          default: ranked
          minLength: 1
        description: With `bots`, the bots alone, ranked among themselves.
      - $ref: '#/components/parameters/held'
      tags:
      - Seasons
      security:
      - token:
        - read
      - session: []
      - {}
      responses:
        '200':
          description: A file.
          content:
            text/csv:
              schema:
                type: string
                examples:
                - |
                  rank,player,points,days,wins,season,club
                  1,ada,100,1,1,Spring,Tuesday Patience
          headers:
            ETag:
              $ref: '#/components/headers/ETag'
        '304':
          $ref: '#/components/responses/unchanged'
        '400':
          $ref: '#/components/responses/invalid'
        '401':
          $ref: '#/components/responses/unauthenticated'
        '403':
          $ref: '#/components/responses/forbidden'
        '404':
          $ref: '#/components/responses/not_found'
        '429':
          $ref: '#/components/responses/throttled'
        '503':
          $ref: '#/components/responses/unavailable'
  /series/{id}/standings:
    get:
      operationId: get_series_standings
      summary: A series' league table, with your own row as me
      parameters:
      - in: path
        name: id
        schema:
          type: string
        required: true
      - in: query
        name: board
        schema:
          enum:
          - ranked
          - bots
          type: string
          default: ranked
          minLength: 1
        description: With `bots`, the bots alone, ranked among themselves.
      - in: query
        name: limit
        schema:
          type: integer
          minimum: 1
        description: Results a page; at most 200 are sent.
      - in: query
        name: offset
        schema:
          type: integer
          maximum: 2147483648
          minimum: 0
          format: int64
          default: 0
      - $ref: '#/components/parameters/held'
      tags:
      - Series
      security:
      - token:
        - read
      - session: []
      - {}
      responses:
        '200':
          description: OK.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/LeagueStandingRanking'
          headers:
            ETag:
              $ref: '#/components/headers/ETag'
        '304':
          $ref: '#/components/responses/unchanged'
        '400':
          $ref: '#/components/responses/invalid'
        '401':
          $ref: '#/components/responses/unauthenticated'
        '403':
          $ref: '#/components/responses/forbidden'
        '404':
          $ref: '#/components/responses/not_found'
        '429':
          $ref: '#/components/responses/throttled'
        '503':
          $ref: '#/components/responses/unavailable'
  /series/{id}/standings.csv:
    get:
      operationId: export_series_standings
      summary: A series' league table as CSV
      parameters:
      - in: path
        name: id
        schema:
          type: string
        required: true
      - in: query
        name: board
        schema:
          enum:
          - ranked
          - bots
          type: string
          default: ranked
          minLength: 1
        description: With `bots`, the bots alone, ranked among themselves.
      - $ref: '#/components/parameters/held'
      tags:
      - Series
      security:
      - token:
        - read
      - session: []
      - {}
      responses:
        '200':
          description: A file.
          content:
            text/csv:
              schema:
                type: string
                examples:
                - |
                  rank,player,points,days,wins,season,club
                  1,ada,100,1,1,Spring,Tuesday Patience
          headers:
            ETag:
              $ref: '#/components/headers/ETag'
        '304':
          $ref: '#/components/responses/unchanged'
        '400':
          $ref: '#/components/responses/invalid'
        '401':
          $ref: '#/components/responses/unauthenticated'
        '403':
          $ref: '#/components/responses/forbidden'
        '404':
          $ref: '#/components/responses/not_found'
        '429':
          $ref: '#/components/responses/throttled'
        '503':
          $ref: '#/components/responses/unavailable'
  /players/{name}:
    get:
      operationId: get_profile
      summary: A player's streak, calendar, ratings and record in each game's dailies
      parameters:
      - in: path
        name: name
        schema:
          type: string
        description: A player's name, in any case.
        required: true
      - $ref: '#/components/parameters/held'
      tags:
      - Profiles
      security:
      - token:
        - read
      - session: []
      - {}
      responses:
        '200':
          description: OK.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Profile'
          headers:
            ETag:
              $ref: '#/components/headers/ETag'
        '304':
          $ref: '#/components/responses/unchanged'
        '401':
          $ref: '#/components/responses/unauthenticated'
        '403':
          $ref: '#/components/responses/forbidden'
        '404':
          $ref: '#/components/responses/not_found'
        '429':
          $ref: '#/components/responses/throttled'
        '503':
          $ref: '#/components/responses/unavailable'
  /dailies/{day}/{variant}/record:
    get:
      operationId: export_daily_record
      summary: A final daily as one file, which solitaire verify checks
      parameters:
      - in: path
        name: day
        schema:
          type: string
        description: '`YYYY-MM-DD`, in the site''s time zone. A GET may say `today`.'
        required: true
        examples:
          Today:
            value: today
            summary: today
      - in: path
        name: variant
        schema:
          type: string
        description: An id from `/variants`.
        required: true
        examples:
          Usk:
            value: usk
            summary: usk
      tags:
      - Records
      security:
      - token:
        - read
      - session: []
      - {}
      responses:
        '200':
          description: A file.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Record'
        '401':
          $ref: '#/components/responses/unauthenticated'
        '403':
          $ref: '#/components/responses/forbidden_or_sealed'
        '404':
          $ref: '#/components/responses/not_found'
        '429':
          $ref: '#/components/responses/throttled'
        '503':
          $ref: '#/components/responses/unavailable'
  /tournaments/{id}/record:
    get:
      operationId: export_tournament_record
      summary: A final tournament as one file, which solitaire verify checks
      parameters:
      - in: path
        name: id
        schema:
          type: string
        required: true
      tags:
      - Records
      security:
      - token:
        - read
      - session: []
      - {}
      responses:
        '200':
          description: A file.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Record'
        '401':
          $ref: '#/components/responses/unauthenticated'
        '403':
          $ref: '#/components/responses/forbidden_or_sealed'
        '404':
          $ref: '#/components/responses/not_found'
        '429':
          $ref: '#/components/responses/throttled'
        '503':
          $ref: '#/components/responses/unavailable'
  /webhooks/{id}:
    get:
      operationId: get_webhook
      summary: One of your webhooks
      parameters:
      - in: path
        name: id
        schema:
          type: string
        required: true
      - $ref: '#/components/parameters/held'
      tags:
      - Webhooks
      security:
      - token:
        - account
      - session: []
      responses:
        '200':
          description: OK.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Webhook'
          headers:
            ETag:
              $ref: '#/components/headers/ETag'
        '304':
          $ref: '#/components/responses/unchanged'
        '401':
          $ref: '#/components/responses/unauthenticated'
        '403':
          $ref: '#/components/responses/forbidden'
        '404':
          $ref: '#/components/responses/not_found'
        '429':
          $ref: '#/components/responses/throttled'
        '503':
          $ref: '#/components/responses/unavailable'
    patch:
      operationId: change_webhook
      summary: Rename it, change what it is sent, or switch it on or off
      parameters:
      - in: path
        name: id
        schema:
          type: string
        required: true
      tags:
      - Webhooks
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/PatchedWebhookChangeRequest'
        required: true
      security:
      - token:
        - account
      - session: []
      responses:
        '200':
          description: OK.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Webhook'
        '400':
          $ref: '#/components/responses/invalid'
        '401':
          $ref: '#/components/responses/unauthenticated'
        '403':
          $ref: '#/components/responses/forbidden'
        '404':
          $ref: '#/components/responses/not_found'
        '413':
          $ref: '#/components/responses/too_large'
        '429':
          $ref: '#/components/responses/throttled'
        '503':
          $ref: '#/components/responses/unavailable'
    delete:
      operationId: delete_webhook
      summary: Delete it, with its deliveries
      parameters:
      - in: path
        name: id
        schema:
          type: string
        required: true
      tags:
      - Webhooks
      security:
      - token:
        - account
      - session: []
      responses:
        '204':
          description: Done.
        '401':
          $ref: '#/components/responses/unauthenticated'
        '403':
          $ref: '#/components/responses/forbidden'
        '404':
          $ref: '#/components/responses/not_found'
        '429':
          $ref: '#/components/responses/throttled'
        '503':
          $ref: '#/components/responses/unavailable'
  /webhooks/{id}/deliveries:
    get:
      operationId: list_deliveries
      summary: A webhook's deliveries of the last two weeks, newest first
      parameters:
      - in: path
        name: id
        schema:
          type: string
        required: true
      - in: query
        name: limit
        schema:
          type: integer
          minimum: 1
        description: Results a page; at most 200 are sent.
      - in: query
        name: cursor
        schema:
          type: string
          minLength: 1
        description: As the last page's `next` gives it.
      - $ref: '#/components/parameters/held'
      tags:
      - Webhooks
      security:
      - token:
        - account
      - session: []
      responses:
        '200':
          description: OK.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/DeliveryPage'
          headers:
            ETag:
              $ref: '#/components/headers/ETag'
        '304':
          $ref: '#/components/responses/unchanged'
        '400':
          $ref: '#/components/responses/invalid'
        '401':
          $ref: '#/components/responses/unauthenticated'
        '403':
          $ref: '#/components/responses/forbidden'
        '404':
          $ref: '#/components/responses/not_found'
        '429':
          $ref: '#/components/responses/throttled'
        '503':
          $ref: '#/components/responses/unavailable'
  /webhooks/{id}/ping:
    post:
      operationId: ping_webhook
      summary: Have a test sent to it
      parameters:
      - in: path
        name: id
        schema:
          type: string
        required: true
      tags:
      - Webhooks
      security:
      - token:
        - account
      - session: []
      responses:
        '202':
          description: Accepted.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Delivery'
        '401':
          $ref: '#/components/responses/unauthenticated'
        '403':
          $ref: '#/components/responses/forbidden'
        '404':
          $ref: '#/components/responses/not_found'
        '409':
          $ref: '#/components/responses/closed'
        '429':
          $ref: '#/components/responses/throttled'
        '503':
          $ref: '#/components/responses/unavailable'
  /push/subscriptions/{id}:
    delete:
      operationId: unsubscribe_from_push
      summary: Stop all pushes to a browser
      parameters:
      - in: path
        name: id
        schema:
          type: string
        required: true
      tags:
      - Reminders
      security:
      - token:
        - account
      - session: []
      responses:
        '204':
          description: Done.
        '401':
          $ref: '#/components/responses/unauthenticated'
        '403':
          $ref: '#/components/responses/forbidden'
        '404':
          $ref: '#/components/responses/not_found'
        '429':
          $ref: '#/components/responses/throttled'
        '503':
          $ref: '#/components/responses/unavailable'
  /push/subscriptions/{id}/test:
    post:
      operationId: send_test_push
      summary: Have a test pushed to a browser
      parameters:
      - in: path
        name: id
        schema:
          type: string
        required: true
      tags:
      - Reminders
      security:
      - token:
        - account
      - session: []
      responses:
        '204':
          description: Done.
        '401':
          $ref: '#/components/responses/unauthenticated'
        '403':
          $ref: '#/components/responses/forbidden'
        '404':
          $ref: '#/components/responses/not_found'
        '429':
          $ref: '#/components/responses/throttled'
        '503':
          $ref: '#/components/responses/unavailable'
  /schema:
    get:
      operationId: get_schema
      summary: This description, as OpenAPI 3.1
      tags:
      - Schema
      security:
      - {}
      responses:
        '200':
          description: OK.
          content:
            application/json:
              schema: {}
          headers:
            ETag:
              $ref: '#/components/headers/ETag'
        '304':
          $ref: '#/components/responses/unchanged'
        '429':
          $ref: '#/components/responses/throttled'
        '503':
          $ref: '#/components/responses/unavailable'
      parameters:
      - $ref: '#/components/parameters/held'
components:
  responses:
    attempt_required:
      description: '`attempt_required`: Play your attempt first.'
      content:
        application/problem+json:
          schema:
            allOf:
            - $ref: '#/components/schemas/Problem'
            - properties:
                status:
                  const: 409
                code:
                  enum:
                  - attempt_required
          examples:
            attempt_required:
              value:
                title: Play your attempt first
                status: 409
                code: attempt_required
                detail: Finish or resign your one attempt at this daily first
    attempt_required_or_closed_or_game_over:
      description: '`attempt_required`: Play your attempt first. `closed`: Closed.
        `game_over`: Game over.'
      content:
        application/problem+json:
          schema:
            allOf:
            - $ref: '#/components/schemas/Problem'
            - properties:
                status:
                  const: 409
                code:
                  enum:
                  - attempt_required
                  - closed
                  - game_over
          examples:
            attempt_required:
              value:
                title: Play your attempt first
                status: 409
                code: attempt_required
                detail: Finish or resign your one attempt at this daily first
            closed:
              value:
                title: Closed
                status: 409
                code: closed
                detail: The daily of 2030-03-14 has closed
            game_over:
              value:
                title: Game over
                status: 409
                code: game_over
                detail: 'This game is over: it was lost'
    bad_layout_or_bad_notation_or_invalid:
      description: '`bad_layout`: Not a position. `bad_notation`: Not a move. `invalid`:
        Invalid request.'
      content:
        application/problem+json:
          schema:
            allOf:
            - $ref: '#/components/schemas/Problem'
            - properties:
                status:
                  const: 400
                code:
                  enum:
                  - bad_layout
                  - bad_notation
                  - invalid
          examples:
            bad_layout:
              value:
                title: Not a position
                status: 400
                code: bad_layout
                detail: 'The layout is not a whole pack (missing: 7H)'
            bad_notation:
              value:
                title: Not a move
                status: 400
                code: bad_notation
                detail: '''t1'' is not a move: write t3-t5, t3-t5x4, t3-f, deal or
                  redeal'
                index: 0
            invalid:
              value:
                title: Invalid request
                status: 400
                code: invalid
                detail: 'variant: This field is required.'
                fields:
                  variant: This field is required.
    bad_layout_or_invalid:
      description: '`bad_layout`: Not a position. `invalid`: Invalid request.'
      content:
        application/problem+json:
          schema:
            allOf:
            - $ref: '#/components/schemas/Problem'
            - properties:
                status:
                  const: 400
                code:
                  enum:
                  - bad_layout
                  - invalid
          examples:
            bad_layout:
              value:
                title: Not a position
                status: 400
                code: bad_layout
                detail: 'The layout is not a whole pack (missing: 7H)'
            invalid:
              value:
                title: Invalid request
                status: 400
                code: invalid
                detail: 'variant: This field is required.'
                fields:
                  variant: This field is required.
    bad_notation_or_invalid:
      description: '`bad_notation`: Not a move. `invalid`: Invalid request.'
      content:
        application/problem+json:
          schema:
            allOf:
            - $ref: '#/components/schemas/Problem'
            - properties:
                status:
                  const: 400
                code:
                  enum:
                  - bad_notation
                  - invalid
          examples:
            bad_notation:
              value:
                title: Not a move
                status: 400
                code: bad_notation
                detail: '''t1'' is not a move: write t3-t5, t3-t5x4, t3-f, deal or
                  redeal'
                index: 0
            invalid:
              value:
                title: Invalid request
                status: 400
                code: invalid
                detail: 'variant: This field is required.'
                fields:
                  variant: This field is required.
    closed:
      description: '`closed`: Closed.'
      content:
        application/problem+json:
          schema:
            allOf:
            - $ref: '#/components/schemas/Problem'
            - properties:
                status:
                  const: 409
                code:
                  enum:
                  - closed
          examples:
            closed:
              value:
                title: Closed
                status: 409
                code: closed
                detail: The daily of 2030-03-14 has closed
    closed_or_not_over:
      description: '`closed`: Closed. `not_over`: Still being played.'
      content:
        application/problem+json:
          schema:
            allOf:
            - $ref: '#/components/schemas/Problem'
            - properties:
                status:
                  const: 409
                code:
                  enum:
                  - closed
                  - not_over
          examples:
            closed:
              value:
                title: Closed
                status: 409
                code: closed
                detail: The daily of 2030-03-14 has closed
            not_over:
              value:
                title: Still being played
                status: 409
                code: not_over
                detail: This game is still being played. Finish or resign it first.
    forbidden:
      description: '`forbidden`: Not allowed.'
      content:
        application/problem+json:
          schema:
            allOf:
            - $ref: '#/components/schemas/Problem'
            - properties:
                status:
                  const: 403
                code:
                  enum:
                  - forbidden
          examples:
            forbidden:
              value:
                title: Not allowed
                status: 403
                code: forbidden
                detail: This account is banned
    forbidden_or_sealed:
      description: '`forbidden`: Not allowed. `sealed`: Sealed game.'
      content:
        application/problem+json:
          schema:
            allOf:
            - $ref: '#/components/schemas/Problem'
            - properties:
                status:
                  const: 403
                code:
                  enum:
                  - forbidden
                  - sealed
          examples:
            forbidden:
              value:
                title: Not allowed
                status: 403
                code: forbidden
                detail: This account is banned
            sealed:
              value:
                title: Sealed game
                status: 403
                code: sealed
                detail: Only its player can see this game until its competition is
                  final
                contest: dailies/2030-03-14/usk
    game_over:
      description: '`game_over`: Game over.'
      content:
        application/problem+json:
          schema:
            allOf:
            - $ref: '#/components/schemas/Problem'
            - properties:
                status:
                  const: 409
                code:
                  enum:
                  - game_over
          examples:
            game_over:
              value:
                title: Game over
                status: 409
                code: game_over
                detail: 'This game is over: it was lost'
    game_over_or_not_over:
      description: '`game_over`: Game over. `not_over`: Still being played.'
      content:
        application/problem+json:
          schema:
            allOf:
            - $ref: '#/components/schemas/Problem'
            - properties:
                status:
                  const: 409
                code:
                  enum:
                  - game_over
                  - not_over
          examples:
            game_over:
              value:
                title: Game over
                status: 409
                code: game_over
                detail: 'This game is over: it was lost'
            not_over:
              value:
                title: Still being played
                status: 409
                code: not_over
                detail: This game is still being played. Finish or resign it first.
    game_over_or_stale:
      description: '`game_over`: Game over. `stale`: The game has moved on.'
      content:
        application/problem+json:
          schema:
            allOf:
            - $ref: '#/components/schemas/Problem'
            - properties:
                status:
                  const: 409
                code:
                  enum:
                  - game_over
                  - stale
          examples:
            game_over:
              value:
                title: Game over
                status: 409
                code: game_over
                detail: 'This game is over: it was lost'
            stale:
              value:
                title: The game has moved on
                status: 409
                code: stale
                detail: The game is at event 5, not 3
                seq: 5
    illegal_move:
      description: '`illegal_move`: Illegal move.'
      content:
        application/problem+json:
          schema:
            allOf:
            - $ref: '#/components/schemas/Problem'
            - properties:
                status:
                  const: 422
                code:
                  enum:
                  - illegal_move
          examples:
            illegal_move:
              value:
                title: Illegal move
                status: 422
                code: illegal_move
                detail: '9H cannot go on TD: colours must alternate'
                index: 1
                reason: wrong_suit
    invalid:
      description: '`invalid`: Invalid request.'
      content:
        application/problem+json:
          schema:
            allOf:
            - $ref: '#/components/schemas/Problem'
            - properties:
                status:
                  const: 400
                code:
                  enum:
                  - invalid
          examples:
            invalid:
              value:
                title: Invalid request
                status: 400
                code: invalid
                detail: 'variant: This field is required.'
                fields:
                  variant: This field is required.
    not_found:
      description: '`not_found`: Not found.'
      content:
        application/problem+json:
          schema:
            allOf:
            - $ref: '#/components/schemas/Problem'
            - properties:
                status:
                  const: 404
                code:
                  enum:
                  - not_found
          examples:
            not_found:
              value:
                title: Not found
                status: 404
                code: not_found
                detail: There is no game with that id
    not_over:
      description: '`not_over`: Still being played.'
      content:
        application/problem+json:
          schema:
            allOf:
            - $ref: '#/components/schemas/Problem'
            - properties:
                status:
                  const: 409
                code:
                  enum:
                  - not_over
          examples:
            not_over:
              value:
                title: Still being played
                status: 409
                code: not_over
                detail: This game is still being played. Finish or resign it first.
    throttled:
      description: '`throttled`: Too many requests.'
      content:
        application/problem+json:
          schema:
            allOf:
            - $ref: '#/components/schemas/Problem'
            - properties:
                status:
                  const: 429
                code:
                  enum:
                  - throttled
          examples:
            throttled:
              value:
                title: Too many requests
                status: 429
                code: throttled
                detail: Too many requests. Try again in 12 s.
                retry_after: 12
      headers:
        Retry-After:
          description: Seconds to wait.
          required: true
          schema:
            type: integer
    too_few_players:
      description: '`too_few_players`: Too few players.'
      content:
        application/problem+json:
          schema:
            allOf:
            - $ref: '#/components/schemas/Problem'
            - properties:
                status:
                  const: 409
                code:
                  enum:
                  - too_few_players
          examples:
            too_few_players:
              value:
                title: Too few players
                status: 409
                code: too_few_players
                detail: A race needs 2 players. Share its link.
    too_large:
      description: '`too_large`: Too large.'
      content:
        application/problem+json:
          schema:
            allOf:
            - $ref: '#/components/schemas/Problem'
            - properties:
                status:
                  const: 413
                code:
                  enum:
                  - too_large
          examples:
            too_large:
              value:
                title: Too large
                status: 413
                code: too_large
                detail: A body may be at most 256 KiB
    unauthenticated:
      description: '`unauthenticated`: Not signed in.'
      content:
        application/problem+json:
          schema:
            allOf:
            - $ref: '#/components/schemas/Problem'
            - properties:
                status:
                  const: 401
                code:
                  enum:
                  - unauthenticated
          examples:
            unauthenticated:
              value:
                title: Not signed in
                status: 401
                code: unauthenticated
                detail: 'Sign in, or send Authorization: Bearer TOKEN'
    unavailable:
      description: '`unavailable`: Not available yet.'
      content:
        application/problem+json:
          schema:
            allOf:
            - $ref: '#/components/schemas/Problem'
            - properties:
                status:
                  const: 503
                code:
                  enum:
                  - unavailable
          examples:
            unavailable:
              value:
                title: Not available yet
                status: 503
                code: unavailable
                detail: The database is not answering. Try again.
                retry_after: 2
      headers:
        Retry-After:
          description: Seconds to wait.
          required: true
          schema:
            type: integer
    unchanged:
      description: The answer still has the ETag that `If-None-Match` gave.
  schemas:
    Account:
      type: object
      properties:
        name:
          type: string
        guest:
          type: boolean
        bot:
          type: boolean
        recovery_code:
          type: string
          description: Shown only now. It sets a new password, once, at `POST /recovery`.
      required:
      - name
      - guest
      - bot
      examples:
      - name: ada
        guest: false
        bot: false
        recovery_code: 7KQ2-M9XD-04RB-TZ6W-H3NE
    AddressChangeRequest:
      type: object
      properties:
        email:
          type: string
          format: email
          minLength: 1
          maxLength: 254
          pattern: ^[A-Za-z0-9_.+'@-]+$
        current_password:
          type: string
          minLength: 1
          description: A guest has none. The default is `""`.
          maxLength: 1000
      required:
      - email
      examples:
      - email: ada@example.org
        current_password: correct horse battery
    AddressRequest:
      type: object
      properties:
        email:
          type: string
          format: email
          minLength: 1
          maxLength: 254
          pattern: ^[A-Za-z0-9_.+'@-]+$
      required:
      - email
      examples:
      - email: ada@example.org
    Analysis:
      type: object
      properties:
        game:
          type: string
        status:
          type: string
          enum:
          - pending
          - done
        verdicts:
          type:
          - array
          - 'null'
          items:
            type: string
            enum:
            - winnable
            - unwinnable
            - unknown
          description: For the position after each event, by `seq`.
        losing_seq:
          type:
          - integer
          - 'null'
          description: The event that gave the win away.
        better_line:
          type:
          - array
          - 'null'
          items:
            type: string
          description: The moves that would have won instead, or from the end if it
            still could.
        better_game:
          type:
          - string
          - 'null'
          description: The id of a replay of that win.
        better_from:
          type:
          - integer
          - 'null'
          description: The number of moves that the two games share.
        moves:
          type: integer
        par:
          type:
          - integer
          - 'null'
        progress:
          type: number
          description: 'From 0 to 1: how much of its time the solver has used.'
        losing_kind:
          anyOf:
          - type: string
            enum:
            - mistake
            - unlucky
            - unclear
          - type: 'null'
          description: The judgement of the move at `losing_seq`.
        judgements:
          type:
          - array
          - 'null'
          items:
            $ref: '#/components/schemas/Judgement'
          description: Of that move, and any that were undone.
        chances:
          type:
          - array
          - 'null'
          items:
            $ref: '#/components/schemas/Chance'
          description: Of winning, at points along the game.
        stretches:
          type:
          - array
          - 'null'
          items:
            $ref: '#/components/schemas/Stretch'
          description: Up to three that cost a won game most, the costliest first.
            `null` in an old analysis.
      required:
      - game
      - status
      - verdicts
      - losing_seq
      - better_line
      - better_game
      - better_from
      - moves
      - par
      - progress
      - losing_kind
      - judgements
      - chances
      - stretches
      examples:
      - game: k3Jd8sPq0aZx
        status: done
        verdicts:
        - winnable
        - winnable
        - winnable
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
        - seq: 0
          chance: 0.7
          samples: 20
          won: 14
          lost: 4
        - seq: 1
          chance: 0.75
          samples: 20
          won: 15
          lost: 4
        stretches: []
    Animation:
      type: object
      properties:
        game:
          type: string
        status:
          type: string
          enum:
          - pending
          - done
          - failed
        url:
          type:
          - string
          - 'null'
          description: Where to download the GIF, once it is done.
        bytes:
          type:
          - integer
          - 'null'
      required:
      - game
      - status
      - url
      - bytes
      examples:
      - game: Gm4Tx9Lc2RwQ
        status: done
        url: https://cards.example.org/games/Gm4Tx9Lc2RwQ/replay.gif
        bytes: 412000
    App:
      type: object
      properties:
        id:
          type: string
          description: Its `client_id`, which is no secret.
        name:
          type: string
        redirect_uris:
          type: array
          items:
            type: string
        created_at:
          type: string
          format: date-time
      required:
      - id
      - name
      - redirect_uris
      - created_at
      examples:
      - name: Pocket Patience
        redirect_uris:
        - https://app.example.org/back
        id: Hc52WqPz81Ls
        created_at: '2030-03-14T12:00:00Z'
    AppPage:
      type: object
      properties:
        results:
          type: array
          items:
            $ref: '#/components/schemas/App'
        next:
          type:
          - string
          - 'null'
          description: The address of the next page.
      required:
      - results
      - next
      examples:
      - results:
        - name: Pocket Patience
          redirect_uris:
          - https://app.example.org/back
          id: Hc52WqPz81Ls
          created_at: '2030-03-14T12:00:00Z'
        next: null
    ArrangedVariant:
      type: object
      properties:
        id:
          type: string
        name:
          type: string
        also_called:
          type: array
          items:
            type: string
        family:
          type: string
          description: The game that heads its group of similar ones.
        rule_set_of:
          type:
          - string
          - 'null'
          description: The game that this is another rule set of.
        proven:
          type: boolean
          description: Whether it has proven deals, and so contests. If not, it deals
            at random.
        scoring:
          type:
          - string
          - 'null'
          description: 'What its games'' `score` is: `standard` points, `money`, or
            the longest `run`.'
        definition:
          type: object
          additionalProperties: true
          description: Its rule fields. One that is left out has its default.
        rules:
          $ref: '#/components/schemas/Definition'
        prose:
          type: array
          items:
            type: string
        notes:
          type: array
          items:
            type: string
          description: Points that had to be decided, each with its reason.
        author:
          type:
          - string
          - 'null'
          description: The player who invented it here, unless they have left.
        based_on:
          type:
          - string
          - 'null'
          description: The game that its author started from.
        same_as:
          type:
          - string
          - 'null'
          description: 'Of a player''s game: a shipped one with the same rules.'
        survey:
          anyOf:
          - $ref: '#/components/schemas/Survey'
          - type: 'null'
          description: Of a player's game, once the solver has reviewed it.
        review:
          anyOf:
          - $ref: '#/components/schemas/VariantReview'
          - type: 'null'
          description: '`null` for a shipped game.'
        arrangements:
          type: array
          items:
            $ref: '#/components/schemas/Arrangement'
      required:
      - id
      - name
      - also_called
      - family
      - rule_set_of
      - proven
      - scoring
      - definition
      - rules
      - prose
      - notes
      - author
      - based_on
      - same_as
      - survey
      - review
      - arrangements
      examples:
      - id: usk
        name: Usk
        also_called: []
        family: usk
        rule_set_of: null
        proven: true
        definition:
          tableau:
          - 8
          - 8
          - 8
          - 7
          - 6
          - 5
          - 4
          - 3
          - 2
          - 1
          builds: alternate_colours
          lifts: run
          fills: king
          redeals: 1
          deals: when_no_move_is_left
        scoring: null
        rules:
          decks: 1
          suits: CDHS
          tableau:
          - 8
          - 8
          - 8
          - 7
          - 6
          - 5
          - 4
          - 3
          - 2
          - 1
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
        prose:
        - Tableau piles build down in alternate colours.
        notes:
        - The redeal does not shuffle, so a deal is the same puzzle for everyone to
          its end.
        author: null
        based_on: null
        same_as: null
        survey: null
        review: null
        arrangements:
        - name: wide
          width: 10.54
          height: 5.74
          places:
            t1:
              x: 0.0
              y: 1.54
              fan: down
              reach: 2.8
              shows: null
              drop: 0.0
              stretch: 1.0
              overlaps: false
              central: true
    Arrangement:
      type: object
      properties:
        name:
          type: string
        width:
          type: number
        height:
          type: number
        places:
          type: object
          additionalProperties:
            $ref: '#/components/schemas/Place'
      required:
      - name
      - width
      - height
      - places
    AtRequest:
      type: object
      properties:
        at:
          type: integer
          maximum: 2147483647
          minimum: 0
          description: An event's `seq`.
      required:
      - at
      examples:
      - at: 1
    Attempt:
      type: object
      properties:
        contest:
          type: string
        game:
          type:
          - string
          - 'null'
        state:
          type: string
          enum:
          - playing
          - pending
          - verified
          - rejected
        division:
          type: string
          enum:
          - ranked
          - bots
          - guests
        disqualified:
          type: boolean
        flags:
          type: array
          items:
            type: string
          description: Why it is set aside from `fair`, such as `pace` or `rehearsed`.
        won:
          type:
          - boolean
          - 'null'
        cleared:
          type:
          - integer
          - 'null'
        moves:
          type:
          - integer
          - 'null'
      required:
      - contest
      - game
      - state
      - division
      - disqualified
      - flags
      - won
      - cleared
      - moves
      examples:
      - contest: dailies/2030-03-14/usk
        game: k3Jd8sPq0aZx
        state: verified
        division: ranked
        disqualified: false
        flags: []
        won: true
        cleared: 52
        moves: 104
    BrowserKeysRequest:
      type: object
      properties:
        p256dh:
          type: string
          minLength: 1
          maxLength: 88
        auth:
          type: string
          minLength: 1
          maxLength: 24
      required:
      - auth
      - p256dh
    BrowserRegistrationRequest:
      type: object
      properties:
        username:
          type: string
          minLength: 1
          description: 2 to 30 letters of one script, digits and `_.-`.
          maxLength: 100
        password:
          type: string
          minLength: 1
          description: At least 8 characters, and not a common one.
          maxLength: 1000
        invitation:
          type:
          - string
          - 'null'
          minLength: 1
          description: Its link or its code, if the site's `joining` is `invitation`.
          maxLength: 300
        email:
          type:
          - string
          - 'null'
          format: email
          minLength: 1
          description: If this site sends email.
          maxLength: 254
          pattern: ^[A-Za-z0-9_.+'@-]+$
      required:
      - password
      - username
      examples:
      - username: grace
        password: correct horse battery
    Case:
      type: object
      properties:
        id:
          type: string
        contest:
          type: string
        player:
          type: string
        status:
          type: string
          enum:
          - open
          - decided
          description: A report that follows a ruling opens it again.
        won:
          type: boolean
        cleared:
          type: integer
        moves:
          type: integer
        seconds:
          type: integer
        disqualified:
          type: boolean
          description: For the whole site.
        flags:
          type: array
          items:
            type: string
          description: '`pace`, `rehearsed`: what verification found, even if cleared.'
        signals:
          type: array
          items:
            type: string
          description: 'Weaker: `same_browser`, `same_address`, `same_line`, `no_hesitation`.'
        reports:
          type: array
          items:
            $ref: '#/components/schemas/Report'
          description: The latest 20.
        ruling:
          anyOf:
          - $ref: '#/components/schemas/Ruling'
          - type: 'null'
          description: The site's, or with `club` that club's.
        game:
          type:
          - string
          - 'null'
          description: Its replay, once the contest is final.
      required:
      - id
      - contest
      - player
      - status
      - won
      - cleared
      - moves
      - seconds
      - disqualified
      - flags
      - signals
      - reports
      - ruling
      - game
      examples:
      - id: Ca5Lr8Dn2VxE
        contest: dailies/2030-03-14/usk
        player: ben
        status: open
        won: true
        cleared: 52
        moves: 96
        seconds: 1
        disqualified: false
        flags:
        - pace
        signals:
        - same_address
        reports:
        - kind: report
          sender: ada
          note: No pause anywhere.
          created_at: '2030-03-14T12:00:00Z'
        ruling: null
        game: null
    CasePage:
      type: object
      properties:
        results:
          type: array
          items:
            $ref: '#/components/schemas/Case'
        next:
          type:
          - string
          - 'null'
          description: The address of the next page.
      required:
      - results
      - next
      examples:
      - results:
        - id: Ca5Lr8Dn2VxE
          contest: dailies/2030-03-14/usk
          player: ben
          status: open
          won: true
          cleared: 52
          moves: 96
          seconds: 1
          disqualified: false
          flags:
          - pace
          signals:
          - same_address
          reports:
          - kind: report
            sender: ada
            note: No pause anywhere.
            created_at: '2030-03-14T12:00:00Z'
          ruling: null
          game: null
        next: null
    CasualRecord:
      type: object
      properties:
        variant:
          type: string
        played:
          type: integer
          description: Games that have been begun with a move or a hint.
        won:
          type: integer
        best_moves:
          type:
          - integer
          - 'null'
          description: The fewest moves in a win from a seed or a number.
        best_seconds:
          type:
          - number
          - 'null'
          description: The least time in such a win, from its first move, less pauses.
        streak:
          type: integer
          description: Wins since the last loss. An unfinished game does not break
            it.
        best_streak:
          type: integer
        best_score:
          type: integer
          description: Of the games from a seed or a number that ended with a score,
            won or lost.
        total_score:
          type: integer
          description: 'The sum of those scores: in money, the balance.'
      required:
      - variant
      - played
      - won
      - best_moves
      - best_seconds
      - streak
      - best_streak
    Challenge:
      type: object
      properties:
        id:
          type: string
          description: Once you accept, it is the id of your duel.
        challenger:
          type: string
        variant:
          type: string
        seconds:
          type: integer
          description: The time limit.
        by_link:
          type: boolean
          description: It names nobody, and is for the first who accepts.
        created_at:
          type: string
          format: date-time
        expires_at:
          type: string
          format: date-time
      required:
      - id
      - challenger
      - variant
      - seconds
      - by_link
      - created_at
      - expires_at
      examples:
      - id: Du8Ew2Lk6RbT
        challenger: ada
        variant: usk
        seconds: 600
        by_link: false
        created_at: '2030-03-14T12:00:00Z'
        expires_at: '2030-03-17T12:00:00Z'
    ChallengePage:
      type: object
      properties:
        results:
          type: array
          items:
            $ref: '#/components/schemas/Challenge'
        next:
          type:
          - string
          - 'null'
          description: The address of the next page.
      required:
      - results
      - next
      examples:
      - results:
        - id: Du8Ew2Lk6RbT
          challenger: ada
          variant: usk
          seconds: 600
          by_link: false
          created_at: '2030-03-14T12:00:00Z'
          expires_at: '2030-03-17T12:00:00Z'
        next: null
    ChallengeSettings:
      type: object
      properties:
        following_only:
          type: boolean
          description: You see challenges only from those whom you follow.
      required:
      - following_only
      examples:
      - following_only: true
    Chance:
      type: object
      properties:
        seq:
          type: integer
        chance:
          type: number
          description: '`won` over `samples`. Those neither won nor lost could raise
            it.'
        samples:
          type: integer
          description: Deals that agree with what had been seen. 1 if all had.
        won:
          type: integer
        lost:
          type: integer
      required:
      - seq
      - chance
      - samples
      - won
      - lost
    Club:
      type: object
      properties:
        name:
          type: string
        description:
          type: string
        organiser:
          type: string
        members:
          type: integer
        id:
          type: string
        notice:
          type: string
        co_organisers:
          type: array
          items:
            type: string
        invite:
          type:
          - string
          - 'null'
          description: For `/invitations/{invite}`. Only for those who organise, with
            that scope.
      required:
      - name
      - description
      - organiser
      - members
      - id
      - notice
      - co_organisers
      - invite
      examples:
      - name: Tuesday Patience
        description: We meet at eight.
        organiser: ada
        members: 1
        id: Cb6Fz0Ua3PyD
        notice: ''
        co_organisers: []
        invite: 9f2c41d7a0b85e36c1d4f7a2
    ClubPage:
      type: object
      properties:
        results:
          type: array
          items:
            $ref: '#/components/schemas/Club'
        next:
          type:
          - string
          - 'null'
          description: The address of the next page.
      required:
      - results
      - next
      examples:
      - results:
        - name: Tuesday Patience
          description: We meet at eight.
          organiser: ada
          members: 1
          id: Cb6Fz0Ua3PyD
          notice: ''
          co_organisers: []
          invite: 9f2c41d7a0b85e36c1d4f7a2
        next: null
    ConfirmationRequest:
      type: object
      properties:
        current_password:
          type: string
          minLength: 1
          description: A guest has none. The default is `""`.
          maxLength: 1000
      examples:
      - current_password: correct horse battery
    CredentialsRequest:
      type: object
      properties:
        username:
          type: string
          minLength: 1
          maxLength: 100
        password:
          type: string
          minLength: 1
          maxLength: 1000
      required:
      - password
      - username
      examples:
      - username: ada
        password: correct horse battery
    Daily:
      type: object
      properties:
        day:
          type: string
          format: date
        variant:
          type: string
        name:
          type: string
        status:
          type: string
          enum:
          - preparing
          - open
          - closed
          - final
        deal_is_late:
          type: boolean
          description: Finding its deal is taking longer than usual. The search goes
            on.
        closes_at:
          type: string
          format: date-time
        final_at:
          type: string
          format: date-time
        commitment:
          type:
          - string
          - 'null'
          description: The hex SHA-256 of `{variant}:{seed}`.
        seed:
          type:
          - string
          - 'null'
          description: Once it is final.
        par:
          type:
          - integer
          - 'null'
          description: The length of the solver's best line.
        difficulty:
          anyOf:
          - type: string
            enum:
            - easy
            - medium
            - hard
            - expert
          - type: 'null'
          description: Among its game's deals, for simulated players. `null` if it
            has no grade.
        solver_game:
          type:
          - string
          - 'null'
          description: The id of the solver's replay, once it is final.
        players:
          type: integer
          description: On the `ranked` board.
        set_aside:
          type: integer
          description: Of those, how many the `fair` board leaves out.
        attempt:
          anyOf:
          - $ref: '#/components/schemas/Attempt'
          - type: 'null'
        practice_place:
          anyOf:
          - $ref: '#/components/schemas/PracticePlace'
          - type: 'null'
          description: If you missed it, how your first finished practice would have
            done.
      required:
      - day
      - variant
      - name
      - status
      - deal_is_late
      - closes_at
      - final_at
      - commitment
      - seed
      - par
      - difficulty
      - solver_game
      - players
      - set_aside
      - attempt
      - practice_place
      examples:
      - day: '2030-03-14'
        variant: usk
        name: Usk
        status: open
        deal_is_late: false
        closes_at: '2030-03-15T00:00:00Z'
        final_at: '2030-03-15T01:00:00Z'
        commitment: 5b1f0c9e7a3d48f2b6c4e0a1d9873f5e2c6b8a4d0e1f7c3b9a5d2e8f4c6b0a17
        seed: null
        par: 96
        difficulty: medium
        solver_game: null
        players: 1
        set_aside: 0
        attempt:
          contest: dailies/2030-03-14/usk
          game: k3Jd8sPq0aZx
          state: verified
          division: ranked
          disqualified: false
          flags: []
          won: true
          cleared: 52
          moves: 104
        practice_place: null
    DailyPage:
      type: object
      properties:
        results:
          type: array
          items:
            $ref: '#/components/schemas/Daily'
        next:
          type:
          - string
          - 'null'
          description: The address of the next page.
      required:
      - results
      - next
      examples:
      - results:
        - day: '2030-03-14'
          variant: usk
          name: Usk
          status: open
          deal_is_late: false
          closes_at: '2030-03-15T00:00:00Z'
          final_at: '2030-03-15T01:00:00Z'
          commitment: 5b1f0c9e7a3d48f2b6c4e0a1d9873f5e2c6b8a4d0e1f7c3b9a5d2e8f4c6b0a17
          seed: null
          par: 96
          difficulty: medium
          solver_game: null
          players: 1
          set_aside: 0
          attempt:
            contest: dailies/2030-03-14/usk
            game: k3Jd8sPq0aZx
            state: verified
            division: ranked
            disqualified: false
            flags: []
            won: true
            cleared: 52
            moves: 104
          practice_place: null
        next: null
    DayRecord:
      type: object
      properties:
        day:
          type: string
          format: date
        attempts:
          type: integer
        wins:
          type: integer
      required:
      - day
      - attempts
      - wins
    Definition:
      type: object
      properties:
        decks:
          type: integer
        suits:
          type: string
        tableau:
          type: array
          items:
            type: integer
        face_down:
          type: array
          items:
            type: integer
        covers:
          type: object
          additionalProperties:
            type: array
            items:
              type: string
        columns:
          type:
          - integer
          - 'null'
        reserve:
          type: array
          items:
            type: integer
        reserve_face_down:
          type: boolean
        cells:
          type: integer
        cells_dealt:
          type: integer
        starts_home:
          anyOf:
          - type: array
            items:
              type: string
          - type: string
            enum:
            - first_card
            - first_rank
        sinks_kings:
          type: boolean
        microsoft_deals:
          type: boolean
        builds:
          type: string
          enum:
          - in_suit
          - alternate_colours
          - same_colour
          - other_suit
          - any_suit
          - any_card
          - nothing
        builds_up_too:
          type: boolean
        wraps:
          type: boolean
        lifts:
          type: string
          enum:
          - one_card
          - run
          - run_in_suit
          - group
          - card_or_pile
          - nothing
        supermoves:
          type: boolean
        fills:
          type: string
          enum:
          - anything
          - king
          - last_rank
          - nothing
        refills:
          type: array
          items:
            type: string
        pile_limit:
          type:
          - integer
          - 'null'
        clears:
          type: string
          enum:
          - card_by_card
          - run_anywhere
          - run_on_top
          - neighbours
          - pairs
          - outranked
          - rows
        foundations:
          type: array
          items:
            $ref: '#/components/schemas/FoundationFields'
        chosen_base:
          type: boolean
        any_foundation:
          type: boolean
        takes_back:
          type: boolean
        pairs:
          anyOf:
          - type: integer
          - type: string
            enum:
            - same_rank
          - type: 'null'
        goal:
          type: string
          enum:
          - all_home
          - tableau_empty
          - aces_left
        stock:
          type: string
          enum:
          - none
          - waste
          - row
          - reserve
          - foundation
          - closes_up
        draw:
          type: integer
        passes:
          anyOf:
          - type: integer
          - type: string
            enum:
            - unlimited
        open_stock:
          type: boolean
        turns_itself:
          type: boolean
        deals:
          type: string
          enum:
          - any_time
          - when_no_move_is_left
          - when_no_pile_is_empty
          - never
        redeals:
          anyOf:
          - type: integer
          - type: string
            enum:
            - unlimited
        gathers:
          type: string
          enum:
          - pile_by_pile
          - row_by_row
      required:
      - decks
      - suits
      - tableau
      - face_down
      - covers
      - columns
      - reserve
      - reserve_face_down
      - cells
      - cells_dealt
      - starts_home
      - sinks_kings
      - microsoft_deals
      - builds
      - builds_up_too
      - wraps
      - lifts
      - supermoves
      - fills
      - refills
      - pile_limit
      - clears
      - foundations
      - chosen_base
      - any_foundation
      - takes_back
      - pairs
      - goal
      - stock
      - draw
      - passes
      - open_stock
      - turns_itself
      - deals
      - redeals
      - gathers
    Delivery:
      type: object
      properties:
        id:
          type: string
          description: Its `webhook-id` header, which is the same on every try.
        event:
          type: string
          enum:
          - daily.opened
          - daily.final
          - tournament.scheduled
          - tournament.started
          - tournament.final
          - ping
        subject:
          type:
          - string
          - 'null'
          description: The path of its daily or tournament.
        status:
          type: string
          enum:
          - pending
          - delivered
          - failed
        tries:
          type: integer
        next_try_at:
          type:
          - string
          - 'null'
          format: date-time
        answer:
          type:
          - integer
          - 'null'
          description: The HTTP status of the last try.
        error:
          type:
          - string
          - 'null'
          description: What was wrong with the last try.
        created_at:
          type: string
          format: date-time
      required:
      - id
      - event
      - subject
      - status
      - tries
      - next_try_at
      - answer
      - error
      - created_at
      examples:
      - id: De8Xv3Pn6JsL
        event: daily.final
        subject: dailies/2030-03-14/usk
        status: delivered
        tries: 1
        next_try_at: null
        answer: 204
        error: null
        created_at: '2030-03-14T12:00:00Z'
    DeliveryPage:
      type: object
      properties:
        results:
          type: array
          items:
            $ref: '#/components/schemas/Delivery'
        next:
          type:
          - string
          - 'null'
          description: The address of the next page.
      required:
      - results
      - next
      examples:
      - results:
        - id: De8Xv3Pn6JsL
          event: daily.final
          subject: dailies/2030-03-14/usk
          status: delivered
          tries: 1
          next_try_at: null
          answer: 204
          error: null
          created_at: '2030-03-14T12:00:00Z'
        next: null
    Distribution:
      type: object
      properties:
        wins:
          type: array
          items:
            $ref: '#/components/schemas/WinCount'
        total:
          type: integer
          description: Everyone on the board, winner or not.
      required:
      - wins
      - total
      examples:
      - wins:
        - moves: 104
          players: 1
        total: 1
    Duel:
      type: object
      properties:
        id:
          type: string
          description: Your own for it. The other player's may differ, and leads to
            it too.
        variant:
          type: string
        status:
          type: string
          enum:
          - seeking
          - playing
          - waiting
          - final
          description: '`seeking` until you have your cards, and `waiting` once your
            game is over.'
        mode:
          anyOf:
          - type: string
            enum:
            - live
            - turns
          - type: 'null'
          description: Once the search is over.
        opponent:
          type:
          - string
          - 'null'
        game:
          type:
          - string
          - 'null'
          description: The id of your own.
        seconds:
          type: integer
          description: The time limit.
        waiting_for_deal:
          type: boolean
        deal_is_late:
          type: boolean
          description: Finding its deal is taking longer than usual. The search goes
            on.
        starts_at:
          type:
          - string
          - 'null'
          format: date-time
          description: 'During a live duel''s countdown: when it ends.'
        expires_at:
          type:
          - string
          - 'null'
          format: date-time
          description: 'While nobody has answered: when it ends unrated.'
        rated:
          type: boolean
          description: Both players were registered, and it is no challenge.
        challenge:
          type: boolean
          description: Its opponent was chosen, by name or by a link.
        challenged:
          type:
          - string
          - 'null'
          description: Whom a challenge names. Only those two are told.
        called_off:
          anyOf:
          - type: string
            enum:
            - declined
            - withdrawn
          - type: 'null'
          description: For a challenge. Only its players are told.
        winner:
          type:
          - string
          - 'null'
        rematch_offered:
          type: boolean
          description: The opponent has asked for one, which you have not taken.
        players:
          type: array
          items:
            $ref: '#/components/schemas/Duellist'
          description: Whoever began first comes first.
        created_at:
          type: string
          format: date-time
      required:
      - id
      - variant
      - status
      - mode
      - opponent
      - game
      - seconds
      - waiting_for_deal
      - deal_is_late
      - starts_at
      - expires_at
      - rated
      - challenge
      - challenged
      - called_off
      - winner
      - rematch_offered
      - players
      - created_at
      examples:
      - id: Du8Ew2Lk6RbT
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
        - player: ada
          rating: 1500
          rating_change: null
          recording: false
          cleared: 0
          revealed: 0
          moves: 0
          finished: false
          away: false
          won: false
          seconds: null
          flags: []
          struck_out: false
          game: null
        created_at: '2030-03-14T12:00:00Z'
    DuelPage:
      type: object
      properties:
        results:
          type: array
          items:
            $ref: '#/components/schemas/Duel'
        next:
          type:
          - string
          - 'null'
          description: The address of the next page.
      required:
      - results
      - next
      examples:
      - results:
        - id: Du8Ew2Lk6RbT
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
          - player: ada
            rating: 1500
            rating_change: null
            recording: false
            cleared: 0
            revealed: 0
            moves: 0
            finished: false
            away: false
            won: false
            seconds: null
            flags: []
            struck_out: false
            game: null
          created_at: '2030-03-14T12:00:00Z'
        next: null
    Duellist:
      type: object
      properties:
        player:
          type: string
        rating:
          type:
          - integer
          - 'null'
          description: Before the duel. A guest has none.
        rating_change:
          type:
          - integer
          - 'null'
          description: Once it is final and rated, unless it moved no rating.
        recording:
          type: boolean
          description: They played earlier. This is where they were, on your clock.
        cleared:
          type: integer
        revealed:
          type: integer
        moves:
          type: integer
        finished:
          type: boolean
          description: The loser may still be playing when the duel is final.
        away:
          type: boolean
          description: They have not finished, and have not been seen for 12 s.
        won:
          type: boolean
        seconds:
          type:
          - number
          - 'null'
        flags:
          type: array
          items:
            type: string
          description: Once it is final.
        struck_out:
          type: boolean
        game:
          type:
          - string
          - 'null'
          description: Once it is final, and they have finished.
      required:
      - player
      - rating
      - rating_change
      - recording
      - cleared
      - revealed
      - moves
      - finished
      - away
      - won
      - seconds
      - flags
      - struck_out
      - game
    Entrant:
      type: object
      properties:
        player:
          type: string
        state:
          type: string
          enum:
          - entered
          - left
          - removed
          - disqualified
        reason:
          type: string
          description: Why an organiser put them out.
      required:
      - player
      - state
      - reason
      examples:
      - player: ada
        state: entered
        reason: ''
    EntrantPage:
      type: object
      properties:
        results:
          type: array
          items:
            $ref: '#/components/schemas/Entrant'
        next:
          type:
          - string
          - 'null'
          description: The address of the next page.
      required:
      - results
      - next
      examples:
      - results:
        - player: ada
          state: entered
          reason: ''
        next: null
    EntrantRulingRequest:
      type: object
      properties:
        player:
          type: string
          minLength: 1
          maxLength: 30
        state:
          enum:
          - removed
          - disqualified
          - entered
          type: string
          description: A disqualification is public, and a removal is not. `entered`
            undoes either.
        reason:
          type:
          - string
          - 'null'
          description: For them.
          maxLength: 500
      required:
      - player
      - state
      examples:
      - player: ben
        state: removed
        reason: A second account.
    Event:
      type: object
      properties:
        seq:
          type: integer
        type:
          type: string
          description: One of dealt, moved, undone, resigned, expired, hinted, paused,
            resumed. Skip any other.
        at:
          type: string
          format: date-time
        move:
          type: string
      required:
      - seq
      - type
      - at
      examples:
      - seq: 1
        type: moved
        at: '2030-03-14T12:00:04Z'
        move: t2-t4
    EventPage:
      type: object
      properties:
        results:
          type: array
          items:
            $ref: '#/components/schemas/Event'
        next:
          type:
          - string
          - 'null'
          description: The address of the next page.
      required:
      - results
      - next
      examples:
      - results:
        - seq: 1
          type: moved
          at: '2030-03-14T12:00:04Z'
          move: t2-t4
        next: null
    Figures:
      type: object
      properties:
        variant:
          type: string
        deals:
          type: integer
          description: The random deals that were tried.
        won:
          type: integer
          description: Those proven winnable by a solver that sees every card.
        lost:
          type: integer
          description: Those proven unwinnable.
        unknown:
          type: integer
        winnable:
          type: number
          description: The share that was won, from 0 to 1.
        low:
          type: number
          description: The lower end of its 95% interval, were every unknown deal
            lost.
        high:
          type: number
          description: The upper end, were they all won.
        fair_wins:
          type: number
          description: The share won by a simulated player who sees no hidden card.
        usual_moves:
          type:
          - integer
          - 'null'
          description: The median length of the solver's wins.
      required:
      - variant
      - deals
      - won
      - lost
      - unknown
      - winnable
      - low
      - high
      - fair_wins
      - usual_moves
    FileText:
      type: object
      properties:
        text:
          type: string
      required:
      - text
      examples:
      - text: |
          [Version "1"]
          [Variant "usk"]
          [Seed "4"]

          Moves:
          1. t2-t4
    Fit:
      type: object
      properties:
        variant:
          type: string
        likely:
          type: boolean
          description: No other game fits the board better.
        way:
          type: string
          enum:
          - number
          - lines
          - columns
          - pack
          description: 'How it was read: as a deal''s number, or a pile to a line
            or to a column.'
        turned_down:
          type: boolean
          description: Its cards were unmarked, and now lie as they are dealt.
        number:
          type:
          - integer
          - 'null'
        layout:
          type: object
          additionalProperties:
            type: array
            items:
              type: string
          description: As `POST /games` takes it.
        redeals_left:
          type: integer
          description: 'A layout cannot say this: to keep it, start from the text.'
      required:
      - variant
      - likely
      - way
      - turned_down
      - number
      - layout
      - redeals_left
    FoundationFields:
      type: object
      properties:
        suit:
          type: string
        from:
          type: string
        step:
          type: integer
        cards:
          type: integer
      required: []
    Frame:
      type: object
      properties:
        seq:
          type: integer
        type:
          type: string
          description: One of dealt, moved, undone, resigned, expired, hinted, paused,
            resumed. Skip any other.
        at:
          type: string
          format: date-time
        move:
          type: string
        piles:
          type: object
          additionalProperties:
            type: array
            items:
              type:
              - string
              - 'null'
          description: Top card last. A face-down card is `null`.
        moves:
          type: integer
        cleared:
          type: integer
        revealed:
          type: integer
          description: Face-down cards turned up.
        score:
          type:
          - integer
          - 'null'
          description: By its variant's `scoring`, or `null`. No contest ranks by
            it.
        paused_seconds:
          type: number
          description: The length of its pauses so far, less one that is going on.
      required:
      - seq
      - type
      - at
      - piles
      - moves
      - cleared
      - revealed
      - score
      - paused_seconds
      examples:
      - seq: 1
        type: moved
        at: '2030-03-14T12:00:04Z'
        move: t2-t4
        piles:
          t1:
          - 8S
          - JC
          - TD
          - 9H
          - 6H
          - 3C
          - 4S
          - JD
          t2:
          - AD
          - AC
          - 7D
          - 5H
          - QH
          - 2C
          - QD
          t3:
          - 2S
          - 5D
          - JS
          - KH
          - 3H
          - 8H
          - 2H
          - 4D
          t4:
          - KC
          - AH
          - 3D
          - 3S
          - TH
          - 7S
          - 5C
          - 4H
          t5:
          - 6D
          - 6C
          - QS
          - TS
          - TC
          - 9S
          t6:
          - AS
          - KS
          - KD
          - 7H
          - 9C
          t7:
          - JH
          - QC
          - 8D
          - 8C
          t8:
          - 6S
          - 5S
          - 9D
          t9:
          - 2D
          - 7C
          t10:
          - 4C
          f1: []
          f2: []
          f3: []
          f4: []
        moves: 1
        cleared: 0
        revealed: 0
        score: null
        paused_seconds: 0
    FramePage:
      type: object
      properties:
        results:
          type: array
          items:
            $ref: '#/components/schemas/Frame'
        next:
          type:
          - string
          - 'null'
          description: The address of the next page.
      required:
      - results
      - next
      examples:
      - results:
        - seq: 1
          type: moved
          at: '2030-03-14T12:00:04Z'
          move: t2-t4
          piles:
            t1:
            - 8S
            - JC
            - TD
            - 9H
            - 6H
            - 3C
            - 4S
            - JD
            t2:
            - AD
            - AC
            - 7D
            - 5H
            - QH
            - 2C
            - QD
            t3:
            - 2S
            - 5D
            - JS
            - KH
            - 3H
            - 8H
            - 2H
            - 4D
            t4:
            - KC
            - AH
            - 3D
            - 3S
            - TH
            - 7S
            - 5C
            - 4H
            t5:
            - 6D
            - 6C
            - QS
            - TS
            - TC
            - 9S
            t6:
            - AS
            - KS
            - KD
            - 7H
            - 9C
            t7:
            - JH
            - QC
            - 8D
            - 8C
            t8:
            - 6S
            - 5S
            - 9D
            t9:
            - 2D
            - 7C
            t10:
            - 4C
            f1: []
            f2: []
            f3: []
            f4: []
          moves: 1
          cleared: 0
          revealed: 0
          score: null
          paused_seconds: 0
        next: null
    Game:
      type: object
      properties:
        id:
          type: string
        variant:
          type: string
        player:
          type: string
          description: Whose game it is. Of an import, that is who imported it.
        played_by:
          type:
          - string
          - 'null'
          description: The player that an imported file names, unchecked.
        kind:
          type: string
          enum:
          - casual
          - attempt
          - practice
          - race
          - challenge
          - solution
          - solver
          - import
        contest:
          type:
          - string
          - 'null'
          description: The path of its daily or race.
        seq:
          type: integer
          description: The number of its last event. Send it with your next moves.
        status:
          type: string
          enum:
          - active
          - won
          - lost
        moves:
          type: integer
          description: Every move and every undo. Nothing lowers it.
        cleared:
          type: integer
          description: Cards on the foundations.
        score:
          type:
          - integer
          - 'null'
          description: By its variant's `scoring`, or `null`. No contest ranks by
            it.
        par:
          type:
          - integer
          - 'null'
          description: The length of the solver's best line.
        difficulty:
          anyOf:
          - type: string
            enum:
            - easy
            - medium
            - hard
            - expert
          - type: 'null'
          description: Among its game's deals, for simulated players. `null` if it
            has no grade.
        winnable:
          type:
          - boolean
          - 'null'
          description: True if the deal is proven, else `null`.
        assisted:
          type: boolean
          description: Whether a hint was asked for.
        seed:
          type:
          - string
          - 'null'
          description: Once the game is over and not sealed, or if its player gave
            it.
        number:
          type:
          - integer
          - 'null'
          description: Microsoft's number for its FreeCell deal, shown like a seed.
        sealed:
          type: boolean
          description: Only its player sees it, until its daily or race is final.
        created_at:
          type: string
          format: date-time
        deadline:
          type:
          - string
          - 'null'
          format: date-time
        ended_at:
          type:
          - string
          - 'null'
          format: date-time
        paused_seconds:
          type: number
          description: The length of its pauses so far, less one that is going on.
        started_at:
          type: string
          format: date-time
        timed_from:
          type:
          - string
          - 'null'
          format: date-time
          description: 'When its clock started: at `started_at` in a competition,
            or else at its first move.'
        paused_at:
          type:
          - string
          - 'null'
          format: date-time
          description: When the pause that is going on began.
        pause_cause:
          anyOf:
          - type: string
            enum:
            - asked
            - hidden
          - type: 'null'
          description: The `cause` that was given for that pause.
        can_pause:
          type: boolean
          description: Never in a competition.
        ending:
          anyOf:
          - type: string
            enum:
            - won
            - stuck
            - resigned
            - expired
          - type: 'null'
        stuck:
          type: boolean
          description: With `undo` on, a stuck game stays active.
        dead:
          type: boolean
          description: Stuck, or cards can only go back and forth. This ends no game.
        revealed:
          type: integer
          description: Face-down cards turned up.
        run:
          type:
          - integer
          - 'null'
          description: Cards played since the last deal, where `scoring` is `run`.
        undo:
          type: boolean
        can_undo:
          type: boolean
        base_rank:
          type:
          - string
          - 'null'
          description: The rank that foundations start from, once it is known.
        redeals_left:
          type: integer
          description: Always 0 in a game that has no limit on them.
        last_move:
          type:
          - string
          - 'null'
        rival:
          type:
          - string
          - 'null'
          description: The game that this one challenges.
        layout:
          type:
          - object
          - 'null'
          additionalProperties:
            type: array
            items:
              type: string
          description: The opening, once the game is over and not sealed.
        piles:
          type: object
          additionalProperties:
            type: array
            items:
              type:
              - string
              - 'null'
          description: Top card last. A face-down card is `null`.
        legal:
          type: array
          items:
            type: string
          description: Every legal move, and none once the game is over.
        safe:
          type: array
          items:
            type: string
          description: Those of `legal` that go to a foundation and cannot spoil a
            win.
        finish:
          type:
          - array
          - 'null'
          items:
            type: string
          description: The moves that win, when no choice is left to make.
        towards_finish:
          type:
          - array
          - 'null'
          items:
            type: string
          description: 'In place of `finish`, when a win is certain but the stock
            has cards that were never shown: the moves that turn up the next one.
            Make them, and look again.'
      required:
      - id
      - variant
      - player
      - played_by
      - kind
      - contest
      - seq
      - status
      - moves
      - cleared
      - score
      - par
      - difficulty
      - winnable
      - assisted
      - seed
      - number
      - sealed
      - created_at
      - deadline
      - ended_at
      - paused_seconds
      - started_at
      - timed_from
      - paused_at
      - pause_cause
      - can_pause
      - ending
      - stuck
      - dead
      - revealed
      - run
      - undo
      - can_undo
      - base_rank
      - redeals_left
      - last_move
      - rival
      - layout
      - piles
      - legal
      - safe
      - finish
      - towards_finish
      examples:
      - id: k3Jd8sPq0aZx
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
        seed: '4'
        number: null
        sealed: false
        created_at: '2030-03-14T12:00:00Z'
        deadline: null
        ended_at: null
        paused_seconds: 0
        started_at: '2030-03-14T12:00:00Z'
        timed_from: '2030-03-14T12:00:04Z'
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
        piles:
          t1:
          - 8S
          - JC
          - TD
          - 9H
          - 6H
          - 3C
          - 4S
          - JD
          t2:
          - AD
          - AC
          - 7D
          - 5H
          - QH
          - 2C
          - QD
          t3:
          - 2S
          - 5D
          - JS
          - KH
          - 3H
          - 8H
          - 2H
          - 4D
          t4:
          - KC
          - AH
          - 3D
          - 3S
          - TH
          - 7S
          - 5C
          - 4H
          t5:
          - 6D
          - 6C
          - QS
          - TS
          - TC
          - 9S
          t6:
          - AS
          - KS
          - KD
          - 7H
          - 9C
          t7:
          - JH
          - QC
          - 8D
          - 8C
          t8:
          - 6S
          - 5S
          - 9D
          t9:
          - 2D
          - 7C
          t10:
          - 4C
          f1: []
          f2: []
          f3: []
          f4: []
        legal:
        - t7-t8
        safe: []
        finish: null
        towards_finish: null
    GameRecord:
      type: object
      properties:
        id:
          type: string
        variant:
          type: string
        player:
          type: string
          description: Whose game it is. Of an import, that is who imported it.
        played_by:
          type:
          - string
          - 'null'
          description: The player that an imported file names, unchecked.
        kind:
          type: string
          enum:
          - casual
          - attempt
          - practice
          - race
          - challenge
          - solution
          - solver
          - import
        contest:
          type:
          - string
          - 'null'
          description: The path of its daily or race.
        seq:
          type: integer
          description: The number of its last event. Send it with your next moves.
        status:
          type: string
          enum:
          - active
          - won
          - lost
        moves:
          type: integer
          description: Every move and every undo. Nothing lowers it.
        cleared:
          type: integer
          description: Cards on the foundations.
        score:
          type:
          - integer
          - 'null'
          description: By its variant's `scoring`, or `null`. No contest ranks by
            it.
        par:
          type:
          - integer
          - 'null'
          description: The length of the solver's best line.
        difficulty:
          anyOf:
          - type: string
            enum:
            - easy
            - medium
            - hard
            - expert
          - type: 'null'
          description: Among its game's deals, for simulated players. `null` if it
            has no grade.
        winnable:
          type:
          - boolean
          - 'null'
          description: True if the deal is proven, else `null`.
        assisted:
          type: boolean
          description: Whether a hint was asked for.
        seed:
          type:
          - string
          - 'null'
          description: Once the game is over and not sealed, or if its player gave
            it.
        number:
          type:
          - integer
          - 'null'
          description: Microsoft's number for its FreeCell deal, shown like a seed.
        sealed:
          type: boolean
          description: Only its player sees it, until its daily or race is final.
        created_at:
          type: string
          format: date-time
        deadline:
          type:
          - string
          - 'null'
          format: date-time
        ended_at:
          type:
          - string
          - 'null'
          format: date-time
        paused_seconds:
          type: number
          description: The length of its pauses so far, less one that is going on.
        started_at:
          type: string
          format: date-time
        undo:
          type: boolean
        layout:
          type:
          - object
          - 'null'
          additionalProperties:
            type: array
            items:
              type: string
          description: The opening, once the game is over and not sealed.
        redeals_left:
          type: integer
          description: At the start.
        rules:
          type:
          - object
          - 'null'
          additionalProperties: true
          description: The definition of an invented game.
        line:
          type: array
          items:
            type: string
          description: Its moves and commands, as `POST /games/{id}/moves` takes them.
        times:
          type: array
          items:
            type: number
          description: For each of those, the seconds since the start.
        pauses:
          type: array
          items:
            type: array
            items:
              type: number
          description: When each pause began and ended, in the same seconds.
      required:
      - id
      - variant
      - player
      - played_by
      - kind
      - contest
      - seq
      - status
      - moves
      - cleared
      - score
      - par
      - difficulty
      - winnable
      - assisted
      - seed
      - number
      - sealed
      - created_at
      - deadline
      - ended_at
      - paused_seconds
      - started_at
      - undo
      - layout
      - redeals_left
      - rules
      - line
      - times
      - pauses
      examples:
      - id: k3Jd8sPq0aZx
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
        seed: '4'
        number: null
        sealed: false
        created_at: '2030-03-14T12:00:00Z'
        deadline: null
        ended_at: null
        paused_seconds: 0
        started_at: '2030-03-14T12:00:00Z'
        undo: true
        layout: null
        redeals_left: 2
        rules: null
        line:
        - t2-t4
        times:
        - 4.0
        pauses: []
    GameSummary:
      type: object
      properties:
        id:
          type: string
        variant:
          type: string
        player:
          type: string
          description: Whose game it is. Of an import, that is who imported it.
        played_by:
          type:
          - string
          - 'null'
          description: The player that an imported file names, unchecked.
        kind:
          type: string
          enum:
          - casual
          - attempt
          - practice
          - race
          - challenge
          - solution
          - solver
          - import
        contest:
          type:
          - string
          - 'null'
          description: The path of its daily or race.
        seq:
          type: integer
          description: The number of its last event. Send it with your next moves.
        status:
          type: string
          enum:
          - active
          - won
          - lost
        moves:
          type: integer
          description: Every move and every undo. Nothing lowers it.
        cleared:
          type: integer
          description: Cards on the foundations.
        score:
          type:
          - integer
          - 'null'
          description: By its variant's `scoring`, or `null`. No contest ranks by
            it.
        par:
          type:
          - integer
          - 'null'
          description: The length of the solver's best line.
        difficulty:
          anyOf:
          - type: string
            enum:
            - easy
            - medium
            - hard
            - expert
          - type: 'null'
          description: Among its game's deals, for simulated players. `null` if it
            has no grade.
        winnable:
          type:
          - boolean
          - 'null'
          description: True if the deal is proven, else `null`.
        assisted:
          type: boolean
          description: Whether a hint was asked for.
        seed:
          type:
          - string
          - 'null'
          description: Once the game is over and not sealed, or if its player gave
            it.
        number:
          type:
          - integer
          - 'null'
          description: Microsoft's number for its FreeCell deal, shown like a seed.
        sealed:
          type: boolean
          description: Only its player sees it, until its daily or race is final.
        created_at:
          type: string
          format: date-time
        deadline:
          type:
          - string
          - 'null'
          format: date-time
        ended_at:
          type:
          - string
          - 'null'
          format: date-time
        paused_seconds:
          type: number
          description: The length of its pauses so far, less one that is going on.
      required:
      - id
      - variant
      - player
      - played_by
      - kind
      - contest
      - seq
      - status
      - moves
      - cleared
      - score
      - par
      - difficulty
      - winnable
      - assisted
      - seed
      - number
      - sealed
      - created_at
      - deadline
      - ended_at
      - paused_seconds
      examples:
      - id: k3Jd8sPq0aZx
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
        seed: '4'
        number: null
        sealed: false
        created_at: '2030-03-14T12:00:00Z'
        deadline: null
        ended_at: null
        paused_seconds: 0
    GameSummaryPage:
      type: object
      properties:
        results:
          type: array
          items:
            $ref: '#/components/schemas/GameSummary'
        next:
          type:
          - string
          - 'null'
          description: The address of the next page.
      required:
      - results
      - next
      examples:
      - results:
        - id: k3Jd8sPq0aZx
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
          seed: '4'
          number: null
          sealed: false
          created_at: '2030-03-14T12:00:00Z'
          deadline: null
          ended_at: null
          paused_seconds: 0
        next: null
    HeadToHead:
      type: object
      properties:
        played:
          type: integer
          description: Of your latest 500 duels with them that are final, challenges
            too.
        won:
          type: integer
        lost:
          type: integer
        drawn:
          type: integer
      required:
      - played
      - won
      - lost
      - drawn
      examples:
      - played: 5
        won: 3
        lost: 1
        drawn: 1
    Hint:
      type: object
      properties:
        id:
          type: string
        game:
          type: string
        seq:
          type: integer
        status:
          type: string
          enum:
          - pending
          - done
        verdict:
          anyOf:
          - type: string
            enum:
            - winnable
            - unwinnable
            - unknown
          - type: 'null'
        move:
          type:
          - string
          - 'null'
        undo_to:
          type:
          - integer
          - 'null'
          description: The last move after which the game could be won.
        undos:
          type:
          - integer
          - 'null'
          description: How many undos lead back there.
        detail:
          type:
          - string
          - 'null'
      required:
      - id
      - game
      - seq
      - status
      - verdict
      - move
      - undo_to
      - undos
      - detail
      examples:
      - id: Hn52VbQe7KsA
        game: k3Jd8sPq0aZx
        seq: 2
        status: done
        verdict: winnable
        move: t7-t8
        undo_to: null
        undos: null
        detail: Play t7-t8
    HintPage:
      type: object
      properties:
        results:
          type: array
          items:
            $ref: '#/components/schemas/Hint'
        next:
          type:
          - string
          - 'null'
          description: The address of the next page.
      required:
      - results
      - next
      examples:
      - results:
        - id: Hn52VbQe7KsA
          game: k3Jd8sPq0aZx
          seq: 2
          status: done
          verdict: winnable
          move: t7-t8
          undo_to: null
          undos: null
          detail: Play t7-t8
        next: null
    InboxItem:
      type: object
      properties:
        id:
          type: integer
        kind:
          type: string
          enum:
          - challenge
          - duel_result
          - event_start
          - ruling
          - series_paused
          - daily
          - test
        text:
          type: string
          description: A sentence for a person. A program should act on `kind`.
        path:
          type: string
          description: Of the page that it leads to.
        player:
          type:
          - string
          - 'null'
          description: The challenger, or the opponent.
        result:
          anyOf:
          - type: string
            enum:
            - won
            - lost
            - drawn
            - declined
          - type: 'null'
          description: A duel's, as it became final.
        read:
          type: boolean
        created_at:
          type: string
          format: date-time
      required:
      - id
      - kind
      - text
      - path
      - player
      - result
      - read
      - created_at
      examples:
      - id: 41
        kind: challenge
        text: ada challenges you to Usk.
        path: /duels/Du8Ew2Lk6RbT
        player: ada
        result: null
        read: false
        created_at: '2030-03-14T12:00:00Z'
    InboxItemPage:
      type: object
      properties:
        results:
          type: array
          items:
            $ref: '#/components/schemas/InboxItem'
        next:
          type:
          - string
          - 'null'
          description: The address of the next page.
      required:
      - results
      - next
      examples:
      - results:
        - id: 41
          kind: challenge
          text: ada challenges you to Usk.
          path: /duels/Du8Ew2Lk6RbT
          player: ada
          result: null
          read: false
          created_at: '2030-03-14T12:00:00Z'
        next: null
    Invitation:
      type: object
      properties:
        name:
          type: string
        description:
          type: string
        organiser:
          type: string
        members:
          type: integer
      required:
      - name
      - description
      - organiser
      - members
      examples:
      - name: Tuesday Patience
        description: We meet at eight.
        organiser: ada
        members: 1
    ItemsReadRequest:
      type: object
      properties:
        through:
          type: integer
          maximum: 9007199254740992
          minimum: 0
          format: int64
          description: Only up to the item with this id.
        path:
          type: string
          minLength: 1
          description: Only those that lead to this page.
          maxLength: 100
      examples:
      - through: 41
    Judgement:
      type: object
      properties:
        seq:
          type: integer
          description: A move after which the game could no longer be won.
        kind:
          type: string
          enum:
          - mistake
          - unlucky
          - unclear
          description: A `mistake` if other moves won clearly more of the samples.
        samples:
          type: integer
          description: Winnable deals that agree with what had been seen. 1 if all
            had.
        won:
          type: integer
          description: How many of those the solver won after this move.
        better:
          type:
          - array
          - 'null'
          items:
            type: string
          description: Those other moves, up to the next unseen card.
        better_won:
          type:
          - integer
          - 'null'
      required:
      - seq
      - kind
      - samples
      - won
      - better
      - better_won
    Language:
      type: object
      properties:
        language:
          type:
          - string
          - 'null'
          description: '`null` until you choose one.'
        offered:
          type: object
          additionalProperties:
            type: string
          description: Each language's code, and its name in itself.
      required:
      - language
      - offered
      examples:
      - language: uk
        offered:
          en: English
          uk: Українська
    LanguageChoiceRequest:
      type: object
      properties:
        language:
          enum:
          - en
          - uk
          - de
          - fr
          - es
          - pt-br
          - ja
          - null
          type:
          - string
          - 'null'
          description: '`null` takes your choice back.'
      required:
      - language
      examples:
      - language: uk
    LeagueStanding:
      type: object
      properties:
        rank:
          type: integer
        player:
          type: string
        points:
          type: integer
        events:
          type: integer
          description: Those in which they were ranked.
        wins:
          type: integer
          description: First places.
      required:
      - rank
      - player
      - points
      - events
      - wins
      examples:
      - rank: 1
        player: ada
        points: 100
        events: 1
        wins: 1
    LeagueStandingRanking:
      type: object
      properties:
        results:
          type: array
          items:
            $ref: '#/components/schemas/LeagueStanding'
        next:
          type:
          - string
          - 'null'
          description: The address of the next page.
        total:
          type: integer
        me:
          anyOf:
          - $ref: '#/components/schemas/LeagueStanding'
          - type: 'null'
          description: Your own row, whichever page it is on.
      required:
      - results
      - next
      - total
      - me
      examples:
      - results:
        - rank: 1
          player: ada
          points: 100
          events: 1
          wins: 1
        next: null
        total: 1
        me: null
    Line:
      type: object
      properties:
        moves:
          anyOf:
          - type: array
            items:
              type: string
            minItems: 1
            maxItems: 2000
          - type: string
            description: The moves, with spaces, commas or line breaks between them.
      required:
      - moves
      examples:
      - moves:
        - t2-t4
        - t7-t8
        - redeal
    LinkTokenRequest:
      type: object
      properties:
        token:
          type: string
          minLength: 1
          description: The last part of the link's path.
          maxLength: 100
      required:
      - token
      examples:
      - token: f8k2p0-EXAMPLE
    MeetingRecord:
      type: object
      properties:
        played:
          type: integer
        won:
          type: integer
        drawn:
          type: integer
      required:
      - played
      - won
      - drawn
    Moves:
      type: object
      properties:
        moves:
          anyOf:
          - type: array
            items:
              type: string
            minItems: 1
            maxItems: 2000
          - type: string
            description: The moves, with spaces, commas or line breaks between them.
        seq:
          type:
          - integer
          - 'null'
          description: The last event that you saw.
          minimum: 0
          maximum: 2147483647
      required:
      - moves
      examples:
      - seq: 0
        moves:
        - t2-t4
    NameChangeRequest:
      type: object
      properties:
        current_password:
          type: string
          minLength: 1
          description: A guest has none. The default is `""`.
          maxLength: 1000
        username:
          type: string
          minLength: 1
          maxLength: 100
      required:
      - username
      examples:
      - current_password: correct horse battery
        username: Олена
    NewAppRequest:
      type: object
      properties:
        name:
          type: string
          minLength: 1
          description: Players see it, beside your own.
          maxLength: 60
        redirect_uris:
          type: array
          items:
            type: string
            minLength: 1
            maxLength: 300
          description: Where a player may be sent back to.
          maxItems: 10
          minItems: 1
      required:
      - name
      - redirect_uris
      examples:
      - name: Pocket Patience
        redirect_uris:
        - https://app.example.org/back
    NewChallengeSettingsRequest:
      type: object
      properties:
        following_only:
          type: boolean
          description: See challenges only from those whom you follow.
      required:
      - following_only
      examples:
      - following_only: true
    NewClubRequest:
      type: object
      properties:
        description:
          type:
          - string
          - 'null'
          description: Plain text.
          maxLength: 2000
        notice:
          type:
          - string
          - 'null'
          description: Pinned to its page. Empty takes it down.
          maxLength: 280
        name:
          type: string
          minLength: 1
          maxLength: 60
      required:
      - name
      examples:
      - name: Tuesday Patience
    NewCode:
      type: object
      properties:
        recovery_code:
          type: string
          description: Shown only now. It sets a new password, once, at `POST /recovery`.
      required:
      - recovery_code
      examples:
      - recovery_code: 7KQ2-M9XD-04RB-TZ6W-H3NE
    NewDuelRequest:
      type: object
      properties:
        variant:
          type: string
          minLength: 1
          description: An id or a name from `/variants`.
        opponent:
          type:
          - string
          - 'null'
          minLength: 1
          description: Challenge this player.
          maxLength: 100
        link:
          type: boolean
          description: Challenge whoever you give the duel's id, or its page. The
            default is `false`.
      required:
      - variant
      examples:
      - variant: usk
    NewGameRequest:
      type: object
      properties:
        variant:
          type: string
          minLength: 1
          description: An id or a name from `/variants`.
        seed:
          type:
          - string
          - 'null'
          minLength: 1
          maxLength: 200
        number:
          type:
          - integer
          - 'null'
          maximum: 8589934591
          minimum: 1
          format: int64
          description: 'For FreeCell: Microsoft''s number of a deal.'
        layout:
          anyOf:
          - type: object
            additionalProperties:
              type: array
              items:
                type: string
          - type: string
          - type: 'null'
          description: Piles with the whole pack (`<7H>` is face down), or a board
            as text.
        winnable:
          type: boolean
          description: For a deal that the server chooses, in a game that is `proven`.
            The default is `true`.
        difficulty:
          enum:
          - easy
          - medium
          - hard
          - expert
          - null
          type:
          - string
          - 'null'
          description: For a winnable deal that the server chooses. Without it, a
            first game is easy.
        undo:
          type: boolean
          description: The default is `true`.
      required:
      - variant
      examples:
      - variant: usk
        seed: '4'
    NewOrganiserRequest:
      type: object
      properties:
        player:
          type: string
          minLength: 1
          maxLength: 30
      required:
      - player
      examples:
      - player: ben
    NewPlayer:
      type: object
      properties:
        token:
          type: string
          description: 'Shown only now. Send it as `Authorization: Bearer TOKEN`.'
        player:
          $ref: '#/components/schemas/Player'
        recovery_code:
          type: string
          description: Shown only now. It sets a new password, once, at `POST /recovery`.
      required:
      - token
      - player
      examples:
      - token: sol_EXAMPLE
        player:
          name: ada
          guest: false
          bot: false
        recovery_code: 7KQ2-M9XD-04RB-TZ6W-H3NE
    NewPushSubscriptionRequest:
      type: object
      properties:
        endpoint:
          type: string
          minLength: 1
          description: As the browser gives it.
          maxLength: 2000
        keys:
          $ref: '#/components/schemas/BrowserKeysRequest'
        kinds:
          type: array
          items:
            enum:
            - challenge
            - duel_result
            - event_start
            - ruling
            - series_paused
            - daily
            type: string
          description: What to push. Without it, nothing is.
          maxItems: 6
        hour:
          type: integer
          maximum: 23
          minimum: 0
          description: When to push `daily`. The default is `18`.
        time_zone:
          type: string
          minLength: 1
          description: Of the hour, such as `Europe/Berlin`. The default is `"UTC"`.
          maxLength: 64
        language:
          type: string
          minLength: 1
          description: Of its pushes, unless the account has chosen one. Without it,
            the request's.
          maxLength: 35
          pattern: ^[A-Za-z]{2,3}(-[A-Za-z0-9]{1,8}){0,3}$
      required:
      - endpoint
      - keys
      examples:
      - endpoint: https://push.example/send/EXAMPLE
        keys:
          p256dh: BF7L5NGmMwpEyPfvlR1L8WXmxrch762phftBZhvG5_1shzRkDEmY_343SwbOGmSi7NgqsDY4T7g9mnmxJ6J9UDI
          auth: bm90LWEtcmVhbC1rZXkuLg
        kinds:
        - challenge
        - daily
        hour: 18
        time_zone: Europe/Berlin
        language: en
    NewRaceRequest:
      type: object
      properties:
        variant:
          type: string
          minLength: 1
          description: An id or a name from `/variants`.
        seconds:
          type: integer
          maximum: 7200
          minimum: 1
          description: The time limit. The default is `600`.
        public:
          type: boolean
          description: List its lobby for everyone. The default is `false`.
      required:
      - variant
      examples:
      - variant: usk
        seconds: 600
    NewReportRequest:
      type: object
      properties:
        contest:
          type: string
          minLength: 1
          description: Its path, as a game's `contest`.
          maxLength: 60
        note:
          type:
          - string
          - 'null'
          description: For the moderators.
          maxLength: 500
        player:
          type: string
          minLength: 1
          description: Whose result it is.
          maxLength: 30
      required:
      - contest
      - player
      examples:
      - contest: dailies/2030-03-14/usk
        player: ben
        note: No pause anywhere.
    NewReviewRequest:
      type: object
      properties:
        contest:
          type: string
          minLength: 1
          description: Its path, as a game's `contest`.
          maxLength: 60
        note:
          type:
          - string
          - 'null'
          description: For the moderators.
          maxLength: 500
      required:
      - contest
      examples:
      - contest: dailies/2030-03-14/usk
        note: My sister played it first on our tablet.
    NewRulingRequest:
      type: object
      properties:
        verdict:
          enum:
          - cleared
          - disqualified
          type: string
        reason:
          type:
          - string
          - 'null'
          description: The player sees it.
          maxLength: 500
      required:
      - verdict
      examples:
      - verdict: cleared
        reason: A shared tablet.
    NewSiteInvitationRequest:
      type: object
      properties:
        label:
          type: string
          minLength: 1
          description: Whom it is for.
          maxLength: 60
        most_uses:
          type:
          - integer
          - 'null'
          maximum: 10000
          minimum: 1
          description: Null is any.
        last_day:
          type:
          - string
          - 'null'
          format: date
          description: In 30 days, unless given. Null is no end.
      required:
      - label
      examples:
      - label: The Friday group
        most_uses: 20
        last_day: '2030-04-13'
    NewToken:
      type: object
      properties:
        token:
          type: string
          description: 'Shown only now. Send it as `Authorization: Bearer TOKEN`.'
        player:
          $ref: '#/components/schemas/Player'
      required:
      - token
      - player
      examples:
      - token: sol_EXAMPLE
        player:
          name: ada
          guest: false
          bot: false
    NewVariantRequest:
      type: object
      properties:
        name:
          type: string
          minLength: 1
          maxLength: 60
        definition:
          type: object
          additionalProperties: true
          description: Its rule fields, as in any game's `definition`.
        based_on:
          type:
          - string
          - 'null'
          minLength: 1
          description: The id of the game that it came from.
      required:
      - definition
      - name
      examples:
      - name: Three cells
        based_on: freecell
        definition:
          tableau:
          - 7
          - 7
          - 7
          - 7
          - 6
          - 6
          - 6
          - 6
          cells: 3
          builds: alternate_colours
          lifts: one_card
          supermoves: true
          fills: anything
    NewWebhookRequest:
      type: object
      properties:
        url:
          type: string
          minLength: 1
          description: A public `https` or `http` address.
          maxLength: 500
        label:
          type:
          - string
          - 'null'
          description: What you call it. Without one, it is named after its host.
          maxLength: 60
        events:
          type: array
          items:
            enum:
            - daily.opened
            - daily.final
            - tournament.scheduled
            - tournament.started
            - tournament.final
            type: string
          maxItems: 5
        format:
          enum:
          - standard
          - discord
          - slack
          - null
          type:
          - string
          - 'null'
          description: Without it, Discord's and Slack's addresses get their own format.
        variants:
          type: array
          items:
            type: string
            minLength: 1
          description: Whose dailies. None means all.
          maxItems: 120
        public_tournaments:
          type: boolean
          description: With `false`, only your own and your clubs'. The default is
            `true`.
      required:
      - events
      - url
      examples:
      - url: https://bot.example/solitaire
        events:
        - daily.final
        variants:
        - usk
    OpenPosition:
      type: object
      properties:
        piles:
          type: object
          additionalProperties:
            type: array
            items:
              type: string
          description: Top card last. Every card is shown.
        face_down:
          type: object
          additionalProperties:
            type: integer
          description: How many at the bottom of a pile are shown, but lie face down.
      required:
      - piles
      - face_down
    PasswordChangeRequest:
      type: object
      properties:
        current_password:
          type: string
          minLength: 1
          description: A guest has none. The default is `""`.
          maxLength: 1000
        username:
          type: string
          minLength: 1
          description: Your present name, if anything.
        password:
          type: string
          minLength: 1
          maxLength: 1000
        revoke_tokens:
          type: boolean
          description: Revoke every token but the one that this request came with.
            The default is `true`.
      required:
      - password
      examples:
      - current_password: correct horse battery
        password: staple grape lantern
    PastedRequest:
      type: object
      properties:
        text:
          type: string
          minLength: 1
          description: A board, or the number of a FreeCell deal.
          maxLength: 4000
        variant:
          type: string
          minLength: 1
          description: Try only this game.
      required:
      - text
      examples:
      - text: MS 617
    PatchedClubChangeRequest:
      type: object
      properties:
        description:
          type:
          - string
          - 'null'
          description: Plain text.
          maxLength: 2000
        notice:
          type:
          - string
          - 'null'
          description: Pinned to its page. Empty takes it down.
          maxLength: 280
        name:
          type: string
          minLength: 1
          maxLength: 60
        organiser:
          type: string
          minLength: 1
          description: A member's name.
          maxLength: 30
      examples:
      - name: Wednesday Patience
    PatchedSeasonTermsRequest:
      type: object
      properties:
        name:
          type: string
          minLength: 1
          maxLength: 60
        first_day:
          type: string
          format: date
        last_day:
          type: string
          format: date
        variants:
          type: array
          items:
            type: string
            minLength: 1
          description: Empty for every daily.
          maxItems: 50
        best_days:
          type:
          - integer
          - 'null'
          maximum: 366
          minimum: 1
      examples:
      - best_days: 30
    PatchedSeriesChangeRequest:
      type: object
      properties:
        description:
          type:
          - string
          - 'null'
          description: Plain text.
          maxLength: 2000
        notice:
          type:
          - string
          - 'null'
          description: Pinned to its page. Empty takes it down.
          maxLength: 280
        starts_at:
          type: string
          format: date-time
          description: Now starts it at once.
        name:
          type: string
          minLength: 1
          maxLength: 60
        ends_at:
          type: string
          format: date-time
          description: Up to 31 days later.
        rounds:
          type: array
          items:
            $ref: '#/components/schemas/RoundTermsRequest'
          description: These replace all of its rounds.
        scoring:
          enum:
          - moves
          - time
          type: string
        seconds:
          type:
          - integer
          - 'null'
          maximum: 2678400
          minimum: 1
          description: The limit for each round.
        undo:
          type: boolean
        entry:
          enum:
          - link
          - public
          - club
          type: string
          description: '`link`, unless a club is given.'
        club:
          type:
          - string
          - 'null'
          minLength: 1
          description: One that you organise.
          pattern: ^[-a-zA-Z0-9_]+$
        bots:
          type: boolean
          description: Whether bots may enter.
        every:
          enum:
          - day
          - week
          - month
          type: string
        time_zone:
          type: string
          minLength: 1
          description: Such as `Europe/Berlin`. Events keep their time on its clocks.
          maxLength: 64
        count:
          type:
          - integer
          - 'null'
          maximum: 1000
          minimum: 1
          description: The series ends after this many events.
        best_events:
          type:
          - integer
          - 'null'
          maximum: 1000
          minimum: 1
          description: Only this many of a player's events count in the league.
        paused:
          type: boolean
          description: '`true` cancels the next event, and `false` resumes the series.'
      examples:
      - notice: We start ten minutes late tonight.
    PatchedTournamentChangeRequest:
      type: object
      properties:
        description:
          type:
          - string
          - 'null'
          description: Plain text.
          maxLength: 2000
        notice:
          type:
          - string
          - 'null'
          description: Pinned to its page. Empty takes it down.
          maxLength: 280
        starts_at:
          type: string
          format: date-time
          description: Now starts it at once.
        name:
          type: string
          minLength: 1
          maxLength: 60
        ends_at:
          type: string
          format: date-time
          description: Up to 31 days later.
        rounds:
          type: array
          items:
            $ref: '#/components/schemas/RoundTermsRequest'
          description: These replace all of its rounds.
        scoring:
          enum:
          - moves
          - time
          type: string
        seconds:
          type:
          - integer
          - 'null'
          maximum: 2678400
          minimum: 1
          description: The limit for each round.
        undo:
          type: boolean
        entry:
          enum:
          - link
          - public
          - club
          type: string
          description: '`link`, unless a club is given.'
        club:
          type:
          - string
          - 'null'
          minLength: 1
          description: One that you organise.
          pattern: ^[-a-zA-Z0-9_]+$
        bots:
          type: boolean
          description: Whether bots may enter.
      examples:
      - name: Friday Evening Cup
    PatchedWebhookChangeRequest:
      type: object
      properties:
        label:
          type: string
          minLength: 1
          maxLength: 60
        events:
          type: array
          items:
            enum:
            - daily.opened
            - daily.final
            - tournament.scheduled
            - tournament.started
            - tournament.final
            type: string
          maxItems: 5
        variants:
          type: array
          items:
            type: string
            minLength: 1
          maxItems: 120
        public_tournaments:
          type: boolean
        active:
          type: boolean
      examples:
      - active: true
    PauseRequest:
      type: object
      properties:
        cause:
          enum:
          - asked
          - hidden
          type: string
          description: '`hidden` if the game has only gone out of sight. Whatever
            still shows it to its player should then resume it. The default is `"asked"`.'
      examples:
      - cause: asked
    Place:
      type: object
      properties:
        x:
          type: number
        y:
          type: number
        fan:
          type: string
          enum:
          - none
          - down
          - right
        reach:
          type: number
        shows:
          type:
          - integer
          - 'null'
        drop:
          type: number
        stretch:
          type: number
        overlaps:
          type: boolean
        central:
          type: boolean
      required:
      - x
      - y
      - fan
      - reach
      - shows
      - drop
      - stretch
      - overlaps
      - central
    Placing:
      type: object
      properties:
        rank:
          type:
          - integer
          - 'null'
          description: '`null` until one of their games counts.'
        player:
          type: string
        wins:
          type: integer
        moves:
          type: integer
          description: Over the wins.
        seconds:
          type: number
          description: Over the wins.
        cleared:
          type: integer
          description: In the other rounds.
        revealed:
          type: integer
          description: In the other rounds.
        rounds:
          type: array
          items:
            anyOf:
            - $ref: '#/components/schemas/RoundResult'
            - type: 'null'
          description: One for each round; `null` until it is verified.
      required:
      - rank
      - player
      - wins
      - moves
      - seconds
      - cleared
      - revealed
      - rounds
      examples:
      - rank: null
        player: ada
        wins: 0
        moves: 0
        seconds: 0
        cleared: 0
        revealed: 0
        rounds:
        - null
    PlacingRanking:
      type: object
      properties:
        results:
          type: array
          items:
            $ref: '#/components/schemas/Placing'
        next:
          type:
          - string
          - 'null'
          description: The address of the next page.
        total:
          type: integer
        me:
          anyOf:
          - $ref: '#/components/schemas/Placing'
          - type: 'null'
          description: Your own row, whichever page it is on.
      required:
      - results
      - next
      - total
      - me
      examples:
      - results:
        - rank: null
          player: ada
          wins: 0
          moves: 0
          seconds: 0
          cleared: 0
          revealed: 0
          rounds:
          - null
        next: null
        total: 1
        me: null
    Player:
      type: object
      properties:
        name:
          type: string
        guest:
          type: boolean
        bot:
          type: boolean
      required:
      - name
      - guest
      - bot
      examples:
      - name: ada
        guest: false
        bot: false
    PlayerPage:
      type: object
      properties:
        results:
          type: array
          items:
            $ref: '#/components/schemas/Player'
        next:
          type:
          - string
          - 'null'
          description: The address of the next page.
      required:
      - results
      - next
      examples:
      - results:
        - name: ada
          guest: false
          bot: false
        next: null
    PracticePlace:
      type: object
      properties:
        game:
          type: string
        rank:
          type: integer
          description: On the `fair` board, or for a bot on `bots`. It is not listed
            there.
        won:
          type: boolean
        cleared:
          type: integer
        moves:
          type: integer
        assisted:
          type: boolean
          description: Whether a hint was asked for.
      required:
      - game
      - rank
      - won
      - cleared
      - moves
      - assisted
    Preview:
      type: object
      properties:
        fits:
          type: array
          items:
            $ref: '#/components/schemas/Fit'
          description: A variant's first is how `POST /games` reads the text.
      required:
      - fits
      examples:
      - fits:
        - variant: freecell
          likely: true
          way: number
          turned_down: false
          number: 617
          redeals_left: 0
          layout:
            t1:
            - 7D
            - TD
            - TH
            - KD
            - 4C
            - 4S
            - JD
            t2:
            - AD
            - 7S
            - QC
            - 5H
            - QS
            - TS
            - KS
            t3:
            - 5C
            - QD
            - 3H
            - 9S
            - 9C
            - 2H
            - KC
            t4:
            - 3S
            - AC
            - 9D
            - 3C
            - 9H
            - 5D
            - 4H
            t5:
            - 5S
            - 6D
            - 6S
            - 8S
            - 7C
            - JC
            t6:
            - 8C
            - 8H
            - 8D
            - 7H
            - 6H
            - 6C
            t7:
            - 2D
            - AS
            - 3D
            - 4D
            - 2C
            - JH
            t8:
            - AH
            - KH
            - TC
            - JS
            - 2S
            - QH
    Problem:
      type: object
      properties:
        title:
          type: string
        status:
          type: integer
        code:
          type: string
          description: 'Stable: decide by this.'
        detail:
          type: string
          description: Words that a player understands.
        index:
          type: integer
          description: The move at fault, from 0.
        reason:
          type: string
          description: A stable code for the cause, such as a move's broken rule.
        open_move:
          type: string
          description: A move that is left, and so forbids dealing.
        seq:
          type: integer
          description: 'The game''s last event: with `stale`, or if moves were kept.'
        contest:
          type: string
          description: With `sealed`, the daily or race to wait for.
        fields:
          type: object
          additionalProperties:
            type: string
          description: What is wrong with each field.
        scopes:
          type: array
          items:
            type: string
          description: With `forbidden`, those that the token lacks.
        retry_after:
          type: integer
          description: As in the header.
      required:
      - title
      - status
      - code
      - detail
    Profile:
      type: object
      properties:
        name:
          type: string
        guest:
          type: boolean
        bot:
          type: boolean
        streak:
          $ref: '#/components/schemas/Streak'
        calendar:
          type: array
          items:
            $ref: '#/components/schemas/DayRecord'
        variants:
          type: array
          items:
            $ref: '#/components/schemas/VariantRecord'
        weeks:
          type: array
          items:
            $ref: '#/components/schemas/WeekRecord'
          description: Those with an attempt, oldest first.
        joined_at:
          type: string
          format: date-time
        ratings:
          type: object
          additionalProperties:
            $ref: '#/components/schemas/Rating'
          description: By variant.
        ratings_by_week:
          type: object
          additionalProperties:
            type: array
            items:
              $ref: '#/components/schemas/WeekRating'
          description: By variant, for the last 26 weeks.
        races:
          $ref: '#/components/schemas/MeetingRecord'
          description: Their latest 500.
        duels:
          $ref: '#/components/schemas/MeetingRecord'
          description: Likewise.
        tournaments:
          type: array
          items:
            $ref: '#/components/schemas/TournamentPlace'
          description: The latest places, in those that you can list.
      required:
      - name
      - guest
      - bot
      - streak
      - calendar
      - variants
      - weeks
      - joined_at
      - ratings
      - ratings_by_week
      - races
      - duels
      - tournaments
      examples:
      - name: ada
        guest: false
        bot: false
        tournaments: []
        ratings:
          usk:
            rating: 1642
            deviation: 181
            games: 14
            provisional: false
        races:
          played: 0
          won: 0
          drawn: 0
        duels:
          played: 14
          won: 9
          drawn: 1
        joined_at: '2030-03-14T12:00:00Z'
        streak:
          current: 1
          best: 1
          deadline: '2030-03-14T12:00:00Z'
        calendar:
        - day: '2030-03-14'
          attempts: 1
          wins: 1
        variants:
        - variant: usk
          attempts: 1
          wins: 1
          win_rate: 1.0
          fewest_moves: 104
          moves_over_par: 8.0
        weeks:
        - week: '2030-03-11'
          attempts: 1
          wins: 1
          win_rate: 1.0
          fewest_moves: 104
          moves_over_par: 8.0
        ratings_by_week:
          usk:
          - week: '2030-03-11'
            rating: 1642
    PushKey:
      type: object
      properties:
        public_key:
          type: string
          description: The `applicationServerKey` to subscribe with, in base64url.
      required:
      - public_key
      examples:
      - public_key: BHzyexiNA09-ilI4AwS1GsPAiWnid_IbNaYLSPxHZpl4B3dVENuO0EApPZrGn3Qw27p9reY86YIpngS3nSJ4c9E
    PushSubscription:
      type: object
      properties:
        id:
          type: string
        host:
          type: string
          description: Of the push service. The rest of the endpoint is a secret.
        kinds:
          type: array
          items:
            type: string
            enum:
            - challenge
            - duel_result
            - event_start
            - ruling
            - series_paused
            - daily
            - test
        hour:
          type: integer
        time_zone:
          type: string
        language:
          type: string
        next_reminder_at:
          type:
          - string
          - 'null'
          format: date-time
        failing_since:
          type:
          - string
          - 'null'
          format: date-time
        created_at:
          type: string
          format: date-time
      required:
      - id
      - host
      - kinds
      - hour
      - time_zone
      - language
      - next_reminder_at
      - failing_since
      - created_at
      examples:
      - id: Pu5Hs8Nb2QxK
        host: push.example
        kinds:
        - challenge
        - daily
        hour: 18
        time_zone: Europe/Berlin
        language: en
        next_reminder_at: '2030-03-14T17:00:00Z'
        failing_since: null
        created_at: '2030-03-14T12:00:00Z'
    PushSubscriptionPage:
      type: object
      properties:
        results:
          type: array
          items:
            $ref: '#/components/schemas/PushSubscription'
        next:
          type:
          - string
          - 'null'
          description: The address of the next page.
      required:
      - results
      - next
      examples:
      - results:
        - id: Pu5Hs8Nb2QxK
          host: push.example
          kinds:
          - challenge
          - daily
          hour: 18
          time_zone: Europe/Berlin
          language: en
          next_reminder_at: '2030-03-14T17:00:00Z'
          failing_since: null
          created_at: '2030-03-14T12:00:00Z'
        next: null
    Puzzle:
      type: object
      properties:
        piles:
          type: object
          additionalProperties:
            type: array
            items:
              type: string
          description: Top card last. Every card is shown.
        face_down:
          type: object
          additionalProperties:
            type: integer
          description: How many at the bottom of a pile are shown, but lie face down.
        step:
          type: integer
          description: Its place among the puzzle's questions, from 1.
        legal:
          type: array
          items:
            type: string
        waiting:
          type: array
          items:
            type: string
          description: Those of `legal` that can be taken back, and are no answer.
        base_rank:
          type:
          - string
          - 'null'
        redeals_left:
          type: integer
        right_moves:
          type: integer
          description: How many of the other legal moves are proven to keep the win.
        id:
          type: string
        variant:
          type: string
        steps:
          type: integer
          description: How many questions it asks in turn.
        plan:
          type:
          - integer
          - 'null'
          description: How many moves one must look ahead, where 12 is 12 or more.
        number:
          type:
          - integer
          - 'null'
          description: Its place among its game's puzzles, from the easiest. A retired
            one has none.
        difficulty:
          anyOf:
          - type: string
            enum:
            - easy
            - medium
            - hard
            - expert
          - type: 'null'
          description: The quarter of them that it is in.
        game:
          type:
          - string
          - 'null'
          description: Of a retry, the game that was lost here.
        played:
          type:
          - string
          - 'null'
          description: Of a retry, the move that lost it.
      required:
      - piles
      - face_down
      - step
      - legal
      - waiting
      - base_rank
      - redeals_left
      - right_moves
      - id
      - variant
      - steps
      - plan
      - number
      - difficulty
      - game
      - played
      examples:
      - id: 3f9c07a1be
        variant: lasker
        piles:
          t1:
          - KS
          - TS
          t2:
          - 9S
          - JS
          t3:
          - QS
        face_down: {}
        step: 1
        legal:
        - t1-t2
        - t2-t3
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
    PuzzleCount:
      type: object
      properties:
        variant:
          type: string
        puzzles:
          type: integer
        tried:
          type: integer
        solved:
          type: integer
      required:
      - variant
      - puzzles
      - tried
      - solved
    PuzzleMoveRequest:
      type: object
      properties:
        move:
          type: string
          minLength: 1
          description: One of the puzzle's `legal` moves.
          maxLength: 40
        step:
          type: integer
          maximum: 100
          minimum: 1
          description: The question that you answer, from 1. Without it, the first
            is the only one.
      required:
      - move
      examples:
      - move: t2-t3
        step: 1
    PuzzleOutcome:
      type: object
      properties:
        correct:
          type:
          - boolean
          - 'null'
          description: '`null` for a waiting move, or a retry''s that is not proven.'
        winning_moves:
          type: array
          items:
            type: string
        line:
          type: array
          items:
            type: string
          description: A win from the question, which begins with your move if that
            is right. It stops at `next_question` if there is one.
        next_question:
          anyOf:
          - $ref: '#/components/schemas/PuzzleQuestion'
          - type: 'null'
          description: The question that follows a right move.
        frames:
          type: array
          items:
            $ref: '#/components/schemas/OpenPosition'
          description: The position after each move of `line`.
        counted:
          type: boolean
          description: Whether it ended your first try at a shipped puzzle.
        streak:
          type: integer
          description: Puzzles in a row that you solved at your first try.
        best_streak:
          type: integer
      required:
      - correct
      - winning_moves
      - line
      - next_question
      - frames
      - counted
      - streak
      - best_streak
      examples:
      - correct: true
        winning_moves:
        - t2-t3
        line:
        - t2-t3
        - t2-f
        next_question: null
        frames:
        - piles:
            t1:
            - KS
            - TS
            t2:
            - 9S
            t3:
            - QS
            - JS
          face_down: {}
        - piles:
            t1:
            - KS
            - TS
            t2: []
            t3:
            - QS
            - JS
          face_down: {}
        counted: true
        streak: 3
        best_streak: 8
    PuzzleQuestion:
      type: object
      properties:
        piles:
          type: object
          additionalProperties:
            type: array
            items:
              type: string
          description: Top card last. Every card is shown.
        face_down:
          type: object
          additionalProperties:
            type: integer
          description: How many at the bottom of a pile are shown, but lie face down.
        step:
          type: integer
          description: Its place among the puzzle's questions, from 1.
        legal:
          type: array
          items:
            type: string
        waiting:
          type: array
          items:
            type: string
          description: Those of `legal` that can be taken back, and are no answer.
        base_rank:
          type:
          - string
          - 'null'
        redeals_left:
          type: integer
        right_moves:
          type: integer
          description: How many of the other legal moves are proven to keep the win.
      required:
      - piles
      - face_down
      - step
      - legal
      - waiting
      - base_rank
      - redeals_left
      - right_moves
    PuzzleRecord:
      type: object
      properties:
        streak:
          type: integer
          description: Puzzles in a row that you solved at your first try.
        best_streak:
          type: integer
        variants:
          type: array
          items:
            $ref: '#/components/schemas/PuzzleCount'
          description: Each game that has puzzles.
        daily_solved:
          type: boolean
          description: Whether you have solved the puzzle of the day.
        retired:
          type: array
          items:
            $ref: '#/components/schemas/RetiredAnswer'
          description: Your answers to puzzles that are no longer served.
      required:
      - streak
      - best_streak
      - variants
      - daily_solved
      - retired
      examples:
      - streak: 3
        best_streak: 8
        variants:
        - variant: lasker
          puzzles: 100
          tried: 14
          solved: 12
        daily_solved: false
        retired: []
    Race:
      type: object
      properties:
        id:
          type: string
        variant:
          type: string
        status:
          type: string
          enum:
          - lobby
          - running
          - final
        host:
          type: string
        seconds:
          type: integer
        public:
          type: boolean
        waiting_for_deal:
          type: boolean
        deal_is_late:
          type: boolean
          description: Finding its deal is taking longer than usual. The search goes
            on.
        starts_at:
          type:
          - string
          - 'null'
          format: date-time
          description: When the cards are shown.
        deadline:
          type:
          - string
          - 'null'
          format: date-time
        par:
          type:
          - integer
          - 'null'
        seed:
          type:
          - string
          - 'null'
        solver_game:
          type:
          - string
          - 'null'
        rematch:
          type:
          - string
          - 'null'
          description: The id of the race that follows.
        rematch_host:
          type:
          - string
          - 'null'
          description: Who hosts that race, while it can be joined.
        players:
          type: array
          items:
            $ref: '#/components/schemas/Racer'
        joined:
          type: boolean
        game:
          type:
          - string
          - 'null'
          description: The id of your own game, once the cards are shown.
      required:
      - id
      - variant
      - status
      - host
      - seconds
      - public
      - waiting_for_deal
      - deal_is_late
      - starts_at
      - deadline
      - par
      - seed
      - solver_game
      - rematch
      - rematch_host
      - players
      - joined
      - game
      examples:
      - id: Rc3Xe8Bn5JtQ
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
        - player: ada
          bot: false
          rank: null
          cleared: 0
          revealed: 0
          moves: 0
          finished: false
          away: false
          won: false
          seconds: null
          game: null
          flags: []
          struck_out: false
        joined: true
        game: null
    RaceSummary:
      type: object
      properties:
        id:
          type: string
        variant:
          type: string
        status:
          type: string
          enum:
          - lobby
          - running
          - final
        host:
          type: string
        host_away:
          type: boolean
          description: It is a lobby, and its host has not looked for two minutes.
        seconds:
          type: integer
        public:
          type: boolean
        players:
          type: array
          items:
            type: string
          description: In the order in which they joined.
        rematch:
          type:
          - string
          - 'null'
          description: The id of the race that follows.
        created_at:
          type: string
          format: date-time
      required:
      - id
      - variant
      - status
      - host
      - host_away
      - seconds
      - public
      - players
      - rematch
      - created_at
      examples:
      - id: Rc3Xe8Bn5JtQ
        variant: usk
        status: lobby
        host: ada
        host_away: false
        seconds: 600
        public: true
        players:
        - ada
        rematch: null
        created_at: '2030-03-14T12:00:00Z'
    RaceSummaryPage:
      type: object
      properties:
        results:
          type: array
          items:
            $ref: '#/components/schemas/RaceSummary'
        next:
          type:
          - string
          - 'null'
          description: The address of the next page.
      required:
      - results
      - next
      examples:
      - results:
        - id: Rc3Xe8Bn5JtQ
          variant: usk
          status: lobby
          host: ada
          host_away: false
          seconds: 600
          public: true
          players:
          - ada
          rematch: null
          created_at: '2030-03-14T12:00:00Z'
        next: null
    Racer:
      type: object
      properties:
        player:
          type: string
        bot:
          type: boolean
        rank:
          type:
          - integer
          - 'null'
        cleared:
          type: integer
        revealed:
          type: integer
        moves:
          type: integer
        finished:
          type: boolean
          description: The last player may still be playing when the race is final.
        away:
          type: boolean
          description: They have not finished, and have not been seen for 12 s.
        won:
          type: boolean
        seconds:
          type:
          - number
          - 'null'
        game:
          type:
          - string
          - 'null'
        flags:
          type: array
          items:
            type: string
          description: As on a daily's boards. They change no rank in a race.
        struck_out:
          type: boolean
          description: Disqualified or banned, and so without a rank.
      required:
      - player
      - bot
      - rank
      - cleared
      - revealed
      - moves
      - finished
      - away
      - won
      - seconds
      - game
      - flags
      - struck_out
    RatedPlayer:
      type: object
      properties:
        rating:
          type: integer
        deviation:
          type: integer
          description: 'How unsure it is: one standard deviation.'
        games:
          type: integer
          description: Rated duels.
        provisional:
          type: boolean
          description: Until about ten duels against different players.
        player:
          type: string
      required:
      - rating
      - deviation
      - games
      - provisional
      - player
      examples:
      - player: ada
        rating: 1642
        deviation: 181
        games: 14
        provisional: false
    RatedPlayerPage:
      type: object
      properties:
        results:
          type: array
          items:
            $ref: '#/components/schemas/RatedPlayer'
        next:
          type:
          - string
          - 'null'
          description: The address of the next page.
      required:
      - results
      - next
      examples:
      - results:
        - player: ada
          rating: 1642
          deviation: 181
          games: 14
          provisional: false
        next: null
    Rating:
      type: object
      properties:
        rating:
          type: integer
        deviation:
          type: integer
          description: 'How unsure it is: one standard deviation.'
        games:
          type: integer
          description: Rated duels.
        provisional:
          type: boolean
          description: Until about ten duels against different players.
      required:
      - rating
      - deviation
      - games
      - provisional
    Record:
      type: object
      properties:
        format:
          type: string
        contest:
          type: string
        terms:
          $ref: '#/components/schemas/RecordedTerms'
        deals:
          type: array
          items:
            $ref: '#/components/schemas/RecordedDeal'
        games:
          type: array
          items:
            $ref: '#/components/schemas/RecordedGame'
          description: Every verified attempt.
        solutions:
          type: array
          items:
            $ref: '#/components/schemas/RecordedSolution'
          description: Those on a daily's `shortest` board.
        rulings:
          type: array
          items:
            $ref: '#/components/schemas/RecordedRuling'
        standings:
          type: array
          items:
            anyOf:
            - $ref: '#/components/schemas/Row'
            - $ref: '#/components/schemas/Placing'
          description: Of a daily, its `fair` board.
        other_boards:
          type: object
          additionalProperties:
            type: array
            items:
              $ref: '#/components/schemas/Row'
      required:
      - format
      - contest
      - terms
      - deals
      - games
      - solutions
      - rulings
      - standings
      - other_boards
      examples:
      - format: solitaire record 1
        contest: dailies/2030-03-14/usk
        terms:
          kind: daily
          name: Daily of 14 March 2030
          starts_at: null
          ends_at: '2030-03-15T01:00:00Z'
          scoring: moves
          scoring_version: 2
          seconds: null
          undo: true
          rounds: 1
        deals: []
        games: []
        solutions: []
        rulings: []
        standings: []
        other_boards: {}
    RecordedDeal:
      type: object
      properties:
        round:
          type: integer
        variant:
          type: string
        rules:
          type: object
          additionalProperties: true
          description: The definition of an invented game.
        commitment:
          type: string
        seed:
          type:
          - string
          - 'null'
          description: '`null` if the cards themselves were committed to.'
        salt:
          type: string
        layout:
          type: object
          additionalProperties:
            type: array
            items:
              type: string
        redeals_left:
          type: integer
      required:
      - round
      - variant
      - commitment
      - seed
      - salt
      - layout
      - redeals_left
      examples:
      - round: 1
        variant: usk
        commitment: 9f86d081884c7d65
        seed: '4'
        salt: ''
        layout:
          t1:
          - 8S
          - JC
          - TD
          - 9H
          - 6H
          - 3C
          - 4S
          - JD
          t2:
          - AD
          - AC
          - 7D
          - 5H
          - QH
          - 2C
          - QD
          t3:
          - 2S
          - 5D
          - JS
          - KH
          - 3H
          - 8H
          - 2H
          - 4D
          t4:
          - KC
          - AH
          - 3D
          - 3S
          - TH
          - 7S
          - 5C
          - 4H
          t5:
          - 6D
          - 6C
          - QS
          - TS
          - TC
          - 9S
          t6:
          - AS
          - KS
          - KD
          - 7H
          - 9C
          t7:
          - JH
          - QC
          - 8D
          - 8C
          t8:
          - 6S
          - 5S
          - 9D
          t9:
          - 2D
          - 7C
          t10:
          - 4C
          f1: []
          f2: []
          f3: []
          f4: []
        redeals_left: 2
    RecordedGame:
      type: object
      properties:
        id:
          type: string
        round:
          type: integer
        player:
          type: string
        division:
          type: string
          enum:
          - ranked
          - bots
          - guests
        flags:
          type: array
          items:
            type: string
        started_at:
          type: string
        ended_at:
          type: string
        line:
          type: array
          items:
            type: string
        times:
          type: array
          items:
            type: number
          description: For each move, the seconds since the start.
        checksum:
          type: string
      required:
      - id
      - round
      - player
      - division
      - flags
      - started_at
      - ended_at
      - line
      - times
      - checksum
      examples:
      - id: Gm4Kq9Zt1XbW
        round: 1
        player: ada
        division: ranked
        flags: []
        started_at: '2030-03-14T12:00:00Z'
        ended_at: '2030-03-14T12:00:04Z'
        line:
        - resign
        times:
        - 4.0
        checksum: 2c26b46b68ffc68f
    RecordedRuling:
      type: object
      properties:
        player:
          type: string
        round:
          type:
          - integer
          - 'null'
          description: '`null` if it is about the whole tournament.'
        verdict:
          anyOf:
          - type: string
            enum:
            - disqualified
            - banned
            - unverified
            - withdrawn
            - knew_a_deal
          - type: string
            enum:
            - cleared
      required:
      - player
      - round
      - verdict
      examples:
      - player: ada
        round: 1
        verdict: cleared
    RecordedSolution:
      type: object
      properties:
        id:
          type: string
        player:
          type: string
        line:
          type: array
          items:
            type: string
        checksum:
          type: string
      required:
      - id
      - player
      - line
      - checksum
      examples:
      - id: So7Pv2Ny5DcE
        player: ada
        line:
        - t2-t4
        checksum: fcde2b2edba56bf4
    RecordedTerms:
      type: object
      properties:
        kind:
          type: string
          enum:
          - daily
          - tournament
        name:
          type: string
        starts_at:
          type:
          - string
          - 'null'
          description: Of a tournament.
        ends_at:
          type: string
        scoring:
          type: string
          enum:
          - moves
          - time
        scoring_version:
          type: integer
        seconds:
          type:
          - integer
          - 'null'
          description: The limit for each game.
        undo:
          type: boolean
        rounds:
          type: integer
      required:
      - kind
      - name
      - starts_at
      - ends_at
      - scoring
      - scoring_version
      - seconds
      - undo
      - rounds
      examples:
      - kind: daily
        name: Daily of 14 March 2030
        starts_at: null
        ends_at: '2030-03-15T01:00:00Z'
        scoring: moves
        scoring_version: 2
        seconds: null
        undo: true
        rounds: 1
    Recovered:
      type: object
      properties:
        recovery_code:
          type: string
          description: Shown only now. It sets a new password, once, at `POST /recovery`.
        player:
          $ref: '#/components/schemas/Player'
      required:
      - recovery_code
      - player
      examples:
      - recovery_code: C8VA-15YP-GJ0S-W2FK-9DQM
        player:
          name: ada
          guest: false
          bot: false
    RecoveryRequest:
      type: object
      properties:
        username:
          type: string
          minLength: 1
          maxLength: 100
        code:
          type: string
          minLength: 1
          description: Case, spaces and dashes are ignored.
          maxLength: 100
        password:
          type: string
          minLength: 1
          description: The new one.
          maxLength: 1000
      required:
      - code
      - password
      - username
      examples:
      - username: ada
        code: 7KQ2-M9XD-04RB-TZ6W-H3NE
        password: staple grape lantern
    RegisteredWebhook:
      type: object
      properties:
        id:
          type: string
        label:
          type: string
        url:
          type: string
        format:
          type: string
          enum:
          - standard
          - discord
          - slack
        events:
          type: array
          items:
            type: string
            enum:
            - daily.opened
            - daily.final
            - tournament.scheduled
            - tournament.started
            - tournament.final
            - ping
        variants:
          type: array
          items:
            type: string
          description: Whose dailies. None means all.
        public_tournaments:
          type: boolean
        active:
          type: boolean
          description: It is switched off by you, by long failure, or once it is gone.
        failing_since:
          type:
          - string
          - 'null'
          format: date-time
        created_at:
          type: string
          format: date-time
        secret:
          type: string
          description: For checking signatures. It is shown only now.
      required:
      - id
      - label
      - url
      - format
      - events
      - variants
      - public_tournaments
      - active
      - failing_since
      - created_at
      - secret
      examples:
      - id: Wh2Kq7Zr4TmB
        label: Results
        url: https://bot.example/solitaire
        format: standard
        events:
        - daily.final
        variants:
        - usk
        public_tournaments: true
        active: true
        failing_since: null
        created_at: '2030-03-14T12:00:00Z'
        secret: whsec_ZXhhbXBsZS1ub3QtYS1yZWFsLWtleS4u
    RegistrationRequest:
      type: object
      properties:
        username:
          type: string
          minLength: 1
          description: 2 to 30 letters of one script, digits and `_.-`.
          maxLength: 100
        password:
          type: string
          minLength: 1
          description: At least 8 characters, and not a common one.
          maxLength: 1000
        bot:
          type: boolean
          description: Bots have a board of their own. The default is `false`.
        invitation:
          type:
          - string
          - 'null'
          minLength: 1
          description: Its link or its code, if the site's `joining` is `invitation`.
          maxLength: 300
      required:
      - password
      - username
      examples:
      - username: ada
        password: correct horse battery
        bot: false
    Report:
      type: object
      properties:
        kind:
          type: string
          enum:
          - report
          - review
          description: A review is asked for by the result's player.
        sender:
          type:
          - string
          - 'null'
          description: An organiser is not told who reported a result.
        note:
          type: string
        created_at:
          type: string
          format: date-time
      required:
      - kind
      - sender
      - note
      - created_at
      examples:
      - kind: report
        sender: ada
        note: No pause anywhere.
        created_at: '2030-03-14T12:00:00Z'
    ResetRequest:
      type: object
      properties:
        token:
          type: string
          minLength: 1
          description: The last part of the link's path.
          maxLength: 100
        password:
          type: string
          minLength: 1
          description: The new one.
          maxLength: 1000
      required:
      - password
      - token
      examples:
      - token: 1-f8k2p0-EXAMPLE
        password: staple grape lantern
    RetiredAnswer:
      type: object
      properties:
        puzzle:
          type: string
        variant:
          type: string
        solved:
          type: boolean
      required:
      - puzzle
      - variant
      - solved
    Retry:
      type: object
      properties:
        game:
          type: string
        status:
          type: string
          enum:
          - pending
          - done
        progress:
          type: number
          description: 'From 0 to 1: how much of its time the solver has used.'
        puzzle:
          type:
          - string
          - 'null'
          description: The id of the puzzle.
        detail:
          type:
          - string
          - 'null'
          description: Why there is none.
      required:
      - game
      - status
      - progress
      - puzzle
      - detail
      examples:
      - game: k3Jd8sPq0aZx
        status: done
        progress: 1
        puzzle: Rw5nB2xQe7Lk
        detail: null
    Round:
      type: object
      properties:
        number:
          type: integer
        variant:
          type: string
        waiting_for_deal:
          type: boolean
        chosen_by:
          type:
          - string
          - 'null'
          description: The organiser who brought the deal.
        verdict:
          type: string
          enum:
          - pending
          - winnable
          - unwinnable
          - unknown
          description: The solver's. Only a chosen deal is not `winnable`.
        par:
          type:
          - integer
          - 'null'
          description: The length of the solver's best line.
        commitment:
          type:
          - string
          - 'null'
          description: The hex SHA-256 of `committed_text`.
        committed_text:
          type:
          - string
          - 'null'
          description: 'Once final: `variant:seed`, or for a chosen deal `variant:seed-or-layout:salt`.'
        seed:
          type:
          - string
          - 'null'
          description: Once it is final.
        solver_game:
          type:
          - string
          - 'null'
        attempt:
          anyOf:
          - $ref: '#/components/schemas/Attempt'
          - type: 'null'
          description: Your own.
      required:
      - number
      - variant
      - waiting_for_deal
      - chosen_by
      - verdict
      - par
      - commitment
      - committed_text
      - seed
      - solver_game
      - attempt
    RoundResult:
      type: object
      properties:
        round:
          type: integer
        won:
          type: boolean
        cleared:
          type: integer
        revealed:
          type: integer
        moves:
          type: integer
        seconds:
          type: number
        flags:
          type: array
          items:
            type: string
          description: The organiser can clear them.
        disqualified:
          type: boolean
        counts:
          type: boolean
          description: It does not while it is flagged or disqualified.
        game:
          type:
          - string
          - 'null'
          description: Others' games are `null` until the tournament is final.
      required:
      - round
      - won
      - cleared
      - revealed
      - moves
      - seconds
      - flags
      - disqualified
      - counts
      - game
    RoundTermsRequest:
      type: object
      description: With a `seed`, a `number` or a `layout`, the deal is the organiser's
        own.
      properties:
        variant:
          type: string
          minLength: 1
          description: An id or a name from `/variants`.
        seed:
          type:
          - string
          - 'null'
          minLength: 1
          maxLength: 200
        number:
          type:
          - integer
          - 'null'
          maximum: 8589934591
          minimum: 1
          format: int64
          description: 'For FreeCell: Microsoft''s number of a deal.'
        layout:
          anyOf:
          - type: object
            additionalProperties:
              type: array
              items:
                type: string
          - type: string
          - type: 'null'
          description: Piles with the whole pack (`<7H>` is face down), or a board
            as text.
      required:
      - variant
    Row:
      type: object
      properties:
        rank:
          type: integer
        player:
          type: string
        won:
          type: boolean
        cleared:
          type: integer
        revealed:
          type: integer
          description: Face-down cards turned up.
        moves:
          type: integer
        seconds:
          type:
          - integer
          - 'null'
        flags:
          type: array
          items:
            type: string
          description: Why it is set aside from `fair`, such as `pace` or `rehearsed`.
        game:
          type:
          - string
          - 'null'
          description: Others' games are `null` until the daily is final.
      required:
      - rank
      - player
      - won
      - cleared
      - revealed
      - moves
      - seconds
      - flags
      - game
      examples:
      - rank: 1
        player: ada
        won: true
        cleared: 52
        revealed: 0
        moves: 104
        seconds: 412
        flags: []
        game: null
    RowRanking:
      type: object
      properties:
        results:
          type: array
          items:
            $ref: '#/components/schemas/Row'
        next:
          type:
          - string
          - 'null'
          description: The address of the next page.
        total:
          type: integer
        me:
          anyOf:
          - $ref: '#/components/schemas/Row'
          - type: 'null'
          description: Your own row, whichever page it is on.
      required:
      - results
      - next
      - total
      - me
      examples:
      - results:
        - rank: 1
          player: ada
          won: true
          cleared: 52
          revealed: 0
          moves: 104
          seconds: 412
          flags: []
          game: null
        next: null
        total: 1
        me: null
    Ruling:
      type: object
      properties:
        verdict:
          type: string
          enum:
          - cleared
          - disqualified
        moderator:
          type: string
        reason:
          type: string
        created_at:
          type: string
          format: date-time
      required:
      - verdict
      - moderator
      - reason
      - created_at
    Safeguards:
      type: object
      properties:
        code_made_at:
          type:
          - string
          - 'null'
          format: date-time
          description: '`null` if you have no recovery code.'
        sends_email:
          type: boolean
          description: Whether this site's host has set up email.
        email:
          type:
          - string
          - 'null'
        email_confirmed:
          type: boolean
      required:
      - code_made_at
      - sends_email
      - email
      - email_confirmed
      examples:
      - code_made_at: '2030-03-14T12:00:00Z'
        sends_email: true
        email: ada@example.org
        email_confirmed: true
    ScopesRequest:
      type: object
      properties:
        scopes:
          type: array
          items:
            enum:
            - read
            - play
            - organise
            - account
            type: string
          description: Each includes `read`. Without the field, all that you have.
          maxItems: 20
          minItems: 1
      examples:
      - scopes:
        - read
    Season:
      type: object
      properties:
        id:
          type: string
        club:
          type:
          - string
          - 'null'
        name:
          type: string
        first_day:
          type: string
          format: date
        last_day:
          type: string
          format: date
        variants:
          type: array
          items:
            type: string
          description: Empty for every daily.
        best_days:
          type:
          - integer
          - 'null'
          description: Only this many of a player's days count.
        rule:
          type: integer
          description: The version of the points rule.
        up_to_date:
          type: boolean
          description: False while its table is being computed again.
      required:
      - id
      - club
      - name
      - first_day
      - last_day
      - variants
      - best_days
      - rule
      - up_to_date
      examples:
      - name: Spring
        first_day: '2030-03-01'
        last_day: '2030-05-31'
        variants:
        - usk
        best_days: 20
        id: Se9Ho4Wk1NgV
        club: Cb6Fz0Ua3PyD
        rule: 2
        up_to_date: true
    SeasonPage:
      type: object
      properties:
        results:
          type: array
          items:
            $ref: '#/components/schemas/Season'
        next:
          type:
          - string
          - 'null'
          description: The address of the next page.
      required:
      - results
      - next
      examples:
      - results:
        - name: Spring
          first_day: '2030-03-01'
          last_day: '2030-05-31'
          variants:
          - usk
          best_days: 20
          id: Se9Ho4Wk1NgV
          club: Cb6Fz0Ua3PyD
          rule: 2
          up_to_date: true
        next: null
    SeasonTermsRequest:
      type: object
      properties:
        name:
          type: string
          minLength: 1
          maxLength: 60
        first_day:
          type: string
          format: date
        last_day:
          type: string
          format: date
        variants:
          type: array
          items:
            type: string
            minLength: 1
          description: Empty for every daily.
          maxItems: 50
        best_days:
          type:
          - integer
          - 'null'
          maximum: 366
          minimum: 1
      required:
      - first_day
      - last_day
      - name
      examples:
      - name: Spring
        first_day: '2030-03-01'
        last_day: '2030-05-31'
        variants:
        - usk
        best_days: 20
    Series:
      type: object
      properties:
        id:
          type: string
        name:
          type: string
        description:
          type: string
        notice:
          type: string
          description: Pinned by an organiser.
        status:
          type: string
          enum:
          - active
          - paused
          - ended
        pause_reason:
          anyOf:
          - type: string
            enum:
            - requested
            - unplayed
            - blocked
          - type: 'null'
          description: '`blocked` if its next event could not be made. Resuming says
            why.'
        organiser:
          type: string
        co_organisers:
          type: array
          items:
            type: string
        every:
          type: string
          enum:
          - day
          - week
          - month
        time_zone:
          type: string
        count:
          type:
          - integer
          - 'null'
          description: The series ends after this many events.
        best_events:
          type:
          - integer
          - 'null'
          description: Only this many of a player's events count in the league.
        starts_at:
          type:
          - string
          - 'null'
          format: date-time
          description: Of the next event, or of the one that resuming would make.
            `null` once ended.
        ends_at:
          type:
          - string
          - 'null'
          format: date-time
        rounds:
          type: array
          items:
            $ref: '#/components/schemas/SeriesRound'
        scoring:
          type: string
          enum:
          - moves
          - time
        seconds:
          type:
          - integer
          - 'null'
        undo:
          type: boolean
        entry:
          type: string
          enum:
          - link
          - public
          - club
        club:
          type:
          - string
          - 'null'
        bots:
          type: boolean
        tournaments:
          type: array
          items:
            type: string
          description: Its events so far, in order, the next one included.
      required:
      - id
      - name
      - description
      - notice
      - status
      - pause_reason
      - organiser
      - co_organisers
      - every
      - time_zone
      - count
      - best_events
      - starts_at
      - ends_at
      - rounds
      - scoring
      - seconds
      - undo
      - entry
      - club
      - bots
      - tournaments
      examples:
      - name: Friday Cup
        starts_at: '2030-03-15T17:00:00Z'
        ends_at: '2030-03-15T18:00:00Z'
        rounds:
        - variant: usk
        scoring: moves
        seconds: 600
        every: week
        time_zone: Europe/Berlin
        count: 10
        best_events: 8
        id: Sr5Gm2Yc8XwA
        description: Our weekly hour of Usk.
        notice: ''
        status: active
        pause_reason: null
        organiser: ada
        co_organisers: []
        undo: true
        entry: link
        club: null
        bots: false
        tournaments:
        - To3Vn7Qe5KaB
    SeriesPage:
      type: object
      properties:
        results:
          type: array
          items:
            $ref: '#/components/schemas/Series'
        next:
          type:
          - string
          - 'null'
          description: The address of the next page.
      required:
      - results
      - next
      examples:
      - results:
        - name: Friday Cup
          starts_at: '2030-03-15T17:00:00Z'
          ends_at: '2030-03-15T18:00:00Z'
          rounds:
          - variant: usk
          scoring: moves
          seconds: 600
          every: week
          time_zone: Europe/Berlin
          count: 10
          best_events: 8
          id: Sr5Gm2Yc8XwA
          description: Our weekly hour of Usk.
          notice: ''
          status: active
          pause_reason: null
          organiser: ada
          co_organisers: []
          undo: true
          entry: link
          club: null
          bots: false
          tournaments:
          - To3Vn7Qe5KaB
        next: null
    SeriesRound:
      type: object
      properties:
        variant:
          type: string
      required:
      - variant
    SeriesTermsRequest:
      type: object
      properties:
        description:
          type:
          - string
          - 'null'
          description: Plain text.
          maxLength: 2000
        notice:
          type:
          - string
          - 'null'
          description: Pinned to its page. Empty takes it down.
          maxLength: 280
        starts_at:
          type: string
          format: date-time
          description: Now starts it at once.
        name:
          type: string
          minLength: 1
          maxLength: 60
        ends_at:
          type: string
          format: date-time
          description: Up to 31 days later.
        rounds:
          type: array
          items:
            $ref: '#/components/schemas/RoundTermsRequest'
        scoring:
          enum:
          - moves
          - time
          type: string
          description: The default is `"moves"`.
        seconds:
          type:
          - integer
          - 'null'
          maximum: 2678400
          minimum: 1
          description: The limit for each round.
        undo:
          type: boolean
          description: The default is `true`.
        entry:
          enum:
          - link
          - public
          - club
          type: string
          description: '`link`, unless a club is given.'
        club:
          type:
          - string
          - 'null'
          minLength: 1
          description: One that you organise.
          pattern: ^[-a-zA-Z0-9_]+$
        bots:
          type: boolean
          description: Whether bots may enter. The default is `false`.
        every:
          enum:
          - day
          - week
          - month
          type: string
        time_zone:
          type: string
          minLength: 1
          description: Such as `Europe/Berlin`. Events keep their time on its clocks.
          maxLength: 64
        count:
          type:
          - integer
          - 'null'
          maximum: 1000
          minimum: 1
          description: The series ends after this many events.
        best_events:
          type:
          - integer
          - 'null'
          maximum: 1000
          minimum: 1
          description: Only this many of a player's events count in the league.
      required:
      - ends_at
      - every
      - name
      - rounds
      - starts_at
      - time_zone
      examples:
      - name: Friday Cup
        starts_at: '2030-03-15T17:00:00Z'
        ends_at: '2030-03-15T18:00:00Z'
        rounds:
        - variant: usk
        scoring: moves
        seconds: 600
        every: week
        time_zone: Europe/Berlin
        count: 10
        best_events: 8
    SignInRequest:
      type: object
      properties:
        username:
          type: string
          minLength: 1
          maxLength: 100
        password:
          type: string
          minLength: 1
          maxLength: 1000
        scopes:
          type: array
          items:
            enum:
            - read
            - play
            - organise
            - account
            type: string
          description: Each includes `read`. Without the field, all that you have.
          maxItems: 20
          minItems: 1
        label:
          type: string
          maxLength: 60
          description: The default is `""`.
      required:
      - password
      - username
      examples:
      - username: ada
        password: correct horse battery
        label: laptop
    Site:
      type: object
      properties:
        name:
          type: string
        time_zone:
          type: string
          description: In which the dailies' days begin.
        welcome:
          type:
          - string
          - 'null'
        contact:
          type:
          - string
          - 'null'
          description: An email address or a link.
        accent:
          type:
          - string
          - 'null'
          description: A colour, as `#rrggbb`.
        logo:
          type:
          - string
          - 'null'
          description: The address of a square PNG.
        announcement:
          anyOf:
          - $ref: '#/components/schemas/SiteAnnouncement'
          - type: 'null'
        pages:
          type: array
          items:
            $ref: '#/components/schemas/SitePage'
        featured:
          type: array
          items:
            type: string
          description: The ids of the variants to offer first.
        joining:
          type: string
          enum:
          - open
          - invitation
          - closed
          description: Who may register.
        guests_welcome:
          type: boolean
      required:
      - name
      - time_zone
      - welcome
      - contact
      - accent
      - logo
      - announcement
      - pages
      - featured
      - joining
      - guests_welcome
      examples:
      - name: Riverside Patience Club
        time_zone: Europe/Berlin
        welcome: A deal a day, and a tournament every Friday.
        contact: cards@example.org
        accent: '#1d4ed8'
        logo: null
        announcement:
          text: The spring cup is on Friday.
          last_day: '2030-03-15'
        pages:
        - title: Privacy
          url: https://cards.example.org/pages/privacy
        featured:
        - usk
        - klondike
        joining: invitation
        guests_welcome: false
    SiteAnnouncement:
      type: object
      properties:
        text:
          type: string
          description: One line of Markdown.
        last_day:
          type: string
          format: date
      required:
      - text
      - last_day
    SiteInvitation:
      type: object
      properties:
        code:
          type: string
          description: Register with it as `invitation`.
        url:
          type: string
          description: The page on which a person registers with it.
        label:
          type: string
        uses:
          type: integer
        most_uses:
          type:
          - integer
          - 'null'
        last_day:
          type:
          - string
          - 'null'
          format: date
        revoked:
          type: boolean
        created_at:
          type: string
          format: date-time
      required:
      - code
      - url
      - label
      - uses
      - most_uses
      - last_day
      - revoked
      - created_at
      examples:
      - label: The Friday group
        most_uses: 20
        last_day: '2030-04-13'
        code: EXAMPLE
        url: https://cards.example.org/join/EXAMPLE
        uses: 3
        revoked: false
        created_at: '2030-03-14T12:00:00Z'
    SiteInvitationPage:
      type: object
      properties:
        results:
          type: array
          items:
            $ref: '#/components/schemas/SiteInvitation'
        next:
          type:
          - string
          - 'null'
          description: The address of the next page.
      required:
      - results
      - next
      examples:
      - results:
        - label: The Friday group
          most_uses: 20
          last_day: '2030-04-13'
          code: EXAMPLE
          url: https://cards.example.org/join/EXAMPLE
          uses: 3
          revoked: false
          created_at: '2030-03-14T12:00:00Z'
        next: null
    SitePage:
      type: object
      properties:
        title:
          type: string
        url:
          type: string
      required:
      - title
      - url
    Solution:
      type: object
      properties:
        id:
          type: string
        day:
          type: string
          format: date
        variant:
          type: string
        status:
          type: string
          enum:
          - pending
          - accepted
          - rejected
        moves:
          type: integer
        game:
          type:
          - string
          - 'null'
          description: The id of its replay, once it is accepted.
        detail:
          type:
          - string
          - 'null'
          description: Why it was rejected.
        index:
          type:
          - integer
          - 'null'
          description: The move at fault, from 0.
        created_at:
          type: string
          format: date-time
      required:
      - id
      - day
      - variant
      - status
      - moves
      - game
      - detail
      - index
      - created_at
      examples:
      - id: So7uT1xN9cWe
        day: '2030-03-14'
        variant: usk
        status: accepted
        moves: 98
        game: Rp4Yw2Gd6MhU
        detail: null
        index: null
        created_at: '2030-03-14T12:00:00Z'
    SolutionPage:
      type: object
      properties:
        results:
          type: array
          items:
            $ref: '#/components/schemas/Solution'
        next:
          type:
          - string
          - 'null'
          description: The address of the next page.
      required:
      - results
      - next
      examples:
      - results:
        - id: So7uT1xN9cWe
          day: '2030-03-14'
          variant: usk
          status: accepted
          moves: 98
          game: Rp4Yw2Gd6MhU
          detail: null
          index: null
          created_at: '2030-03-14T12:00:00Z'
        next: null
    Standing:
      type: object
      properties:
        rank:
          type: integer
        player:
          type: string
        points:
          type: integer
        days:
          type: integer
        wins:
          type: integer
      required:
      - rank
      - player
      - points
      - days
      - wins
      examples:
      - rank: 1
        player: ada
        points: 100
        days: 1
        wins: 1
    StandingRanking:
      type: object
      properties:
        results:
          type: array
          items:
            $ref: '#/components/schemas/Standing'
        next:
          type:
          - string
          - 'null'
          description: The address of the next page.
        total:
          type: integer
        me:
          anyOf:
          - $ref: '#/components/schemas/Standing'
          - type: 'null'
          description: Your own row, whichever page it is on.
      required:
      - results
      - next
      - total
      - me
      examples:
      - results:
        - rank: 1
          player: ada
          points: 100
          days: 1
          wins: 1
        next: null
        total: 1
        me: null
    Star:
      type: object
      properties:
        variant:
          type: string
      required:
      - variant
      examples:
      - variant: pyramid
    StarPage:
      type: object
      properties:
        results:
          type: array
          items:
            $ref: '#/components/schemas/Star'
        next:
          type:
          - string
          - 'null'
          description: The address of the next page.
      required:
      - results
      - next
      examples:
      - results:
        - variant: pyramid
        next: null
    Statistics:
      type: object
      properties:
        unassisted:
          type: array
          items:
            $ref: '#/components/schemas/CasualRecord'
        assisted:
          type: array
          items:
            $ref: '#/components/schemas/CasualRecord'
          description: Games with a hint.
        imported:
          type: array
          items:
            $ref: '#/components/schemas/CasualRecord'
          description: Games from a file, or from a layout.
      required:
      - unassisted
      - assisted
      - imported
      examples:
      - unassisted:
        - variant: usk
          played: 5
          won: 3
          best_moves: 104
          best_seconds: 412.5
          streak: 1
          best_streak: 2
        assisted: []
        imported: []
    Streak:
      type: object
      properties:
        current:
          type: integer
        best:
          type: integer
        deadline:
          type:
          - string
          - 'null'
          format: date-time
          description: The next win must start before this to keep the streak.
      required:
      - current
      - best
      - deadline
    Stretch:
      type: object
      properties:
        from_seq:
          type: integer
          description: The stretch begins in the position after this event.
        to_seq:
          type: integer
          description: Its last event.
        moves:
          type: integer
          description: How many it has, counting undone moves and undos.
        saving:
          type: integer
          description: How much shorter `line` is than those and the solver's win
            after them.
        luck:
          type: boolean
          description: Whether the saving needed a card that had not been seen.
        line:
          type: array
          items:
            type: string
          description: 'The shorter way: a win from where the stretch begins.'
        game:
          type: string
          description: The id of a replay of that line.
      required:
      - from_seq
      - to_seq
      - moves
      - saving
      - luck
      - line
      - game
      examples:
      - from_seq: 30
        to_seq: 36
        moves: 6
        saving: 4
        luck: false
        line:
        - t1-f
        - t2-f
        game: Sw7Lm2Xc9RtD
    Survey:
      type: object
      properties:
        variant:
          type: string
        deals:
          type: integer
          description: The random deals that were tried.
        won:
          type: integer
          description: Those proven winnable by a solver that sees every card.
        lost:
          type: integer
          description: Those proven unwinnable.
        unknown:
          type: integer
        winnable:
          type: number
          description: The share that was won, from 0 to 1.
        low:
          type: number
          description: The lower end of its 95% interval, were every unknown deal
            lost.
        high:
          type: number
          description: The upper end, were they all won.
        fair_wins:
          type: number
          description: The share won by a simulated player who sees no hidden card.
        usual_moves:
          type:
          - integer
          - 'null'
          description: The median length of the solver's wins.
        based_on:
          anyOf:
          - $ref: '#/components/schemas/Figures'
          - type: 'null'
          description: The same for the game that it came from, once that is reviewed.
      required:
      - variant
      - deals
      - won
      - lost
      - unknown
      - winnable
      - low
      - high
      - fair_wins
      - usual_moves
      - based_on
    Ticket:
      type: object
      properties:
        ticket:
          type: string
          description: Offer the subprotocol `ticket.TICKET` within 30 s. It works
            once.
      required:
      - ticket
      examples:
      - ticket: EXAMPLE
    Token:
      type: object
      properties:
        id:
          type: string
        label:
          type: string
        scopes:
          type: array
          items:
            type: string
            enum:
            - read
            - play
            - organise
            - account
        app:
          type:
          - string
          - 'null'
          description: The id of the app that it was given to.
        created_at:
          type: string
          format: date-time
        used_at:
          type:
          - string
          - 'null'
          format: date-time
          description: To within an hour. `null` until it is first used.
        current:
          type: boolean
          description: Whether this request came with it.
      required:
      - id
      - label
      - scopes
      - app
      - created_at
      - used_at
      - current
      examples:
      - id: Tq81LmZx04Rb
        label: laptop
        scopes:
        - read
        - play
        app: null
        created_at: '2030-03-14T12:00:00Z'
        used_at: '2030-03-14T12:00:00Z'
        current: true
    TokenLabelRequest:
      type: object
      properties:
        scopes:
          type: array
          items:
            enum:
            - read
            - play
            - organise
            - account
            type: string
          description: Each includes `read`. Without the field, all that you have.
          maxItems: 20
          minItems: 1
        label:
          type: string
          maxLength: 60
          description: The default is `""`.
      examples:
      - label: laptop
        scopes:
        - read
        - play
    TokenPage:
      type: object
      properties:
        results:
          type: array
          items:
            $ref: '#/components/schemas/Token'
        next:
          type:
          - string
          - 'null'
          description: The address of the next page.
      required:
      - results
      - next
      examples:
      - results:
        - id: Tq81LmZx04Rb
          label: laptop
          scopes:
          - read
          - play
          app: null
          created_at: '2030-03-14T12:00:00Z'
          used_at: '2030-03-14T12:00:00Z'
          current: true
        next: null
    Tournament:
      type: object
      properties:
        id:
          type: string
        name:
          type: string
        description:
          type: string
        notice:
          type: string
          description: Pinned by an organiser.
        series:
          type:
          - string
          - 'null'
          description: The series that it is an event of.
        status:
          type: string
          enum:
          - scheduled
          - running
          - closed
          - final
        organiser:
          type: string
        co_organisers:
          type: array
          items:
            type: string
        starts_at:
          type: string
          format: date-time
        ends_at:
          type: string
          format: date-time
        scoring:
          type: string
          enum:
          - moves
          - time
        seconds:
          type:
          - integer
          - 'null'
        undo:
          type: boolean
        entry:
          type: string
          enum:
          - link
          - public
          - club
        club:
          type:
          - string
          - 'null'
        bots:
          type: boolean
        rounds:
          type: array
          items:
            $ref: '#/components/schemas/Round'
        players:
          type: integer
          description: In the standings.
        disqualified:
          type: array
          items:
            type: string
        joined:
          type: boolean
        me:
          anyOf:
          - $ref: '#/components/schemas/Entrant'
          - type: 'null'
          description: Your own entry.
      required:
      - id
      - name
      - description
      - notice
      - series
      - status
      - organiser
      - co_organisers
      - starts_at
      - ends_at
      - scoring
      - seconds
      - undo
      - entry
      - club
      - bots
      - rounds
      - players
      - disqualified
      - joined
      - me
      examples:
      - name: Friday Cup
        starts_at: '2030-03-15T17:00:00Z'
        ends_at: '2030-03-15T18:00:00Z'
        rounds:
        - number: 1
          variant: usk
          waiting_for_deal: true
          chosen_by: null
          verdict: winnable
          par: null
          commitment: null
          committed_text: null
          seed: null
          solver_game: null
          attempt: null
        scoring: moves
        seconds: 600
        id: To3Vn7Qe5KaB
        description: ''
        notice: ''
        series: null
        status: scheduled
        organiser: ada
        co_organisers: []
        undo: true
        entry: link
        club: null
        bots: false
        players: 1
        disqualified: []
        joined: true
        me:
          player: ada
          state: entered
          reason: ''
    TournamentPage:
      type: object
      properties:
        results:
          type: array
          items:
            $ref: '#/components/schemas/Tournament'
        next:
          type:
          - string
          - 'null'
          description: The address of the next page.
      required:
      - results
      - next
      examples:
      - results:
        - name: Friday Cup
          starts_at: '2030-03-15T17:00:00Z'
          ends_at: '2030-03-15T18:00:00Z'
          rounds:
          - number: 1
            variant: usk
            waiting_for_deal: true
            chosen_by: null
            verdict: winnable
            par: null
            commitment: null
            committed_text: null
            seed: null
            solver_game: null
            attempt: null
          scoring: moves
          seconds: 600
          id: To3Vn7Qe5KaB
          description: ''
          notice: ''
          series: null
          status: scheduled
          organiser: ada
          co_organisers: []
          undo: true
          entry: link
          club: null
          bots: false
          players: 1
          disqualified: []
          joined: true
          me:
            player: ada
            state: entered
            reason: ''
        next: null
    TournamentPlace:
      type: object
      properties:
        tournament:
          type: string
        name:
          type: string
        ends_at:
          type: string
          format: date-time
        rank:
          type: integer
        players:
          type: integer
      required:
      - tournament
      - name
      - ends_at
      - rank
      - players
    TournamentTermsRequest:
      type: object
      properties:
        description:
          type:
          - string
          - 'null'
          description: Plain text.
          maxLength: 2000
        notice:
          type:
          - string
          - 'null'
          description: Pinned to its page. Empty takes it down.
          maxLength: 280
        starts_at:
          type: string
          format: date-time
          description: Now starts it at once.
        name:
          type: string
          minLength: 1
          maxLength: 60
        ends_at:
          type: string
          format: date-time
          description: Up to 31 days later.
        rounds:
          type: array
          items:
            $ref: '#/components/schemas/RoundTermsRequest'
        scoring:
          enum:
          - moves
          - time
          type: string
          description: The default is `"moves"`.
        seconds:
          type:
          - integer
          - 'null'
          maximum: 2678400
          minimum: 1
          description: The limit for each round.
        undo:
          type: boolean
          description: The default is `true`.
        entry:
          enum:
          - link
          - public
          - club
          type: string
          description: '`link`, unless a club is given.'
        club:
          type:
          - string
          - 'null'
          minLength: 1
          description: One that you organise.
          pattern: ^[-a-zA-Z0-9_]+$
        bots:
          type: boolean
          description: Whether bots may enter. The default is `false`.
      required:
      - ends_at
      - name
      - rounds
      - starts_at
      examples:
      - name: Friday Cup
        starts_at: '2030-03-15T17:00:00Z'
        ends_at: '2030-03-15T18:00:00Z'
        rounds:
        - variant: usk
        scoring: moves
        seconds: 600
    Unread:
      type: object
      properties:
        unread:
          type: integer
        paths:
          type: array
          items:
            type: string
          description: Where the latest 20 of them lead.
      required:
      - unread
      - paths
      examples:
      - unread: 1
        paths:
        - /duels/Du8Ew2Lk6RbT
    Variant:
      type: object
      properties:
        id:
          type: string
        name:
          type: string
        also_called:
          type: array
          items:
            type: string
        family:
          type: string
          description: The game that heads its group of similar ones.
        rule_set_of:
          type:
          - string
          - 'null'
          description: The game that this is another rule set of.
        proven:
          type: boolean
          description: Whether it has proven deals, and so contests. If not, it deals
            at random.
        scoring:
          type:
          - string
          - 'null'
          description: 'What its games'' `score` is: `standard` points, `money`, or
            the longest `run`.'
        definition:
          type: object
          additionalProperties: true
          description: Its rule fields. One that is left out has its default.
        rules:
          $ref: '#/components/schemas/Definition'
        prose:
          type: array
          items:
            type: string
        notes:
          type: array
          items:
            type: string
          description: Points that had to be decided, each with its reason.
        author:
          type:
          - string
          - 'null'
          description: The player who invented it here, unless they have left.
        based_on:
          type:
          - string
          - 'null'
          description: The game that its author started from.
        same_as:
          type:
          - string
          - 'null'
          description: 'Of a player''s game: a shipped one with the same rules.'
        survey:
          anyOf:
          - $ref: '#/components/schemas/Survey'
          - type: 'null'
          description: Of a player's game, once the solver has reviewed it.
        review:
          anyOf:
          - $ref: '#/components/schemas/VariantReview'
          - type: 'null'
          description: '`null` for a shipped game.'
      required:
      - id
      - name
      - also_called
      - family
      - rule_set_of
      - proven
      - scoring
      - definition
      - rules
      - prose
      - notes
      - author
      - based_on
      - same_as
      - survey
      - review
      examples:
      - id: usk
        name: Usk
        also_called: []
        family: usk
        rule_set_of: null
        proven: true
        definition:
          tableau:
          - 8
          - 8
          - 8
          - 7
          - 6
          - 5
          - 4
          - 3
          - 2
          - 1
          builds: alternate_colours
          lifts: run
          fills: king
          redeals: 1
          deals: when_no_move_is_left
        scoring: null
        rules:
          decks: 1
          suits: CDHS
          tableau:
          - 8
          - 8
          - 8
          - 7
          - 6
          - 5
          - 4
          - 3
          - 2
          - 1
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
        prose:
        - Tableau piles build down in alternate colours.
        notes:
        - The redeal does not shuffle, so a deal is the same puzzle for everyone to
          its end.
        author: null
        based_on: null
        same_as: null
        survey: null
        review: null
    VariantPage:
      type: object
      properties:
        results:
          type: array
          items:
            $ref: '#/components/schemas/Variant'
        next:
          type:
          - string
          - 'null'
          description: The address of the next page.
      required:
      - results
      - next
      examples:
      - results:
        - id: usk
          name: Usk
          also_called: []
          family: usk
          rule_set_of: null
          proven: true
          definition:
            tableau:
            - 8
            - 8
            - 8
            - 7
            - 6
            - 5
            - 4
            - 3
            - 2
            - 1
            builds: alternate_colours
            lifts: run
            fills: king
            redeals: 1
            deals: when_no_move_is_left
          scoring: null
          rules:
            decks: 1
            suits: CDHS
            tableau:
            - 8
            - 8
            - 8
            - 7
            - 6
            - 5
            - 4
            - 3
            - 2
            - 1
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
          prose:
          - Tableau piles build down in alternate colours.
          notes:
          - The redeal does not shuffle, so a deal is the same puzzle for everyone
            to its end.
          author: null
          based_on: null
          same_as: null
          survey: null
          review: null
        next: null
    VariantRecord:
      type: object
      properties:
        attempts:
          type: integer
        wins:
          type: integer
        win_rate:
          type: number
        fewest_moves:
          type:
          - integer
          - 'null'
        moves_over_par:
          type:
          - number
          - 'null'
        variant:
          type: string
      required:
      - attempts
      - wins
      - win_rate
      - fewest_moves
      - moves_over_par
      - variant
    VariantReview:
      type: object
      properties:
        status:
          type: string
          enum:
          - pending
          - done
          - failed
        progress:
          type: number
          description: From 0 to 1.
      required:
      - status
      - progress
    Webhook:
      type: object
      properties:
        id:
          type: string
        label:
          type: string
        url:
          type: string
        format:
          type: string
          enum:
          - standard
          - discord
          - slack
        events:
          type: array
          items:
            type: string
            enum:
            - daily.opened
            - daily.final
            - tournament.scheduled
            - tournament.started
            - tournament.final
            - ping
        variants:
          type: array
          items:
            type: string
          description: Whose dailies. None means all.
        public_tournaments:
          type: boolean
        active:
          type: boolean
          description: It is switched off by you, by long failure, or once it is gone.
        failing_since:
          type:
          - string
          - 'null'
          format: date-time
        created_at:
          type: string
          format: date-time
      required:
      - id
      - label
      - url
      - format
      - events
      - variants
      - public_tournaments
      - active
      - failing_since
      - created_at
      examples:
      - id: Wh2Kq7Zr4TmB
        label: Results
        url: https://bot.example/solitaire
        format: standard
        events:
        - daily.final
        variants:
        - usk
        public_tournaments: true
        active: true
        failing_since: null
        created_at: '2030-03-14T12:00:00Z'
    WebhookPage:
      type: object
      properties:
        results:
          type: array
          items:
            $ref: '#/components/schemas/Webhook'
        next:
          type:
          - string
          - 'null'
          description: The address of the next page.
      required:
      - results
      - next
      examples:
      - results:
        - id: Wh2Kq7Zr4TmB
          label: Results
          url: https://bot.example/solitaire
          format: standard
          events:
          - daily.final
          variants:
          - usk
          public_tournaments: true
          active: true
          failing_since: null
          created_at: '2030-03-14T12:00:00Z'
        next: null
    WeekRating:
      type: object
      properties:
        week:
          type: string
          format: date
          description: Its Monday.
        rating:
          type: integer
          description: After its last rated duel.
      required:
      - week
      - rating
    WeekRecord:
      type: object
      properties:
        attempts:
          type: integer
        wins:
          type: integer
        win_rate:
          type: number
        fewest_moves:
          type:
          - integer
          - 'null'
        moves_over_par:
          type:
          - number
          - 'null'
        week:
          type: string
          format: date
          description: Its Monday.
      required:
      - attempts
      - wins
      - win_rate
      - fewest_moves
      - moves_over_par
      - week
    WinCount:
      type: object
      properties:
        moves:
          type: integer
        players:
          type: integer
      required:
      - moves
      - players
    MovesMessage:
      allOf:
      - $ref: '#/components/schemas/Moves'
      - properties:
          id:
            description: Anything. It comes back as `reply_to`.
      examples:
      - id: 1
        seq: 0
        moves:
        - t2-t4
    PauseMessage:
      allOf:
      - $ref: '#/components/schemas/PauseRequest'
      - properties:
          type:
            type: string
            enum:
            - pause
            - resume
          id:
            description: Anything. It comes back as `reply_to`.
        required:
        - type
      examples:
      - type: pause
        id: 4
    PingMessage:
      type: object
      properties:
        type:
          const: ping
        id:
          description: Anything. It comes back as `reply_to`.
      required:
      - type
      examples:
      - type: ping
        id: 3
    PongMessage:
      type: object
      properties:
        type:
          const: pong
        seq:
          type: integer
          description: On `/me`, the `after` to come back with.
        reply_to:
          description: 'Only in an answer: your message''s `id`, or `null`.'
      required:
      - type
      - reply_to
      examples:
      - type: pong
        reply_to: 3
    ErrorMessage:
      allOf:
      - $ref: '#/components/schemas/Problem'
      - properties:
          type:
            const: error
          reply_to:
            description: 'Only in an answer: your message''s `id`, or `null`.'
        required:
        - type
      examples:
      - type: error
        reply_to: 2
        title: The game has moved on
        status: 409
        code: stale
        detail: The game is at event 1, not 0
        seq: 1
    StateMessage:
      type: object
      properties:
        type:
          const: state
        game:
          $ref: '#/components/schemas/Game'
        reply_to:
          description: 'Only in an answer: your message''s `id`, or `null`.'
      required:
      - type
      - game
      examples:
      - type: state
        reply_to: 1
        game:
          id: k3Jd8sPq0aZx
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
          seed: '4'
          number: null
          sealed: false
          created_at: '2030-03-14T12:00:00Z'
          deadline: null
          ended_at: null
          paused_seconds: 0
          started_at: '2030-03-14T12:00:00Z'
          timed_from: '2030-03-14T12:00:04Z'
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
          piles:
            t1:
            - 8S
            - JC
            - TD
            - 9H
            - 6H
            - 3C
            - 4S
            - JD
            t2:
            - AD
            - AC
            - 7D
            - 5H
            - QH
            - 2C
            - QD
            t3:
            - 2S
            - 5D
            - JS
            - KH
            - 3H
            - 8H
            - 2H
            - 4D
            t4:
            - KC
            - AH
            - 3D
            - 3S
            - TH
            - 7S
            - 5C
            - 4H
            t5:
            - 6D
            - 6C
            - QS
            - TS
            - TC
            - 9S
            t6:
            - AS
            - KS
            - KD
            - 7H
            - 9C
            t7:
            - JH
            - QC
            - 8D
            - 8C
            t8:
            - 6S
            - 5S
            - 9D
            t9:
            - 2D
            - 7C
            t10:
            - 4C
            f1: []
            f2: []
            f3: []
            f4: []
          legal:
          - t7-t8
          safe: []
          finish: null
          towards_finish: null
    LeaderboardMessage:
      type: object
      properties:
        type:
          const: leaderboard
        day:
          type: string
          format: date
        variant:
          type: string
        status:
          type: string
          enum:
          - preparing
          - open
          - closed
          - final
        board:
          type: string
          enum:
          - ranked
          - bots
          - shortest
          - fair
          - fastest
        results:
          description: The first page.
          type: array
          items:
            $ref: '#/components/schemas/Row'
        total:
          type: integer
      required:
      - type
      - day
      - variant
      - status
      - board
      - results
      - total
      examples:
      - type: leaderboard
        day: '2030-03-14'
        variant: usk
        status: open
        board: fair
        results:
        - rank: 1
          player: ada
          won: true
          cleared: 52
          revealed: 0
          moves: 104
          seconds: 412
          flags: []
          game: null
        total: 1
    RaceMessage:
      type: object
      properties:
        type:
          const: race
        race:
          $ref: '#/components/schemas/Race'
      required:
      - type
      - race
      examples:
      - type: race
        race:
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
          - player: ada
            bot: false
            rank: null
            cleared: 0
            revealed: 0
            moves: 0
            finished: false
            away: false
            won: false
            seconds: null
            game: null
            flags: []
            struck_out: false
          joined: true
          game: null
    TournamentMessage:
      description: As nobody in particular sees it, so with no attempts of your own.
      type: object
      properties:
        type:
          const: tournament
        id:
          type: string
        status:
          type: string
          enum:
          - scheduled
          - running
          - closed
          - final
        tournament:
          $ref: '#/components/schemas/Tournament'
        results:
          description: The first page of the standings.
          type: array
          items:
            $ref: '#/components/schemas/Placing'
        total:
          type: integer
      required:
      - type
      - id
      - status
      - tournament
      - results
      - total
      examples:
      - type: tournament
        id: To3Vn7Qe5KaB
        status: scheduled
        tournament:
          name: Friday Cup
          starts_at: '2030-03-15T17:00:00Z'
          ends_at: '2030-03-15T18:00:00Z'
          rounds:
          - number: 1
            variant: usk
            waiting_for_deal: true
            chosen_by: null
            verdict: winnable
            par: null
            commitment: null
            committed_text: null
            seed: null
            solver_game: null
            attempt: null
          scoring: moves
          seconds: 600
          id: To3Vn7Qe5KaB
          description: ''
          notice: ''
          series: null
          status: scheduled
          organiser: ada
          co_organisers: []
          undo: true
          entry: link
          club: null
          bots: false
          players: 1
          disqualified: []
          joined: true
          me:
            player: ada
            state: entered
            reason: ''
        results:
        - rank: null
          player: ada
          wins: 0
          moves: 0
          seconds: 0
          cleared: 0
          revealed: 0
          rounds:
          - null
        total: 1
    NoticeMessage:
      type: object
      properties:
        type:
          const: notice
        notice:
          type: string
          description: Empty if none is pinned.
      required:
      - type
      - notice
      examples:
      - type: notice
        notice: We start ten minutes late tonight.
    DuelMessage:
      type: object
      properties:
        type:
          const: duel
        duel:
          $ref: '#/components/schemas/Duel'
      required:
      - type
      - duel
      examples:
      - type: duel
        duel:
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
          - player: ada
            rating: 1500
            rating_change: null
            recording: false
            cleared: 0
            revealed: 0
            moves: 0
            finished: false
            away: false
            won: false
            seconds: null
            flags: []
            struck_out: false
            game: null
          created_at: '2030-03-14T12:00:00Z'
    InboxMessage:
      type: object
      properties:
        type:
          const: inbox
        inbox:
          $ref: '#/components/schemas/Unread'
      required:
      - type
      - inbox
      examples:
      - type: inbox
        inbox:
          unread: 1
          paths:
          - /duels/Du8Ew2Lk6RbT
    JobMessage:
      description: The result is in the field that `type` names.
      type: object
      properties:
        type:
          type: string
          enum:
          - solution
          - attempt
          - hint
          - analysis
          - retry
          - series
        seq:
          type: integer
          description: It only grows. Come back with it as `after`.
        solution:
          $ref: '#/components/schemas/Solution'
        attempt:
          $ref: '#/components/schemas/Attempt'
        hint:
          $ref: '#/components/schemas/Hint'
        analysis:
          $ref: '#/components/schemas/Analysis'
        retry:
          $ref: '#/components/schemas/Retry'
        series:
          $ref: '#/components/schemas/Series'
      required:
      - type
      - seq
      examples:
      - type: solution
        seq: 41
        solution:
          id: So7uT1xN9cWe
          day: '2030-03-14'
          variant: usk
          status: accepted
          moves: 98
          game: Rp4Yw2Gd6MhU
          detail: null
          index: null
          created_at: '2030-03-14T12:00:00Z'
    ServerMessage:
      oneOf:
      - $ref: '#/components/schemas/PongMessage'
      - $ref: '#/components/schemas/ErrorMessage'
      - $ref: '#/components/schemas/StateMessage'
      - $ref: '#/components/schemas/LeaderboardMessage'
      - $ref: '#/components/schemas/RaceMessage'
      - $ref: '#/components/schemas/TournamentMessage'
      - $ref: '#/components/schemas/NoticeMessage'
      - $ref: '#/components/schemas/DuelMessage'
      - $ref: '#/components/schemas/InboxMessage'
      - $ref: '#/components/schemas/JobMessage'
      discriminator:
        propertyName: type
        mapping:
          pong: '#/components/schemas/PongMessage'
          error: '#/components/schemas/ErrorMessage'
          state: '#/components/schemas/StateMessage'
          leaderboard: '#/components/schemas/LeaderboardMessage'
          race: '#/components/schemas/RaceMessage'
          tournament: '#/components/schemas/TournamentMessage'
          notice: '#/components/schemas/NoticeMessage'
          duel: '#/components/schemas/DuelMessage'
          inbox: '#/components/schemas/InboxMessage'
          solution: '#/components/schemas/JobMessage'
          attempt: '#/components/schemas/JobMessage'
          hint: '#/components/schemas/JobMessage'
          analysis: '#/components/schemas/JobMessage'
          retry: '#/components/schemas/JobMessage'
          series: '#/components/schemas/JobMessage'
  securitySchemes:
    token:
      type: http
      scheme: bearer
      description: From `POST /players` or `POST /tokens`.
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
      schema:
        type: string
  headers:
    ETag:
      description: Changes whenever the answer does.
      required: true
      schema:
        type: string
