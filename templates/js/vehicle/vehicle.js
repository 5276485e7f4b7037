// The vehicle as a game sees it.

/** @import { Object3D } from 'three' */
/** @import Jolt from 'jolt-physics' */
/** @import { Input } from '#spec/Input' */
/** @import { SpawnOptions } from '#spec/Spawn' */
/** @import { Telemetry } from '#spec/Telemetry' */
/** @import { WheelContact } from '#spec/WheelContact' */
/** @import { VehicleConfig, VehicleOptions } from '#spec/vehicle' */
/** @import { HeightAt, Pose, QuatLike, Vec3Like } from '../options/public.js' */
/** @import { JoltWorld } from '../world/world.js' */
import { Vector3 } from 'three';
import { must, resultOf, showValue } from '../native/text.js';
import { coreOf, isInstance } from '../options/world.js';

/**
 * The vehicle's surroundings. Callbacks get map coordinates.
 * @typedef {object} VehicleEnv
 * @property {((x: number, z: number) => string | null | undefined) | null} [surfaceAt] The surface at a point. A body's own surface comes first.
 * @property {((x: number, z: number) => number | null | undefined) | null} [waterLevelAt] The water's height, or null where there is none.
 * @property {HeightAt | null} [heightAt] Takes the place of the option.
 * @property {boolean} [groundContact] False while the collider under the vehicle is missing. It then hangs still over `heightAt`.
 * @property {number} [wetness] From 0, dry, to 1.
 */

/** A car, a motorcycle or a tracked vehicle on Jolt's vehicle constraint. Its frame has +Y up and +Z forward, so right is -X. */
export class WheeledVehicle {
  /** The blended heading, level and of unit length. A chase camera that follows it does not judder. @type {Vector3} */
  renderFwd = new Vector3();
  #velocity = new Vector3();
  #core;
  #car;
  #gauges;
  #heightAt;
  /** The options as users see them, and the tuning that they were made from. @type {any} */
  #options;
  /** @type {unknown} */
  #optionsConfig;

  /** Build the collider under `spawn` before the first step. @param {JoltWorld} world @param {VehicleOptions} [options] */
  constructor(world, options) {
    this.#core = coreOf(world, 'WheeledVehicle');
    this.#car = this.#core.actors.addVehicle(this, options);
    this.#gauges = this.#core.actors.newGauges(this.#car);
    this.#heightAt = this.#car.heightAt;
    this.applyPoseTo(null);
  }

  /** @param {unknown} value @returns {boolean} */
  static [Symbol.hasInstance](value) {
    // biome-ignore lint/complexity/noThisInStatic: It may be a class that extends this one.
    return isInstance(this, WheeledVehicle, value);
  }

  get [Symbol.toStringTag]() {
    return 'WheeledVehicle';
  }

  #live() {
    if (this.#car.actor.isClosed) throw new Error('this vehicle was disposed of, or a restore removed it');
    return this.#car;
  }

  /** @returns {{body: Jolt.Body, constraint: Jolt.VehicleConstraint, controller: Jolt.WheeledVehicleController}} */
  #jolt() {
    return /** @type {any} */ (this.#live().chassis.native);
  }

  /**
   * Call it once for each fixed step, from `beforeEachStep`, and never once a frame.
   * @param {number} dt @param {Input | null} [input] @param {VehicleEnv | null} [env]
   */
  update(dt, input, env) {
    this.#core.actors.updateVehicle(this.#live(), dt, input, env);
  }

  /** Its number in its world, from 1. Snapshots keep it. */
  get id() {
    return this.#car.actor.id;
  }

  /** Your own name for it, or null. Snapshots keep it, and a restore finds the vehicle by it. @returns {string | null} */
  get tag() {
    return this.#car.actor.tag() || null;
  }

  set tag(tag) {
    this.#core.actors.setTag(this.#live().actor, tag);
  }

