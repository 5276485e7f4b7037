// The simulation's engine, on jolt-physics. The `Engine` type says what each method does.

/** @import Jolt from 'jolt-physics' */
/** @import { Body, BodyProperties, BodyRecipe, Bounds, Collider, Engine, EngineJoint, EngineVehicle, Events, HitchSettings, IdList, JointRow, Motion, Overflow, PoseData, RayHitData, Shape, VehicleSettings, World, WorldConfigData } from '#sim' */
/** @import { ByteBuffer } from '../native/bytes.js' */
/** @import { JoltModule } from './wasm.js' */
import { MOTION_TYPE_DYNAMIC, MOTION_TYPE_KINEMATIC, nil, Vec3 } from '#sim';
import { WasmBodyEngine } from './bodies.js';
import { listenForContacts } from './contacts.js';
import { directCalls, fieldOffsets } from './direct.js';
import { inertiaProblem } from './inertia.js';
import { createHitch } from './joints.js';
import { Objects } from './objects.js';
import { readCollider, readProperties, setProperties } from './properties.js';
import { Queries } from './queries.js';
import { ShapeBuilder } from './shapes.js';
import { StateStream } from './state.js';
import { Stepper } from './step.js';
import { versionOf } from './system.js';
import { WasmVehicle } from './vehicle.js';
import { HeapError } from './wasm.js';

/** A body, or a part of a compound while it is built. */
const HEAP_BYTES_PER_ITEM = 512;
/** With its share of the constraint and the drivetrain. */
const HEAP_BYTES_PER_WHEEL = 2048;
const MIN_REMOVALS_TO_REBUILD = 64;
const STILL = new Vec3();

/** @implements {Engine} */
export class WasmEngine extends ShapeBuilder {
  /** @type {World} */
  world = nil;
  lastCenterOfMass = new Vec3();
  /** What a game's contact listener threw first in this frame. @type {{error: unknown} | null} */
  thrown = null;
  #removalsSinceStep = 0;
  #stepper;
  #version = 0;
  #queries;
  /** @type {WasmBodyEngine | undefined} */
  #bodyEngine;
  #state;

  /** @param {JoltModule} Jolt @param {Jolt.JoltInterface} jolt It is the engine's to destroy. @param {WorldConfigData} config */
  constructor(Jolt, jolt, config) {
    super(Jolt);
    this.#stepper = new Stepper(Jolt, jolt, config);
    this.direct = directCalls(Jolt);
    this.offsets = fieldOffsets(Jolt);
    this.jolt = jolt;
    this.system = jolt.GetPhysicsSystem();
    // The kit runs between steps on one thread, so it needs no locks.
    this.bodies = this.system.GetBodyInterfaceNoLock();
    this.locks = this.system.GetBodyLockInterfaceNoLock();
    /** @type {Objects} */
    this.objects = new Objects(this);
    this.#queries = new Queries(this);
    this.#state = new StateStream(this);
    if (config.gravity) this.system.SetGravity(this.wasm.vec3(config.gravity));
    listenForContacts(this, config.collisionEvents);
  }

  /** Jolt's body, or null. @param {number} id @returns {Jolt.Body} */
  body(id) {
    const body = this.locks.TryGetBody(this.wasm.id(id));
    return this.Jolt.getPointer(body) === 0 ? nil : body;
  }

  /** @param {number} items @param {number} wheels */
  reserve(items, wheels) {
    const bytes = items * HEAP_BYTES_PER_ITEM + wheels * HEAP_BYTES_PER_WHEEL;
    return this.#stepper.makeRoom(this.bodyCount() + items) ?? this.wasm.spend(bytes);
  }

  /** @param {Error | null} error @returns {boolean} */
  isOutOfMemory(error) {
    return error instanceof HeapError;
  }

  /**
   * @param {number} id @param {Shape} s @param {BodyRecipe} recipe @param {number} layer
   * @param {PoseData} pose @param {boolean} isAwake @returns {[boolean, Error | null]}
   */
  addBody(id, { native: shape, hasWalls }, recipe, layer, pose, isAwake) {
    const { Jolt, wasm } = this;
    const moves = recipe.motion === MOTION_TYPE_DYNAMIC;
    const problem = moves && inertiaProblem(wasm, shape, recipe.mass);
    if (problem) return [false, problem];
    const isKinematic = recipe.motion === MOTION_TYPE_KINEMATIC;
    const motion = moves
      ? Jolt.EMotionType_Dynamic
      : isKinematic
        ? Jolt.EMotionType_Kinematic
        : Jolt.EMotionType_Static;
    const at = wasm.rvec3(pose.position);
    const settings = new Jolt.BodyCreationSettings(shape, at, wasm.quat(pose.rotation), motion, layer);
    settings.mFriction = recipe.friction;
    settings.mRestitution = recipe.restitution;
    settings.mIsSensor = recipe.isTrigger;
    settings.mEnhancedInternalEdgeRemoval = hasWalls;
    if (moves) {
      settings.mOverrideMassProperties = Jolt.EOverrideMassProperties_CalculateInertia;
      wasm.forget(settings.mMassPropertiesOverride).mMass = recipe.mass;
      settings.mLinearDamping = recipe.linearDamping;
      settings.mAngularDamping = recipe.angularDamping;
      settings.mAllowSleeping = recipe.allowSleeping;
    }
    if (isKinematic) {
      // Nothing reads these, and the shape's own may be out of range.
      const mass = wasm.forget(settings.mMassPropertiesOverride);
      settings.mOverrideMassProperties = Jolt.EOverrideMassProperties_MassAndInertiaProvided;
      mass.mMass = 1;
      mass.mInertia = Jolt.Mat44.prototype.sIdentity();
    }
    if (recipe.isUpright) {
      settings.mAllowedDOFs =
        Jolt.EAllowedDOFs_TranslationX | Jolt.EAllowedDOFs_TranslationY | Jolt.EAllowedDOFs_TranslationZ;
      settings.mLinearDamping = 0;
    }
    const isMade = Jolt.getPointer(this.bodies.CreateBodyWithID(wasm.id(id), settings)) !== 0;
    Jolt.destroy(settings);
    if (isMade) this.bodies.AddBody(wasm.id(id), isAwake ? Jolt.EActivation_Activate : Jolt.EActivation_DontActivate);
    return [isMade, null];
  }

