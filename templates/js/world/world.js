// The world as a game sees it.

/** @import Jolt from 'jolt-physics' */
/** @import { Vector3 } from 'three' */
/** @import { Point } from '../shared/math.js' */
/** @import { JoltModule } from './wasm.js' */
/** @import { Collision } from '#spec/Collision' */
/** @import { DynamicBodyOptions } from '#spec/DynamicBody' */
/** @import { DynamicBoxOptions } from '#spec/DynamicBox' */
/** @import { DynamicCylinderOptions } from '#spec/DynamicCylinder' */
/** @import { HeightfieldChunkOptions } from '#spec/HeightfieldChunk' */
/** @import { StaticBoxOptions } from '#spec/StaticBox' */
/** @import { StaticCompoundOptions } from '#spec/StaticCompound' */
/** @import { StaticMeshOptions } from '#spec/StaticMesh' */
/** @import { TriggerOptions } from '#spec/Trigger' */
/** @import { TriggerEvent } from '#spec/TriggerEvent' */
/** @import { WorldConfig, WorldOptions } from '#spec/world' */
import { LAYER_MOVING, LAYER_NON_MOVING } from '#spec/constants';
import { WORLD_RULES } from '#spec/world';
import { resolveOptions } from '../shared/options.js';
import { Core } from './core.js';
import { createHeightfieldChunk } from './heightfield.js';
import { shiftOrigin } from './origin.js';
import {
  boxShape,
  compoundShape,
  createDynamicBox,
  createDynamicCylinder,
  createDynamicShape,
  createStaticBox,
  createStaticCompound,
  createTrigger,
  setBodySurface,
} from './props.js';

/** @typedef {ReturnType<typeof createJoltWorld>} JoltWorld */

/** @param {Core} core @param {string} label @param {unknown} budget @param {number} usual */
function pumpBudget(core, label, budget, usual) {
  if (typeof budget === 'number' && budget >= 0) return budget;
  if (budget !== undefined) core.warnOnce(label, `${label} was given a budget of ${budget}, and uses ${usual}`);
  return usual;
}

/** @param {Core} core @param {Jolt.Body | Jolt.BodyID | null | undefined} body */
function ignoredId(core, body) {
  if (!body || body instanceof core.Jolt.BodyID) return body ?? null;
  return core.bodies.find(body, 'castRay.ignoreBody') === 'removed' ? null : body.GetID();
}

/** @param {Core} core @param {Jolt.Body | null | undefined} body @param {boolean} later */
function removeBody(core, body, later) {
  if (!body || core.disposed) return;
  const found = core.bodies.findRemovable(body, later ? 'retireBody.body' : 'removeBody.body');
  if (found === 'removed') return;
  if (found === 'foreign') core.bodies.removeForeign(body);
  else if (later) core.bodies.retired.add(found);
  else core.bodies.remove(found);
}

/**
 * Makes a physics world. Every coordinate that goes in or out is on the map; only Jolt's own
 * bodies are relative to `origin`.
 * @param {JoltModule} Jolt What `await initJolt()` gave.
 * @param {WorldOptions} [options]
 */
