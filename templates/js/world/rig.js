// A rig is what a car and a trailer have in common: a body on sprung wheels.

/** @import Jolt from 'jolt-physics' */
/** @import { BodyRecord } from './bodies.js' */
/** @import { Core } from './core.js' */
/** @import { RigPlan } from './rig-plan.js' */
/** @import { PlainRecipe } from './shapes.js' */
/** @import { GroundEnv } from './tyres.js' */
import { normalizeRotation } from '../shared/math.js';
import { checkReach, isInReach } from './bodies.js';
import { senseDeck } from './deck.js';
import { Doze } from './doze.js';
import { Motion, MotionReader } from './motion.js';
import { RigDrawing } from './rig-drawing.js';
import { buildConstraint } from './rig-plan.js';
import { RigWheel } from './rig-wheel.js';
import { buildShape, heapBytesOf, release } from './shapes.js';
import { updateGrip, writeCurves } from './tyres.js';

/**
 * What a trailer's hitch lets the world do, for disposal and for snapshots. `link` and `unlink` move and wake nothing.
 * @typedef {{tractor: Rig, link(): void, unlink(): void, rehitch(): void, letGoIfTorn(): boolean,
 *   isSettled(): boolean}} Coupling
 */

/** With its share of the constraint and the drivetrain. */
const HEAP_BYTES_PER_WHEEL = 2048;

export class Rig {
  disposed = false;
  /** As of the last `sense`, which is before the step. */
  sensed = new Motion();
  groundedCount = 0;
  /** The level velocity of what it stands on, as of the last `senseDeck`. */
  deckVx = 0;
  deckVz = 0;
  /** The trailer or tractor at the other end of the joint. @type {Rig | null} */
  partner = null;
  /** Set on a trailer. @type {Coupling | null} */
  coupling = null;
  /** Whether the last `sense` found it awake. */
  #sensedAwake = true;
  record = /** @type {BodyRecord} */ (/** @type {unknown} */ (null));
  constraint = /** @type {Jolt.VehicleConstraint} */ (/** @type {unknown} */ (null));
  controller = /** @type {Jolt.WheeledVehicleController} */ (/** @type {unknown} */ (null));
  controllerAddress = 0;
  bodyId = /** @type {Jolt.BodyID} */ (/** @type {unknown} */ (null));
  #doze = /** @type {Doze} */ (/** @type {unknown} */ (null));
  /** Of its body, on the heap. */
  #address = 0;
  #reader = /** @type {MotionReader} */ (/** @type {unknown} */ (null));

  /** @param {Core} core @param {RigPlan} plan */
  constructor(core, plan) {
    core.bodies.checkRoom(plan.body);
    core.wasm.spend(heapBytesOf(plan.shape) + plan.wheels.length * HEAP_BYTES_PER_WHEEL, 'the vehicle or trailer');
    this.core = core;
    this.plan = plan;
    this.shape = plan.shape;
    /** Whether its shape may differ from its first. A trailer's comes and goes with the hitch. */
    this.reshaped = !plan.drivetrain;
    this.fingerprint = plan.fingerprint;
    this.wheelCount = plan.wheels.length;
    /** Of its wheels, in the wheel table. */
    this.firstRow = core.wheelTable.claim(this.wheelCount, plan.defaultSurface);
    this.wheels = plan.wheels.map((wheel, i) => new RigWheel(core, wheel, this.firstRow + i));
    this.drawing = new RigDrawing(this);
    try {
      this.build(null);
    } catch (error) {
      core.wheelTable.free(this.firstRow, this.wheelCount);
      throw error;
    }
    this.#family().push(this);
    this.sense();
  }

