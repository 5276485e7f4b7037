// Moves Jolt's saved state between the wasm heap and a snapshot.
//
// Jolt reads and writes a few bytes at a time, and a call into JS for each is slow. So a small state goes through Jolt's
// own recorder, a C++ string stream. A large one could exhaust the heap there.

/** @import Jolt from 'jolt-physics' */
/** @import { ByteBuffer } from '../native/bytes.js' */
/** @import { WasmEngine } from './engine.js' */

/** States this small fit in what the heap keeps free. */
const SMALL_BODIES = 256;
const SMALL_BYTES = 2 ** 17;
/** Jolt reads past the end of a state that does not fit the world, and zeros stop it soonest. */
const ZERO_BYTES = 2 ** 12;

/** Where the stream keeps its pointers, in words. The string that starts out as its buffer comes before the last. */
const STREAM = { readStart: 8, readNext: 9, readEnd: 10, writeStart: 11, writeNext: 12, string: 14, written: 17 };

export class StateStream {
  #engine;
  #recorder;
  #filter;
  #stream;
  /** The stream's first word, or 0 if it is not laid out as expected. */
  #streamAt;

  /** @param {WasmEngine} engine */
  constructor(engine) {
    const { Jolt, wasm } = engine;
    this.#engine = engine;
    this.#recorder = wasm.own(new Jolt.StateRecorderJS());
    this.#filter = wasm.own(new Jolt.StateRecorderFilterJS());
    this.#filter.ShouldSaveConstraint = this.#filter.ShouldSaveContact = () => true;
    this.#stream = wasm.own(new Jolt.StateRecorderImpl());
    this.#stream.Clear();
    const at = wasm.wordIndex(this.#stream);
    const { string, ...pointers } = STREAM;
    this.#streamAt = Object.values(pointers).every((word) => Jolt.HEAPU32[at + word] === 4 * (at + string)) ? at : 0;
  }

  /** @param {ByteBuffer} out @param {number[]} leftOut */
  save(out, leftOut) {
    const { Jolt } = this.#engine;
    const at = this.#streamAt;
    if (at !== 0 && this.#engine.bodyCount() - leftOut.length <= SMALL_BODIES) {
      this.#saveTo(this.#stream, leftOut);
      out.addBytes(Jolt.HEAPU8.subarray(Jolt.HEAPU32[at + STREAM.writeStart], Jolt.HEAPU32[at + STREAM.writeNext]));
      this.#stream.Clear();
      return;
    }
    // For a few bytes, a loop beats making a view.
    this.#recorder.WriteBytes = (from, size) => {
      const to = out.grow(size);
      const [heap, bytes] = [Jolt.HEAPU8, out.bytes];
      for (let i = 0; i < size; i++) bytes[to + i] = heap[from + i];
    };
    this.#saveTo(this.#recorder, leftOut);
  }

  /** @param {Jolt.StateRecorder} recorder @param {number[]} leftOut */
  #saveTo(recorder, leftOut) {
    const { Jolt, system } = this.#engine;
    if (leftOut.length === 0) {
      system.SaveState(recorder);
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
    system.SaveState(recorder, Jolt.EStateRecorderState_All, this.#filter);
  }

  /** Returns whether Jolt took all of the state. @param {Uint8Array} state */
  restore(state) {
    if (this.#streamAt !== 0 && state.length <= SMALL_BYTES) return this.#restoreSmall(state);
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

  /** @param {Uint8Array} state */
  #restoreSmall(state) {
    const { HEAPU8: bytes, HEAPU32: words, _webidl_free, _webidl_malloc } = /** @type {any} */ (this.#engine.Jolt);
    const at = this.#streamAt;
    const start = _webidl_malloc(state.length + ZERO_BYTES);
    const end = start + state.length;
    bytes.set(state, start);
    bytes.fill(0, end, end + ZERO_BYTES);
    words[at + STREAM.readStart] = words[at + STREAM.readNext] = start;
    words[at + STREAM.readEnd] = end + ZERO_BYTES;
    // The stream would otherwise read on into what it takes for written.
    words[at + STREAM.writeNext] = words[at + STREAM.written] = 0;
    const isTaken = this.#engine.system.RestoreState(this.#stream) && words[at + STREAM.readNext] === end;
    this.#stream.Clear();
    _webidl_free(start);
    return isTaken;
  }
}
