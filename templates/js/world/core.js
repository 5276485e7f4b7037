// One Jolt system, and all the state that the three files share.

/** @import Jolt from 'jolt-physics' */
/** @import { Rules } from '../shared/rules.js' */
/** @import { RigPlan } from './rig-plan.js' */
/** @import { Ring } from './ring.js' */
/** @import { PlainRecipe } from './shapes.js' */
/** @import { JoltModule } from './wasm.js' */
/** @import { WorldConfig } from '#spec/world' */
import { Vector3 } from 'three';
import {
  DEFAULT_MAX_BODIES,
  DEFAULT_MAX_BODY_PAIRS,
  DEFAULT_MAX_CONTACTS,
  LAYER_MOVING,
  LAYER_NON_MOVING,
  LAYER_TRIGGER,
} from '#spec/constants';
import { WORLD_RULES } from '#spec/world';
import { ByteWriter, crc32 } from '../shared/codec.js';
import { Bodies } from './bodies.js';
import { directCalls, fieldOffsets } from './direct.js';
import { Events } from './events.js';
import { MeshQueue } from './meshes.js';
import { Rays } from './rays.js';
import { Rig } from './rig.js';
import { ShapeCache } from './shapes.js';
import { Snapshots } from './snapshot.js';
import { needHeap, Wasm } from './wasm.js';
import { WheelTable } from './wheel-table.js';

/** A rig's own constraint, or the joint that hitches it. @typedef {{rig: Rig, isJoint: boolean, constraint: Jolt.Constraint}} ConstraintEntry */

/** Warnings stop here, in case a callback makes up a new bad name on every call. */
const MAX_WARNINGS = 64;

/** @param {JoltModule} Jolt @param {WorldConfig} options */
function createInterface(Jolt, options) {
  const bodies = options.maxBodies ?? DEFAULT_MAX_BODIES;
  const pairs = options.maxBodyPairs ?? DEFAULT_MAX_BODY_PAIRS;
  const contacts = options.maxContactConstraints ?? DEFAULT_MAX_CONTACTS;
  // The fixed temp allocator, the job system, and the tables that the limits size.
  needHeap(Jolt, 12 * 2 ** 20 + 160 * bodies + 88 * pairs + 480 * contacts, 'a world');

  const layerCount = LAYER_TRIGGER + 1;
  const collides = new Jolt.ObjectLayerPairFilterTable(layerCount);
  collides.EnableCollision(LAYER_NON_MOVING, LAYER_MOVING);
  collides.EnableCollision(LAYER_MOVING, LAYER_MOVING);
  const trees = new Jolt.BroadPhaseLayerInterfaceTable(layerCount, layerCount);
  for (let layer = 0; layer < layerCount; layer++) {
    const tree = new Jolt.BroadPhaseLayer(layer);
    trees.MapObjectToBroadPhaseLayer(layer, tree);
    Jolt.destroy(tree);
  }
  const settings = new Jolt.JoltSettings();
  settings.mMaxBodies = bodies;
  settings.mMaxBodyPairs = pairs;
  settings.mMaxContactConstraints = contacts;
  settings.mMaxWorkerThreads = options.workerThreads;
  // The interface takes over the three tables.
  settings.mObjectLayerPairFilter = collides;
  settings.mBroadPhaseLayerInterface = trees;
  settings.mObjectVsBroadPhaseLayerFilter = new Jolt.ObjectVsBroadPhaseLayerFilterTable(
    trees,
    layerCount,
    collides,
    layerCount,
  );
  const jolt = new Jolt.JoltInterface(settings);
  Jolt.destroy(settings);
  return jolt;
}

/** @param {Rules<any>} rules @param {any} config */
function bytesOf(rules, config) {
  const writer = new ByteWriter();
  writer.record(rules, config);
  return writer.view();
}

export class Core {
  disposed = false;
  stepCount = 0;
  /** The map point at Jolt's origin. */
  origin = new Vector3();
  /** The origin of the last step, which wheel contacts are still relative to. */
  steppedOrigin = new Vector3();
  /** In creation order, which is how snapshots match them. @type {Rig[]} */
  vehicles = [];
  /** @type {Rig[]} */
  trailers = [];
  /** @type {Ring[]} */
  rings = [];
  /** In Jolt's order, which shapes the result. @type {ConstraintEntry[]} */
  constraints = [];
  wheelTable = new WheelTable();
  /** The shapes that `boxShape` and `compoundShape` gave out. @type {WeakMap<object, PlainRecipe>} */
  shapeRecipes = new WeakMap();
  /** How many of the caller's callbacks are running inside a call of ours. */
  callbackDepth = 0;
  #accumulator = 0;
  #stepping = false;
  /** @type {Set<string>} */
  #warned = new Set();

  /** @param {JoltModule} Jolt @param {WorldConfig} options */
  constructor(Jolt, options) {
    this.Jolt = Jolt;
    this.options = options;
    this.tuning = this.fingerprint(WORLD_RULES, options);
    this.direct = directCalls(Jolt);
    this.offsets = fieldOffsets(Jolt);
    this.jolt = createInterface(Jolt, options);
    this.wasm = new Wasm(Jolt);
    this.system = this.jolt.GetPhysicsSystem();
    // The kit runs between steps on one thread, so it needs no locks.
    this.bodyInterface = this.system.GetBodyInterfaceNoLock();
    if (options.gravity)
      this.system.SetGravity(this.wasm.vec3(options.gravity[0], options.gravity[1], options.gravity[2]));
    this.anyTree = this.wasm.own(new Jolt.BroadPhaseLayerFilter());
    this.anyShape = this.wasm.own(new Jolt.ShapeFilter());
    this.boxCache = new ShapeCache(this, options.boxCacheMax);
    this.bodies = new Bodies(this);
    this.meshes = new MeshQueue(this);
    this.rays = new Rays(this);
    this.events = new Events(this);
    this.snapshots = new Snapshots(this);
  }

