import assert from 'node:assert/strict';
import { CRATE, DOWN, DT, idOf, near, worldTest, Yard } from './scene.js';

function gather(yard, list, steps, input) {
  return Array.from({ length: steps }, () => [...yard.drive(1, input).world[list]]).flat();
}

worldTest('collisions come in id order, with their place and strength', { collisionEvents: true }, (world) => {
  const ground = world.createStaticBox({ x: 5000, y: -1, hx: 50, hy: 1, hz: 50 });
  world.shiftOrigin(5000, 0);
  const places = [5009, 4991, 5000];
  const crates = places.map((x) => world.createDynamicBox({ ...CRATE, x, y: 1.5, activate: true }));
  for (let frame = 0; frame < 60 && world.collisions.length === 0; frame++) world.step(3 * DT);
  assert.deepEqual(
    world.collisions.map(({ bodyA, bodyB }) => [idOf(bodyA), idOf(bodyB)]),
    crates.map((crate) => [idOf(ground), idOf(crate)]),
  );
  for (const [i, { point, normal, speed, impulse }] of world.collisions.entries()) {
    near(point, { x: places[i], y: 0, z: 0 }, 0.1);
    near(normal, { x: 0, y: 1, z: 0 }, 1e-3);
    near(speed, Math.sqrt(2 * 9.81), 0.3);
    near(impulse, CRATE.mass * speed);
  }
  world.step(0);
  assert.equal(world.collisions.length, 0);
});

worldTest('a touch under minImpactSpeed is no collision', { collisionEvents: true, minImpactSpeed: 5 }, (world) => {
  const yard = new Yard(world);
  const [, high] = [1.5, 3.5].map((y) => world.createDynamicBox({ ...CRATE, x: 9 * y, y, activate: true }));
  assert.deepEqual(
    gather(yard, 'collisions', 60).map(({ bodyB }) => idOf(bodyB)),
    [idOf(high)],
  );
});

worldTest('a car enters and leaves triggers in id order, and neither wheels nor rays feel them', (world) => {
  const yard = new Yard(world).drive(60);
  const [a, b] = [0.5, -0.5].map((x) => idOf(world.createTrigger({ x, z: 6, hx: 2, hy: 0.8, hz: 1 })));
  assert.equal(world.castRay([0, 5, 6], DOWN, 9).body, yard.ground);
  const events = [];
  for (let step = 0; step < 200; step++) {
    events.push(...gather(yard, 'triggerEvents', 1, { throttle: 1 }));
    for (const { body } of yard.car.telemetry.wheels) assert.equal(body, yard.ground);
  }
  assert.ok(events.every(({ body }) => body === yard.car.body));
  assert.deepEqual(
    events.map(({ trigger, entered }) => [idOf(trigger), entered]),
    [
      [a, true],
      [b, true],
      [a, false],
      [b, false],
    ],
  );
});

worldTest('a car that sleeps in a trigger stays in it, and a removed body gives no event', (world) => {
  const yard = new Yard(world);
  world.createTrigger({ hx: 9, hy: 9, hz: 9 });
  const crate = world.createDynamicBox({ ...CRATE, x: 5, y: 0.5 });
  assert.deepEqual(
    gather(yard, 'triggerEvents', 200).map(({ entered }) => entered),
    [true, true],
  );
  assert.ok(yard.car.asleep);
  world.removeBody(crate);
  world.shiftOrigin(64, 64);
  assert.equal(gather(yard, 'triggerEvents', 2).length, 0);
});

worldTest('shiftOrigin keeps map coordinates, in callbacks too, and refuses to strand a body', (world) => {
  const yard = new Yard(world).hitch().drive(60, { throttle: 1 });
  const { car, trailer } = yard;
  const before = [car.pose.position.clone(), trailer.pose.position.clone()];
  world.shiftOrigin(1000, -2000);
  near(world.origin, { x: 1000, y: 0, z: -2000 }, 0);
  near(car.pose.position, before[0], 1e-3);
  near(trailer.pose.position, before[1], 1e-3);
  near(car.body.GetPosition().GetX(), -1000, 0.1);
  const asked = [];
  yard.env = { surfaceAt: (x, z) => void asked.push({ x, y: 0, z }) };
  yard.drive(2, { throttle: 1 });
  assert.equal(asked.length, 12);
  for (const point of asked) near(before[0], point, 7);
  assert.ok(trailer.attached);
  const hash = world.stateHash();
  assert.throws(() => world.shiftOrigin(2e6, 0), /out of reach/);
  assert.equal(world.stateHash(), hash);
});