  #family() {
    return this.plan.drivetrain ? this.core.vehicles : this.core.trailers;
  }

  /** Makes the body and its constraint. @param {number | null} id Null takes the next free one. */
  build(id) {
    const { core, plan } = this;
    const { Jolt, bodies } = core;
    const shape = buildShape(core, plan.shape);
    try {
      const record =
        id === null
          ? bodies.create(plan.body, plan.shape, shape, true)
          : bodies.createWithId(id, plan.body, plan.shape, shape, true);
      this.record = /** @type {BodyRecord} */ (record);
    } finally {
      release(core, shape);
    }
    this.record.rig = this;
    this.bodyId = this.record.body.GetID();
    this.#address = Jolt.getPointer(this.record.body);
    this.#reader = new MotionReader(core, this.record.body);
    this.constraint = buildConstraint(core, plan, this.record.body);
    this.#doze = new Doze(this);
    this.setCasting(false);
    this.controller = Jolt.castObject(this.constraint.GetController(), Jolt.WheeledVehicleController);
    this.controllerAddress = Jolt.getPointer(this.controller);
    core.addConstraint(this, false, this.constraint);
    this.wheels.forEach((wheel, i) => {
      wheel.bind(this.constraint.GetWheel(i));
      writeCurves(plan.tyres, wheel);
    });
    if (this.shape !== plan.shape) this.reshape(this.shape);
  }

  /**
   * Unless forced, it casts its wheels every `castInterval` steps, and never asleep: removing the ground wakes it instead.
   * @param {boolean} isForced
   */
  setCasting(isForced) {
    if (isForced) this.#doze.set(false);
    this.constraint.SetNumStepsBetweenCollisionTestActive(isForced ? 1 : this.plan.castInterval);
    this.constraint.SetNumStepsBetweenCollisionTestInactive(isForced ? 1 : 0);
  }

  /** Undoes `build`. */
  unbuild() {
    const { core } = this;
    if (this.partner) (this.coupling ?? this.partner.coupling)?.unlink();
    this.#doze.dispose();
    core.removeConstraint(this, false);
    core.bodies.destroy(this.record);
  }

  dispose() {
    if (this.disposed) return;
    this.core.checkIdle('dispose');
    this.partner?.wake();
    this.core.bodies.unseatRigs(this.record.id, true);
    this.unbuild();
    this.#family().splice(this.#family().indexOf(this), 1);
    this.core.wheelTable.free(this.firstRow, this.wheelCount);
    this.disposed = true;
  }

  /** Swaps the collider, and keeps the mass and inertia. @param {PlainRecipe} recipe */
  reshape(recipe) {
    const { core } = this;
    // SetShape frees the old shape, so each swap builds a new one.
    const shape = buildShape(core, recipe);
    core.bodyInterface.SetShape(this.bodyId, shape, false, core.Jolt.EActivation_DontActivate);
    release(core, shape);
    this.#reader = new MotionReader(core, this.record.body);
    this.shape = recipe;
    this.reshaped = true;
  }

  /** @param {Motion} out */
  read(out) {
    return this.#reader.read(this.core, out);
  }

  /** Reads the body and its wheels. What it reads is also where the next drawn blend starts. */
  sense() {
    this.read(this.sensed);
    this.#sensedAwake = this.isAwake();
    this.groundedCount = this.core.wheelTable.sense(this.core, this.firstRow, this.wheelCount);
  }

  /** Returns whether it is awake. One that has slept since the last step is read once more. */
  senseIfAwake() {
    if (this.#sensedAwake || this.isAwake()) this.sense();
    if (!this.#sensedAwake) this.#doze.startIfIdle();
    return this.#sensedAwake;
  }

  followRestore() {
    this.#doze.followRestore();
    this.sense();
  }

  /** Finds how a ferry or the like moves under it, and returns whether one does. @param {number} minSpeed */
  senseDeck(minSpeed) {
    this.deckVx = 0;
    this.deckVz = 0;
    return this.#sensedAwake && this.isStanding() && senseDeck(this, minSpeed);
  }

  /** @param {GroundEnv} env @param {boolean} handbrake */
  updateGrip(env, handbrake) {
    updateGrip(this, env, handbrake);
  }

  /** Ends an awake update. @param {number} dt */
  finishUpdate(dt) {
    this.core.wheelTable.turn(this.firstRow, this.wheelCount, dt);
  }

  beginStep() {
    if (this.#doze.isDozing && this.isAwake()) this.#doze.set(false);
    // SetShape leaves a flag up for one step, and saved state lacks it. Keeping it up always, even
    // asleep, makes a restored world step like the one that was saved.
    if (this.reshaped) this.core.bodyInterface.InvalidateContactCache(this.bodyId);
  }

  /** The step that an update is for. @param {number} dt */
  usableDt(dt) {
    if (typeof dt === 'number' && dt > 0 && dt <= 1) return dt;
    this.core.warnOnce('dt', `update was given a dt of ${dt}, and uses the world's fixedDt`);
    return this.core.options.fixedDt;
  }

  /** Whether it moves and turns slowly enough to sleep. @param {number} speed @param {number} spin */
  isCalm(speed, spin) {
    const { vx, vy, vz } = this.sensed;
    if (vx * vx + vy * vy + vz * vz >= speed * speed) return false;
    const heap = this.core.Jolt.HEAPF32;
    const at = this.core.wasm.floatIndex(this.record.body.GetAngularVelocity());
    return heap[at] * heap[at] + heap[at + 1] * heap[at + 1] + heap[at + 2] * heap[at + 2] < spin * spin;
  }

  /**
   * Counts its time at rest, and past `limit` leaves sleep to Jolt and returns true. The kit's own sleep
   * fails where braked tyres chatter on a slope, and a prop that is awake undoes it at a touch.
   * @param {{restTime: number}} latches @param {boolean} isResting @param {number} dt @param {number} limit
   */
  leaveSleepToJolt(latches, isResting, dt, limit) {
    const was = latches.restTime > limit;
    latches.restTime = isResting ? latches.restTime + dt : 0;
    const is = latches.restTime > limit;
    if (is !== was) this.record.body.SetAllowSleeping(is);
    return is;
  }

  /** Whether most of its wheels are down, as they must be to park. */
  isStanding() {
    return 2 * this.groundedCount > this.wheelCount;
  }

  /** @param {number} x @param {number} y @param {number} z */
  setVelocity(x, y, z) {
    this.core.bodyInterface.SetLinearVelocity(this.bodyId, this.core.wasm.vec3(x, y, z));
  }

  isAwake() {
    return this.core.direct.isActive(this.#address) !== 0;
  }

  /** @param {number} id */
  isParkedOn(id) {
    if (this.isAwake()) return false;
    return this.wheels.some((wheel) => wheel.touchedId() === id);
  }

  /** Only Jolt's step makes the wheels forget a body, whose id will be used again. @param {boolean} wakes */
  unseat(wakes) {
    this.#doze.set(false);
    if (wakes) this.wake();
  }

  /** A hitched pair wakes and sleeps as one: the joint would wake whichever slept alone. */
  wake() {
    this.core.bodyInterface.ActivateBody(this.bodyId);
    if (this.partner) this.core.bodyInterface.ActivateBody(this.partner.bodyId);
  }

  sleep() {
    for (const rig of this.partner ? [this, this.partner] : [this]) {
      this.core.bodyInterface.DeactivateBody(rig.bodyId);
      rig.sense();
    }
  }

  /** Moves the body alone, and starts the drawn blend there. @param {readonly number[]} position On the map. */
  moveTo(position) {
    const { wasm, origin, bodyInterface, Jolt } = this.core;
    const [x, y, z] = position;
    // Its springs follow only in Jolt's step.
    this.#doze.set(false);
    bodyInterface.SetPosition(this.bodyId, wasm.rvec3(x - origin.x, y, z - origin.z), Jolt.EActivation_DontActivate);
    this.sense();
  }

  /** Where it and its partner would hang with its own centre at `y`. @param {number} y */
  #heldPositions(y) {
    const rise = y - this.read(this.drawing.now).y;
    return (this.partner ? [this, this.partner] : [this]).map((rig) => {
      const now = rig.read(rig.drawing.now);
      return { rig, position: [now.x, now.y + rise, now.z] };
    });
  }

  /** Hangs it still and asleep, with its partner. What is out of reach stays where it is. @param {number} y */
  hold(y) {
    // After a teleport the trailer is elsewhere, and must not be lifted or sunk along.
    this.partner?.coupling?.letGoIfTorn();
    for (const { rig, position } of this.#heldPositions(y)) if (this.isInReach(position)) rig.moveTo(position);
    this.sleep();
  }

  isHeld() {
    return this.plan.latches.held;
  }

  /** @param {readonly number[]} position */
  isInReach(position) {
    return isInReach(this.core, position);
  }

  /** @param {readonly number[]} position */
  checkReach(position) {
    checkReach(this.core, position);
  }

  /** Puts it somewhere, still and awake. @param {readonly number[]} position On the map. @param {readonly number[]} rotation */
  place(position, rotation) {
    const { wasm, origin, bodyInterface, Jolt } = this.core;
    const [x, y, z] = position;
    this.checkReach(position);
    const at = wasm.rvec3(x - origin.x, y, z - origin.z);
    bodyInterface.SetPositionAndRotation(
      this.bodyId,
      at,
      wasm.quat(normalizeRotation(rotation)),
      Jolt.EActivation_Activate,
    );
    bodyInterface.SetLinearAndAngularVelocity(this.bodyId, wasm.vec3(0, 0, 0), wasm.vec3(0, 0, 0));
    for (const wheel of this.wheels) wheel.jolt.SetAngularVelocity(0);
    if (this.plan.drivetrain) this.controller.GetEngine().SetCurrentRPM(this.plan.drivetrain.minRPM);
    this.sense();
  }
}
