// The messages, as in server/protocol.go. A client sends commands, and the server sends frames.

/**
 * @typedef {{throttle: number, brake: number, steer: number, handbrake: boolean, reset: boolean}} Input
 *   Whole numbers up to FULL.
 * @typedef {{tick: number, input: Input}} Command
 */

/**
 * @typedef {object} Frame
 * @property {number} tick
 * @property {{seat: number, level: any}} [welcome] In a client's first frame.
 * @property {number[]} [roster] When cars were added or removed: their seats in creation order.
 * @property {string} [snapshot] The world before this tick, in base64. With each roster, and every two seconds.
 * @property {Input[]} inputs What the cars were given, in roster order.
 * @property {number} hash Of the world after this tick.
 * @property {number} heard The tick of the newest command from this client, or -1.
 */

/** A pedal or the wheel at its stop. */
export const FULL = 100;

/** @type {Input} */
export const IDLE = Object.freeze({ throttle: 0, brake: 0, steer: 0, handbrake: false, reset: false });

/**
 * Rounds controls to what the wire carries. Predict with the result, since the server will use it.
 * @param {Partial<Input>} controls Pedals from 0 to 1, and steering from -1 to 1.
 * @returns {Input}
 */
export function toInput({ throttle = 0, brake = 0, steer = 0, handbrake = false, reset = false }) {
  // `| 0` turns NaN and -0 into 0.
  const round = (/** @type {number} */ value, least = 0) => Math.round(Math.min(Math.max(value, least), 1) * FULL) | 0;
  return { throttle: round(throttle), brake: round(brake), steer: round(steer, -1), handbrake, reset };
}

const CONTROLS = /** @type {(keyof Input)[]} */ (Object.keys(IDLE));

/** @param {Input} a @param {Input} b */
export function isSameInput(a, b) {
  return CONTROLS.every((name) => a[name] === b[name]);
}

/** @param {string} base64 */
export function decodeSnapshot(base64) {
  return Uint8Array.from(atob(base64), (letter) => letter.charCodeAt(0));
}
