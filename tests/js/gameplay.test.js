// Shapes, poses and joints, as a game may use them beyond the manual's examples.

import assert from 'node:assert/strict';
import { test } from 'node:test';
import initJolt from 'jolt-physics/wasm-compat';
import { createJoltWorld } from '../../out/js/jolt-world.js';

const Jolt = await initJolt();

function newWorld(t) {
  const world = createJoltWorld(Jolt);
  t.after(() => world.dispose());
  return world;
}

test('a shape outlives the world that made it, and is in the snapshots of another', (t) => {
  const first = createJoltWorld(Jolt);
  const ball = first.sphereShape(2);
  first.dispose();
  const [world, loaded] = [newWorld(t), newWorld(t)];
  world.createDynamicShape(ball, { position: [0, 3, 0], mass: 1 });
  loaded.restore(world.snapshot());
  assert.equal(loaded.castRay([0, 9, 0], [0, -1, 0], 8).distance, 4);
});

test('a pose without a position is refused as that', (t) => {
  const world = newWorld(t);
  const shape = world.sphereShape(1);
  const body = world.createKinematicShape(shape, {});
  assert.throws(() => world.moveBody(body, { rotation: [0, 0, 0, 1] }), /moveBody.pose .* with a position/);
  assert.throws(() => world.teleportBody(body, [1, 2, 3]), /teleportBody.pose .* with a position/);
  assert.throws(() => world.overlapShape(shape, { x: 1, y: 2, z: 3 }), /overlapShape.pose .* with a position/);
});

test('a door that opens by half a turn says so, and shuts again', (t) => {
  const world = newWorld(t);
  for (const side of [1, -1]) {
    const a = world.createDynamicBox({ x: 5 * side, y: 3, hx: 0.5, hy: 0.5, hz: 0.5, mass: 10 });
    const door = world.createJoint({ type: 'hinge', a, axis: [0, 1, 0], [side > 0 ? 'min' : 'max']: 0 });
    for (const [motor, want] of [
      [{ speed: 3 * side }, Math.PI * side],
      [{ speed: 3, target: 0 }, 0],
    ]) {
      door.setMotor({ ...motor, maxForce: 500 });
      for (let step = 0; step < 150; step++) world.stepOnce();
      assert.ok(Math.abs(door.position - want) < 0.01, `it is at ${door.position}, want ${want}`);
    }
  }
});

/** 50 kg that hang on a winch with 10 m of rope. `settle` returns the longest that the rope got. */
function hangOnWinch(t, motor) {
  const world = newWorld(t);
  const a = world.createDynamicShape(world.sphereShape(0.4), { mass: 50 });
  const rope = world.createJoint({ type: 'distance', a, pointB: [0, 5, 0], min: 1, max: 10, motor });
  const settle = () => Math.max(...Array.from({ length: 480 }, () => world.stepOnce() ?? rope.position));
  return { rope, settle };
}

test('a winch that is too weak holds at the end of its rope, until it is strong enough', (t) => {
  const { rope, settle } = hangOnWinch(t, { maxForce: 10 });
  assert.ok(settle() < 10.5 && Math.abs(rope.position - 10.2) < 0.01, `${rope.position} m`);
  rope.setMotor({ maxForce: 5000, speed: 2, target: 2 });
  settle();
  assert.ok(Math.abs(rope.position - 2) < 0.05, `${rope.position} m`);
});

test('a winch with its motor off runs out', (t) => {
  const { rope, settle } = hangOnWinch(t, { maxForce: 5000, speed: 1, target: 2 });
  settle();
  rope.setMotor(null);
  settle();
  assert.ok(Math.abs(rope.position - 10) < 0.01, `${rope.position} m`);
});