  /** @param {number} id */
  removeBody(id) {
    const { wasm } = this;
    const body = this.body(id);
    if (!body) return null;
    wasm.forget(wasm.forget(body).GetID());
    if (body.IsInBroadPhase()) this.bodies.RemoveBody(wasm.id(id));
    this.bodies.DestroyBody(wasm.id(id));
    // Only a rebuild gives back the broad phase's nodes, and Jolt aborts when they run out. Steps
    // rebuild it; a program that adds and removes without stepping needs this.
    if (++this.#removalsSinceStep > MIN_REMOVALS_TO_REBUILD + this.bodyCount() / 4) {
      this.system.OptimizeBroadPhase();
      this.#removalsSinceStep = 0;
    }
    return null;
  }

  bodyCount() {
    return this.system.GetNumBodies();
  }

  bodyIDs() {
    const list = new this.Jolt.BodyIDVector();
    this.system.GetBodies(list);
    const ids = Array.from({ length: list.size() }, (_, i) => this.wasm.forget(list.at(i)).GetIndexAndSequenceNumber());
    this.Jolt.destroy(list);
    return ids;
  }

  /** @param {number} id @param {Motion} out @param {Vec3} spin */
  readBody(id, out, spin) {
    const { wasm } = this;
    const body = this.body(id);
    const rotation = body.GetRotation();
    wasm.read(rotation, out.pose.rotation).w = this.Jolt.HEAPF32[wasm.wordIndex(rotation) + 3];
    wasm.read(body.GetPosition(), out.pose.position);
    wasm.read(body.GetLinearVelocity(), out.velocity);
    wasm.read(body.GetAngularVelocity(), spin);
    out.isAwake = body.IsActive();
  }

  /** @param {number} id @param {Vec3} point @param {Vec3} out */
  readPointVelocity(id, point, out) {
    this.wasm.read(this.bodies.GetPointVelocity(this.wasm.id(id), this.wasm.rvec3(point)), out);
  }

  /** @param {number} id @param {Vec3} position */
  setPosition(id, position) {
    this.bodies.SetPosition(this.wasm.id(id), this.wasm.rvec3(position), this.Jolt.EActivation_DontActivate);
  }

  /** @param {number} id @param {PoseData} pose */
  teleport(id, { position, rotation }) {
    const { Jolt, wasm } = this;
    this.bodies.SetPositionAndRotation(
      wasm.id(id),
      wasm.rvec3(position),
      wasm.quat(rotation),
      Jolt.EActivation_Activate,
    );
    this.bodies.SetLinearAndAngularVelocity(wasm.id(id), wasm.vec3(STILL), wasm.vec3(STILL));
  }

  /** @param {number} id @param {Vec3} velocity */
  setVelocity(id, velocity) {
    this.bodies.SetLinearVelocity(this.wasm.id(id), this.wasm.vec3(velocity));
  }

  /** @param {number} id @param {boolean} isAwake */
  setAwake(id, isAwake) {
    if (isAwake) this.bodies.ActivateBody(this.wasm.id(id));
    else this.bodies.DeactivateBody(this.wasm.id(id));
  }

  /** @param {number} id @param {boolean} isAllowed */
  setAllowSleeping(id, isAllowed) {
    this.body(id).SetAllowSleeping(isAllowed);
  }

  /** @param {number} id @param {number} factor */
  setGravityFactor(id, factor) {
    this.bodies.SetGravityFactor(this.wasm.id(id), factor);
  }

  /** @param {number} id @param {number} layer */
  setLayer(id, layer) {
    this.bodies.SetObjectLayer(this.wasm.id(id), layer);
  }

  /** @param {number} id @param {boolean} isSwept */
  setSwept(id, isSwept) {
    const { Jolt, wasm } = this;
    this.bodies.SetMotionQuality(wasm.id(id), isSwept ? Jolt.EMotionQuality_LinearCast : Jolt.EMotionQuality_Discrete);
  }

