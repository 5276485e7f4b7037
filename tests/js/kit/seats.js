// Where a character starts, and gets in and out.

import assert from 'node:assert/strict';
import { WheeledVehicle } from '../../../out/js/jolt-vehicle.js';
import { Character } from '../../../out/js/jolt-world.js';
import { addGround, near, run, worldTest } from './scene.js';

function addRail(world, x) {
  addGround(world);
  world.createStaticBox({ x, y: 0.45, hx: 0.05, hy: 0.45, hz: 9 });
}

for (const y of [800, -800]) {
  worldTest(`a character's spawn finds ground at ${y} m`, (world) => {
    world.createStaticBox({ y: y - 1, hx: 9, hy: 1, hz: 9 });
    near(new Character(world).pose.position.y, y, 0.01);
  });
}

for (const [name, build] of Object.entries({
  'a drop': (world) => world.createStaticBox({ x: -4.6, y: -1, hx: 6, hy: 1, hz: 9 }),
  'a near rail': (world) => addRail(world, 1.45),
  'a rail where it would stand': (world) => addRail(world, 1.75),
  'a rail under its shoulder': (world) => addRail(world, 1.95),
})) {
  worldTest(`with ${name} on the left, a character gets out on the right`, (world) => {
    build(world);
    const character = new Character(world, { spawn: { x: -1.9 } });
    assert.ok(character.enter(new WheeledVehicle(world)));
    run(world, 60);
    assert.ok(character.exit());
    assert.ok(character.pose.position.x < -1);
  });
}

worldTest('a character cannot get in through a wall, even behind a crate', (world) => {
  addGround(world);
  const [car, character] = [new WheeledVehicle(world), new Character(world, { spawn: { x: 2.55 } })];
  world.createDynamicBox({ x: 1.95, y: 0.7, hx: 0.2, hy: 0.7, hz: 0.5, mass: 20 });
  const wall = world.createStaticBox({ x: 1.5, y: 2, hx: 0.1, hy: 2, hz: 9 });
  assert.ok(!character.enter(car));
  world.removeBody(wall);
  assert.ok(character.enter(car));
});
