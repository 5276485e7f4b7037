// Restores the snapshot on stdin, and drives on over streamed ground. It prints the hash after each half second.
// tests/driving/streaming_test.go does the same in Go.
// Usage: node streaming.js COUNT

import assert from 'node:assert/strict';
import { buffer } from 'node:stream/consumers';
import { createHeightfieldRing, createJoltWorld } from '../../out/js/jolt-world.js';
import { loadJolt } from './jolt.js';

const SIZE = 40;
const CELLS = 130;

const { Jolt, printed } = await loadJolt('debug');
const freeMemory = () => Jolt.JoltInterface.prototype.sGetFreeMemory();
createJoltWorld(Jolt).dispose();
const free = freeMemory();
const world = createJoltWorld(Jolt);
const heights = new Float32Array((CELLS + 1) ** 2);
const wave = (chunk, cell, length) => Math.abs((Math.abs((chunk + cell / CELLS) * SIZE) % length) - length / 2) / 16;
const samplesFor = (cx, cz) => {
  for (let i = 0; i < heights.length; i++) {
    heights[i] = wave(cx, i % (CELLS + 1), 16) + wave(cz, Math.floor(i / (CELLS + 1)), 32);
  }
  return { cells: CELLS, heights };
};
const ring = createHeightfieldRing(world, samplesFor, { chunkSize: SIZE });
world.restore(await buffer(process.stdin));
const [car] = world.vehicles;
const hashes = Array.from({ length: Number(process.argv[2]) }, () => {
  for (let step = 0; step < 30; step++) {
    const { x, z } = car.pose.position;
    ring.update(x, z);
    world.pumpRetired();
    world.stepOnce((dt) => car.update(dt, { throttle: 0.6 }));
  }
  return world.stateHash();
});
world.dispose();
assert.deepEqual(printed, []);
assert.ok(free - freeMemory() < 4096, `${free - freeMemory()} bytes were not freed`);
console.log(JSON.stringify(hashes));
