// The page's language. The names of these functions are those that `make messages` looks for, so give
// each its text as a plain string.

/** @typedef {Record<string, string | number>} Parameters as in "%(name)s" */

/** Django's catalogue, which the page loads before its modules. */
const catalogue = /** @type {any} */ (window).django;

export const LANGUAGE = document.documentElement.lang;
/** For `Intl`. Our English is British. */
export const LOCALE = LANGUAGE === "en" ? "en-GB" : LANGUAGE;

const NUMBER = new Intl.NumberFormat(LOCALE);

/** @param {string} text @param {Parameters} [parameters] */
export const gettext = (text, parameters) => filled(catalogue.gettext(text), parameters);

/** @param {string} context @param {string} text @param {Parameters} [parameters] */
export const pgettext = (context, text, parameters) => filled(catalogue.pgettext(context, text), parameters);

/** `count` is a parameter too. @param {string} one @param {string} many @param {number} count @param {Parameters} [parameters] */
export const ngettext = (one, many, count, parameters) => filled(catalogue.ngettext(one, many, count), { count, ...parameters });

/** Adds a full stop, which is not the same in every script. @param {string} words */
export const sentence = (words) => pgettext("end of a sentence", "%(words)s.", { words });

/** "a, b and c". @param {string[]} items */
export const allOf = (items) => new Intl.ListFormat(LOCALE).format(items);

/** "a, b or c". @param {string[]} items */
export const anyOf = (items) => new Intl.ListFormat(LOCALE, { type: "disjunction" }).format(items);

/** @param {number} share from 0 to 1 */
export const percent = (share) => share.toLocaleString(LOCALE, { style: "percent" });

/** @param {string} text @param {Parameters} [parameters] */
function filled(text, parameters = {}) {
  return text.replace(/%\((\w+)\)s/g, (_, name) => {
    const value = parameters[name];
    return typeof value === "number" ? NUMBER.format(value) : value;
  });
}
