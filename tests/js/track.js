// A proving ground for tests that drive far. It uses Jolt's release build, which is many times faster.

import assert from 'node:assert/strict';
import { WheeledVehicle } from '../../out/js/jolt-vehicle.js';
import { createJoltWorld } from '../../out/js/jolt-world.js';
import { loadJolt } from './jolt.js';

const { Jolt } = await loadJolt('release');

export const DEG = Math.PI / 180;
export const G = 9.81;

export function within(what, got, wanted, share) {
  assert.ok(
    Math.abs(got - wanted) <= Math.abs(wanted) * share,
    `${what} is ${got}, want ${wanted} within ${share * 100} %`,
  );
}

export function between(what, got, low, high) {
  assert.ok(got >= low && got <= high, `${what} is ${got}, want ${low} to ${high}`);
}

/** A heightfield of `size` metres around the map's zero. */
export function terrain(world, { heightAt = () => 0, size = 2000, cells = 64, ...rest } = {}) {
  const at = (n) => (n / cells - 0.5) * size;
  const heights = Float32Array.from({ length: (cells + 1) ** 2 }, (_, n) =>
    heightAt(at(n % (cells + 1)), at(Math.floor(n / (cells + 1)))),
  );
  return world.createHeightfieldChunk({ x: -size / 2, z: -size / 2, size, cells, heights, ...rest });
}

export class Track {
  env = {};
  trailer = null;

  constructor(world, options) {
    this.world = world;
    this.car = new WheeledVehicle(world, options);
  }

  /** Drives until the time is up or `isDone` says so, and returns the time. `input` may be a function. */
  drive(seconds, input = {}, isDone = () => false) {
    const { world, car, env } = this;
    const update = (dt) => {
      car.update(dt, typeof input === 'function' ? input() : input, env);
      this.trailer?.update(dt);
    };
    let steps = 0;
    while (steps < Math.round(seconds / world.fixedDt)) {
      world.stepOnce(update);
      steps++;
      if (isDone()) break;
    }
    return steps * world.fixedDt;
  }

  /** The time to a speed in m/s, at full throttle. */
  reach(speed) {
    const time = this.drive(120, { throttle: 1 }, () => this.car.speed >= speed);
    assert.ok(this.car.speed >= speed, `it reached only ${this.car.speed} of ${speed} m/s`);
    return time;
  }

  /** The distance to a standstill. */
  stop(input = { brake: 1 }) {
    const from = this.car.pose.position;
    this.drive(120, input, () => this.car.speed < 0.1);
    return this.car.pose.position.distanceTo(from);
  }

  /** The throttle that holds about this speed. */
  cruise(speed) {
    return Math.max(0.05, Math.min((speed - this.car.speed) * 0.8 + 0.1, 1));
  }
}

/** Gives `use` a car that has stood for `settle` seconds on its own ground, and returns the result. */
export function onTrack(options, use, { rate = 60, ground = terrain, settle = 2 } = {}) {
  const world = createJoltWorld(Jolt, { fixedDt: 1 / rate });
  try {
    ground(world);
    const track = new Track(world, options);
    track.drive(settle);
    return use(track);
  } finally {
    world.dispose();
  }
}
