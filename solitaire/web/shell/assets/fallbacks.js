// What newer browsers have built in, and those of early 2022 lack.

/**
 * As `items.findLastIndex(test)`.
 * @template T
 * @param {T[]} items
 * @param {(item: T) => boolean} test
 */
export const findLastIndex = (items, test) => items.map(test).lastIndexOf(true);

/** As `AbortSignal.timeout(ms)`. @param {number} ms */
export function timeout(ms) {
  const controller = new AbortController();
  setTimeout(() => controller.abort(), ms);
  return controller.signal;
}
