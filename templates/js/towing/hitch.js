// The trailer as a game sees it.

/** @import { Object3D } from 'three' */
/** @import { HeightAt } from '../shared/callbacks.js' */
/** @import { WheeledVehicle } from '../vehicle/vehicle.js' */
/** @import { JoltWorld } from '../world/world.js' */
/** @import { TrailerEnv } from './follower.js' */
/** @import { TrailerConfig, TrailerOptions } from '#spec/trailer' */
/** @import { TrailerSave } from '#spec/TrailerSave' */
import { MAX_MAP_POSITION, MAX_YAW, UNIT_TOLERANCE } from '#spec/constants';
import { TRAILER_RULES } from '#spec/trailer';
import { TRAILER_LATCHES_DEFAULTS } from '#spec/TrailerLatches';
import { TRAILER_SAVE_RULES } from '#spec/TrailerSave';
import { coreOf, groundHeight } from '../shared/callbacks.js';
import { createLatches } from '../shared/latches.js';
import { toMap, yawOf, yawRotation } from '../shared/math.js';
import { checkNumber, resolveOptions } from '../shared/options.js';
import { deepFreeze } from '../shared/rules.js';
import { ballOn, foldAngle, Hitching } from './coupling.js';
import { follow } from './follower.js';
import { trailerPlan } from './trailer.js';

const NO_ENV = Object.freeze({});

/** @param {unknown} state @returns {TrailerSave | null} */
function readSave(state) {
  try {
    const save = resolveOptions('restore', /** @type {any} */ (state), TRAILER_SAVE_RULES);
    const length = Math.sqrt(save.qx * save.qx + save.qy * save.qy + save.qz * save.qz + save.qw * save.qw);
    return Math.abs(length - 1) <= UNIT_TOLERANCE ? save : null;
  } catch {
    return null;
  }
}

/** A trailer, and its hitch to one tractor. Its frame has its origin on the ground and +Z toward the drawbar. */
export class TowHitch {
  #latches = createLatches(TRAILER_LATCHES_DEFAULTS);
  #rig;
  #hitching;

  /**
   * It starts unhitched, with its coupler at the tractor's ball.
   * @param {JoltWorld} world @param {WheeledVehicle} tractor @param {TrailerOptions} [options]
   */
  constructor(world, tractor, options) {
    const core = coreOf(world, 'TowHitch');
    const front = core.vehicles.find((rig) => rig.plan.owner === tractor);
    if (!front) throw new TypeError('TowHitch.tractor is not a WheeledVehicle of this world, or was disposed of');
    const o = resolveOptions('TowHitch', options, TRAILER_RULES);
    const { restHeight } = tractor.options;
    const now = front.read(front.drawing.now);
    const local = ballOn(front, restHeight, o).map((value, axis) => value - o.hitchLocalOnTrailer[axis]);
    const { x, y, z } = toMap(now, local, { x: 0, y: 0, z: 0 });
    /** @type {Readonly<TrailerConfig>} */
    this.options = deepFreeze(o);
    this.#rig = core.createRig(
      trailerPlan(front, this, o, this.#latches, { position: [x, y, z], rotation: [now.qx, now.qy, now.qz, now.qw] }),
    );
    this.#hitching = new Hitching(front, this.#rig, restHeight, o, this.#latches);
    this.#rig.coupling = this.#hitching;
  }

  #live() {
    if (this.#rig.disposed) throw new Error('this trailer was disposed of');
    return this.#rig;
  }

