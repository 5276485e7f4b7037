// How the JS kit words its errors.

/** @import { FailureKind } from '#sim' */

/** Throws the error that the simulation returned, if there is one. @param {Error | null} error */
export function must(error) {
  if (error) throw error;
}

/** `must` for a call that also returns a value. @template T @param {[T, Error | null]} results */
export function resultOf([value, error]) {
  must(error);
  return value;
}

/** @param {string} field @param {unknown} value @param {string} want */
export function valueError(field, value, want) {
  return new RangeError(`${field} is ${String(value)}, want ${want}`);
}

/** @param {string} field @param {unknown} value @param {string} want */
export function wrongType(field, value, want) {
  return new TypeError(`${field} is ${value === undefined ? 'missing' : showValue(value)}, want ${want}`);
}

/** @param {FailureKind} kind @param {string} reason */
export function failure(kind, reason) {
  return new (kind === 'the world is full' ? RangeError : Error)(`${kind}: ${reason}`);
}

/** The JS kit's names are those of the spec. @param {string} name */
export function spell(name) {
  return name;
}

/** @param {number} value */
export function numberText(value) {
  return String(value);
}

/** @param {string} text */
export function quote(text) {
  return JSON.stringify(text.length > 64 ? `${text.slice(0, 64)}...` : text);
}

/** Names any value for a message, without running the caller's code. @param {unknown} value */
export function showValue(value) {
  if (typeof value === 'string') return quote(value);
  if (typeof value === 'function') return 'a function';
  if (typeof value === 'bigint') return `${value}n`;
  if (Array.isArray(value)) return `an array of ${value.length}`;
  return typeof value === 'object' && value !== null ? 'an object' : String(value);
}

/** Half of a surrogate pair does not come back from UTF-8. @param {string} text */
export function isUnicode(text) {
  return !/\p{Cs}/u.test(text);
}

/** Orders names as Go does. JS compares UTF-16 units, which differs beyond U+FFFF. @param {Map<string, unknown>} grips */
export function surfaceNames(grips) {
  return [...grips.keys()].sort((a, b) => {
    let i = 0;
    while (i < a.length && a[i] === b[i]) i++;
    return (a.codePointAt(i) ?? -1) - (b.codePointAt(i) ?? -1);
  });
}

/** @param {string} name @param {string[]} known */
export function wantKnownSurface(name, known) {
  return `a known surface${didYouMean(name, known)}`;
}

/** A hint with the known name that `name` is most likely a typo of, or '' if none is near. @param {string} name @param {string[]} known */
export function didYouMean(name, known) {
  let hint = '';
  let least = Math.floor(name.length / 3) + 2;
  for (const candidate of known) {
    if (name.length > 2 * candidate.length + 2) continue;
    const distance = editDistance(name.toLowerCase(), candidate.toLowerCase());
    if (distance < least) [hint, least] = [` (did you mean "${candidate}"?)`, distance];
  }
  return hint;
}

/** @param {string} a @param {string} b */
function editDistance(a, b) {
  let row = Array.from({ length: b.length + 1 }, (_, j) => j);
  for (let i = 0; i < a.length; i++) {
    const next = [i + 1];
    for (let j = 0; j < b.length; j++) next.push(Math.min(row[j] + +(a[i] !== b[j]), row[j + 1] + 1, next[j] + 1));
    row = next;
  }
  return row[b.length];
}

/** Any answer becomes text. @param {any} env @param {{x: number, z: number}} point @returns {string} */
export function askSurface(env, point) {
  const named = env.surfaceAt?.(point.x, point.z);
  return typeof named === 'string' ? named : named ? showValue(named) : '';
}

/** No answer means no water, and one that is no number becomes NaN. @param {any} env @param {{x: number, y: number, z: number}} point */
export function askWater(env, point) {
  const level = env.waterLevelAt?.(point.x, point.z);
  point.y = typeof level === 'number' ? level : level == null ? -Infinity : NaN;
}
