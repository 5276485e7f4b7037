// The world as a game sees it.

/** @import Jolt from 'jolt-physics' */
/** @import { BodyJointRow } from '#sim' */
/** @import { Collision } from '#spec/Collision' */
/** @import { DynamicBodyOptions } from '#spec/DynamicBody' */
/** @import { ShapeBodyOptions } from '#spec/ShapeBody' */
/** @import { DynamicBoxOptions } from '#spec/DynamicBox' */
/** @import { DynamicCylinderOptions } from '#spec/DynamicCylinder' */
/** @import { HeightfieldChunkOptions } from '#spec/HeightfieldChunk' */
/** @import { StaticBoxOptions } from '#spec/StaticBox' */
/** @import { StaticCompoundOptions } from '#spec/StaticCompound' */
/** @import { StaticMeshOptions } from '#spec/StaticMesh' */
/** @import { TriggerOptions } from '#spec/Trigger' */
/** @import { TriggerEvent } from '#spec/TriggerEvent' */
/** @import { WorldConfig, WorldOptions } from '#spec/world' */
/** @import { JoltModule } from '../engine/wasm.js' */
/** @import { Pose, Vec3Like } from '../options/public.js' */
/** @import { TowHitch as AnyHitch } from '../towing/index.js' */
/** @import { WheeledVehicle as AnyVehicle } from '../vehicle/index.js' */
/** @import { RayHit } from './bodies.js' */
/** @import { BodyJointOptions } from './joint.js' */
/** @import { PoseLike } from './motion.js' */
/** @import { PlacedShape, QueryFilter } from './shapes.js' */
import { Vector3 } from 'three';
import {
  defaultDynamicBox,
  defaultDynamicCylinder,
  defaultStaticBox,
  defaultTrigger,
  defaultWorldConfig,
  LAYER_MOVING,
  LAYER_NON_MOVING,
} from '#sim';
import { must, valueError, wrongType } from '../native/text.js';
import { readChunk } from '../options/arrays.js';
import { asOptions, readOptions, readText } from '../options/read.js';
import { Bodies } from './bodies.js';
import { Character } from './character.js';
import { Core } from './core.js';
import { BodyJoint, createJoint } from './joint.js';
import { MotionReader } from './motion.js';
import { shapeCalls } from './shapes.js';

/** @type {readonly never[]} */
const NONE = /* @__PURE__ */ Object.freeze([]);