  /** jolt-physics has no call for this, so it writes the body's own pointer. @param {number} id @param {Jolt.Shape} shape */
  swapShape(id, shape) {
    const { Jolt, wasm } = this;
    const body = this.body(id);
    // The game may have removed it directly on Jolt.
    if (!body) return;
    const old = wasm.forget(body.GetShape());
    Jolt.HEAPU32[wasm.wordIndex(body) + this.offsets.shape] = Jolt.getPointer(shape);
    shape.AddRef();
    old.Release();
  }

  /** @param {number} id @param {BodyRecipe} recipe */
  refitBody(id, recipe) {
    const body = /** @type {Jolt.Body} */ (this.body(id));
    const motion = this.wasm.forget(body.GetMotionProperties());
    const mass = this.wasm.forget(body.GetShape()).GetMassProperties();
    mass.ScaleToMass(recipe.mass);
    motion.SetMassProperties(motion.GetAllowedDOFs(), mass);
    motion.SetLinearDamping(recipe.linearDamping);
    motion.SetAngularDamping(recipe.angularDamping);
    body.SetFriction(recipe.friction);
    body.SetRestitution(recipe.restitution);
    return null;
  }

  /** @param {number} id */
  invalidateContacts(id) {
    this.bodies.InvalidateContactCache(this.wasm.id(id));
  }

  /** @param {number} id @param {BodyProperties} out */
  readProperties(id, out) {
    readProperties(this, this.body(id), out);
  }

  /** @param {number} id @param {BodyProperties} given */
  setProperties(id, given) {
    setProperties(this, this.body(id), given);
  }

  /** @param {number} id @param {Collider} out */
  readCollider(id, out) {
    const body = this.body(id);
    if (body) readCollider(this, body, out);
    return body !== null;
  }

  /** @param {number} id @param {Bounds} out */
  readBounds(id, out) {
    const heap = this.Jolt.HEAPF32;
    const at = this.wasm.wordIndex(this.body(id)) + this.offsets.bounds;
    const { low, high } = out;
    low.x = heap[at];
    low.y = heap[at + 1];
    low.z = heap[at + 2];
    high.x = heap[at + 4];
    high.y = heap[at + 5];
    high.z = heap[at + 6];
  }

  /** @param {Bounds} box @param {IdList} found */
  findMoving(box, found) {
    this.#queries.findMoving(box, found);
  }

  /** @param {IdList} found */
  findAwake(found) {
    this.#queries.findAwake(found);
  }

  /** @param {number} id */
  findObject(id) {
    return this.objects.find(id);
  }

  /** @param {Vec3} by */
  moveObjects(by) {
    return this.objects.move(by);
  }

  bodyEngine() {
    this.#bodyEngine ??= new WasmBodyEngine(this);
    return this.#bodyEngine;
  }

  /** @param {number} id @param {VehicleSettings} settings @returns {[EngineVehicle, null]} */
  addVehicle(id, settings) {
    return [new WasmVehicle(this, this.body(id), settings), null];
  }

  /** @param {number} tractor @param {number} trailer @param {HitchSettings} settings @returns {[EngineJoint, null]} */
  addHitch(tractor, trailer, settings) {
    return [createHitch(this, this.body(tractor), this.body(trailer), settings), null];
  }

  /** @param {JointRow[]} joints */
  orderJoints(joints) {
    const constraints = joints.map(({ native }) => /** @type {WasmVehicle} */ (native).constraint);
    for (const constraint of constraints) this.objects.remove(constraint);
    for (const constraint of constraints) this.objects.add(constraint);
  }

  /** @param {Overflow} out */
  step(out) {
    const { count, movingCount } = this.world.bodies;
    // This counts the bodies that the game made directly on Jolt.
    this.#stepper.step(out, this.bodyCount() - count + movingCount);
    this.#removalsSinceStep = 0;
    return null;
  }

  /** @param {Vec3} from @param {Vec3} along @param {number} ignored @param {RayHitData} out */
  castRay(from, along, ignored, out) {
    return this.#queries.castRay(from, along, ignored, out);
  }

  /** @param {Body} trigger @param {Events} found */
  findOverlaps(trigger, found) {
    this.#queries.findOverlaps(trigger, found);
  }

  joltVersion() {
    this.#version ||= versionOf(this.Jolt);
    return this.#version;
  }

  /** @param {ByteBuffer} out @param {number[]} leftOut */
  saveState(out, leftOut) {
    this.#state.save(out, leftOut);
    return null;
  }

  /** @param {Uint8Array} state */
  restoreState(state) {
    return this.#state.restore(state);
  }

  dispose() {
    for (const { native } of this.world.joints) native.remove();
    for (const id of this.bodyIDs()) this.wasm.forget(this.wasm.forget(this.body(id)).GetID());
    this.#stepper.dispose();
    // The next world may get this one's address.
    for (const wrapper of [this.system, ...this.objects.characters()]) this.wasm.forget(wrapper);
    this.Jolt.destroy(this.jolt);
    this.wasm.dispose();
  }
}
