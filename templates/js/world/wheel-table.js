// What each step reads and writes of every wheel in a world, side by side. V8 scatters objects and their
// fractional fields over the heap, and fetching a fleet's from memory would cost more than updating them.

/** @import { Core } from './core.js' */
import { NO_BODY } from './wasm.js';

/** Where Jolt's wheel starts in HEAPF32. */
const HEAP_INDEX = 0;
const BODY_ID = 1;
const CONTACT_X = 2;
const CONTACT_Y = 3;
const CONTACT_Z = 4;
const SUSPENSION = 5;
const SPIN_RATE = 6;
const PREVIOUS_SPIN = 7;
const SPIN = 8;
const VALUES_PER_ROW = 9;

const FULL_TURN = 2 * Math.PI;

/** The grip key of a wheel whose grip has to be worked out anew. */
export const UNKNOWN_GRIP = -1;

class WheelReading {
  /** The contact on the map, while grounded. */
  x = 0;
  y = 0;
  z = 0;
  suspension = 0;
  /** The drawn angle, one step ago and now. */
  previousSpin = 0;
  spin = 0;
}

/** One row for each wheel, as of its last `sense`. A rig's rows follow each other. */
export class WheelTable {
  /** By row. @type {(string | null)[]} */
  surfaces = [];
  /** By row: the wetness and handbrake that its grip on that surface was worked out for. @type {number[]} */
  gripKeys = [];
  #values = new Float64Array(0);
  #reading = new WheelReading();
  /** The first rows of rigs that have gone, by their number of wheels. @type {number[][]} */
  #freed = [];

  /** Returns the first of `count` blank rows. @param {number} count @param {string | null} surface */
  claim(count, surface) {
    const first = this.#freed[count]?.pop() ?? this.surfaces.length;
    const end = (first + count) * VALUES_PER_ROW;
    if (end > this.#values.length) {
      const values = new Float64Array(2 * end);
      values.set(this.#values);
      this.#values = values;
    }
    this.#values.fill(0, first * VALUES_PER_ROW, end);
    for (let row = first; row < first + count; row++) {
      this.surfaces[row] = surface;
      this.gripKeys[row] = UNKNOWN_GRIP;
    }
    return first;
  }

  /** @param {number} first @param {number} count */
  free(first, count) {
    this.#freed[count] ??= [];
    this.#freed[count].push(first);
  }

  /** @param {number} row @param {number} heapIndex */
  bind(row, heapIndex) {
    this.#values[row * VALUES_PER_ROW + HEAP_INDEX] = heapIndex;
  }

  /** Copies a rig's wheels from Jolt, and returns how many are down. @param {Core} core @param {number} first @param {number} count */
  sense({ Jolt, offsets, steppedOrigin }, first, count) {
    const { HEAPF32: floats, HEAP32: integers } = Jolt;
    const values = this.#values;
    let groundedCount = 0;
    for (let at = first * VALUES_PER_ROW; at < (first + count) * VALUES_PER_ROW; at += VALUES_PER_ROW) {
      const wheel = values[at + HEAP_INDEX] | 0;
      // Jolt's own contact decides. A ray of ours would disagree at full droop and flicker.
      const bodyId = integers[wheel + offsets.contactBodyId];
      values[at + BODY_ID] = bodyId;
      values[at + SUSPENSION] = floats[wheel + offsets.suspension];
      values[at + SPIN_RATE] = floats[wheel + offsets.spinRate];
      values[at + PREVIOUS_SPIN] = values[at + SPIN];
      if (bodyId === NO_BODY) continue;
      values[at + CONTACT_X] = floats[wheel + offsets.contactPosition] + steppedOrigin.x;
      values[at + CONTACT_Y] = floats[wheel + offsets.contactPosition + 1];
      values[at + CONTACT_Z] = floats[wheel + offsets.contactPosition + 2] + steppedOrigin.z;
      groundedCount++;
    }
    return groundedCount;
  }

  /** Turns a rig's drawn wheels. @param {number} first @param {number} count @param {number} dt */
  turn(first, count, dt) {
    const values = this.#values;
    for (let at = first * VALUES_PER_ROW; at < (first + count) * VALUES_PER_ROW; at += VALUES_PER_ROW) {
      values[at + PREVIOUS_SPIN] -= Math.floor(values[at + PREVIOUS_SPIN] / FULL_TURN) * FULL_TURN;
      values[at + SPIN] = values[at + PREVIOUS_SPIN] + values[at + SPIN_RATE] * dt;
    }
  }

  /** @param {number} row */
  bodyId(row) {
    return this.#values[row * VALUES_PER_ROW + BODY_ID] | 0;
  }

  /** Fills a record that the next call overwrites. Returning numbers would make garbage. @param {number} row */
  read(row) {
    const values = this.#values;
    const reading = this.#reading;
    const at = row * VALUES_PER_ROW;
    reading.x = values[at + CONTACT_X];
    reading.y = values[at + CONTACT_Y];
    reading.z = values[at + CONTACT_Z];
    reading.suspension = values[at + SUSPENSION];
    reading.previousSpin = values[at + PREVIOUS_SPIN];
    reading.spin = values[at + SPIN];
    return reading;
  }

  /** @param {number} row @param {number} spin */
  setSpin(row, spin) {
    this.#values[row * VALUES_PER_ROW + SPIN] = spin;
  }
}