  /** Call it once for each fixed step, after the tractor's update. @param {number} dt @param {TrailerEnv | null} [env] */
  update(dt, env) {
    const rig = this.#live();
    rig.core.checkIdle('update');
    rig.core.callbackDepth++;
    try {
      follow(this.#hitching, this.options, this.#latches, rig.usableDt(dt), env ?? NO_ENV);
    } finally {
      rig.core.callbackDepth--;
    }
  }

  get attached() {
    return this.#rig.partner !== null;
  }

  /** Jolt's body. Its own position is relative to `world.origin`. A `world.restore` may replace it. */
  get body() {
    return this.#live().record.body;
  }

  /** The stepped pose on the map, as a copy that is yours to keep. */
  get pose() {
    return this.#live().drawing.pose();
  }

  get x() {
    return this.#live().read(this.#rig.drawing.now).x;
  }

  get z() {
    return this.#live().read(this.#rig.drawing.now).z;
  }

  get asleep() {
    return !this.#live().isAwake();
  }

  /** The trailer's yaw less the tractor's, in radians. It is 0 while unhitched. */
  get hitchAngle() {
    const rig = this.#live();
    return rig.partner ? foldAngle(rig.partner.read(rig.partner.drawing.now), rig.read(rig.drawing.now)) : 0;
  }

  /** Whether the tractor is free, slow, lined up and within `reach`. */
  canAttach() {
    this.#live();
    return this.#hitching.canAttach();
  }

  /** Hitches it if `canAttach`, and returns whether it did. */
  attach() {
    if (!this.canAttach()) return false;
    this.#hitching.attach();
    return true;
  }

  /** Whether it is hitched and slow enough to let go safely. */
  canDetach() {
    return this.#live().partner !== null && this.#hitching.tractorSpeed() < this.options.detachMaxSpeed;
  }

  /** Lets go at any speed, lowers the jockey and sets the brake. Returns whether it was hitched. */
  detach() {
    const wasHitched = this.#live().partner !== null;
    this.#hitching.detach();
    return wasHitched;
  }

  /** Unhitches it and parks it at a map point. @param {number} x @param {number} z @param {number} [yaw] @param {HeightAt | null} [heightAt] */
  place(x, z, yaw = 0, heightAt = null) {
    const { core } = this.#live();
    checkNumber('place.x', x, -MAX_MAP_POSITION, MAX_MAP_POSITION);
    checkNumber('place.z', z, -MAX_MAP_POSITION, MAX_MAP_POSITION);
    checkNumber('place.yaw', yaw, -MAX_YAW, MAX_YAW);
    this.#put([x, groundHeight(core, heightAt, x, z) + this.options.parkClearance, z], yawRotation(yaw));
  }

  /** @param {number[]} position @param {number[]} rotation */
  #put(position, rotation) {
    this.#rig.checkReach(position);
    this.#hitching.detach();
    this.#rig.place(position, rotation);
  }

  /** Plain data for a game's save file. The Go kit reads it too. @returns {TrailerSave} */
  save() {
    const { x, y, z, qx, qy, qz, qw } = this.#live().read(this.#rig.drawing.now);
    // A save made while it waits to attach must not lose the hitch.
    return { x, y, z, qx, qy, qz, qw, attached: this.attached || this.#latches.pendingSteps > 0 };
  }

  /**
   * Puts it where `save` found it. One that was hitched tries to attach for `pendingAttachSteps`
   * updates, counted from when its ground is solid.
   * @param {unknown} state @param {HeightAt | null} [heightAt] With it, a save far from the ground is put back on it.
   * @returns {boolean} False, with nothing changed, when the state is malformed.
   */
  restore(state, heightAt = null) {
    const rig = this.#live();
    const o = this.options;
    const save = readSave(state);
    if (!save) return false;
    const ground = heightAt ? groundHeight(rig.core, heightAt, save.x, save.z) : save.y;
    const isAstray = save.y < ground - o.reseatBelow || save.y > ground + o.reseatAbove;
    const position = [save.x, isAstray ? ground + o.parkClearance : save.y, save.z];
    if (!rig.isInReach(position)) return false;
    this.#put(position, isAstray ? yawRotation(yawOf(save)) : [save.qx, save.qy, save.qz, save.qw]);
    this.#latches.pendingSteps = save.attached ? o.pendingAttachSteps : 0;
    return true;
  }

  /**
   * Poses the drawn trailer, once a frame.
   * @param {Object3D | null} object
   * @param {readonly (Object3D | null | undefined)[] | null} [wheels] Children of `object`: one for each wheel, or one pivot for the axle.
   * @param {number} [alpha] What `world.step` returned.
   */
  applyPoseTo(object, wheels, alpha = 1) {
    const rig = this.#live();
    rig.drawing.blend(object, alpha);
    if (wheels?.length === 1) {
      if (wheels[0]) rig.drawing.poseAxle(wheels[0]);
      return;
    }
    for (let i = 0; wheels && i < rig.wheels.length; i++) {
      const wheel = wheels[i];
      if (wheel) rig.drawing.poseWheel(i, wheel);
    }
  }

  /** Frees it, unhitching first. A second time does nothing. */
  dispose() {
    this.#rig.dispose();
  }
}
