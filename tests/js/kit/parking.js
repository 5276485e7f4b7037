// What holds a vehicle still, and what it moves along with.

import assert from 'node:assert/strict';
import { Euler } from 'three';
import { TowHitch } from '../../../out/js/jolt-towing.js';
import { VEHICLE_PRESETS, WheeledVehicle } from '../../../out/js/jolt-vehicle.js';
import { addGround, CRATE, near, run, worldTest } from './scene.js';

const addDeck = (world, y = -0.5) => world.createKinematicShape(world.boxShape(30, 0.5, 30), { position: [0, y, 0] });
const yawOf = (quaternion) => new Euler().setFromQuaternion(quaternion, 'YXZ').y;

for (const [name, make] of Object.entries({
  'game car': (world) => new WheeledVehicle(world),
  'real car': (world) => new WheeledVehicle(world, VEHICLE_PRESETS.cityCar),
  trailer(world) {
    const car = new WheeledVehicle(world);
    const trailer = new TowHitch(world, car, { mass: 500 });
    car.dispose();
    return trailer;
  },
})) {
  worldTest(`a parked ${name} gives way to a push that is past its grip`, (world) => {
    addGround(world);
    const parked = make(world);
    run(world, 150);
    const from = parked.pose.position.z;
    for (let step = 0; step < 60; step++) {
      world.applyForce(parked.body, [0, 0, 18 * parked.options.mass]);
      run(world, 1);
    }
    assert.ok(parked.pose.position.z - from > 2);
  });
}

for (const [surface, slides] of [
  ['ice', true],
  ['asphalt', false],
]) {
  worldTest(`a car that is still on 15 degrees of ${surface} ${slides ? 'slides' : 'stays'}`, (world) => {
    const angle = Math.PI / 12;
    const rotation = [-Math.sin(angle / 2), 0, 0, Math.cos(angle / 2)];
    const slope = world.createStaticShape(world.boxShape(50, 0.01, 50), { rotation, surface: 'asphalt' });
    const car = new WheeledVehicle(world, { ...VEHICLE_PRESETS.cityCar, heightAt: (_, z) => z * Math.tan(angle) });
    run(world, 150);
    const from = car.pose.position.z;
    world.setBodySurface(slope, surface);
    run(world, 180);
    assert.equal(from - car.pose.position.z > 1, slides);
  });
}

for (const detail of ['full', 'light']) {
  worldTest(`a lift from under the floor raises a ${detail} car that sleeps, and so does a new slab`, (world) => {
    addGround(world);
    const lift = addDeck(world, -0.52);
    const cars = [0, 50].map((x) => new WheeledVehicle(world, { detail, spawn: { x } }));
    run(world, 200);
    assert.ok(cars.every((car) => car.asleep));
    const from = cars[0].pose.position.y;
    world.createStaticBox({ x: 50, hx: 5, hy: 0.1, hz: 5 });
    for (let step = 0; step < 150; step++) {
      world.moveBody(lift, { position: [0, -0.52 + Math.min(step, 64) * 0.005, 0] });
      run(world, 1);
    }
    near(cars[0].pose.position.y, from + 0.3, 0.02);
    near(cars[1].pose.position.y, from + 0.1, 0.02);
  });
}

worldTest('a trailer is hitched and let go on a ferry that is under way', (world) => {
  const ferry = addDeck(world);
  const trailer = new TowHitch(world, new WheeledVehicle(world));
  trailer.attach();
  for (let step = 0; step < 300; step++) {
    world.setBodyVelocity(ferry, [0, 0, Math.max(0, Math.min((step - 60) / 50, 4))]);
    run(world, 1);
  }
  assert.ok(trailer.canDetach());
  trailer.detach();
  assert.ok(trailer.attach());
});

for (const preset of ['tank', 'motorcycle']) {
  worldTest(`a ${preset} keeps its heading on a deck that turns`, (world) => {
    const deck = addDeck(world);
    const car = new WheeledVehicle(world, VEHICLE_PRESETS[preset]);
    run(world, 90);
    world.setBodyVelocity(deck, [0, 0, 0], [0, 0.1, 0]);
    run(world, 180, { throttle: 0.4 });
    near(yawOf(car.pose.quaternion), yawOf(world.bodyPose(deck).quaternion), 0.02);
  });
}

worldTest('a flip stops the trailer that stays hitched', (world) => {
  addGround(world);
  const car = new WheeledVehicle(world);
  const trailer = new TowHitch(world, car, { mass: 1100 });
  trailer.attach();
  run(world, 150, { throttle: 1 });
  car.flip();
  run(world, 30);
  assert.ok(trailer.attached && car.speed < 0.5);
});

worldTest('a load that is strapped to a plain box adds no drag', (world) => {
  addGround(world);
  const [empty, loaded] = [0, 20].map((x) => new WheeledVehicle(world, { ...VEHICLE_PRESETS.cityCar, spawn: { x } }));
  run(world, 60);
  const load = world.createDynamicBox({ ...CRATE, x: 20, y: 1.8, hy: 0.1, mass: 500 });
  world.createJoint({ type: 'fixed', a: load, b: loaded.body });
  for (const body of [empty.body, loaded.body, load]) world.setBodyVelocity(body, [0, 0, 30]);
  run(world, 120);
  // The same air slows the heavier one less.
  assert.ok(loaded.speed > empty.speed);
});

worldTest('the holding brake stays off while it rolls up a wall', { gravity: [0, 0, 9.81] }, (world) => {
  world.createStaticBox({ z: 1, hx: 50, hy: 200, hz: 1 });
  const car = new WheeledVehicle(world, { maxPitchRoll: Math.PI, spawn: { y: 0, z: -50 } });
  world.setBodyVelocity(car.body, [0, 0, 0]);
  car.place([0, 0, -1.02], [-Math.SQRT1_2, 0, 0, Math.SQRT1_2]);
  run(world, 1, { throttle: 0.1 });
  world.setBodyVelocity(car.body, [0, 15, 0]);
  run(world, 60);
  assert.ok(car.velocity.y > 12);
});

worldTest('out of neutral at speed, it takes a gear that the engine can bear', (world) => {
  addGround(world);
  const car = new WheeledVehicle(world, { ...VEHICLE_PRESETS.cityCar, gearbox: 'manual' });
  run(world, 60, { shift: -1 });
  world.setBodyVelocity(car.body, [0, 0, 30]);
  run(world, 30);
  run(world, 30, { shift: 1 });
  assert.ok(car.telemetry.gear > 1 && car.speed > 28);
});

worldTest('a car sleeps on level ice with one side on a kerb', (world) => {
  world.setBodySurface(addGround(world), 'ice');
  world.createStaticBox({ x: 3.5, hx: 3, hy: 0.15, hz: 20, surface: 'ice' });
  const car = new WheeledVehicle(world, VEHICLE_PRESETS.cityCar);
  run(world, 300);
  assert.ok(car.asleep);
});

worldTest('a parked car sleeps on when only the bounds of a new body reach it', (world) => {
  addGround(world);
  const car = new WheeledVehicle(world);
  run(world, 200);
  const boxes = [-20, 20].map((at) => ({ x: at, y: 1, z: at, hx: 1, hy: 1, hz: 1 }));
  world.createStaticCompound(boxes, 0, 0);
  assert.ok(car.asleep);
});
