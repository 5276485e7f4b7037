// The few functions that translated code may need. A module gets only those that it uses.
// A blank line separates two declarations, so none may have a blank line inside.

/**
 * The null of a pointer, a function or an interface. As in Go, their types do not say where it can occur.
 * @type {any}
 */
export const nil = null;

/** Throws where Go would panic, instead of giving undefined. @param {number} index @param {number} length */
export function checkIndex(index, length) {
  if (index < 0 || index >= length) throw new RangeError(`index ${index} is out of range`);
  return index;
}

/** @template T @param {ArrayLike<T>} list @param {number} index */
export function itemAt(list, index) {
  const checked = checkIndex(index, list.length);
  return list[checked];
}

/** @param {number} start @param {number} end @param {number} length */
export function checkBounds(start, end, length) {
  if (start < 0 || start > end || end > length) throw new RangeError(`bounds ${start}:${end} are out of range`);
}

/** @param {number} divisor */
export function checkDivisor(divisor) {
  if (divisor === 0) throw new RangeError('division by zero');
  return divisor;
}

/** @param {number} product */
export function checkProduct(product) {
  if (!Number.isSafeInteger(product)) throw new RangeError('an int went past 2^53, and would lose bits; use uint32');
  return product;
}

/** @template T @param {T | null} optional */
export function notNull(optional) {
  if (optional === null) throw new TypeError('the value is null');
  return optional;
}

/**
 * A view that shares its elements.
 * @template {Uint8Array | Uint32Array | Float32Array} T
 * @param {T} list
 * @param {number} start
 */
export function viewOf(list, start, end = list.length) {
  checkBounds(start, end, list.length);
  return /** @type {T} */ (list.subarray(start, end));
}

/** A new array with some of the elements. @template T @param {T[]} list @param {number} start */
export function partOf(list, start, end = list.length) {
  checkBounds(start, end, list.length);
  return list.slice(start, end);
}

/**
 * Shortens an array. Setting its length would free its memory, which pop keeps.
 * @param {unknown[]} list
 * @param {number} length
 */
export function truncateList(list, length) {
  checkBounds(0, length, list.length);
  while (list.length > length) list.pop();
}

/**
 * Removes elements without making an array of them, as splice would.
 * @param {unknown[]} list
 * @param {number} start
 * @param {number} end
 */
export function deleteItems(list, start, end) {
  checkBounds(start, end, list.length);
  for (let i = end; i < list.length; i++) list[start + i - end] = list[i];
  for (let i = start; i < end; i++) list.pop();
}

/** @template T @param {T[]} list @param {(item: T) => boolean} isUnwanted */
export function deleteWhere(list, isUnwanted) {
  let kept = 0;
  for (let i = 0; i < list.length; i++) if (!isUnwanted(list[i])) list[kept++] = list[i];
  truncateList(list, kept);
}

/** @template T @param {T[]} list @param {number} index @param {T} item */
export function insertItem(list, index, item) {
  checkBounds(0, index, list.length);
  list.push(item);
  for (let i = list.length - 1; i > index; i--) list[i] = list[i - 1];
  list[index] = item;
}

/** Spreading a long array into push would overflow the stack. @template T @param {T[]} list @param {T[]} items */
export function pushItems(list, items) {
  for (let i = 0, count = items.length; i < count; i++) list.push(items[i]);
}

/** @template T @param {T[]} to @param {T[]} from */
export function copyItems(to, from) {
  const count = Math.min(to.length, from.length);
  for (let i = 0; i < count; i++) to[i] = from[i];
  return count;
}

/**
 * V8 boxes the floats of an array that shares a loop with arrays of objects.
 * @param {number[]} to
 * @param {number[]} from
 */
export function copyFloats(to, from) {
  const count = Math.min(to.length, from.length);
  for (let i = 0; i < count; i++) to[i] = from[i];
  return count;
}

/** @template T @param {T[]} to @param {T[]} from @param {(to: T, from: T) => unknown} copy */
export function copyObjects(to, from, copy) {
  const count = Math.min(to.length, from.length);
  for (let i = 0; i < count; i++) copy(to[i], from[i]);
  return count;
}

/**
 * Sorts the values, and leaves each object where a pointer expects it.
 * @template T
 * @param {T[]} list
 * @param {(a: T, b: T) => number} compare
 * @param {(item: T) => T} clone
 * @param {(to: T, from: T) => unknown} copy
 */
export function sortObjects(list, compare, clone, copy) {
  let i = 1;
  while (i < list.length && compare(list[i], list[i - 1]) >= 0) i++;
  if (i < list.length) copyObjects(list, list.map(clone).sort(compare), copy);
}

/** @template T @param {T[]} list @param {(item: T) => T} clone @param {(to: T, from: T) => unknown} copy */
export function reverseObjects(list, clone, copy) {
  copyObjects(list, list.map(clone).reverse(), copy);
}

/** @template {Uint8Array | Uint32Array | Float32Array} T @param {T} to @param {T} from */
export function copyTyped(to, from) {
  to.set(from.length > to.length ? from.subarray(0, to.length) : from);
  return Math.min(to.length, from.length);
}

/** @template T @param {ArrayLike<T>} a @param {ArrayLike<T>} b */
export function equalItems(a, b) {
  if (a.length !== b.length) return false;
  for (let i = 0; i < a.length; i++) if (a[i] !== b[i]) return false;
  return true;
}

/** @template T @param {T[]} a @param {T[]} b @param {(a: T, b: T) => boolean} equal */
export function equalObjects(a, b, equal) {
  if (a.length !== b.length) return false;
  for (let i = 0; i < a.length; i++) if (!equal(a[i], b[i])) return false;
  return true;
}

/** Gives -1, 0 or 1. NaN comes before every number. @param {number} a @param {number} b */
export function compareNumbers(a, b) {
  return a < b ? -1 : a > b ? 1 : Number(Number.isNaN(b)) - Number(Number.isNaN(a));
}

/**
 * Gives -1, 0 or 1, in the order of code points. The < operator orders UTF-16 units.
 * @param {string} a
 * @param {string} b
 */
export function compareStrings(a, b) {
  let i = 0;
  while (i < a.length && a[i] === b[i]) i++;
  return Math.sign((a.codePointAt(i) ?? -1) - (b.codePointAt(i) ?? -1));
}

/** The << operator uses only the low five bits of the count. @param {number} value @param {number} count */
export function shiftLeft(value, count) {
  return checkIndex(count, Infinity) > 31 ? 0 : value << count;
}

/** Shifts a signed or an unsigned integer by any count. @param {number} value @param {number} count */
export function shiftRight(value, count) {
  if (checkIndex(count, Infinity) > 31) return value < 0 ? -1 : 0;
  return value < 0 ? value >> count : value >>> count;
}
