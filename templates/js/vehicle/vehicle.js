// The vehicle as a game sees it.

/** @import { Object3D, Quaternion } from 'three' */
/** @import { Point } from '../shared/math.js' */
/** @import { JoltWorld } from '../world/world.js' */
/** @import { VehicleEnv } from './driver.js' */
/** @import { Input } from '#spec/Input' */
/** @import { SpawnOptions } from '#spec/Spawn' */
/** @import { VehicleConfig, VehicleOptions } from '#spec/vehicle' */
import { Vector3 } from 'three';
import { CHASSIS_FIT_RULES } from '#spec/ChassisFit';
import { MAX_LOCAL_POSITION, MAX_YAW, MIN_CHASSIS_LENGTH } from '#spec/constants';
import { PLACEMENT_RULES } from '#spec/Placement';
import { SPAWN_RULES } from '#spec/Spawn';
import { VEHICLE_RULES } from '#spec/vehicle';
import { VEHICLE_LATCHES_DEFAULTS } from '#spec/VehicleLatches';
import { coreOf, groundHeight } from '../shared/callbacks.js';
import { createLatches } from '../shared/latches.js';
import { yawOf, yawRotation } from '../shared/math.js';
import { checkNumber, nearestName, resolveOptions } from '../shared/options.js';
import { deepFreeze } from '../shared/rules.js';
import { chassisPlan, chassisShape, dropHeight } from './chassis.js';
import { Driver } from './driver.js';
import { Gauges } from './gauges.js';

const NOTHING = Object.freeze({});

/** A car, truck or SUV on Jolt's vehicle constraint. Its frame has +Y up and +Z forward, so right is -X. */
export class WheeledVehicle {
  /** The blended heading, level and of unit length. A chase camera that follows it does not judder. */
  renderFwd = new Vector3(0, 0, 1);
  #latches = createLatches(VEHICLE_LATCHES_DEFAULTS);
  #velocity = new Vector3();
  #rig;
  #driver;
  #gauges;

  /** Build the collider under `spawn` before the first step. @param {JoltWorld} world @param {VehicleOptions} [options] */
  constructor(world, options) {
    const core = coreOf(world, 'WheeledVehicle');
    const o = resolveOptions('WheeledVehicle', options, VEHICLE_RULES);
    if (!o.surfaces[o.defaultSurface]) {
      const nearest = nearestName(o.defaultSurface, Object.keys(o.surfaces));
      const hint = nearest ? ` (did you mean "${nearest}"?)` : '';
      throw new RangeError(`WheeledVehicle.defaultSurface is "${o.defaultSurface}", want one of its surfaces${hint}`);
    }
    const { x, z } = o.spawn;
    const y = o.spawn.y ?? groundHeight(core, o.heightAt, x, z) + dropHeight(o);
    /** @type {Readonly<VehicleConfig>} */
    this.options = deepFreeze(o);
    const tuning = core.sharedTuning(VEHICLE_RULES, o);
    this.#rig = core.createRig(chassisPlan(core, this, tuning, this.#latches, [x, y, z], o.yaw));
    this.#driver = new Driver(this.#rig, tuning, this.#latches, o.heightAt);
    this.#gauges = new Gauges(this.#rig);
    this.renderFwd.set(Math.sin(o.yaw), 0, Math.cos(o.yaw));
  }

  #live() {
    if (this.#rig.disposed) throw new Error('this vehicle was disposed of');
    return this.#rig;
  }

  /**
   * Call it once for each fixed step, from `beforeEachStep`, and never once a frame.
   * @param {number} dt @param {Input | null} [input] @param {VehicleEnv | null} [env]
   */
  update(dt, input, env) {
    const { core } = this.#live();
    core.checkIdle('update');
    core.callbackDepth++;
    try {
      this.#driver.update(dt, input ?? NOTHING, env ?? NOTHING);
    } finally {
      core.callbackDepth--;
    }
  }

  /** Jolt's chassis body. Its own position is relative to `world.origin`. A `restore` may replace it. */
  get body() {
    return this.#live().record.body;
  }

  get bodyId() {
    return this.#live().bodyId;
  }

  get constraint() {
    return this.#live().constraint;
  }

  get controller() {
    return this.#live().controller;
  }

  /** The stepped pose on the map, as a copy that is yours to keep. */
  get pose() {
    return this.#live().drawing.pose();
  }

  /** In m/s. The vector is reused. */
  get velocity() {
    const { vx, vy, vz } = this.#live().read(this.#rig.drawing.now);
    return this.#velocity.set(vx, vy, vz);
  }

  /** The level speed over the map, in m/s. */
  get speed() {
    const { x, z } = this.velocity;
    return Math.sqrt(x * x + z * z);
  }

  get speedKmh() {
    return this.speed * 3.6;
  }

  /** Along the heading in m/s, negative when backing, as of the last update. On a ferry it is over the deck. */
  get fwdSpeed() {
    return this.#latches.fwdSpeed;
  }

  get airborne() {
    return this.#latches.airborne;
  }

  /** Whether water reaches the tyres. */
  get inWater() {
    return this.#latches.inWater;
  }

  /** For brake lights. */
  get braking() {
    return this.#latches.braking;
  }

  /** For reversing lights. */
  get reversing() {
    return this.#latches.reversing;
  }

  /** Whether a trailer is hitched. */
  get towing() {
    return this.#rig.partner !== null;
  }

  /** Does nothing: the hitch decides, and parking needs no telling. */
  set towing(_) {}

  /** Whether it is parked or held, and costs next to nothing. */
  get asleep() {
    return !this.#live().isAwake();
  }

  /** Each wheel's contact as of the last update. The objects are reused. */
  get wheelContacts() {
    this.#live();
    return this.#gauges.contacts();
  }

