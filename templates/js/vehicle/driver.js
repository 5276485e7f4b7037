// One vehicle's step: senses the rig, lets the handling decide, and tells Jolt.

/** @import { HeightAt, WheeledRig } from '../shared/callbacks.js' */
/** @import { Point } from '../shared/math.js' */
/** @import { Input } from '#spec/Input' */
/** @import { VehicleConfig } from '#spec/vehicle' */
/** @import { VehicleLatches } from '#spec/VehicleLatches' */
import { isHeight } from '../shared/callbacks.js';
import { clamp, forwardX, forwardZ, yawOf, yawRotation } from '../shared/math.js';
import { standHeight } from './chassis.js';
import { assist, engineBrake, govern, pedals, Scratch, steer } from './handling.js';
import { readInput } from './input.js';

/**
 * The vehicle's surroundings. Callbacks get map coordinates.
 * @typedef {object} VehicleEnv
 * @property {((x: number, z: number) => string | null | undefined) | null} [surfaceAt] The surface at a point. A body's own surface comes first.
 * @property {((x: number, z: number) => number | null | undefined) | null} [waterLevelAt] The water's height, or null where there is none.
 * @property {HeightAt | null} [heightAt] Takes the place of the option.
 * @property {boolean} [groundContact] False while the collider under the vehicle is missing. It then hangs still over `heightAt`.
 * @property {number} [wetness] From 0, dry, to 1.
 */

const DOWN = [0, -1, 0];

/** A world's updates never overlap, so its vehicles share one, which then stays in the cache. @type {WeakMap<object, Scratch>} */
const SCRATCH_BY_WORLD = new WeakMap();

export class Driver {
  /** The steering one step ago, for the drawn blend. */
  previousSteer = 0;
  #scratch;
  #rig;
  #options;
  #latches;

  /** @param {WheeledRig} rig @param {VehicleConfig} options @param {VehicleLatches} latches @param {HeightAt | null} heightAt */
  constructor(rig, options, latches, heightAt) {
    this.#rig = rig;
    this.#options = options;
    this.#latches = latches;
    this.#scratch = SCRATCH_BY_WORLD.get(rig.core) ?? new Scratch();
    SCRATCH_BY_WORLD.set(rig.core, this.#scratch);
    /** The last one given, which `reset` and `flip` use too. @type {HeightAt | null} */
    this.heightAt = heightAt;
  }

  /** @param {number} dt @param {Input} input @param {VehicleEnv} env */
  update(dt, input, env) {
    const rig = this.#rig;
    const o = this.#options;
    const latches = this.#latches;
    const s = this.#scratch;
    const usableDt = rig.usableDt(dt);
    s.dt = usableDt;
    readInput(rig.core, input, s.input);
    if (typeof env.heightAt === 'function') this.heightAt = env.heightAt;
    this.previousSteer = latches.steer;

    if (env.groundContact === false) {
      this.#holdOverGround();
      return;
    }
    if (latches.held) rig.wake();
    latches.held = false;
    const wasAwake = rig.senseIfAwake();
    this.#measure(wasAwake);

    steer(o, latches, s);
    this.#readWater(env);
    pedals(o, latches, s);
    if (!wasAwake) {
      // Waking only on demand is what lets a parked car cost nothing.
      if (!s.driving && s.depth <= 0) return;
      rig.wake();
      this.#measure(rig.senseIfAwake());
    }
    rig.updateGrip(env, s.input.handbrake);
    govern(o, latches, s);
    engineBrake(o, rig.wheelCount, s);
    rig.core.direct.setDriverInput(rig.controllerAddress, s.forward, latches.steer, s.brake, s.input.handbrake ? 1 : 0);
    this.#setGravity();
    s.handbrakeGrip = s.input.handbrake ? this.#handbrakeGrip() : 0;
    assist(o, s);
    const isPinned = latches.holding && s.speed < o.parkPinSpeed && s.depth <= 0 && !s.isCarried && rig.isStanding();
    this.#push(isPinned);
    rig.finishUpdate(usableDt);
    this.#settle(isPinned);
  }

  /** Works out the speeds from what the rig sensed. @param {boolean} isAwake */
  #measure(isAwake) {
    if (isAwake) {
      this.#latches.airborne = this.#rig.groundedCount === 0;
      if (this.#latches.airborne) this.#catchFall();
    }
    const { sensed } = this.#rig;
    const s = this.#scratch;
    s.isCarried = this.#rig.senseDeck(this.#options.sleepSpeed);
    const vx = sensed.vx - this.#rig.deckVx;
    const vz = sensed.vz - this.#rig.deckVz;
    s.speed = Math.sqrt(vx * vx + vz * vz);
    s.verticalSpeed = sensed.vy;
    const x = forwardX(sensed);
    const z = forwardZ(sensed);
    const length = Math.sqrt(x * x + z * z);
    this.#latches.fwdSpeed = length > 0 ? (vx * x + vz * z) / length : 0;
  }

  /** `heightAt` under the vehicle, or null when there is none or its answer is bad. */
  #terrainHeight() {
    if (!this.heightAt) return null;
    const { sensed, core } = this.#rig;
    const height = this.heightAt(sensed.x, sensed.z);
    if (isHeight(height)) return height;
    core.warnOnce('heightAt', `heightAt gave ${height}, which is ignored`);
    return null;
  }

