// Runs Jolt's step, and makes up for two things that jolt-physics lacks: the size of its memory, and its result.

/** @import Jolt from 'jolt-physics' */
/** @import { Overflow, WorldConfigData } from '#sim' */
/** @import { JoltModule } from './wasm.js' */
import { CROWD_BODIES, collisionStepsOf, firstContactsOf, maxBodiesOf, maxContactsOf } from '#sim';
import { heapProblem } from './wasm.js';

/** What jolt-physics gives a step. It aborts if the step needs more. */
const GIVEN_BYTES = 10 * 2 ** 20;
/** More than the heap's allocator rounds a block up by. */
const SPARE_BYTES = 2 ** 17;
/** In every build, this is past the contact manager of a `PhysicsSystem`, and short of its end. */
const SYSTEM_WORDS = 160;

/** A queue of body pairs, the contacts, and for each body its island, its sweep and its joints. @param {number} contacts @param {number} bodies */
const stepBytes = (contacts, bodies) => 2 ** 18 + 864 * contacts + 192 * bodies;

/** What a new world takes on top of that. @param {WorldConfigData} config */
export const extraStepBytes = (config) =>
  stepBytes(firstContactsOf(config), 0) > GIVEN_BYTES ? stepBytes(maxContactsOf(config), maxBodiesOf(config)) : 0;

/**
 * The largest free block of the heap above one that is in use. Asking for more would abort, however much is free in all.
 * The word before each block has its size, and bit 1 if it is in use. @param {Uint32Array} words @param {number} address
 */
function largestBlock(words, address) {
  let [at, free, largest] = [(address >>> 2) - 1, 0, 0];
  while (words[at] > 7) {
    const size = words[at] & ~7;
    free = words[at] & 2 ? 0 : free + size;
    largest = Math.max(largest, free);
    at += size / 4;
  }
  return Math.max(largest, free + 4 * (words.length - at));
}

export class Stepper {
  #Jolt;
  #jolt;
  /** @type {WorldConfigData} */
  #config;
  /** V8 would box the config's own number anew for each call into Jolt. A declared field keeps its box. */
  #fixedDt;
  #collisionSteps;
  #system;
  #allocator;
  /** The word in the allocator that points to its block, and that block as it must be freed. Both are 0 until it grows. */
  #baseAt = 0;
  #block = 0;
  /** The word where Jolt's PhysicsUpdateContext lies on the wasm stack, or 0 until a step has made one. */
  #contextAt = 0;
  /** How many contacts a step takes memory for, and the word in which Jolt keeps that. */
  #contacts = 0;
  #contactsAt = 0;
  /** The size of the last crowd that there was no memory for. */
  #refused = CROWD_BODIES;

  /** @param {JoltModule} Jolt @param {Jolt.JoltInterface} jolt @param {WorldConfigData} config */
  constructor(Jolt, jolt, config) {
    this.#Jolt = Jolt;
    this.#jolt = jolt;
    this.#config = config;
    this.#fixedDt = config.fixedDt;
    this.#collisionSteps = collisionStepsOf(config);
    this.#system = Jolt.getPointer(jolt.GetPhysicsSystem());
    this.#allocator = Jolt.getPointer(jolt.GetTempAllocator());
    this.#contacts = maxContactsOf(config);
    // A step takes memory for all the contacts that are allowed, so most worlds start with fewer. Jolt keeps that limit
    // between two words that are still 0. If it is not found, as in jolt-physics 1.1, the world takes all at once.
    const words = Jolt.HEAPU32;
    const first = firstContactsOf(config);
    for (let at = this.#system >>> 2, end = at + SYSTEM_WORDS; at < end && this.#contacts > first; at++) {
      if (words[at] === this.#contacts && words[at - 1] === 0 && words[at + 1] === 0) {
        this.#contactsAt = at;
        words[at] = this.#contacts = first;
      }
    }
    this.makeRoom(0);
  }

  /** Makes sure of the step's memory, once so many bodies need more. @param {number} bodies */
  makeRoom(bodies) {
    const fits = stepBytes(this.#contacts, Math.min(bodies, maxBodiesOf(this.#config))) <= GIVEN_BYTES;
    return fits || this.#block !== 0 ? null : this.#grow(this.#contacts);
  }

  /** Swaps the step's memory for enough for a full world. @param {number} contacts */
  #grow(contacts) {
    const bytes = stepBytes(contacts, maxBodiesOf(this.#config));
    const problem = heapProblem(this.#Jolt, bytes, 'stepping so many bodies');
    if (problem) return problem;
    const { HEAPU32: words, _webidl_free: free, _webidl_malloc: malloc } = /** @type {any} */ (this.#Jolt);
    // The allocator holds its block, and then the block's size.
    const at = this.#baseAt || words.indexOf(GIVEN_BYTES, this.#allocator >>> 2) - 1;
    if (at < 0 || 4 * at > this.#allocator + 16) return new TypeError('this build of jolt-physics is not supported');
    free(this.#block || words[at]);
    this.#block = malloc(bytes + 64);
    this.#baseAt = at;
    words.set([(this.#block + 63) & ~63, bytes], at);
    this.#contacts = contacts;
    if (this.#contactsAt) words[this.#contactsAt] = contacts;
    return null;
  }

  /** @param {Overflow} out @param {number} moving How many bodies may move. */
  step(out, moving) {
    const Jolt = this.#Jolt;
    const most = maxContactsOf(this.#config);
    if (this.#contacts < most && moving > this.#refused) {
      const needed = stepBytes(most, maxBodiesOf(this.#config)) + SPARE_BYTES;
      if (largestBlock(Jolt.HEAPU32, this.#allocator) < needed || this.#grow(most)) this.#refused = moving;
    }
    out.heldBack = most - this.#contacts;
    const seeks =
      this.#contextAt === 0 && this.#jolt.GetPhysicsSystem().GetNumActiveBodies(Jolt.EBodyType_RigidBody) > 0;
    this.#jolt.Step(this.#fixedDt, this.#collisionSteps);
    // The next call into wasm overwrites the context: system, allocator, jobs, barrier, dt, ratio, errors.
    const words = Jolt.HEAPU32;
    if (seeks) this.#seek();
    const at = this.#contextAt;
    const isMade = this.#isContext(at);
    const errors = isMade ? words[at + 6] : 0;
    // A step with nothing awake makes no context, and must not find this one.
    if (isMade) words[at] = 0;
    out.pairs = (errors & 2) !== 0;
    out.contacts = (errors & 5) !== 0;
  }

  /** @param {number} at */
  #isContext(at) {
    const words = this.#Jolt.HEAPU32;
    return words[at] === this.#system && words[at + 1] === this.#allocator;
  }

  #seek() {
    const { HEAPU32: words, HEAPF32: floats } = this.#Jolt;
    const dt = Math.fround(Math.fround(this.#fixedDt) / this.#collisionSteps);
    let at = 0;
    do at = words.indexOf(this.#system, at + 1);
    while (at > 0 && !(this.#isContext(at) && floats[at + 4] === dt));
    this.#contextAt = at;
  }

  /** Jolt frees the block. */
  dispose() {
    if (this.#block !== 0) this.#Jolt.HEAPU32[this.#baseAt] = this.#block;
  }
}
