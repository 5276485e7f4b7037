// The wasm heap is fixed, and nothing on it is collected: what is made there must be freed by hand.

/** @import Jolt from 'jolt-physics' */
/** @import { Vec3 } from '#sim' */
/** @import { Point } from '../options/public.js' */

/** @typedef {typeof Jolt} JoltModule */

/** Kept free for what cannot be refused: stepping, queries, joints and disposal. */
const RESERVED_BYTES = 2 * 2 ** 20;
/** What a world may spend on small things between two measurements of the heap. */
const ALLOWANCE_BYTES = 2 ** 17;

export class HeapError extends RangeError {}

/** Owns a world's long-lived wasm objects, and the scratch values that calls are made with. */
export class Wasm {
  /** @type {unknown[]} */
  #owned = [];
  #allowance = 0;
  #vector;
  #position;
  #rotation;
  #id;

  /** @param {JoltModule} module */
  constructor(module) {
    this.module = module;
    this.#vector = this.own(new module.Vec3(0, 0, 0));
    this.#position = this.own(new module.RVec3(0, 0, 0));
    this.#rotation = this.own(new module.Quat(0, 0, 0, 1));
    this.#id = this.own(new module.BodyID(0));
  }

  /** Keeps an object until the world goes. @template T @param {T} object */
  own(object) {
    this.#owned.push(object);
    return object;
  }

  /** `heapProblem` for small things too, where measuring each time would walk the whole heap. @param {number} bytes */
  spend(bytes) {
    if (bytes <= this.#allowance) {
      this.#allowance -= bytes;
      return null;
    }
    const problem = heapProblem(this.module, bytes, 'this');
    if (!problem) this.#allowance = ALLOWANCE_BYTES;
    return problem;
  }

  /**
   * Writes straight to the heap, since passing three fractions to a call would be garbage. So would reading them
   * from objects of mixed shapes, which is why it takes only a Vec3.
   * @template T @param {T} scratch @param {Vec3} from
   */
  fill(scratch, from) {
    const heap = this.module.HEAPF32;
    const at = this.wordIndex(scratch);
    heap[at] = from.x;
    heap[at + 1] = from.y;
    // Jolt keeps a copy of Z in a vector's fourth place.
    heap[at + 2] = heap[at + 3] = from.z;
    return scratch;
  }

  // Each of these four gives an object that lasts until its next call.

  /** @param {Vec3} from */
  vec3(from) {
    return this.fill(this.#vector, from);
  }

  /** @param {Vec3} from */
  rvec3(from) {
    return this.fill(this.#position, from);
  }

  /** @param {Point & {w: number}} from */
  quat(from) {
    const heap = this.module.HEAPF32;
    const at = this.wordIndex(this.#rotation);
    heap[at] = from.x;
    heap[at + 1] = from.y;
    heap[at + 2] = from.z;
    heap[at + 3] = from.w;
    return this.#rotation;
  }

  /** @param {number} id */
  id(id) {
    this.module.HEAP32[this.wordIndex(this.#id)] = id;
    return this.#id;
  }

  /** Copies one of Jolt's vectors. @template {Point} T @param {unknown} vector @param {T} out */
  read(vector, out) {
    const heap = this.module.HEAPF32;
    const at = this.wordIndex(vector);
    out.x = heap[at];
    out.y = heap[at + 1];
    out.z = heap[at + 2];
    return out;
  }

  /** Where an object starts in the heap's 32-bit views. Reading there saves a call for each number. @param {unknown} object */
  wordIndex(object) {
    return this.module.getPointer(object) >>> 2;
  }

  /** @param {object} wrapper @returns {Record<number, unknown>} */
  #cacheOf(wrapper) {
    return /** @type {any} */ (this.module).getCache(wrapper.constructor);
  }

  /**
   * Drops the wrapper of something that Jolt has freed or soon will, and returns it. jolt-physics would keep it
   * for good, and hand it out for the next object at that address, which an old reference would then reach.
   * @template {object} T @param {T} wrapper
   */
  forget(wrapper) {
    if (!this.isForgotten(wrapper)) delete this.#cacheOf(wrapper)[this.module.getPointer(wrapper)];
    return wrapper;
  }

  /** @param {object} wrapper */
  isForgotten(wrapper) {
    return this.#cacheOf(wrapper)[this.module.getPointer(wrapper)] !== wrapper;
  }

  dispose() {
    for (const object of this.#owned.splice(0).reverse()) this.module.destroy(object);
  }
}

/**
 * Refuses work that would exhaust the heap, which aborts the module and every world in it.
 * @param {JoltModule} module @param {number} bytes @param {string} what
 */
export function heapProblem(module, bytes, what) {
  const free = module.JoltInterface.prototype.sGetFreeMemory();
  const needed = bytes + RESERVED_BYTES;
  if (free >= needed) return null;
  const mib = (/** @type {number} */ n) => (n / 2 ** 20).toFixed(1);
  return new HeapError(
    `${what} needs about ${mib(needed)} MiB of Jolt's fixed heap and ${mib(free)} MiB is free; dispose of what is not in use`,
  );
}