  /** The height of the nearest collider under a point, or null. @param {Point} point */
  floorUnder(point) {
    const { core, bodyId } = this.#rig;
    return core.rays.cast(point, DOWN, core.options.maxRayLength, bodyId)?.point.y ?? null;
  }

  /** The fell-through net. A tunnel is under `heightAt` too, but it has a floor. */
  #catchFall() {
    const rig = this.#rig;
    const o = this.#options;
    const ground = this.#terrainHeight();
    if (ground === null || rig.sensed.y >= ground - o.fallThrough || this.floorUnder(rig.sensed) !== null) return;
    const position = [rig.sensed.x, ground + o.restHeight + o.reseatClearance, rig.sensed.z];
    if (rig.isInReach(position)) this.place(position, yawRotation(yawOf(rig.sensed)));
  }

  #holdOverGround() {
    const rig = this.#rig;
    rig.sense();
    const ground = this.#terrainHeight();
    this.hold(ground === null ? rig.sensed.y : ground + standHeight(this.#options));
  }

  /** @param {number} y */
  hold(y) {
    this.#rig.hold(y);
    Object.assign(this.#latches, {
      held: true,
      calmTime: 0,
      fwdSpeed: 0,
      airborne: false,
      braking: false,
      reversing: false,
    });
  }

  /** @param {readonly number[]} position @param {readonly number[]} rotation */
  place(position, rotation) {
    this.#rig.place(position, rotation);
    Object.assign(this.#latches, { steer: 0, calmTime: 0, fwdSpeed: 0 });
    this.previousSteer = 0;
  }

  /** Water counts from where it reaches the tyres, so a bridge over it is dry. @param {VehicleEnv} env */
  #readWater(env) {
    const { sensed, core } = this.#rig;
    const o = this.#options;
    const s = this.#scratch;
    const level = typeof env.waterLevelAt === 'function' ? env.waterLevelAt(sensed.x, sensed.z) : null;
    s.depth = 0;
    s.wading = 0;
    if (isHeight(level)) {
      const overTyres = level - (sensed.y - standHeight(o));
      s.depth = level + o.waterFloatOffset - sensed.y;
      s.wading = s.depth > 0 ? 1 : overTyres > 0 ? overTyres / (overTyres - s.depth) : 0;
    } else if (level != null && level !== Number.NEGATIVE_INFINITY) {
      core.warnOnce('waterLevelAt', `waterLevelAt gave ${level}, which counts as no water`);
    }
    this.#latches.inWater = s.wading > 0;
  }

  #setGravity() {
    const latches = this.#latches;
    const factor = latches.airborne && !latches.inWater ? this.#options.airGravity : 1;
    if (factor === latches.gravityFactor) return;
    latches.gravityFactor = factor;
    this.#rig.core.bodyInterface.SetGravityFactor(this.#rig.bodyId, factor);
  }

  #handbrakeGrip() {
    let sum = 0;
    let count = 0;
    for (const wheel of this.#rig.wheels) {
      if (!wheel.plan.handbrake) continue;
      count++;
      // Jolt grips by the square root of the tyre's friction.
      if (wheel.grounded) sum += Math.sqrt(wheel.long);
    }
    return count > 0 ? Math.min(sum / count, 1) : 0;
  }

  /** @param {boolean} isPinned */
  #push(isPinned) {
    const s = this.#scratch;
    if (!isPinned && s.lift === 0 && s.slowing === 0) return;
    const { deckVx, deckVz, sensed } = this.#rig;
    const { vx, vy, vz } = sensed;
    const kept = isPinned || s.speed === 0 ? 0 : clamp(1 - (s.slowing * s.dt) / s.speed, 0, 1);
    // The pin leaves the vertical speed alone: a clamp there is a ratchet that sinks the springs.
    this.#rig.setVelocity(deckVx + (vx - deckVx) * kept, vy + s.lift * s.dt, deckVz + (vz - deckVz) * kept);
  }

  /** Sleeps once it has been calm for a while, so that it does not freeze in mid-rebound. @param {boolean} isPinned */
  #settle(isPinned) {
    const rig = this.#rig;
    const o = this.#options;
    const latches = this.#latches;
    // While it drives, the call below would change nothing, and its arguments would be garbage.
    if (!isPinned && latches.restTime === 0 && latches.calmTime === 0) return;
    const isLeftToJolt = rig.leaveSleepToJolt(latches, isPinned, this.#scratch.dt, o.restlessTime);
    if (isLeftToJolt || !isPinned || !rig.isCalm(o.sleepSpeed, o.sleepSpin)) {
      latches.calmTime = 0;
    } else if (latches.calmTime > o.settleTime && (rig.partner?.coupling?.isSettled() ?? true)) {
      latches.calmTime = 0;
      rig.sleep();
    } else {
      latches.calmTime += this.#scratch.dt;
    }
  }
}
