// A game's loop, written with the kit's first names alone, on each build of Jolt.

import assert from 'node:assert/strict';
import { test } from 'node:test';
import * as THREE from 'three/webgpu';
import { TowHitch, TRAILER_DEFAULTS } from '../../out/js/jolt-towing.js';
import { SURFACES, VEHICLE_DEFAULTS, WheeledVehicle } from '../../out/js/jolt-vehicle.js';
import { createHeightfieldRing, createJoltWorld, RING_DEFAULTS, WORLD_DEFAULTS } from '../../out/js/jolt-world.js';
import { loadJolt } from './jolt.js';

const CELLS = 64;
const heightAt = (x, z) => Math.sin(x / 30) + Math.sin(z / 40);

function samples(cx, cz) {
  const heights = new Float32Array((CELLS + 1) ** 2);
  for (let j = 0; j <= CELLS; j++) {
    for (let i = 0; i <= CELLS; i++) heights[j * (CELLS + 1) + i] = heightAt(cx * 256 + i * 4, cz * 256 + j * 4);
  }
  return { heights, cells: CELLS };
}

function play(Jolt, options) {
  const world = createJoltWorld(Jolt, { ...WORLD_DEFAULTS, ...options });
  const ring = createHeightfieldRing(world, samples, { ...RING_DEFAULTS, chunkSize: 256 });
  ring.ensure(0, 0);
  const car = new WheeledVehicle(world, { ...VEHICLE_DEFAULTS, surfaces: SURFACES, spawn: { x: 0, z: 0 }, heightAt });
  const tow = new TowHitch(world, car, { ...TRAILER_DEFAULTS, mass: 300 });
  tow.place(0, -5, 0, heightAt);

  const [chassis, shell, trailer, axle, ...wheels] = Array.from({ length: 8 }, () => new THREE.Group());
  const fit = car.modelTransform(0.84, 0.24);
  shell.scale.setScalar(fit.scale);
  shell.position.copy(fit.position);
  chassis.add(shell);
  trailer.add(axle);
  const env = { heightAt, surfaceAt: () => 'gravel', waterLevelAt: () => null, groundContact: true, wetness: 0 };
  const run = (frames, keys) => {
    for (let frame = 0; frame < frames; frame++) {
      const { x, z } = car.pose.position;
      ring.update(x, z);
      env.groundContact = ring.ensure(x, z);
      world.pumpRetired();
      world.pumpMeshQueue(1);
      const input = { throttle: keys.w ? 1 : 0, brake: keys.s ? 1 : 0, steer: keys.d ? 1 : 0, handbrake: keys.space };
      const alpha = world.step(frame % 2 ? 1 / 144 : 1 / 40, (dt) => {
        car.update(dt, input, env);
        tow.update(dt, { groundSolidAt: (x, z) => ring.has(x, z) });
      });
      car.applyPoseTo(chassis, wheels, alpha);
      tow.applyPoseTo(trailer, [axle], alpha);
    }
  };
  const toggle = () => (tow.attached ? tow.canDetach() && tow.detach() : tow.attach());

  run(90, {});
  assert.ok(toggle() && car.towing);
  run(240, { w: true });
  assert.ok(car.speedKmh > 40 && car.fwdSpeed > 11 && !car.airborne && !car.inWater && !toggle());
  assert.ok(car.renderFwd.z > 0.99 && Math.abs(chassis.position.distanceTo(trailer.position) - 5) < 0.3);
  assert.ok(
    Math.abs(shell.getWorldPosition(new THREE.Vector3()).y - heightAt(chassis.position.x, chassis.position.z)) < 0.2,
  );
  run(10, { s: true, d: true });
  assert.ok(car.braking && !car.reversing);
  run(200, { s: true });
  assert.ok(car.speed < 0.1 && toggle() && !tow.attached);
  assert.ok(car.wheelContacts.every(({ grounded, surface }) => grounded && surface === 'gravel'));
  const end = [...chassis.position, tow.x, tow.z];
  for (const part of [tow, car, ring, world]) part.dispose();
  return end;
}

test('a game plays the same on the release, debug and multithread builds', async (t) => {
  const warn = t.mock.method(console, 'warn');
  const ends = [];
  for (const [build, options] of [['release'], ['debug'], ['multithread'], ['multithread', { workerThreads: 1 }]]) {
    const { Jolt, printed } = await loadJolt(build);
    ends.push(play(Jolt, options));
    assert.deepEqual(printed, [], build);
    assert.deepEqual(ends.at(-1), ends[0], build);
  }
  assert.equal(warn.mock.callCount(), 0);
});
