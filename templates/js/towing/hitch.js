// The trailer as a game sees it.

/** @import Jolt from 'jolt-physics' */
/** @import { Object3D } from 'three' */
/** @import { TrailerConfig, TrailerOptions } from '#spec/trailer' */
/** @import { TrailerSave } from '#spec/TrailerSave' */
/** @import { HeightAt, Pose } from '../options/public.js' */
/** @import { WheeledVehicle as Tractor } from '../vehicle/index.js' */
/** @import { JoltWorld } from '../world/world.js' */
import { must } from '../native/text.js';
import { coreOf, isInstance } from '../options/world.js';

/**
 * The trailer's surroundings. Callbacks get map coordinates.
 * @typedef {object} TrailerEnv
 * @property {((x: number, z: number) => boolean) | null} [groundSolidAt] Where it is false, the trailer hangs asleep.
 * @property {((x: number, z: number) => string | null | undefined) | null} [surfaceAt] Left out, it is the tractor's.
 * @property {((x: number, z: number) => number | null | undefined) | null} [waterLevelAt] Left out, it is the tractor's.
 * @property {number} [wetness] From 0 to 1. At 0 it is the tractor's.
 */

/** A trailer, and its hitch to one tractor. Its frame has its origin on the ground and +Z toward the drawbar. */
export class TowHitch {
  #core;
  #trailer;
  /** The options as users see them, and the tuning that they were made from. @type {any} */
  #options;
  /** @type {unknown} */
  #optionsConfig;

  /**
   * It starts unhitched, with its coupler at the tractor's ball.
   * @param {JoltWorld} world @param {Tractor | TowHitch} tractor @param {TrailerOptions} [options]
   */
  constructor(world, tractor, options) {
    this.#core = coreOf(world, 'TowHitch');
    this.#trailer = this.#core.actors.addTrailer(this, tractor, options);
  }

  /** @param {unknown} value @returns {boolean} */
  static [Symbol.hasInstance](value) {
    // biome-ignore lint/complexity/noThisInStatic: It may be a class that extends this one.
    return isInstance(this, TowHitch, value);
  }

  get [Symbol.toStringTag]() {
    return 'TowHitch';
  }

  #live() {
    if (this.#trailer.actor.isClosed) throw new Error('this trailer was disposed of, or a restore removed it');
    return this.#trailer;
  }

  /** Call it once for each fixed step, after the tractor's update. @param {number} dt @param {TrailerEnv | null} [env] */
  update(dt, env) {
    this.#core.actors.updateTrailer(this.#live(), dt, env);
  }

  /** Its number in its world. Vehicles and trailers count together, from 1. Snapshots keep it. */
  get id() {
    return this.#trailer.actor.id;
  }

  /** Your own name for it, or null. Snapshots keep it, and a restore finds the trailer by it. @returns {string | null} */
  get tag() {
    return this.#trailer.actor.tag() || null;
  }

  set tag(tag) {
    this.#core.actors.setTag(this.#live().actor, tag);
  }

  /** A restore gives it the snapshot's tuning. @returns {Readonly<TrailerConfig>} */
  get options() {
    const { actor, config } = this.#trailer;
    if (this.#optionsConfig !== config || this.#options.tag !== this.tag) {
      this.#optionsConfig = config;
      this.#options = this.#core.actors.optionsOf(actor, {});
    }
    return this.#options;
  }

  /** What it hitches to, or null once that is disposed of. @returns {Tractor | TowHitch | null} */
  get tractor() {
    const { tractor } = this.#live();
    return tractor && this.#core.actors.handleOf(tractor);
  }

  get attached() {
    return this.#trailer.chassis.ahead !== null;
  }

  /** Whether another trailer is hitched to it. */
  get towing() {
    return this.#trailer.chassis.behind !== null;
  }

  /** Whether water reaches the tyres. */
  get inWater() {
    return this.#trailer.state.inWater;
  }

  /** Jolt's body. Its own position is relative to `world.origin`. A `world.restore` may replace it. @returns {Jolt.Body} */
  get body() {
    return this.#core.engine.body(this.#live().chassis.body.id);
  }

  /** The stepped pose on the map, as a copy that is yours to keep. @returns {Pose} */
  get pose() {
    return this.#core.drawing.pose(this.#live().chassis);
  }

  /** @returns {number} */
  get x() {
    return this.#live().chassis.read().pose.position.x;
  }

  /** @returns {number} */
  get z() {
    return this.#live().chassis.read().pose.position.z;
  }

  get asleep() {
    return !this.#live().chassis.native.isAwake();
  }

  /** The trailer's yaw less the tractor's, in radians. It is 0 while unhitched. */
  get hitchAngle() {
    return this.#live().hitch ? this.#trailer.foldAngle() : 0;
  }

  /** Whether the tractor is free, slow, lined up and within `reach`. */
  canAttach() {
    return this.#live().canAttach();
  }

  /** Hitches it if `canAttach`, and returns whether it did. */
  attach() {
    if (!this.canAttach()) return false;
    must(this.#trailer.attach());
    return true;
  }

  /** Whether it is hitched and slow enough to let go safely. */
  canDetach() {
    return this.#live().canDetach();
  }

  /** Lets go at any speed, lowers the jockey and sets the brake. Returns whether it was hitched. @returns {boolean} */
  detach() {
    const wasHitched = this.attached;
    must(this.#live().detach());
    return wasHitched;
  }

  /** Unhitches it and parks it at a map point. @param {number} x @param {number} z @param {number} [yaw] @param {HeightAt | null} [heightAt] */
  place(x, z, yaw = 0, heightAt = null) {
    this.#core.actors.park(this.#live(), x, z, yaw, heightAt);
  }

  /** Plain data for a game's save file. The Go kit reads it too. @returns {TrailerSave} */
  save() {
    return { ...this.#live().save() };
  }

  /**
   * Puts it where `save` found it. One that was hitched tries to attach for `pendingAttachSteps`
   * updates, counted from when its ground is solid.
   * @param {unknown} state @param {HeightAt | null} [heightAt] With it, a save far from the ground is put back on it.
   * @returns {boolean} False, with nothing changed, when the state is malformed.
   */
  restore(state, heightAt = null) {
    return this.#core.actors.restoreSave(this.#live(), state, heightAt);
  }

  /**
   * Poses the drawn trailer, once a frame.
   * @param {Object3D | null} object
   * @param {readonly (Object3D | null | undefined)[] | null} [wheels] Children of `object`: one for each wheel, or one pivot for the axle.
   * @param {number} [alpha] What `world.step` returned.
   * @returns {void}
   */
  applyPoseTo(object, wheels, alpha = 1) {
    this.#core.drawing.poseTrailer(this.#live(), object, wheels, alpha);
  }

  /** Frees it, unhitching first. A second time does nothing. */
  dispose() {
    must(this.#trailer.actor.close());
  }
}
