// Props whose ground goes, and the origin that follows the vehicles.

import assert from 'node:assert/strict';
import { WheeledVehicle } from '../../../out/js/jolt-vehicle.js';
import { createHeightfieldRing } from '../../../out/js/jolt-world.js';
import { CRATE, near, sample, worldTest, Yard } from './scene.js';

function run(world, steps, before) {
  for (let i = 0; i < steps; i++) world.stepOnce(before);
}

worldTest('a sleeping stack falls when its shelf goes, and its neighbour sleeps on', (world) => {
  world.createStaticBox({ y: -1, hx: 50, hy: 1, hz: 50 });
  const shelf = world.createStaticBox({ y: 0.9, hx: 2, hy: 0.1, hz: 2 });
  const stack = [1.5, 2.5].map((y) => world.createDynamicBox({ ...CRATE, y }));
  const neighbour = world.createDynamicBox({ ...CRATE, x: 3, y: 0.5 });
  world.removeBody(shelf);
  assert.ok(!neighbour.IsActive());
  run(world, 90);
  near(world.bodyPose(stack[1]).position.y, 1.5, 0.05);
});

worldTest('a prop waits over a missing chunk, and falls when the chunk comes', (world) => {
  const ring = createHeightfieldRing(world, (cx, cz) => sample(() => 0, cx, cz, 64, 4), { chunkSize: 64 });
  const crate = world.createDynamicBox({ ...CRATE, x: 9, y: 2, z: 9, activate: true });
  run(world, 30);
  assert.equal(world.bodyPose(crate).position.y, 2);
  ring.ensure(9, 9);
  run(world, 90);
  near(world.bodyPose(crate).position.y, 0.5, 0.05);
});

worldTest('the origin follows a far vehicle, and bodyPose stays on the map', (world) => {
  world.createStaticBox({ x: 50000, y: -1, hx: 99, hy: 1, hz: 99 });
  const crate = world.createDynamicBox({ ...CRATE, x: 50009, y: 0.5 });
  const car = new WheeledVehicle(world, { spawn: { x: 50000 } });
  run(world, 1, (dt) => car.update(dt));
  assert.deepEqual(world.origin.toArray(), [49920, 0, 0]);
  near(world.bodyPose(crate).position, { x: 50009, y: 0.5, z: 0 });
  assert.throws(() => world.bodyPose(null), /bodyPose.body/);
});

worldTest('the origin stays once the game has set it', (world) => {
  const yard = new Yard(world, { spawn: { x: 50000 } });
  world.shiftOrigin(0, 0);
  yard.drive(20);
  assert.equal(world.origin.x, 0);
});

worldTest('a blended body pose runs from the start of the last step to its end', (world) => {
  const body = world.createDynamicShape(world.compoundShape([[1, 0, 0, 0.5, 0.5, 0.5]], []), { mass: 5 });
  world.setBodyVelocity(body, [30, 0, 0], [0, 3, 0]);
  const before = world.bodyPose(body);
  world.stepOnce();
  const [start, end] = [0, 1].map((alpha) => world.blendedBodyPose(body, alpha));
  near(start.position.distanceTo(before.position), 0, 1e-3);
  near(start.yaw, before.yaw, 1e-3);
  assert.deepEqual(end, world.bodyPose(body));
});
