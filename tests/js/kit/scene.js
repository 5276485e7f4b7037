// What the JS kit's tests share. They run on Jolt's debug build.

import assert from 'node:assert/strict';
import { test } from 'node:test';
import { createJoltWorld } from '../../../out/js/jolt-world.js';
import { loadJolt } from '../jolt.js';

export { Yard } from '../yard.js';

export const { Jolt, printed, freeBytes } = await loadJolt('debug');

export const DT = 1 / 60;
export const DOWN = { x: 0, y: -1, z: 0 };
export const CRATE = { hx: 0.5, hy: 0.5, hz: 0.5, mass: 20 };
export const RAMP = { positions: [-2, 0, -2, -2, 1, 2, 2, 1, 2, 2, 0, -2], indices: [0, 1, 2, 0, 2, 3] };

export function near(got, want, tolerance = 1e-5) {
  const gap = typeof got === 'number' ? Math.abs(got - want) : got.distanceTo(want);
  assert.ok(gap <= tolerance, `got ${JSON.stringify(got)}, want ${JSON.stringify(want)} within ${tolerance}`);
}

export function sample(height, cx, cz, size, cells) {
  const heights = Float32Array.from({ length: (cells + 1) ** 2 }, (_, n) =>
    height((cx + (n % (cells + 1)) / cells) * size, (cz + Math.floor(n / (cells + 1)) / cells) * size),
  );
  return { cells, heights };
}

export const idOf = (body) => body.GetID().GetIndexAndSequenceNumber();
export const bodyCount = (world) => world.physicsSystem.GetNumBodies();

export const addGround = (world) => world.createStaticBox({ y: -1, hx: 300, hy: 1, hz: 300 });

/** Steps with every vehicle, trailer and character updated. */
export function run(world, steps, input = {}) {
  for (let step = 0; step < steps; step++) {
    world.stepOnce((dt) => {
      for (const car of world.vehicles) car.update(dt, input);
      for (const trailer of world.trailers) trailer.update(dt);
      for (const character of world.characters) character.update(dt, {});
    });
  }
}

/** A test with a world of its own. It fails on an assert, a leaked byte, or a warning that it did not take. */
export function worldTest(name, ...rest) {
  const [body, options] = rest.reverse();
  test(name, async (t) => {
    const warnings = [];
    printed.length = 0;
    t.mock.method(console, 'warn', (message) => warnings.push(message));
    const before = freeBytes();
    const world = createJoltWorld(Jolt, { maxBodyPairs: 1024, maxContactConstraints: 1024, ...options });
    try {
      await body(world, () => warnings.splice(0));
    } finally {
      world.dispose();
    }
    assert.deepEqual(printed.splice(0), []);
    assert.deepEqual(warnings, []);
    assert.equal(before - freeBytes(), 0, 'bytes leaked');
  });
}
