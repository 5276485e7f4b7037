// Snapshots hold all that the next step depends on.

/** @import { Core } from './core.js' */
/** @import { SpareShapes } from './snapshot-restore.js' */
import { LAYER_MOVING } from '#spec/constants';
import { TYRE_LATCHES_RULES } from '#spec/TyreLatches';
import { ByteWriter, crc32 } from '../shared/codec.js';
import { checkSnapshot } from './snapshot-check.js';
import { badSnapshot, readSnapshot, writeSnapshot } from './snapshot-format.js';
import { planRestore, restoreStructure } from './snapshot-restore.js';

const NEGATIVE_ZERO = 0x80000000;

export class Snapshots {
  #writer = new ByteWriter();
  /** What Jolt is reading, and how far it has got. @type {Uint8Array} */
  #source = new Uint8Array();
  #readAt = 0;
  #core;
  #recorder;

  /** @param {Core} core */
  constructor(core) {
    const { Jolt } = core;
    this.#core = core;
    this.#recorder = core.wasm.own(new Jolt.StateRecorderJS());
    // Jolt moves a few bytes at a time, for which a loop beats making a view.
    this.#recorder.WriteBytes = (from, size) => {
      const at = this.#writer.reserve(size);
      const [heap, bytes] = [Jolt.HEAPU8, this.#writer.bytes];
      for (let i = 0; i < size; i++) bytes[at + i] = heap[from + i];
    };
    this.#recorder.ReadBytes = (to, size) => {
      const heap = Jolt.HEAPU8;
      for (let i = 0; i < size; i++) heap[to + i] = this.#source[this.#readAt + i] ?? 0;
      this.#readAt += size;
    };
    this.#recorder.IsEOF = () => this.#readAt > this.#source.length;
    this.#recorder.IsFailed = this.#recorder.IsEOF;
  }

  /** @param {string} what */
  #check(what) {
    const core = this.#core;
    core.checkIdle(what);
    if (core.system.GetNumBodies() !== core.bodies.ids.count) {
      throw new Error(
        `${what} needs every body to come from the world's helpers, and one was made or destroyed directly on Jolt`,
      );
    }
  }

  /** The world's bytes, which the next call overwrites. */
  #write() {
    writeSnapshot(this.#core, this.#writer, () => this.#core.system.SaveState(this.#recorder));
    return this.#writer.view();
  }

  take() {
    this.#check('snapshot');
    return this.#write().slice();
  }

  /** @param {Uint8Array | ArrayBuffer} given */
  restore(given) {
    const core = this.#core;
    const bytes = given instanceof ArrayBuffer ? new Uint8Array(given) : given;
    if (!(bytes instanceof Uint8Array))
      throw new TypeError(`restore.bytes is ${String(bytes).slice(0, 40)}, want a Uint8Array`);
    this.#check('restore');
    const saved = readSnapshot(core.Jolt, bytes);
    checkSnapshot(core, saved);
    /** @type {SpareShapes} */
    const spares = new Map();
    try {
      const plan = planRestore(core, saved, spares);
      // When Jolt gives up it leaves the world half restored, so there has to be a way back.
      const backup = this.#write();
      if (this.#apply(saved, plan)) {
        core.events.clear();
        return;
      }
      const before = readSnapshot(core.Jolt, backup);
      this.#apply(before, planRestore(core, before, spares));
      throw badSnapshot("Jolt's state is not of the bodies and constraints that it lists");
    } finally {
      for (const shape of spares.values()) shape.Release();
    }
  }

  /** Returns whether Jolt took all of its state. @param {Parameters<typeof restoreStructure>[1]} saved @param {Parameters<typeof restoreStructure>[2]} plan */
  #apply(saved, plan) {
    const core = this.#core;
    restoreStructure(core, saved, plan);
    this.#source = saved.joltState;
    this.#readAt = 0;
    const isWhole = core.system.RestoreState(this.#recorder) && this.#readAt === this.#source.length;
    this.#source = new Uint8Array();
    if (isWhole) for (const rig of [...core.vehicles, ...core.trailers]) rig.followRestore();
    return isWhole;
  }

  /** Hashes what is read back: Jolt's own bytes hold padding that was never set. */
  hash() {
    const core = this.#core;
    core.checkIdle('stateHash');
    const writer = this.#writer;
    writer.reset();
    for (const number of [core.stepCount, core.origin.x + 0, core.origin.z + 0]) writer.f64(number);
    for (const record of core.bodies.ids.slots) {
      if (!record) continue;
      const { body, rig } = record;
      writer.u32(record.id);
      if (record.recipe.layer !== LAYER_MOVING) continue;
      writer.bool(body.IsActive());
      this.#hashFloats(body.GetPosition(), 3);
      this.#hashFloats(body.GetRotation(), 4);
      this.#hashFloats(body.GetLinearVelocity(), 3);
      this.#hashFloats(body.GetAngularVelocity(), 3);
      if (!rig) continue;
      writer.record(rig.plan.latchRules, rig.plan.latches);
      for (const wheel of rig.wheels) writer.record(TYRE_LATCHES_RULES, wheel);
    }
    return crc32(writer.view());
  }

  /** @param {unknown} vector @param {number} count */
  #hashFloats(vector, count) {
    const at = this.#core.wasm.floatIndex(vector);
    for (let i = 0; i < count; i++) {
      const bits = this.#core.Jolt.HEAPU32[at + i];
      this.#writer.u32(bits === NEGATIVE_ZERO ? 0 : bits);
    }
  }
}
