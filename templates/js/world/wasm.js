// The wasm heap is fixed and nothing on it is collected: what is made there must be freed by hand.

/** @import Jolt from 'jolt-physics' */
/** @import { WorldConfig } from '#spec/world' */
import { DEFAULT_MAX_CONTACTS } from '#spec/constants';

/** @typedef {typeof Jolt} JoltModule */

/** The id that Jolt gives for "no body", as the glue returns it. */
export const NO_BODY = -1;

/** Kept free for what cannot be refused: stepping, queries, joints and disposal. */
const RESERVED_BYTES = 2 * 2 ** 20;
/** What a world may spend on small things between two measurements of the heap. */
const ALLOWANCE_BYTES = 2 ** 17;

/** A step works in a fixed 10 MiB. This is what its queue of body pairs leaves, and what the rest take at most. */
const STEP_BYTES = 10 * 2 ** 20 - 2 ** 17;
const STEP_BYTES_PER_CONTACT = 864;
const STEP_BYTES_PER_MOVER = 40;

/** Owns a world's long-lived wasm objects, and the scratch values that calls are made with. */
export class Wasm {
  /** @type {unknown[]} */
  #owned = [];
  #allowance = 0;

  /** @param {JoltModule} module */
  constructor(module) {
    this.module = module;
    this.vector = this.own(new module.Vec3(0, 0, 0));
    this.position = this.own(new module.RVec3(0, 0, 0));
    this.rotation = this.own(new module.Quat(0, 0, 0, 1));
  }

  /** Keeps an object until the world goes. @template T @param {T} object */
  own(object) {
    this.#owned.push(object);
    return object;
  }

  /** `needHeap` for small things too, where measuring each time would walk the whole heap. @param {number} bytes @param {string} what */
  spend(bytes, what) {
    if (bytes <= this.#allowance) {
      this.#allowance -= bytes;
      return;
    }
    needHeap(this.module, bytes, what);
    this.#allowance = ALLOWANCE_BYTES;
  }

  /** A Vec3 that lasts until the next call. @param {number} x @param {number} y @param {number} z */
  vec3(x, y, z) {
    this.vector.Set(x, y, z);
    return this.vector;
  }

  /** An RVec3 that lasts until the next call. @param {number} x @param {number} y @param {number} z */
  rvec3(x, y, z) {
    this.position.Set(x, y, z);
    return this.position;
  }

  /** A Quat that lasts until the next call. @param {readonly number[]} q */
  quat(q) {
    this.rotation.Set(q[0], q[1], q[2], q[3]);
    return this.rotation;
  }

  /** Where a vector's floats start in HEAPF32. Reading them there saves a call for each. @param {unknown} vector */
  floatIndex(vector) {
    return this.module.getPointer(vector) >>> 2;
  }

  /** @param {new (...args: any) => unknown} type @returns {Record<number, unknown>} */
  #wrappers(type) {
    return /** @type {any} */ (this.module).getCache(type);
  }

  /**
   * Drops the wrapper of something that Jolt has freed or soon will, and returns it. The glue would keep it
   * for good and hand it out for the next object at that address, which an old reference would then reach.
   * @template {object} T @param {T} wrapper
   */
  forget(wrapper) {
    const cache = this.#wrappers(/** @type {any} */ (wrapper.constructor));
    const pointer = this.module.getPointer(wrapper);
    if (cache[pointer] === wrapper) delete cache[pointer];
    return wrapper;
  }

  /** Whether `forget` has dropped this body's wrapper. @param {Jolt.Body} body */
  isForgotten(body) {
    return this.#wrappers(this.module.Body)[this.module.getPointer(body)] !== body;
  }

  dispose() {
    for (const object of this.#owned.splice(0).reverse()) this.module.destroy(object);
  }
}

/**
 * Refuses work that would exhaust the heap, which aborts the module and every world in it.
 * @param {JoltModule} module @param {number} bytes @param {string} what
 */
export function needHeap(module, bytes, what) {
  const free = module.JoltInterface.prototype.sGetFreeMemory();
  const needed = bytes + RESERVED_BYTES;
  if (free >= needed) return;
  const mib = (/** @type {number} */ n) => (n / 2 ** 20).toFixed(1);
  throw new RangeError(
    `${what} needs about ${mib(needed)} MiB of Jolt's fixed heap and ${mib(free)} MiB is free; dispose of what is not in use`,
  );
}

/**
 * Refuses one more dynamic body where a step with all of them awake would abort the module.
 * @param {WorldConfig} options @param {number} movers The dynamic bodies and the constraints so far.
 */
export function checkStepMemory({ maxContactConstraints }, movers) {
  const contacts = maxContactConstraints ?? DEFAULT_MAX_CONTACTS;
  const limit = Math.floor((STEP_BYTES - contacts * STEP_BYTES_PER_CONTACT) / STEP_BYTES_PER_MOVER);
  if (movers < limit) return;
  throw new RangeError(
    `jolt-physics can step ${limit} dynamic bodies with a maxContactConstraints of ${contacts}; lower that or remove bodies`,
  );
}
