// Moves Jolt's saved state between the wasm heap and a snapshot.

/** @import { ByteBuffer } from '../native/bytes.js' */
/** @import { WasmEngine } from './engine.js' */

export class StateStream {
  #engine;
  #recorder;
  #filter;

  /** @param {WasmEngine} engine */
  constructor(engine) {
    const { Jolt, wasm } = engine;
    this.#engine = engine;
    this.#recorder = wasm.own(new Jolt.StateRecorderJS());
    this.#filter = wasm.own(new Jolt.StateRecorderFilterJS());
    this.#filter.ShouldSaveConstraint = this.#filter.ShouldSaveContact = () => true;
  }

  /** @param {ByteBuffer} out @param {number[]} leftOut */
  save(out, leftOut) {
    const { Jolt, system } = this.#engine;
    // Jolt moves a few bytes at a time, for which a loop beats making a view.
    this.#recorder.WriteBytes = (from, size) => {
      const at = out.grow(size);
      const [heap, bytes] = [Jolt.HEAPU8, out.bytes];
      for (let i = 0; i < size; i++) bytes[at + i] = heap[from + i];
    };
    if (leftOut.length === 0) {
      system.SaveState(this.#recorder);
      return;
    }
    // Jolt asks about the bodies in the order of their slots, which is the list's.
    let next = 0;
    this.#filter.ShouldSaveBody = (address) => {
      const body = Jolt.wrapPointer(address, Jolt.Body);
      if (body.GetID().GetIndexAndSequenceNumber() !== leftOut[next]) return true;
      next++;
      return !body.IsStatic();
    };
    system.SaveState(this.#recorder, Jolt.EStateRecorderState_All, this.#filter);
  }

  /** Returns whether Jolt took all of the state. @param {Uint8Array} state */
  restore(state) {
    const { Jolt, system } = this.#engine;
    let at = 0;
    this.#recorder.ReadBytes = (to, size) => {
      const heap = Jolt.HEAPU8;
      for (let i = 0; i < size; i++) heap[to + i] = state[at + i] ?? 0;
      at += size;
    };
    this.#recorder.IsEOF = this.#recorder.IsFailed = () => at > state.length;
    return system.RestoreState(this.#recorder) && at === state.length;
  }
}
