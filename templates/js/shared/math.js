// Maths that feeds the simulation. Math.sin, atan2 and pow differ between engines and from Go's,
// so these use only the operations that IEEE 754 rounds the same everywhere.

/** @typedef {{x: number, y: number, z: number}} Point */
/** @typedef {{x: number, y: number, z: number, qx: number, qy: number, qz: number, qw: number}} Frame */

/** @param {number} value @param {number} low @param {number} high */
export function clamp(value, low, high) {
  return Math.max(low, Math.min(value, high));
}

/** The Taylor series of sine, good within a quarter turn of zero. @param {number} angle */
function sinNearZero(angle) {
  const square = angle * angle;
  let sum = 1;
  for (let n = 22; n > 0; n -= 2) sum = 1 - (sum * square) / (n * (n + 1));
  return angle * sum;
}

/** @param {number} angle */
export function sin(angle) {
  const halfTurns = Math.floor(angle / Math.PI + 0.5);
  const value = sinNearZero(angle - halfTurns * Math.PI);
  return Math.floor(halfTurns / 2) * 2 === halfTurns ? value : -value;
}

/** @param {number} angle */
export function cos(angle) {
  return sin(angle + Math.PI / 2);
}

/** The arc tangent of a ratio from -1 to 1. @param {number} ratio */
function atanUnit(ratio) {
  // Halving the angle twice makes the series converge quickly.
  let t = ratio;
  for (let i = 0; i < 2; i++) t /= 1 + Math.sqrt(1 + t * t);
  let sum = 0;
  for (let n = 23; n > 0; n -= 2) sum = 1 / n - sum * (t * t);
  return 4 * t * sum;
}

/** @param {number} y @param {number} x */
export function atan2(y, x) {
  if (Math.abs(y) > Math.abs(x)) return (y > 0 ? Math.PI / 2 : -Math.PI / 2) - atanUnit(x / y);
  if (x === 0) return 0;
  const angle = atanUnit(y / x);
  if (x > 0) return angle;
  return y < 0 ? angle - Math.PI : angle + Math.PI;
}

/**
 * The share of the way that an easing of `share` per step covers in `steps` steps, whole or not.
 * @param {number} share @param {number} steps
 */
export function easedShare(share, steps) {
  if (steps === 1) return share;
  let left = 1;
  let rest = steps;
  for (; rest >= 1; rest--) left *= 1 - share;
  // Each binary digit of the fraction is one more square root.
  let root = 1 - share;
  for (let digit = 0; digit < 24 && rest > 0; digit++) {
    root = Math.sqrt(root);
    rest *= 2;
    if (rest >= 1) {
      left *= root;
      rest--;
    }
  }
  return 1 - left;
}

/** The quaternion of a turn about +Y. @param {number} yaw @returns {[number, number, number, number]} */
export function yawRotation(yaw) {
  return [0, sin(yaw / 2), 0, cos(yaw / 2)];
}

/** @param {readonly number[]} q @returns {[number, number, number, number]} */
export function normalizeRotation(q) {
  const length = Math.sqrt(q[0] * q[0] + q[1] * q[1] + q[2] * q[2] + q[3] * q[3]);
  return [q[0] / length, q[1] / length, q[2] / length, q[3] / length];
}

/** X of a frame's forward axis. @param {Frame} f */
export function forwardX(f) {
  return 2 * (f.qx * f.qz + f.qw * f.qy);
}

/** Z of a frame's forward axis. @param {Frame} f */
export function forwardZ(f) {
  return 1 - 2 * (f.qx * f.qx + f.qy * f.qy);
}

/** A frame's heading: 0 along +Z, a quarter turn along +X. @param {Frame} f */
export function yawOf(f) {
  return atan2(forwardX(f), forwardZ(f));
}

/**
 * Takes a point from a frame to the map.
 * @param {Frame} f @param {readonly number[]} local @param {Point} out
 */
export function toMap(f, local, out) {
  const tx = 2 * (f.qy * local[2] - f.qz * local[1]);
  const ty = 2 * (f.qz * local[0] - f.qx * local[2]);
  const tz = 2 * (f.qx * local[1] - f.qy * local[0]);
  out.x = f.x + (local[0] + f.qw * tx + (f.qy * tz - f.qz * ty));
  out.y = f.y + (local[1] + f.qw * ty + (f.qz * tx - f.qx * tz));
  out.z = f.z + (local[2] + f.qw * tz + (f.qx * ty - f.qy * tx));
  return out;
}