  check() {
    if (this.disposed) throw new Error('this world was disposed of');
    return this;
  }

  /** Refuses a call that would pull the ground from under the update that is running. @param {string} what */
  checkIdle(what) {
    if (this.callbackDepth > 0) throw new Error(`${what} cannot be called from inside a callback of the kit`);
  }

  /** @template T @param {() => T} callback */
  callBack(callback) {
    this.callbackDepth++;
    try {
      return callback();
    } finally {
      this.callbackDepth--;
    }
  }

  /** For bad values that come every frame, where a throw would end the render loop. @param {string} key @param {string} message */
  warnOnce(key, message) {
    if (this.#warned.has(key) || this.#warned.size >= MAX_WARNINGS) return;
    this.#warned.add(key);
    console.warn(`jolt kit: ${message}`);
  }

  /** Tells one tuning from another. @param {Rules<any>} rules @param {any} config */
  fingerprint(rules, config) {
    return crc32(bytesOf(rules, config));
  }

  /**
   * A live vehicle's tuning that equals this one, or else this one. A fleet that shares one keeps it in the cache.
   * @template T @param {Rules<any>} rules @param {T} config @returns {T}
   */
  sharedTuning(rules, config) {
    const bytes = bytesOf(rules, config);
    const fingerprint = crc32(bytes);
    const other = this.vehicles.find(({ plan }) => plan.fingerprint === fingerprint)?.plan.tyres;
    return other && bytesOf(rules, other).join() === bytes.join() ? /** @type {T} */ (other) : config;
  }

  /** @param {number} x @param {number} z */
  setOrigin(x, z) {
    this.origin.set(x, 0, z);
  }

  /** @param {RigPlan} plan */
  createRig(plan) {
    return new Rig(this, plan);
  }

  /** @param {Rig} rig @param {boolean} isJoint @param {Jolt.Constraint} constraint */
  addConstraint(rig, isJoint, constraint) {
    constraint.AddRef();
    this.system.AddConstraint(constraint);
    this.constraints.push({ rig, isJoint, constraint });
  }

  /** @param {Rig} rig @param {boolean} isJoint */
  removeConstraint(rig, isJoint) {
    const index = this.constraints.findIndex((entry) => entry.rig === rig && entry.isJoint === isJoint);
    const { constraint } = this.constraints[index];
    this.system.RemoveConstraint(constraint);
    constraint.Release();
    this.wasm.forget(constraint);
    // Jolt fills the gap with its last constraint.
    this.constraints[index] = this.constraints[this.constraints.length - 1];
    this.constraints.pop();
  }

  /** @param {number} frameDt @param {((dt: number) => void) | null | undefined} beforeEachStep */
  step(frameDt, beforeEachStep) {
    const { fixedDt, maxSteps } = this.options;
    this.#beginSteps(beforeEachStep);
    try {
      if (Number.isFinite(frameDt) && frameDt >= 0) this.#accumulator += frameDt;
      else this.warnOnce('frameDt', `step was given ${frameDt} seconds, and lets none pass`);
      for (let steps = 0; this.#accumulator >= fixedDt && !this.disposed; steps++) {
        if (steps === maxSteps) {
          this.#accumulator = 0;
          break;
        }
        this.#accumulator -= fixedDt;
        this.#advance(beforeEachStep);
      }
    } finally {
      this.#stepping = false;
    }
    return this.#accumulator / fixedDt;
  }

  /** @param {((dt: number) => void) | null | undefined} beforeStep */
  stepOnce(beforeStep) {
    this.#beginSteps(beforeStep);
    try {
      this.#advance(beforeStep);
    } finally {
      this.#stepping = false;
    }
  }

  /** @param {unknown} callback */
  #beginSteps(callback) {
    if (callback != null && typeof callback !== 'function')
      throw new TypeError(`step's callback is ${callback}, want a function`);
    if (this.#stepping) throw new Error('step cannot be called from inside a step');
    this.checkIdle('step');
    this.#stepping = true;
    this.events.clear();
  }

  /** @param {((dt: number) => void) | null | undefined} before */
  #advance(before) {
    before?.(this.options.fixedDt);
    if (this.disposed) return;
    for (let i = 0; i < this.vehicles.length; i++) this.vehicles[i].beginStep();
    for (let i = 0; i < this.trailers.length; i++) this.trailers[i].beginStep();
    // A wheel that is not cast goes by its last contact, which a shift has left in the old frame.
    const isShifted = !this.origin.equals(this.steppedOrigin);
    if (isShifted) this.#setCasting(true);
    this.jolt.Step(this.options.fixedDt, this.options.collisionSteps);
    if (isShifted) this.#setCasting(false);
    this.stepCount++;
    this.bodies.removalsSinceStep = 0;
    this.steppedOrigin.copy(this.origin);
    this.events.gather();
  }

  /** @param {boolean} isForced */
  #setCasting(isForced) {
    for (const rig of [...this.vehicles, ...this.trailers]) rig.setCasting(isForced);
  }

  dispose() {
    if (this.disposed) return;
    this.checkIdle('dispose');
    for (const rig of [...this.trailers, ...this.vehicles]) rig.dispose();
    this.events.overlaps = [];
    for (const record of this.bodies.ids.all()) this.bodies.destroy(record);
    this.meshes.dispose();
    this.boxCache.trim(0);
    this.Jolt.destroy(this.jolt);
    this.wasm.dispose();
    this.disposed = true;
  }
}