  /** The engine and the wheels after the last step. Reading it refills the same objects. */
  get telemetry() {
    this.#live();
    return this.#gauges.telemetry(this.#latches.steer);
  }

  /**
   * Poses the drawn car, once a frame.
   * @param {Object3D | null} object
   * @param {readonly (Object3D | null | undefined)[] | null} [wheels] Each centred on its hub with its axle along X.
   *   They get map poses, so they belong to the scene and not to `object`.
   * @param {number} [alpha] What `world.step` returned.
   */
  applyPoseTo(object, wheels, alpha = 1) {
    const rig = this.#live();
    const { drawing } = rig;
    drawing.blend(object, alpha);
    const { x, y, z, w } = drawing.quaternion;
    const headingX = 2 * (x * z + w * y);
    const headingZ = 1 - 2 * (x * x + y * y);
    const length = Math.sqrt(headingX * headingX + headingZ * headingZ);
    if (length > 0) {
      // A call to `set` would make garbage where V8 does not inline it.
      this.renderFwd.x = headingX / length;
      this.renderFwd.y = 0;
      this.renderFwd.z = headingZ / length;
    }
    if (!wheels) return;
    const from = this.#driver.previousSteer;
    drawing.steer = (from + (this.#latches.steer - from) * drawing.alpha) * rig.plan.maxSteer;
    for (let i = 0; i < rig.wheels.length; i++) {
      const wheel = wheels[i];
      if (!wheel) continue;
      drawing.poseWheel(i, wheel);
      wheel.position.applyQuaternion(drawing.quaternion).add(drawing.position);
      wheel.quaternion.premultiply(drawing.quaternion);
    }
  }

  /**
   * How to hang a body model, whose origin is on the ground, under the posed object.
   * @param {number} rawHalfWheelbase Half the distance between the model's axles, in its own units.
   * @param {number} [rawAxleMidZ] The Z midway between them.
   */
  modelTransform(rawHalfWheelbase, rawAxleMidZ = 0) {
    checkNumber('modelTransform.rawHalfWheelbase', rawHalfWheelbase, 1 / MAX_LOCAL_POSITION, MAX_LOCAL_POSITION);
    checkNumber('modelTransform.rawAxleMidZ', rawAxleMidZ, -MAX_LOCAL_POSITION, MAX_LOCAL_POSITION);
    const axles = this.#live().wheels.map((wheel) => wheel.plan.mount[2]);
    const front = Math.max(...axles);
    const rear = Math.min(...axles);
    const scale = (front - rear) / 2 / rawHalfWheelbase;
    return { scale, position: new Vector3(0, -this.options.restHeight, (front + rear) / 2 - rawAxleMidZ * scale) };
  }

  /**
   * Puts it upright and still. A hitched trailer lets go at its next update.
   * @param {SpawnOptions} [position] Without `y` it is dropped onto `heightAt`. Left out, it is the spawn.
   * @param {number} [yaw]
   */
  reset(position, yaw = position ? 0 : this.options.yaw) {
    const { core } = this.#live();
    const { x, y, z } = position ? resolveOptions('reset.position', position, SPAWN_RULES) : this.options.spawn;
    checkNumber('reset.yaw', yaw, -MAX_YAW, MAX_YAW);
    this.#driver.place(
      [x, y ?? groundHeight(core, this.#driver.heightAt, x, z) + dropHeight(this.options), z],
      yawRotation(yaw),
    );
  }

  /** Puts it back on its wheels on whatever is under it, with its heading kept. Afloat, it stays up. */
  flip() {
    const rig = this.#live();
    const now = rig.read(rig.drawing.now);
    const { x, z } = now;
    const rotation = yawRotation(yawOf(now));
    const { heightAt } = this.#driver;
    const floor = this.#driver.floorUnder(now) ?? (heightAt ? groundHeight(rig.core, heightAt, x, z) : now.y);
    const y = floor + dropHeight(this.options);
    this.#driver.place([x, this.#latches.inWater ? Math.max(y, now.y) : y, z], rotation);
  }

  /** Puts it in any pose, still. @param {Point | readonly number[]} position @param {Quaternion | readonly number[]} [quaternion] */
  place(position, quaternion) {
    this.#live();
    const pose = resolveOptions(
      'place',
      /** @type {any} */ ({ position: position ?? null, rotation: quaternion }),
      PLACEMENT_RULES,
    );
    this.#driver.place(pose.position, pose.rotation);
  }

  /** Hangs it still at a height, with its trailer, until the next update that has ground. @param {number} y */
  hold(y) {
    this.#live();
    this.#driver.hold(checkNumber('hold.y', y, -MAX_LOCAL_POSITION, MAX_LOCAL_POSITION));
  }

  /**
   * Fits the collider's plan to another body shell. Mass, inertia and the centre of mass stay.
   * A hitched trailer is hitched again at the new tail.
   * @param {number} hx @param {number} zMin @param {number} zMax
   */
  fitChassisBox(hx, zMin, zMax) {
    const rig = this.#live();
    const fit = resolveOptions('fitChassisBox', { hx, zMin, zMax }, CHASSIS_FIT_RULES);
    checkNumber('fitChassisBox length', zMax - zMin, MIN_CHASSIS_LENGTH, Number.MAX_VALUE);
    rig.reshape(chassisShape(this.options, fit));
    rig.fingerprint = (rig.plan.fingerprint ^ rig.core.fingerprint(CHASSIS_FIT_RULES, fit)) >>> 0;
    rig.partner?.coupling?.rehitch();
    rig.wake();
  }

  /** Frees it, letting go of any trailer first. A second time does nothing. */
  dispose() {
    this.#rig.dispose();
  }
}
