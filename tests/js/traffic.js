// Restores the snapshot on stdin into an empty world, and drives on. It prints the hash after each second, and its
// last snapshot. tests/driving/traffic_test.go does the same in Go.
// Usage: node traffic.js DRIVER_OPTIONS SECONDS

import assert from 'node:assert/strict';
import { buffer } from 'node:stream/consumers';
import { createDriver, createJoltWorld } from '../../out/js/jolt-world.js';
import { loadJolt } from './jolt.js';

const { Jolt, printed } = await loadJolt('debug');
const world = createJoltWorld(Jolt);
const driver = createDriver(world, JSON.parse(process.argv[2]));
world.restore(await buffer(process.stdin));
const update = (dt) => {
  for (const car of world.vehicles) {
    if (world.stepCount % 100 === 0) car.setDetail((world.stepCount / 100 + car.id) % 3 ? 'light' : 'full');
    car.update(dt, driver.inputFor(car));
  }
};
const hashes = Array.from({ length: Number(process.argv[3]) }, () => {
  for (let step = 0; step < 60; step++) world.stepOnce(update);
  return world.stateHash();
});
assert.deepEqual(printed, []);
console.log(JSON.stringify({ hashes, snapshot: Buffer.from(world.snapshot()).toString('base64') }));