  /** A restore gives it the snapshot's tuning. @returns {Readonly<VehicleConfig>} */
  get options() {
    const { actor, config, spawn, spawnYaw } = this.#car;
    if (this.#optionsConfig !== config || this.#options.tag !== this.tag || this.#options.detail !== this.detail) {
      this.#optionsConfig = config;
      this.#options = this.#core.actors.optionsOf(actor, {
        spawn,
        yaw: spawnYaw,
        heightAt: this.#heightAt,
        detail: this.detail,
      });
    }
    return this.#options;
  }

  /** Jolt's chassis body. Its own position is relative to `world.origin`. A `restore` may replace it. */
  get body() {
    return this.#jolt().body;
  }

  /** @returns {Jolt.BodyID} */
  get bodyId() {
    return this.body.GetID();
  }

  /** @returns {Jolt.VehicleConstraint} */
  get constraint() {
    return this.#jolt().constraint;
  }

  /** @returns {Jolt.WheeledVehicleController} */
  get controller() {
    return this.#jolt().controller;
  }

  /** The stepped pose on the map, as a copy that is yours to keep. @returns {Pose} */
  get pose() {
    return this.#core.drawing.pose(this.#live().chassis);
  }

  /** In m/s. The vector is reused. @returns {Vector3} */
  get velocity() {
    return this.#velocity.copy(this.#live().chassis.read().velocity);
  }

  /** The level speed over the map, in m/s. */
  get speed() {
    const { x, z } = this.#live().chassis.read().velocity;
    return Math.sqrt(x * x + z * z);
  }

  get speedKmh() {
    return this.speed * 3.6;
  }

  /** Along the heading in m/s, negative when backing, as of the last update. On a ferry it is measured over the ferry. */
  get fwdSpeed() {
    return this.#car.state.fwdSpeed;
  }

  get airborne() {
    return this.#car.state.airborne;
  }

  /** Whether water reaches the tyres. */
  get inWater() {
    return this.#car.state.inWater;
  }

  /** For brake lights. */
  get braking() {
    return this.#car.state.braking;
  }

  /** For reversing lights. */
  get reversing() {
    return this.#car.state.reversing;
  }

  /** Whether a trailer is hitched. */
  get towing() {
    return this.#car.chassis.behind !== null;
  }

  /** Does nothing: the hitch decides, and parking needs no telling. */
  set towing(_) {}

  /** Whether it is parked or held, and costs next to nothing. */
  get asleep() {
    return !this.#live().chassis.native.isAwake();
  }

  /** The level of detail that was last asked for. Snapshots keep it. @returns {'full' | 'light'} */
  get detail() {
    return /** @type {any} */ (this.#car.chassis.detail());
  }

  /** Switches between the full vehicle and the much cheaper light one, and keeps its motion. @param {'full' | 'light'} detail */
  setDetail(detail) {
    must(this.#live().chassis.setDetail(typeof detail === 'string' ? detail : showValue(detail)));
  }

  /** Each wheel's contact as of the last update. The objects are reused. @returns {WheelContact[]} */
  get wheelContacts() {
    this.#live();
    return this.#gauges.contacts();
  }

  /** The engine and the wheels after the last step. Reading it refills the same objects. @returns {Telemetry} */
  get telemetry() {
    this.#live();
    return this.#gauges.telemetry();
  }

  /**
   * Poses the drawn car, once a frame.
   * @param {Object3D | null} object
   * @param {readonly (Object3D | null | undefined)[] | null} [wheels] Each centred on its hub with its axle along X.
   *   They get map poses, so they belong to the scene and not to `object`.
   * @param {number} [alpha] What `world.step` returned.
   * @returns {void}
   */
  applyPoseTo(object, wheels, alpha = 1) {
    this.#core.drawing.poseVehicle(this.#live(), object, wheels, alpha, this.renderFwd);
  }

  /**
   * How to hang a body model, whose origin is on the ground, under the posed object.
   * @param {number} rawHalfWheelbase Half the distance between the model's axles, in its own units.
   * @param {number} [rawAxleMidZ] The Z midway between them.
   * @returns {{scale: number, position: Vector3}}
   */
  modelTransform(rawHalfWheelbase, rawAxleMidZ = 0) {
    const position = new Vector3();
    const scale = resultOf(this.#live().modelTransform(rawHalfWheelbase, rawAxleMidZ, /** @type {any} */ (position)));
    return { scale, position };
  }

  /**
   * Puts it upright and still. A hitched trailer lets go at its next update.
   * @param {SpawnOptions} [position] Without `y` it is dropped onto `heightAt`. Left out, it is the spawn.
   * @param {number} [yaw]
   */
  reset(position, yaw = position ? 0 : this.#car.spawnYaw) {
    this.#core.actors.reset(this.#live(), position, yaw);
  }

  /** Puts it back on its wheels on whatever is under it, with its heading kept. Afloat, it stays up. */
  flip() {
    must(this.#live().flip());
  }

  /** Puts it in any pose, still. @param {Vec3Like} position @param {QuatLike} [quaternion] */
  place(position, quaternion) {
    this.#core.actors.place(this.#live(), position, quaternion);
  }

  /** Hangs it still at a height, with its trailer, until the next update that has ground. @param {number} y */
  hold(y) {
    must(this.#live().hold(y));
  }

  /**
   * Changes options while it drives, and keeps its motion. The spawn, the tag, the detail, `heightAt` and the number of
   * wheels stay. A `restore` undoes it.
   * @param {VehicleOptions} changes
   */
  retune(changes) {
    this.#core.actors.retune(this.#live(), changes);
  }

  /**
   * Fits the collider's plan to another body shell. Mass, inertia and the centre of mass stay.
   * A hitched trailer is hitched again at the new tail.
   * @param {number} hx @param {number} zMin @param {number} zMax
   */
  fitChassisBox(hx, zMin, zMax) {
    this.#core.actors.fitChassis(this.#live(), { hx, zMin, zMax });
  }

  /** Frees it, letting go of any trailer first. A second time does nothing. */
  dispose() {
    must(this.#car.actor.close());
  }
}
