/** False for NaN, and for a callback's answer of another type. @param {unknown} value */
export function isNumber(value) {
  return typeof value === 'number' && !Number.isNaN(value);
}

/** Adding 0 turns -0 into 0. @param {number} value */
export function floorToInt(value) {
  return Math.floor(value) + 0;
}

/** In JS a number that may be null is just the number. @param {number} value */
export function someNumber(value) {
  return value;
}

/** @param {number} value */
export function someInteger(value) {
  return value;
}
