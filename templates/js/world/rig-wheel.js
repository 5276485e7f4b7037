// One wheel of a rig: what seldom changes, and the way to its row of the wheel table.

/** @import Jolt from 'jolt-physics' */
/** @import { Core } from './core.js' */
/** @import { WheelPlan } from './rig-plan.js' */
/** @import { TyreLatches } from '#spec/TyreLatches' */
import { TYRE_LATCHES_DEFAULTS } from '#spec/TyreLatches';
import { NO_BODY } from './wasm.js';
import { UNKNOWN_GRIP } from './wheel-table.js';

/** Its `long`, `lat` and `spin` are the `TyreLatches` that a snapshot holds. */
export class RigWheel {
  long = TYRE_LATCHES_DEFAULTS.long;
  lat = TYRE_LATCHES_DEFAULTS.lat;
  jolt = /** @type {Jolt.WheelWV} */ (/** @type {unknown} */ (null));
  settings = /** @type {Jolt.WheelSettingsWV} */ (/** @type {unknown} */ (null));
  #core;
  #row;

  /** @param {Core} core @param {WheelPlan} plan @param {number} row */
  constructor(core, plan, row) {
    this.#core = core;
    this.#row = row;
    this.plan = plan;
  }

  /** @param {Jolt.Wheel} wheel */
  bind(wheel) {
    const { Jolt, wasm, wheelTable } = this.#core;
    this.jolt = Jolt.castObject(wheel, Jolt.WheelWV);
    wheelTable.bind(this.#row, wasm.floatIndex(this.jolt));
    // These settings are the live wheel's own, so changing them changes it.
    this.settings = this.jolt.GetSettings();
  }

  /** As of the last `sense`. */
  get grounded() {
    return this.#core.wheelTable.bodyId(this.#row) !== NO_BODY;
  }

  get surface() {
    return this.#core.wheelTable.surfaces[this.#row];
  }

  get spin() {
    return this.read().spin;
  }

  /** The next call overwrites the result. */
  read() {
    return this.#core.wheelTable.read(this.#row);
  }

  /** The id of what it touches now. */
  touchedId() {
    const { Jolt, wasm, offsets } = this.#core;
    return Jolt.HEAP32[wasm.floatIndex(this.jolt) + offsets.contactBodyId];
  }

  /** Returns whether its grip changed. @param {TyreLatches} saved */
  restore({ long, lat, spin }) {
    const { wheelTable } = this.#core;
    wheelTable.setSpin(this.#row, spin);
    wheelTable.gripKeys[this.#row] = UNKNOWN_GRIP;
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
