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
 * @property {number | null} par
 * @property {number} redeals_left
 * @property {string | null} base_rank
 * @property {string} started_at
 * @property {string | null} timed_from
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
 * @property {number} draw
 * @property {boolean} deals_last whether a deal waits until no other move is left
 * @property {number} pack how many cards
 */

export {};
