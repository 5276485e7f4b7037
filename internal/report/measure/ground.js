// A proving ground: one car on an endless plane, with the tuning that the kit was generated with.

/** @import Jolt from 'jolt-physics' */
/** @import { Outcome } from './manoeuvres.js' */
import { TowHitch, TRAILER_DEFAULTS } from 'joltgen/towing';
import { WheeledVehicle } from 'joltgen/vehicle';
import { createHeightfieldRing, createJoltWorld } from 'joltgen/world';

/** @typedef {NonNullable<Parameters<WheeledVehicle['update']>[1]>} Input */

const CHUNK_SIZE = 512;
const CELLS = 32;
export const DEGREES = 180 / Math.PI;
/** In metres. A shorter car tows only a trailer that is lighter than itself. */
const SHORTEST_TO_TOW = 2.4;
export const SETTLE_SECONDS = 3;
export const KMH = 3.6;

/** Records a curve at 20 points a second. @param {Outcome} out @param {string} name */
export function recorder(out, name) {
  /** @type {[number, number][]} */
  const points = [];
  out.curves[name] = points;
  let next = 0;
  return (/** @type {number} */ time, /** @type {number} */ x, /** @type {number} */ y) => {
    if (time < next) return;
    points.push([x, y]);
    next += 0.05;
  };
}

export class Ground {
  /** @type {string | null} */
  surface = null;
  /** @type {TowHitch | null} */
  trailer = null;

  /** @param {typeof Jolt} module @param {number} [slope] Degrees that the ground falls toward +Z. */
  constructor(module, slope = 0) {
    const middle = CHUNK_SIZE / 2;
    /** @param {number} _x @param {number} z */
    this.heightAt = (_x, z) => (middle - z) * Math.tan(slope / DEGREES);
    this.world = createJoltWorld(module, { heightRange: [-1e5, 1e5], maxBodies: null, workerThreads: 0 });
    const samplesFor = (/** @type {number} */ _cx, /** @type {number} */ cz) => ({
      cells: CELLS,
      heights: Float32Array.from({ length: (CELLS + 1) ** 2 }, (_, i) =>
        this.heightAt(0, (cz + Math.floor(i / (CELLS + 1)) / CELLS) * CHUNK_SIZE),
      ),
    });
    this.ring = createHeightfieldRing(this.world, samplesFor, {
      chunkSize: CHUNK_SIZE,
      radius: 1,
      keepRadius: 2,
      buildsPerFrame: 1,
    });
    this.ring.ensure(middle, middle);
    this.car = new WheeledVehicle(this.world, {
      spawn: { x: middle, y: null, z: middle },
      yaw: 0,
      heightAt: this.heightAt,
    });
  }

  /**
   * Drives for a time, or until `watch` returns true.
   * @param {number} seconds @param {(time: number) => Input} driver @param {(time: number) => boolean | void} [watch]
   */
  drive(seconds, driver, watch) {
    const { world, ring, car } = this;
    const env = { surfaceAt: () => this.surface };
    for (let step = 1; step * world.fixedDt <= seconds + world.fixedDt / 2; step++) {
      const time = step * world.fixedDt;
      ring.update(car.pose.position.x, car.pose.position.z);
      world.pumpRetired();
      world.stepOnce((dt) => {
        car.update(dt, driver(time), env);
        this.trailer?.update(dt);
      });
      if (watch?.(time)) return;
    }
  }

  /** @param {number} seconds */
  idle(seconds) {
    this.drive(seconds, () => ({}));
  }

  /** Sets the car rolling straight ahead, even at a speed that its engine could not reach. @param {number} speed */
  roll(speed) {
    const { world, car } = this;
    const { yaw } = car.pose;
    const velocity = new world.Jolt.Vec3(speed * Math.sin(yaw), 0, speed * Math.cos(yaw));
    world.bodyInterface.SetLinearVelocity(car.bodyId, velocity);
    world.Jolt.destroy(velocity);
    for (let i = 0; i < car.wheelContacts.length; i++)
      car.constraint.GetWheel(i).SetAngularVelocity(speed / car.options.wheelRadius);
  }

  /** The throttle that holds a speed. @param {number} speed */
  cruise(speed) {
    return Math.min(Math.max(speed - this.car.speed, 0), 1);
  }

  /** Degrees from upright. */
  tilt() {
    const { x, z } = this.car.pose.quaternion;
    return Math.acos(Math.max(1 - 2 * (x * x + z * z), -1)) * DEGREES;
  }

  /** Degrees about the car's own forward axis. */
  lean() {
    const { x, y, z, w } = this.car.pose.quaternion;
    return Math.atan2(2 * (x * y + w * z), 1 - 2 * (x * x + z * z)) * DEGREES;
  }

  isTooSmallToTow() {
    const { halfExtents, mass } = this.car.options;
    return 2 * halfExtents[2] < SHORTEST_TO_TOW && mass < TRAILER_DEFAULTS.mass;
  }

  /** How far the collider's lowest point is above the ground. */
  clearance() {
    const { halfExtents, bodyLift, boxes, hulls } = this.car.options;
    const floors = [
      ...(boxes ?? []).map(([, y, , , hy]) => y - hy),
      ...(hulls ?? []).flatMap(({ points }) => points.map(([, y]) => y)),
    ];
    return this.car.pose.position.y + (floors.length > 0 ? Math.min(...floors) : bodyLift - halfExtents[1]);
  }

  /** Whether the trailer is a semi-trailer, and nothing in the tuning makes room for one. */
  lacksFifthWheel() {
    const { boxes, hulls } = this.car.options;
    const { constraint, hitchLocalOnTractor } = TRAILER_DEFAULTS;
    return constraint.type === 'fifthWheel' && !boxes && !hulls && !hitchLocalOnTractor;
  }

  /** Adds the trailer, and returns false if the kit refuses it for being deep in the car. */
  addTrailer() {
    try {
      this.trailer = new TowHitch(this.world, this.car);
      return true;
    } catch (error) {
      // The generator has checked each option, so only the fit is left to be out of range.
      if (error instanceof RangeError) return false;
      throw error;
    }
  }
}
