// Every body of the kit is created, retired and destroyed here.

/** @import Jolt from 'jolt-physics' */
/** @import { Core } from './core.js' */
/** @import { Rig } from './rig.js' */
/** @import { Ring } from './ring.js' */
/** @import { ShapeRecipe } from './shapes.js' */
/** @import { BodyRecipe } from '#spec/BodyRecipe' */
import { LAYER_MOVING, LAYER_TRIGGER, MAX_LOCAL_POSITION } from '#spec/constants';
import { normalizeRotation } from '../shared/math.js';
import { IdTable } from './ids.js';
import { checkInertia } from './inertia.js';
import { checkStepMemory } from './wasm.js';

/**
 * @typedef {object} BodyRecord
 * @property {number} id
 * @property {Jolt.Body} body
 * @property {BodyRecipe} recipe
 * @property {ShapeRecipe} shape
 * @property {string | null} surface
 * @property {Rig | null} rig The vehicle or trailer that it belongs to.
 * @property {Ring | null} ring The ring that it is a chunk of.
 * @property {Uint8Array | null} bytes Its recipes as a snapshot stores them, once needed.
 */

const MIN_REMOVALS_TO_REBUILD = 64;

/** @param {Core} core @param {readonly number[]} position On the map. */
export function isInReach(core, position) {
  const { x, z } = core.origin;
  return Math.max(Math.abs(position[0] - x), Math.abs(position[1]), Math.abs(position[2] - z)) <= MAX_LOCAL_POSITION;
}

/** @param {Core} core @param {readonly number[]} position On the map. */
export function checkReach(core, position) {
  if (isInReach(core, position)) return;
  throw new RangeError(
    `position is (${position.join(', ')}), want within ${MAX_LOCAL_POSITION} m of the origin; see shiftOrigin`,
  );
}

export class Bodies {
  /** @type {IdTable<BodyRecord>} */
  ids = new IdTable();
  /** Bodies that wait to be destroyed, oldest first. @type {Set<BodyRecord>} */
  retired = new Set();
  /** In id order. @type {BodyRecord[]} */
  triggers = [];
  removalsSinceStep = 0;
  #movingCount = 0;
  /** @type {Map<Jolt.Body, BodyRecord>} */
  #byWrapper = new Map();
  #core;

  /** @param {Core} core */
  constructor(core) {
    this.#core = core;
  }

