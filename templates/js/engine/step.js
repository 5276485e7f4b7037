// Runs Jolt's step, and makes up for two things that jolt-physics lacks: the size of its memory, and its result.

/** @import Jolt from 'jolt-physics' */
/** @import { Overflow, WorldConfigData } from '#sim' */
/** @import { JoltModule } from './wasm.js' */
import { collisionStepsOf, maxBodiesOf, maxContactsOf } from '#sim';
import { heapProblem } from './wasm.js';

/** What jolt-physics gives a step. It aborts if the step needs more. */
const GIVEN_BYTES = 10 * 2 ** 20;

/** A queue of body pairs, the contacts, and for each body its island, its sweep and its joints. @param {WorldConfigData} config @param {number} bodies */
const stepBytes = (config, bodies) => 2 ** 18 + 864 * maxContactsOf(config) + 192 * bodies;

/** What a new world takes on top of that. @param {WorldConfigData} config */
export const extraStepBytes = (config) =>
  stepBytes(config, 0) > GIVEN_BYTES ? stepBytes(config, maxBodiesOf(config)) : 0;

export class Stepper {
  #Jolt;
  #jolt;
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

  /** @param {JoltModule} Jolt @param {Jolt.JoltInterface} jolt @param {WorldConfigData} config */
  constructor(Jolt, jolt, config) {
    this.#Jolt = Jolt;
    this.#jolt = jolt;
    this.#config = config;
    this.#fixedDt = config.fixedDt;
    this.#collisionSteps = collisionStepsOf(config);
    this.#system = Jolt.getPointer(jolt.GetPhysicsSystem());
    this.#allocator = Jolt.getPointer(jolt.GetTempAllocator());
    this.makeRoom(0);
  }

  /** Swaps the step's memory for enough for a full world, once so many bodies need that. @param {number} bodies */
  makeRoom(bodies) {
    const most = maxBodiesOf(this.#config);
    if (this.#block !== 0 || stepBytes(this.#config, Math.min(bodies, most)) <= GIVEN_BYTES) return null;
    const bytes = stepBytes(this.#config, most);
    const problem = heapProblem(this.#Jolt, bytes, 'stepping so many bodies');
    if (problem) return problem;
    const { HEAPU32: words, _webidl_free: free, _webidl_malloc: malloc } = /** @type {any} */ (this.#Jolt);
    // The allocator holds its block, and then the block's size.
    const at = words.indexOf(GIVEN_BYTES, this.#allocator >>> 2) - 1;
    if (at < 0 || 4 * at > this.#allocator + 16) return new TypeError('this build of jolt-physics is not supported');
    free(words[at]);
    this.#block = malloc(bytes + 64);
    this.#baseAt = at;
    words.set([(this.#block + 63) & ~63, bytes], at);
    return null;
  }

  /** @param {Overflow} out */
  step(out) {
    const Jolt = this.#Jolt;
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
