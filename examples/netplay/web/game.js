// The simulation. server/game.go is its twin: making a car and stepping must make the same calls there.

/** @import { Input } from './net/protocol.js' */
import { VEHICLE_PRESETS, WheeledVehicle } from 'joltgen/vehicle';
import { createJoltWorld } from 'joltgen/world';
import { FULL } from './net/protocol.js';

/**
 * As in server/level.go.
 * @typedef {object} Level
 * @property {{x: number, z: number, size: number, cells: number, heights: number[]}} ground
 * @property {{preset: keyof typeof VEHICLE_PRESETS, spawn: {x: number, y: number, z: number}, yaw: number}[]} seats
 * @property {{id: number, kind: 'ramp' | 'crate', half: [number, number, number]}[]} boxes
 */

export class Game {
  /** In creation order, which is how a snapshot matches them. @type {{seat: number, vehicle: WheeledVehicle}[]} */
  cars = [];

  /** The first snapshot brings the walls, ramps and crates. @param {Parameters<typeof createJoltWorld>[0]} Jolt @param {Level} level */
  constructor(Jolt, level) {
    this.level = level;
    this.world = createJoltWorld(Jolt);
    this.world.createHeightfieldChunk(level.ground);
  }

  get roster() {
    return this.cars.map(({ seat }) => seat);
  }

  /** Makes the cars match the server's. Their state is wrong until the restore that must follow. @param {number[]} roster */
  setRoster(roster) {
    const firstWrong = this.cars.findIndex(({ seat }, i) => seat !== roster[i]);
    if (firstWrong >= 0) for (const { vehicle } of this.cars.splice(firstWrong)) vehicle.dispose();
    for (const seat of roster.slice(this.cars.length)) {
      const { preset, spawn, yaw } = this.level.seats[seat];
      this.cars.push({ seat, vehicle: new WheeledVehicle(this.world, { ...VEHICLE_PRESETS[preset], spawn, yaw }) });
    }
  }

  /** Runs one tick. @param {Input[]} inputs One for each car, in roster order. */
  step(inputs) {
    this.world.stepOnce((dt) => {
      this.cars.forEach(({ vehicle }, i) => {
        const { throttle, brake, steer, handbrake, reset } = inputs[i];
        if (reset) vehicle.reset();
        vehicle.update(dt, { throttle: throttle / FULL, brake: brake / FULL, steer: steer / FULL, handbrake });
      });
    });
  }

  /** Where each seat's car is. @returns {Map<number, number[]>} */
  positions() {
    return new Map(this.cars.map(({ seat, vehicle }) => [seat, vehicle.pose.position.toArray()]));
  }
}