export function createJoltWorld(Jolt, options) {
  if (typeof Jolt?.JoltInterface !== 'function') {
    throw new TypeError('createJoltWorld.Jolt is not the Jolt module; pass the result of `await initJolt()`');
  }
  const config = resolveOptions('createJoltWorld', options, WORLD_RULES);
  if (config.collisionEvents && config.workerThreads > 0) {
    throw new RangeError(
      `createJoltWorld.workerThreads is ${config.workerThreads}, want 0 with collisionEvents: workers cannot call JS`,
    );
  }
  const core = new Core(Jolt, config);
  const bodyInterface = core.system.GetBodyInterface();
  return {
    Jolt,
    get jolt() {
      return core.check().jolt;
    },
    get physicsSystem() {
      return core.check().system;
    },
    get bodyInterface() {
      core.check();
      return bodyInterface;
    },
    layers: Object.freeze({ NON_MOVING: LAYER_NON_MOVING, MOVING: LAYER_MOVING }),
    fixedDt: config.fixedDt,
    /** @type {Readonly<WorldConfig>} */
    options: Object.freeze(config),
    /** What the kit's other two files build on. It is not for games, and may change. */
    core,

    /**
     * Runs as many fixed steps as the frame's time allows.
     * @param {number} frameDt Seconds since the last frame.
     * @param {((dt: number) => void) | null} [beforeEachStep] Update vehicles here, then trailers.
     * @returns {number} The alpha for `applyPoseTo`.
     */
    step: (frameDt, beforeEachStep) => core.check().step(frameDt, beforeEachStep),
    /** Runs exactly one fixed step, for a game that counts its own ticks. @param {((dt: number) => void) | null} [beforeStep] */
    stepOnce: (beforeStep) => core.check().stepOnce(beforeStep),
    /** How many fixed steps have run. */
    get stepCount() {
      return core.stepCount;
    },
    /** What collided in the last call to `step`, by step and then by body ids. Needs `collisionEvents`. @type {readonly Collision[]} */
    collisions: core.events.collisions,
    /** What crossed a trigger in the last call to `step`, by step and then by body ids. @type {readonly TriggerEvent[]} */
    triggerEvents: core.events.triggerEvents,

    /** A cached box shape. @param {number} hx @param {number} hy @param {number} hz */
    boxShape: (hx, hy, hz) => boxShape(core.check(), hx, hy, hz),
    /**
     * A shape for `createDynamicShape`. The world frees it.
     * @param {readonly (readonly number[])[] | null} boxes Each [x, y, z, hx, hy, hz].
     * @param {readonly (readonly number[])[] | null} [spheres] Each [x, y, z, r].
     * @param {readonly number[] | Point | null} [com] Moves its centre of mass.
     */
    compoundShape: (boxes, spheres, com) => compoundShape(core.check(), boxes, spheres, com),
    /** @param {Jolt.Shape} shape @param {DynamicBodyOptions} body */
    createDynamicShape: (shape, body) => createDynamicShape(core.check(), shape, body),
    /** @param {DynamicBoxOptions} box */
    createDynamicBox: (box) => createDynamicBox(core.check(), box),
    /** @param {DynamicCylinderOptions} cylinder */
    createDynamicCylinder: (cylinder) => createDynamicCylinder(core.check(), cylinder),
    /** @param {StaticBoxOptions} box */
    createStaticBox: (box) => createStaticBox(core.check(), box),
    /**
     * One body for many boxes, in a frame at (x, 0, z). It gives null when there are none, or when one is
     * too far from that frame: make those with `createStaticBox`.
     * @param {StaticCompoundOptions['boxes']} boxes @param {number} [x] @param {number} [z]
     * @param {Pick<StaticCompoundOptions, 'friction' | 'surface'>} [extras]
     */
    createStaticCompound: (boxes, x, z, extras) => createStaticCompound(core.check(), { ...extras, boxes, x, z }),
    /** Gives the body once `pumpMeshQueue` has built it, or null if it was cancelled. A bad mesh rejects. @param {StaticMeshOptions} mesh */
    createStaticMeshQueued: (mesh) => core.check().meshes.request(mesh),
    /** Builds queued meshes, and returns how many are left. @param {number} [perFrame] */
    pumpMeshQueue: (perFrame) => core.check().meshes.pump(pumpBudget(core, 'pumpMeshQueue', perFrame, 1)),
    /** @param {HeightfieldChunkOptions} chunk */
    createHeightfieldChunk: (chunk) => createHeightfieldChunk(core.check(), chunk),
    /** A box that fills `triggerEvents`. Wheels, rays and bodies pass through it. @param {TriggerOptions} box */
    createTrigger: (box) => createTrigger(core.check(), box),
    /** Says what wheels find on a body. Null leaves that to `surfaceAt`. @param {Jolt.Body} body @param {string | null} surface */
    setBodySurface: (body, surface) => setBodySurface(core.check(), body, surface),
    /** The body with this `GetIndexAndSequenceNumber()`, or null. Ids outlast a `restore`; bodies may not. @param {number} id */
    bodyById: (id) => core.check().bodies.ids.get(id)?.body ?? null,

    /** Destroys a body now. A second time does nothing. @param {Jolt.Body | null | undefined} body */
    removeBody: (body) => removeBody(core, body, false),
    /** Leaves a body for `pumpRetired` to destroy, which then wakes whatever is parked on it. @param {Jolt.Body | null | undefined} body */
    retireBody: (body) => removeBody(core, body, true),
    /** Destroys retired bodies, and returns how many are left. @param {number} [count] */
    pumpRetired: (count) =>
      core.check().bodies.pumpRetired(pumpBudget(core, 'pumpRetired', count, config.retirePerFrame)),

    /**
     * The nearest hit. A miss gives null, and so does a ray that is not finite or is longer than `maxRayLength`.
     * @param {Point | readonly number[]} from @param {Point | readonly number[]} dir Of any length. @param {number} maxDist
     * @param {{ignoreBody?: Jolt.Body | Jolt.BodyID | null}} [filter]
     */
    castRay: (from, dir, maxDist, filter) =>
      core.check().rays.cast(from, dir, maxDist, ignoredId(core, filter?.ignoreBody)),

    /** The map point that Jolt's own positions are measured from. @returns {Vector3} */
    get origin() {
      return core.origin.clone();
    },
    /** Moves the origin to a map point. Keep it within a few kilometres of the action. @param {number} x @param {number} z */
    shiftOrigin: (x, z) => shiftOrigin(core.check(), x, z),

    /** All that the next step depends on. The Go kit restores the same bytes. @returns {Uint8Array<ArrayBuffer>} */
    snapshot: () => core.check().snapshots.take(),
    /**
     * Puts the world in a snapshot's state, adding and removing chunks, props and couplings to match. The world
     * must have the same rings, vehicles and trailers, made in the same order with the same tuning. A failure
     * throws and leaves it as it was. Jolt believes its part of the bytes: restore only what a trusted peer sent.
     * @param {Uint8Array | ArrayBuffer} bytes
     */
    restore: (bytes) => core.check().snapshots.restore(bytes),
    /** A cheap digest of the world, equal in both kits. Worlds that differ in it have drifted apart. */
    stateHash: () => core.check().snapshots.hash(),

    /** Frees the world with its bodies, vehicles, trailers and rings. */
    dispose: () => core.dispose(),
  };
}