  /** Throws what `create` would, before a shape is built for nothing. @param {BodyRecipe} recipe */
  checkRoom(recipe) {
    checkReach(this.#core, recipe.position);
    const limit = this.#core.system.GetMaxBodies();
    if (this.#core.system.GetNumBodies() >= limit) {
      throw new RangeError(`the world is full: maxBodies is ${limit}; raise it or remove bodies`);
    }
    if (recipe.layer === LAYER_MOVING) {
      checkStepMemory(this.#core.options, this.#movingCount + this.#core.constraints.length);
    }
  }

  /**
   * Adds a body under the next free id.
   * @param {BodyRecipe} recipe @param {ShapeRecipe} shapeRecipe @param {Jolt.Shape} shape @param {boolean} activate
   */
  create(recipe, shapeRecipe, shape, activate) {
    if (recipe.layer === LAYER_MOVING) checkInertia(this.#core.wasm, shape, recipe.mass);
    // A body that the caller made directly on Jolt may hold a slot that looks free.
    for (let index = this.ids.freeIndex(0); ; index = this.ids.freeIndex(index + 1)) {
      const record = this.createWithId(this.ids.nextId(index), recipe, shapeRecipe, shape, activate);
      if (record) return record;
      this.checkRoom(recipe);
    }
  }

  /**
   * @param {number} id @param {BodyRecipe} recipe @param {ShapeRecipe} shapeRecipe @param {Jolt.Shape} shape
   * @param {boolean} activate
   * @returns {BodyRecord | null} Null when the id's slot is taken.
   */
  createWithId(id, recipe, shapeRecipe, shape, activate) {
    const { Jolt, bodyInterface } = this.#core;
    const settings = this.#settings(recipe, shape);
    const bodyId = new Jolt.BodyID(id);
    const body = bodyInterface.CreateBodyWithID(bodyId, settings);
    Jolt.destroy(bodyId);
    Jolt.destroy(settings);
    if (Jolt.getPointer(body) === 0) return null;
    bodyInterface.AddBody(body.GetID(), activate ? Jolt.EActivation_Activate : Jolt.EActivation_DontActivate);

    /** @type {BodyRecord} */
    const record = { id, body, recipe, shape: shapeRecipe, surface: null, rig: null, ring: null, bytes: null };
    this.ids.add(record);
    this.#byWrapper.set(body, record);
    if (recipe.layer === LAYER_MOVING) this.#movingCount++;
    if (recipe.layer === LAYER_TRIGGER) this.triggers = [...this.triggers, record].sort((a, b) => a.id - b.id);
    return record;
  }

  /** @param {BodyRecipe} recipe @param {Jolt.Shape} shape */
  #settings(recipe, shape) {
    const { Jolt, wasm, origin } = this.#core;
    const moves = recipe.layer === LAYER_MOVING;
    const [x, y, z] = recipe.position;
    // Only a restore makes a body whose first position is out of reach, and it moves the body next.
    const at = isInReach(this.#core, recipe.position) ? wasm.rvec3(x - origin.x, y, z - origin.z) : wasm.rvec3(0, 0, 0);
    const settings = new Jolt.BodyCreationSettings(
      shape,
      at,
      wasm.quat(normalizeRotation(recipe.rotation)),
      moves ? Jolt.EMotionType_Dynamic : Jolt.EMotionType_Static,
      recipe.layer,
    );
    settings.mFriction = recipe.friction;
    settings.mRestitution = recipe.restitution;
    settings.mIsSensor = recipe.layer === LAYER_TRIGGER;
    if (moves) {
      settings.mOverrideMassProperties = Jolt.EOverrideMassProperties_CalculateInertia;
      wasm.forget(settings.mMassPropertiesOverride).mMass = recipe.mass;
      settings.mAngularDamping = recipe.angularDamping;
      settings.mAllowSleeping = recipe.allowSleeping;
    }
    return settings;
  }

  /**
   * The record of a caller's body. One made directly on Jolt gives 'foreign'.
   * @param {Jolt.Body} body @param {string} label
   * @returns {BodyRecord | 'foreign' | 'removed'}
   */
  find(body, label) {
    const { Jolt, wasm, system } = this.#core;
    const record = this.#byWrapper.get(body);
    if (record) return record;
    if (!(body instanceof Jolt.Body)) throw new TypeError(`${label} is ${String(body)}, want a Jolt Body`);
    if (wasm.isForgotten(body) || Jolt.getPointer(body) === 0) return 'removed';
    if (system.GetBodyLockInterfaceNoLock().TryGetBody(body.GetID()) === body) return 'foreign';
    throw new Error(`${label} is not a body of this world`);
  }

  /** Like `find`, for a body that is about to go. @param {Jolt.Body} body @param {string} label */
  findRemovable(body, label) {
    const found = this.find(body, label);
    if (typeof found === 'object' && found.rig) {
      throw new Error(`${label} belongs to a vehicle or trailer; dispose of that instead`);
    }
    return found;
  }

  /** Destroys a body, and wakes whatever is parked on it. @param {BodyRecord} record */
  remove(record) {
    this.unseatRigs(record.id, true);
    this.destroy(record);
  }

  /** Destroys a body that was made directly on Jolt. @param {Jolt.Body} body */
  removeForeign(body) {
    this.unseatRigs(body.GetID().GetIndexAndSequenceNumber(), true);
    this.#free(body);
  }

  /** Tells what is parked on a body that it is about to go. @param {number} id @param {boolean} wakes */
  unseatRigs(id, wakes) {
    for (const rigs of [this.#core.vehicles, this.#core.trailers]) {
      for (const rig of rigs) if (rig.record.id !== id && rig.isParkedOn(id)) rig.unseat(wakes);
    }
  }

  /** @param {BodyRecord} record */
  destroy(record) {
    record.ring?.forget(record);
    if (record.recipe.layer === LAYER_TRIGGER) this.triggers = this.triggers.filter((other) => other !== record);
    if (record.recipe.layer === LAYER_MOVING) this.#movingCount--;
    this.retired.delete(record);
    this.ids.delete(record);
    this.#byWrapper.delete(record.body);
    this.#core.events.forget(record.id);
    this.#free(record.body);
  }

  /** @param {Jolt.Body} body */
  #free(body) {
    const { bodyInterface, wasm } = this.#core;
    if (body.IsInBroadPhase()) bodyInterface.RemoveBody(body.GetID());
    bodyInterface.DestroyBody(wasm.forget(body.GetID()));
    wasm.forget(body);
    // Only a rebuild gives back the broad phase's nodes, and Jolt aborts when they run out. Steps
    // rebuild it; a program that adds and removes without stepping needs this.
    if (++this.removalsSinceStep > MIN_REMOVALS_TO_REBUILD + this.ids.count / 4) {
      this.#core.system.OptimizeBroadPhase();
      this.removalsSinceStep = 0;
    }
  }

  /**
   * Destroys the oldest retired bodies, and returns how many are left. A ring's chunk wakes nothing:
   * a trailer that was left behind must not fall when its ground streams out.
   * @param {number} budget
   */
  pumpRetired(budget) {
    let left = budget;
    for (const record of this.retired) {
      if (left-- < 1) break;
      this.unseatRigs(record.id, !record.ring);
      this.destroy(record);
    }
    return this.retired.size;
  }
}