/** @typedef {ReturnType<typeof createJoltWorld>} JoltWorld */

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
  const config = readOptions('createJoltWorld', options, defaultWorldConfig());
  if (config.collisionEvents && config.workerThreads > 0) {
    const want = '0 with collisionEvents: workers cannot call JS';
    throw valueError('createJoltWorld.workerThreads', config.workerThreads, want);
  }
  const core = new Core(Jolt, config);
  const { sim, engine } = core;
  const bodies = new Bodies(core);
  const shapes = shapeCalls(core, bodies);
  const motion = new MotionReader(sim);
  const bodyInterface = engine.system.GetBodyInterface();
  /** @param {number} id */
  const bodyById = (id) => (Number.isInteger(id) && core.live().bodies.get(id) ? engine.body(id) : null);
  /** @param {BodyJointRow} row */
  const jointOf = (row) => new BodyJoint(core, row);
  /** @param {string} call @param {unknown} given @param {number} usual */
  const budget = (call, given, usual) => {
    if (typeof given === 'number' && given >= 0) return Math.floor(given);
    if (given !== undefined) sim.ignore(`${call}'s budget`, given, 'a number, at least 0');
    return usual;
  };
  return {
    /** @type {JoltModule} */
    Jolt,
    /** @returns {Jolt.JoltInterface} */
    get jolt() {
      core.live();
      return engine.jolt;
    },
    /** @returns {Jolt.PhysicsSystem} */
    get physicsSystem() {
      core.live();
      return engine.system;
    },
    /** @returns {Jolt.BodyInterface} */
    get bodyInterface() {
      core.live();
      return bodyInterface;
    },
    /** @type {Readonly<{NON_MOVING: 0, MOVING: 1}>} */
    layers: Object.freeze({ NON_MOVING: LAYER_NON_MOVING, MOVING: LAYER_MOVING }),
    fixedDt: config.fixedDt,
    /** @type {Readonly<WorldConfig>} */
    options: asOptions(config),
    /** What the kit's other two files build on. It is not for games, and may change. @internal */
    core,

    /**
     * Runs as many fixed steps as the frame's time allows.
     * @param {number} frameDt Seconds since the last frame.
     * @param {((dt: number) => void) | null} [beforeEachStep] Update vehicles here, then trailers.
     * @returns {number} The alpha for `applyPoseTo`.
     */
    step(frameDt, beforeEachStep) {
      core.step(false, frameDt, beforeEachStep);
      return sim.alpha();
    },
    /** Runs exactly one fixed step, for a game that counts its own ticks. @param {((dt: number) => void) | null} [beforeStep] */
    stepOnce: (beforeStep) => core.step(true, 0, beforeStep),
    /** How many fixed steps have run. */
    get stepCount() {
      return sim.stepCount;
    },
    /** What collided in the last call to `step`, by step and then by body ids. Needs `collisionEvents`. @type {readonly Collision[]} */
    collisions: core.collisions,
    /** What crossed a trigger in the last call to `step`, by step and then by body ids. @type {readonly TriggerEvent[]} */
    triggerEvents: core.triggerEvents,
    /** The world's vehicles in the order that they were made in, with those that a restore made. @returns {readonly AnyVehicle[]} */
    get vehicles() {
      return core.actors.list('vehicle');
    },
    /** The same for trailers. @returns {readonly AnyHitch[]} */
    get trailers() {
      return core.actors.list('trailer');
    },
    /** The same for characters. @returns {readonly Character[]} */
    get characters() {
      return core.listParts(sim.gameplay.characters, (row) => new Character(/** @type {any} */ ({ core, row })));
    },
    /** The same for joints. @returns {readonly BodyJoint[]} */
    get joints() {
      return core.listParts(sim.gameplay.joints, jointOf);
    },
    /** The joints that broke in the last call to `step`. @returns {readonly BodyJoint[]} */
    get brokenJoints() {
      return sim.gameplay.broken.length > 0 ? sim.gameplay.broken.map((row) => row.handle ?? jointOf(row)) : NONE;
    },
    /** Joins body `a` to body `b`, or to the world if there is no `b`. @param {BodyJointOptions} joint @returns {BodyJoint} */
    createJoint: (joint) => createJoint(core, bodies, joint),

    /** A shape for bodies and queries. The world frees it. @param {number} hx @param {number} hy @param {number} hz @returns {Jolt.Shape} */
    boxShape: (hx, hy, hz) => shapes.box({ hx, hy, hz }),
    /** @param {number} radius @returns {Jolt.Shape} */
    sphereShape: (radius) => shapes.capsule('sphereShape', { halfHeight: 0, radius }),
    /** Along Y. The centres of its round ends are `halfHeight` from its middle. @param {number} halfHeight @param {number} radius @returns {Jolt.Shape} */
    capsuleShape: (halfHeight, radius) => shapes.capsule('capsuleShape', { halfHeight, radius }),
    /** Along Y. @param {number} halfHeight @param {number} radius @returns {Jolt.Shape} */
    cylinderShape: (halfHeight, radius) => shapes.cylinder({ halfHeight, radius }),
    /** The smallest convex shape around some points, which may be a flat array. @param {readonly Vec3Like[] | ArrayLike<number>} points @returns {Jolt.Shape} */
    hullShape: (points) => shapes.hull(points),
    /** Boxes, spheres, capsules, cylinders and hulls as one shape. @param {readonly PlacedShape[]} parts @returns {Jolt.Shape} */
    combineShapes: (parts) => shapes.combine(parts),
    /**
     * Boxes and spheres as one shape.
     * @param {readonly (readonly number[])[] | null} boxes Each [x, y, z, hx, hy, hz].
     * @param {readonly (readonly number[])[] | null} [spheres] Each [x, y, z, r].
     * @param {Vec3Like | null} [com] Moves its centre of mass.
     * @returns {Jolt.Shape}
     */
    compoundShape: (boxes, spheres, com) => shapes.compound({ boxes: boxes ?? [], spheres: spheres ?? [], com }),
    /** @param {Jolt.Shape} shape @param {DynamicBodyOptions} body */
    createDynamicShape: (shape, body) => shapes.createDynamic(shape, body),
    /** A fixed body of any shape. @param {Jolt.Shape} shape @param {ShapeBodyOptions} [body] */
    createStaticShape: (shape, body) => shapes.create('Static', shape, body),
    /** A body that only the game moves, with `moveBody`. Nothing can stop it. @param {Jolt.Shape} shape @param {ShapeBodyOptions} [body] */
    createKinematicShape: (shape, body) => shapes.create('Kinematic', shape, body),
    /** `createTrigger` for any of the world's shapes. @param {Jolt.Shape} shape @param {ShapeBodyOptions} [body] */
    createTriggerShape: (shape, body) => shapes.create('Trigger', shape, body),
    /** @param {DynamicBoxOptions} box */
    createDynamicBox: (box) =>
      bodies.made(core.live().createDynamicBox(readOptions('createDynamicBox', box, defaultDynamicBox()))),
    /** @param {DynamicCylinderOptions} cylinder */
    createDynamicCylinder: (cylinder) =>
      bodies.made(
        core.live().createDynamicCylinder(readOptions('createDynamicCylinder', cylinder, defaultDynamicCylinder())),
      ),
    /** @param {StaticBoxOptions} box */
    createStaticBox: (box) =>
      bodies.made(core.live().createStaticBox(readOptions('createStaticBox', box, defaultStaticBox()))),
    /**
     * One body for many boxes, in a frame at (x, 0, z). It gives null when there are none, or when one is
     * too far from that frame: make those with `createStaticBox`.
     * @param {StaticCompoundOptions['boxes']} boxes @param {number} [x] @param {number} [z]
     * @param {Pick<StaticCompoundOptions, 'friction' | 'surface' | 'tag'>} [extras]
     * @returns {Jolt.Body | null}
     */
    createStaticCompound: (boxes, x, z, extras) => bodies.createStaticCompound({ ...extras, boxes, x, z }),
    /** Gives the body once `pumpMeshQueue` has built it, or null if it was cancelled. A bad mesh rejects, or warns if nothing waits for it. @param {StaticMeshOptions} mesh @returns {Promise<Jolt.Body | null>} */
    createStaticMeshQueued: (mesh) => bodies.requestMesh(mesh),
    /** Builds queued meshes, and returns how many are left. @param {number} [perFrame] */
    pumpMeshQueue(perFrame) {
      core.live().pumpMeshQueue(budget('pumpMeshQueue', perFrame, 1));
      return sim.meshQueue.length;
    },
    /** @param {HeightfieldChunkOptions} chunk */
    createHeightfieldChunk(chunk) {
      const label = 'createHeightfieldChunk';
      return bodies.made(core.live().createHeightfieldChunk(label, readChunk(label, chunk)));
    },
    /** A box that fills `triggerEvents`. Wheels, rays and bodies pass through it. @param {TriggerOptions} box */
    createTrigger: (box) => bodies.made(core.live().createTrigger(readOptions('createTrigger', box, defaultTrigger()))),
    /** Says what wheels find on a body. Null leaves that to `surfaceAt`. @param {Jolt.Body} body @param {string | null} surface */
    setBodySurface: (body, surface) =>
      must(
        sim.setBodySurface(bodies.liveIdOf('setBodySurface.body', body), readText('setBodySurface.surface', surface)),
      ),
    /** The body with this `GetIndexAndSequenceNumber()`, or null. Ids outlast a `restore`; bodies may not. @param {number} id @returns {Jolt.Body | null} */
    bodyById: (id) => bodyById(id),
    /** A body that has this tag, or null. It searches all bodies, so keep the id if you need it often. @param {string} tag @returns {Jolt.Body | null} */
    bodyByTag: (tag) => bodyById(sim.bodyByTag(tag)),
    /** Where a body is on the map. Its own `GetPosition()` is relative to `origin`, which moves. @param {Jolt.Body} body @returns {Pose} */
    bodyPose: (body) => core.drawing.poseOf(sim.readPose(bodies.liveIdOf('bodyPose.body', body))),
    /** The pose to draw it in, which keeps it in step with the vehicles. @param {Jolt.Body} body @param {number} alpha What `step` returned. @returns {Pose} */
    blendedBodyPose: (body, alpha) =>
      core.drawing.poseOf(sim.blendPose(bodies.liveIdOf('blendedBodyPose.body', body), alpha)),
    /** Your own name for a body, or null. The body of a vehicle has the vehicle's tag. @param {Jolt.Body} body @returns {string | null} */
    bodyTag: (body) => sim.bodies.get(bodies.idOf('bodyTag.body', body))?.tag || null,
    /** Gives a body your own name for it, which snapshots keep. @param {Jolt.Body} body @param {string | null} tag */
    setBodyTag: (body, tag) =>
      must(sim.setBodyTag(bodies.liveIdOf('setBodyTag.body', body), readText('setBodyTag.tag', tag))),

    /** Destroys a body now, and wakes whatever rests on it. A second time does nothing. @param {Jolt.Body | null | undefined} body */
    removeBody: (body) => bodies.remove('removeBody.body', body, false),
    /** Leaves a body for `pumpRetired` to destroy, which then wakes whatever rests on it. @param {Jolt.Body | null | undefined} body */
    retireBody: (body) => bodies.remove('retireBody.body', body, true),
    /** Destroys retired bodies, and returns how many are left. @param {number} [count] */
    pumpRetired(count) {
      must(core.live().pumpRetired(budget('pumpRetired', count, config.retirePerFrame)));
      return sim.countRetired();
    },

    /**
     * The nearest hit. A miss gives null, and so does a ray that is not finite or is longer than `maxRayLength`.
     * @param {Vec3Like} from @param {Vec3Like} dir Of any length. @param {number} maxDist
     * @param {{ignoreBody?: Jolt.Body | Jolt.BodyID | null}} [filter]
     * @returns {RayHit | null}
     */
    castRay: (from, dir, maxDist, filter) => bodies.castRay(from, dir, maxDist, filter?.ignoreBody),
    /**
     * Moves a shape along a line, and gives the nearest hit or null. Triggers are never hit.
     * @param {Jolt.Shape} shape @param {PoseLike} from @param {Vec3Like} dir Of any length. @param {number} maxDist
     * @param {QueryFilter} [filter] @returns {RayHit | null}
     */
    castShape: (shape, from, dir, maxDist, filter) => shapes.cast(shape, from, dir, maxDist, filter),
    /** The bodies that a shape overlaps, by id, but for triggers. @param {Jolt.Shape} shape @param {PoseLike} pose @param {QueryFilter} [filter] @returns {Jolt.Body[]} */
    overlapShape: (shape, pose, filter) => shapes.overlap(shape, pose, filter),

    /**
     * Has a kinematic body reach a pose in the next step, and stop there. It carries and pushes what it meets.
     * Call it in each step. With no rotation, it keeps its own.
     * @param {Jolt.Body} body @param {PoseLike} to
     */
    moveBody: (body, to) => motion.move('moveBody', bodies.liveIdOf('moveBody.body', body), to),
    /** Puts a dynamic or kinematic body at a pose at once, and stops it. @param {Jolt.Body} body @param {PoseLike} to */
    teleportBody: (body, to) => motion.move('teleportBody', bodies.liveIdOf('teleportBody.body', body), to),
    /** The velocity of its centre of mass in m/s, and its spin in rad/s. @param {Jolt.Body} body @returns {{velocity: Vector3, spin: Vector3}} */
    bodyVelocity: (body) => motion.velocityOf(bodies.liveIdOf('bodyVelocity.body', body)),
    /** With no spin, it keeps its own. A kinematic body goes on until it is told otherwise. @param {Jolt.Body} body @param {Vec3Like} velocity @param {Vec3Like | null} [spin] */
    setBodyVelocity: (body, velocity, spin) =>
      must(
        sim.setBodyVelocity(
          bodies.liveIdOf('setBodyVelocity.body', body),
          motion.vector(velocity),
          motion.optional(spin),
        ),
      ),
    /** Knocks a dynamic body, in N s, at a map point or else at its centre of mass. @param {Jolt.Body} body @param {Vec3Like} impulse @param {Vec3Like | null} [point] */
    applyImpulse: (body, impulse, point) =>
      must(
        sim.applyPush(
          'applyImpulse',
          bodies.liveIdOf('applyImpulse.body', body),
          motion.vector(impulse),
          motion.optional(point),
          false,
        ),
      ),
    /** The same for a force in N that lasts one step. @param {Jolt.Body} body @param {Vec3Like} force @param {Vec3Like | null} [point] */
    applyForce: (body, force, point) =>
      must(
        sim.applyPush(
          'applyForce',
          bodies.liveIdOf('applyForce.body', body),
          motion.vector(force),
          motion.optional(point),
          true,
        ),
      ),
    /** Turns a dynamic body for one step, in N m. @param {Jolt.Body} body @param {Vec3Like} torque */
    applyTorque: (body, torque) =>
      must(sim.applyTorque(bodies.liveIdOf('applyTorque.body', body), motion.vector(torque))),
    /** Changes a prop's mass, and its inertia in step. @param {Jolt.Body} body @param {number} mass */
    setBodyMass: (body, mass) => must(sim.setBodyMass(bodies.liveIdOf('setBodyMass.body', body), mass)),
    /** For any body but that of a vehicle, trailer or character. @param {Jolt.Body} body @param {number} friction */
    setBodyFriction: (body, friction) =>
      must(sim.setBodyFriction(bodies.liveIdOf('setBodyFriction.body', body), friction)),
    /**
     * Puts a moving body in a group from 1 to 8, or in none with 0. The bodies of one group pass through each
     * other, and so do their wheels.
     * @param {Jolt.Body} body @param {number} group
     */
    setBodyGroup(body, group) {
      if (!Number.isInteger(group)) throw valueError('setBodyGroup.group', group, 'a whole number');
      must(sim.setBodyGroup(bodies.liveIdOf('setBodyGroup.body', body), group + 0));
    },

    /** The map point that Jolt's own positions are measured from. @returns {Vector3} */
    get origin() {
      return new Vector3().copy(sim.origin);
    },
    /** Moves the origin to a map point. Until the first call, it follows the vehicles by itself. @param {number} x @param {number} z */
    shiftOrigin: (x, z) => must(core.live().shiftOrigin(x, z)),

    /**
     * Says that the static bodies and triggers now in the world are its level, which every side builds for itself.
     * Snapshots then leave them out, and restore only into a world with the same scenery.
     */
    markScenery: () => must(core.live().markScenery()),
    /** All that the next step depends on. The Go kit restores the same bytes. @returns {Uint8Array<ArrayBuffer>} */
    snapshot() {
      const { scratch } = core.live().snapshots;
      must(sim.checkIdle('snapshot'));
      scratch.reset();
      must(sim.takeSnapshot(scratch));
      return scratch.from(0).slice();
    },
    /**
     * Puts the world in a snapshot's state. It adds and removes vehicles, trailers, chunks and props to match;
     * `vehicles` lists the result. The world must have the same options, rings and scenery. A failure throws and
     * leaves it as it was. Jolt believes its part of the bytes: restore only what a trusted peer sent.
     * @param {Uint8Array | ArrayBuffer} bytes
     */
    restore(bytes) {
      const data = bytes instanceof ArrayBuffer ? new Uint8Array(bytes) : bytes;
      if (!(data instanceof Uint8Array)) throw wrongType('restore.bytes', bytes, 'a Uint8Array');
      must(core.live().restore(data));
    },
    /** A cheap digest of the world, equal in both kits. Worlds that differ in it have drifted apart. */
    stateHash() {
      must(core.live().checkIdle('stateHash'));
      return sim.stateHash() >>> 0;
    },

    /** Frees the world with its bodies, vehicles, trailers and rings. */
    dispose: () => core.dispose(),
  };
}
