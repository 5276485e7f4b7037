// Plays the ferry example as a person would: it watches the game, and yields the input for each step.

import { timetable } from '../../examples/ferry/harbour.js';
import { BRIDGES, FLAG, SLIPWAY } from '../../examples/ferry/level.js';

export function* wait(steps, input = {}) {
  for (let i = 0; i < steps; i++) yield input;
}

export function* walkTo(game, x, z, within = 0.3) {
  for (;;) {
    const at = game.player.pose.position;
    const distance = Math.hypot(x - at.x, z - at.z);
    if (distance < within) return yield* wait(15);
    yield { walk: { x: (x - at.x) / distance, z: (z - at.z) / distance } };
  }
}

/** Follows the road's middle to `z`, and stops there. */
function* driveTo(game, z, speed = 7) {
  const { vehicle } = game.player;
  const way = Math.sign(z - vehicle.pose.position.z);
  for (;;) {
    const { position, yaw } = vehicle.pose;
    if (way * (z - position.z) < vehicle.fwdSpeed ** 2 / 12) break;
    const error = yaw - Math.atan2(-position.x, 5 * way);
    yield { throttle: vehicle.fwdSpeed < speed ? 1 : 0, steer: 2 * Math.atan2(Math.sin(error), Math.cos(error)) };
  }
  while (vehicle.fwdSpeed > 0.1) yield { brake: 1 };
}

function* waitForBridge(game, quay) {
  const isFresh = () => timetable(game.world.stepCount / 60).leavesIn > 6;
  while (game.joint(BRIDGES[quay].tag).position > 0.05 || !isFresh()) yield {};
}

export function* loadCrates(game) {
  yield* walkTo(game, 2, -7);
  for (const crate of game.crates) {
    const { x, z } = game.where(crate);
    yield* walkTo(game, x, z, 1.2);
    yield { press: 'use' };
    yield* walkTo(game, 2, -6.5);
    yield { press: 'use' };
    yield* wait(70);
  }
  yield { press: 'door' };
}

export function* playThrough(game) {
  yield* loadCrates(game);
  yield* driveTo(game, 15);
  yield* waitForBridge(game, 0);
  yield* driveTo(game, 35);
  yield* waitForBridge(game, 1);
  yield* driveTo(game, SLIPWAY.z - 11);
  yield { press: 'use' };
  while (game.stage < 5) yield {};
  yield { press: 'door' };
  yield* walkTo(game, 5, 106);
  yield { press: 'door' };
  yield* driveTo(game, 84);
  yield* waitForBridge(game, 1);
  yield* driveTo(game, 65);
  yield* waitForBridge(game, 0);
  yield* driveTo(game, FLAG.z);
  yield* wait(2);
}
