// The JS twin of soak_test.go. Both run in full when SOAK is set.

import assert from 'node:assert/strict';
import { test } from 'node:test';
import { setFlagsFromString } from 'node:v8';
import { runInNewContext } from 'node:vm';
import { TowHitch } from '../../out/js/jolt-towing.js';
import { WheeledVehicle } from '../../out/js/jolt-vehicle.js';
import { createHeightfieldRing, createJoltWorld } from '../../out/js/jolt-world.js';
import { loadJolt } from '../js/jolt.js';

setFlagsFromString('--expose-gc');
const collectGarbage = runInNewContext('gc');
const { Jolt, freeBytes } = await loadJolt('release');

const CHUNK_SIZE = 128;
const CELLS = 32;
const LANE = (CHUNK_SIZE * 3) / 4;

const length = (short, full) => (process.env.SOAK ? full : short);
const heightAt = (x, z) => Math.sin((x * 2 * Math.PI) / CHUNK_SIZE) + Math.sin((z * 2 * Math.PI) / CHUNK_SIZE);
const heights = Float32Array.from({ length: (CELLS + 1) ** 2 }, (_, n) =>
  heightAt(((n % (CELLS + 1)) * CHUNK_SIZE) / CELLS, (Math.floor(n / (CELLS + 1)) * CHUNK_SIZE) / CELLS),
);

/** Tows along +Z through scenery that comes and goes. */
class Trip {
  world = createJoltWorld(Jolt, { collisionEvents: true, boxCacheMax: 2, meshCacheMax: 2 });
  ring = createHeightfieldRing(this.world, () => ({ cells: CELLS, heights }), { chunkSize: CHUNK_SIZE });
  car = new WheeledVehicle(this.world, { heightAt, spawn: { x: LANE } });
  trailer = new TowHitch(this.world, this.car);
  scenery = [];
  chunks = 0;

  constructor() {
    this.trailer.attach();
  }

  /** Retires the last chunk's scenery, and gives the next some of sizes never seen before. */
  async dress(z) {
    const { world } = this;
    for (const body of this.scenery) world.retireBody(body);
    const { x } = this.car.pose.position;
    const size = 0.5 + z / 1e6;
    const post = { x: x - 9, z, hx: size, hy: 3, hz: size };
    const ramp = world.createStaticMeshQueued({
      key: z,
      x: x - 20,
      z,
      positions: [0, 0, 0, 0, 1, 2, 2, 1, 2],
      indices: [0, 1, 2],
    });
    world.pumpMeshQueue(1);
    this.scenery = [
      await ramp,
      world.createDynamicBox({ x: x + 9, y: 3, z, hx: size, hy: size, hz: size, mass: 20, activate: true }),
      world.createTrigger({ x, z, hx: 9, hy: 9, hz: size }),
      world.createStaticCompound([post, post], 0, z),
    ];
  }

  frame() {
    const { world, ring, car, trailer } = this;
    const { position, yaw } = car.pose;
    ring.update(position.x, position.z);
    world.pumpRetired(64);
    const input = { throttle: 1, steer: yaw + (position.x - LANE) / 100 };
    world.stepOnce((dt) => {
      car.update(dt, input, { groundContact: ring.has(position.x, position.z) });
      trailer.update(dt, { groundSolidAt: ring.has });
    });
  }

  async crossChunk() {
    const start = this.chunks++ * CHUNK_SIZE;
    this.world.shiftOrigin(0, start);
    await this.dress(start + CHUNK_SIZE / 2);
    for (let frames = 0; this.car.pose.position.z < start + CHUNK_SIZE; frames++) {
      this.frame();
      if (frames > 900 || !this.car.towing) assert.fail(`the tow ended at ${this.car.pose.position.toArray()}`);
    }
  }
}

/** Runs the rounds, and compares the last quarter's peak with the second's. */
async function assertLevel(t, rounds, round) {
  const heaps = { wasm: { used: [], slack: 4096 }, JS: { used: [], slack: 2 ** 20 } };
  const stride = Math.ceil(rounds / 40);
  for (let i = 0; i < rounds; i++) {
    await round();
    heaps.wasm.used.push(Jolt.HEAPU8.length - freeBytes());
    if (i % stride > 0) continue;
    collectGarbage();
    heaps.JS.used.push(process.memoryUsage().heapUsed);
  }
  for (const [name, { used, slack }] of Object.entries(heaps)) {
    const peak = (quarter) => Math.max(...used.slice((used.length * quarter) / 4, (used.length * (quarter + 1)) / 4));
    const growth = peak(3) - peak(1);
    t.diagnostic(`${rounds} rounds: the ${name} heap holds ${used.at(-1)} bytes, and grew by ${growth}`);
    assert.ok(growth <= slack, `the ${name} heap grew by ${growth} bytes`);
  }
}

test('a long tow keeps memory level', async (t) => {
  const trip = new Trip();
  await assertLevel(t, Math.ceil(length(2_000, 100_000) / CHUNK_SIZE), () => trip.crossChunk());
  trip.world.dispose();
});

test('reloads keep memory level', async (t) => {
  const atStart = freeBytes();
  await assertLevel(t, length(12, 100), async () => {
    const trip = new Trip();
    await trip.dress(10);
    for (let frame = 0; frame < 30; frame++) trip.frame();
    trip.world.dispose();
  });
  assert.equal(freeBytes(), atStart);
});
