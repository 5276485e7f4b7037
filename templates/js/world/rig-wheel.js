// One wheel of a rig, as of the last `sense`.

/** @import Jolt from 'jolt-physics' */
/** @import { Core } from './core.js' */
/** @import { WheelPlan } from './rig-plan.js' */
/** @import { TyreLatches } from '#spec/TyreLatches' */
import { TYRE_LATCHES_DEFAULTS } from '#spec/TyreLatches';
import { NO_BODY } from './wasm.js';

// V8 keeps each fractional field in an object of its own, and a fleet's would not stay in the cache.
// So what changes in every step lies in one array for all of a rig's wheels.
const CONTACT_X = 0;
const CONTACT_Y = 1;
const CONTACT_Z = 2;
const SUSPENSION = 3;
const SPIN_RATE = 4;
const PREVIOUS_SPIN = 5;
const SPIN = 6;
const VALUES_PER_WHEEL = 7;

const FULL_TURN = 2 * Math.PI;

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

const READING = new WheelReading();

/** Its `long`, `lat` and `spin` are the `TyreLatches` that a snapshot holds. */
export class RigWheel {
  #values;
  #start;
  /** Of `jolt`, in HEAPF32. */
  #index = 0;
  bodyId = NO_BODY;
  /** @type {string | null} */
  surface;
  /** The wetness and handbrake that `long` and `lat` were worked out for, on `surface`. Negative when unknown. */
  gripKey = -1;
  long = TYRE_LATCHES_DEFAULTS.long;
  lat = TYRE_LATCHES_DEFAULTS.lat;
  jolt = /** @type {Jolt.WheelWV} */ (/** @type {unknown} */ (null));
  settings = /** @type {Jolt.WheelSettingsWV} */ (/** @type {unknown} */ (null));

  /** @param {readonly WheelPlan[]} plans @param {string | null} surface */
  static createAll(plans, surface) {
    const values = new Float64Array(plans.length * VALUES_PER_WHEEL);
    return plans.map((plan, i) => new RigWheel(plan, surface, values, i * VALUES_PER_WHEEL));
  }

  /** @param {WheelPlan} plan @param {string | null} surface @param {Float64Array} values @param {number} start */
  constructor(plan, surface, values, start) {
    this.plan = plan;
    this.surface = surface;
    this.#values = values;
    this.#start = start;
  }

  /** @param {Core} core @param {Jolt.Wheel} wheel */
  bind({ Jolt, wasm }, wheel) {
    this.jolt = Jolt.castObject(wheel, Jolt.WheelWV);
    this.#index = wasm.floatIndex(this.jolt);
    // These settings are the live wheel's own, so changing them changes it.
    this.settings = this.jolt.GetSettings();
  }

  /** Jolt's own contact decides. A ray of ours would disagree at full droop and flicker. */
  get grounded() {
    return this.bodyId !== NO_BODY;
  }

  /** Fills a record that the next call overwrites. Getters would make garbage wherever V8 does not inline them. */
  read() {
    const values = this.#values;
    const start = this.#start;
    READING.x = values[start + CONTACT_X];
    READING.y = values[start + CONTACT_Y];
    READING.z = values[start + CONTACT_Z];
    READING.suspension = values[start + SUSPENSION];
    READING.previousSpin = values[start + PREVIOUS_SPIN];
    READING.spin = values[start + SPIN];
    return READING;
  }

  get spin() {
    return this.#values[this.#start + SPIN];
  }

  /** What it touches now, which can be newer than `bodyId`. @param {Core} core */
  touchedId({ Jolt, offsets }) {
    return Jolt.HEAP32[this.#index + offsets.contactBodyId];
  }

  /** @param {Core} core @param {Float32Array} floats @param {Int32Array} integers Both are views of the heap. */
  sense({ offsets, steppedOrigin }, floats, integers) {
    const values = this.#values;
    const start = this.#start;
    values[start + SUSPENSION] = floats[this.#index + offsets.suspension];
    values[start + SPIN_RATE] = floats[this.#index + offsets.spinRate];
    values[start + PREVIOUS_SPIN] = values[start + SPIN];
    this.bodyId = integers[this.#index + offsets.contactBodyId];
    if (!this.grounded) return;
    const at = this.#index + offsets.contactPosition;
    values[start + CONTACT_X] = floats[at] + steppedOrigin.x;
    values[start + CONTACT_Y] = floats[at + 1];
    values[start + CONTACT_Z] = floats[at + 2] + steppedOrigin.z;
  }

  /** Turns the drawn wheel. @param {number} dt */
  turn(dt) {
    const values = this.#values;
    const start = this.#start;
    values[start + PREVIOUS_SPIN] -= Math.floor(values[start + PREVIOUS_SPIN] / FULL_TURN) * FULL_TURN;
    values[start + SPIN] = values[start + PREVIOUS_SPIN] + values[start + SPIN_RATE] * dt;
  }

  /** Returns whether its grip changed. @param {TyreLatches} saved */
  restore({ long, lat, spin }) {
    this.#values[this.#start + SPIN] = spin;
    this.gripKey = -1;
    return this.setGrip(long, lat);
  }

  /** Returns whether that is a change. @param {number} long @param {number} lat */
  setGrip(long, lat) {
    if (long === this.long && lat === this.lat) return false;
    this.long = long;
    this.lat = lat;
    return true;
  }
}
