/** Throws the error of a portable call, if it has one. @param {Error | null} error */
export function must(error) {
  if (error) throw error;
}

/** `must` for a call that also returns a value. @template T @param {[T, Error | null]} results */
export function resultOf([value, error]) {
  must(error);
  return value;
}

/** @param {number} value */
export function numberText(value) {
  return String(value);
}
