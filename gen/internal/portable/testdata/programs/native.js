// The twin of native.go.

/** @type {string[]} */
export const output = [];
const bits = new DataView(new ArrayBuffer(8));

/** @param {number} x */
export function logFloat(x) {
  bits.setFloat64(0, x);
  if (typeof x !== 'number') output.push(`not a number: ${x}`);
  else output.push(Number.isNaN(x) ? 'NaN' : bits.getBigUint64(0).toString(16).padStart(16, '0'));
}

/** @param {boolean} b */
export function logBool(b) {
  output.push(String(b));
}

/** @param {string} s */
export function logString(s) {
  output.push(s);
}

/** @param {number} x @returns {number | null} */
export function optional(x) {
  return x;
}

export class Accumulator {
  sum = 0;

  /** @param {{x: number, y: number, z: number}} v */
  add(v) {
    this.sum += v.x + v.y + v.z;
  }

  /** @param {{x: number}} into */
  read(into) {
    into.x = this.sum;
  }
}

export function newAccumulator() {
  return new Accumulator();
}

export class Hook {
  /** @param {() => void} action */
  constructor(action) {
    this.action = action;
  }

  callback() {
    return this.action;
  }
}

/** @param {(n: number) => void} action */
export function newHook(action) {
  return new Hook(() => action(1));
}

/** @param {string} name @param {() => void} program */
export function run(name, program) {
  output.push(`== ${name}`);
  try {
    program();
  } catch (error) {
    output.push(error instanceof ReferenceError ? String(error) : 'panic');
  }
}
