// The API's documents, as far as the board reads them.

/**
 * @typedef {string | null} Card null when face down
 * @typedef {Record<string, Card[]>} Piles
 * @typedef {{pile: string, index: number}} Spot a card and all on it; index -1 in an empty pile
 */

/**
 * @typedef {object} Game
 * @property {string} id
 * @property {string} variant
 * @property {string} player
 * @property {number} seq
 * @property {"active" | "won" | "lost"} status
 * @property {"won" | "stuck" | "resigned" | "expired" | null} ending
 * @property {string} kind
 * @property {string | null} contest
 * @property {string | null} rival
 * @property {Piles} piles
 * @property {string[]} legal
 * @property {string[]} safe
 * @property {string[] | null} finish
 * @property {string[] | null} towards_finish
 * @property {string | null} last_move
 * @property {boolean} stuck
 * @property {boolean} dead
 * @property {boolean} sealed
 * @property {boolean} assisted
 * @property {boolean} undo
 * @property {boolean} can_undo
 * @property {number} moves
 * @property {number} cleared
 * @property {number | null} score
 * @property {number | null} run
 * @property {number | null} par
 * @property {number} redeals_left
 * @property {string | null} base_rank
 * @property {string} started_at
 * @property {string | null} timed_from
 * @property {string | null} paused_at
 * @property {"asked" | "hidden" | null} pause_cause
 * @property {number} paused_seconds
 * @property {boolean} can_pause
 * @property {string | null} ended_at
 * @property {string | null} deadline
 */

/**
 * @typedef {object} Frame
 * @property {number} seq
 * @property {string} type
 * @property {string} at
 * @property {string} [move]
 * @property {Piles} piles
 * @property {number} moves
 * @property {number} cleared
 * @property {number | null} score
 * @property {number} paused_seconds
 */

/**
 * What the board needs of a variant in order to play it.
 * @typedef {object} Ways
 * @property {"holds" | "plays" | "pairs" | "removes" | "fills"} tap what one tap on a card does
 * @property {string[]} alone the cards that need no partner
 * @property {Record<string, {suit: string | null, ranks: string}>} orders of built foundations
 * @property {boolean} chosen_base whether those ranks are counted from the first card home
 * @property {boolean} named whether a move says which foundation it means
 * @property {boolean} shows_next whether foundations are labelled with their next rank
 * @property {string[]} deals_to a pile for each card of a deal, if that is always the same
 * @property {boolean} closes_up whether a deal slides the cards together
 * @property {boolean} deals_last whether a deal waits until no other move is left
 * @property {boolean} open_stock whether the stock's top card plays
 * @property {boolean} endless whether redeals have no limit
 * @property {Record<string, string[]>} covered_by the places that lie on each
 * @property {string[][]} rows of a tableau of single cards; none if it has piles
 * @property {number | null} to_clear how many cards; null where only the tableau must be emptied
 * @property {"standard" | "money" | "run" | null} scoring
 */

/**
 * Where a pile lies, in card widths. docs/board.md explains each field.
 * @typedef {object} Place
 * @property {number} x
 * @property {number} y
 * @property {"none" | "down" | "right"} fan
 * @property {number} reach
 * @property {number | null} shows
 * @property {number} drop
 * @property {number} stretch
 * @property {boolean} overlaps
 * @property {boolean} central
 *
 * @typedef {object} Arrangement
 * @property {"wide" | "tall" | "low"} name
 * @property {number} width
 * @property {number} height
 * @property {Record<string, Place>} places
 */

/**
 * What the board needs of a variant in order to draw it.
 * @typedef {object} Shape
 * @property {string} name
 * @property {string[]} piles with a stock wherever there is something to deal or redeal
 * @property {Arrangement[]} arrangements
 * @property {Record<string, string>} suits of the foundations that are kept for one
 * @property {number} pack how many cards
 * @property {Ways} ways
 */

export {};
