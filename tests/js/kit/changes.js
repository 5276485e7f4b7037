// A change to one thing reaches all that depends on it.

import assert from 'node:assert/strict';
import { TowHitch } from '../../../out/js/jolt-towing.js';
import { VEHICLE_PRESETS, WheeledVehicle } from '../../../out/js/jolt-vehicle.js';
import { Character, createDriver } from '../../../out/js/jolt-world.js';
import { addGround, CRATE, near, run, worldTest } from './scene.js';

for (const [name, take] of Object.entries({
  removed: (world, crate) => world.removeBody(crate),
  teleported: (world, crate) => world.teleportBody(crate, { position: [20, 1, 0] }),
})) {
  worldTest(`a character that sleeps on a crate falls when that is ${name}`, (world) => {
    addGround(world);
    const crate = world.createDynamicBox({ y: 1, hx: 1, hy: 1, hz: 1, mass: 300 });
    const character = new Character(world, { spawn: { y: 2.1 } });
    run(world, 150);
    assert.ok(!character.body.IsActive());
    take(world, crate);
    run(world, 60);
    near(character.pose.position.y, 0, 0.02);
  });
}

worldTest('a passenger stands where its vehicle was last put', (world) => {
  addGround(world);
  const car = new WheeledVehicle(world);
  const character = new Character(world, { spawn: { x: 2 } });
  assert.ok(character.enter(car));
  car.reset({ x: 100, z: 0 });
  car.dispose();
  run(world, 2);
  near(character.pose.position.x, 100, 0.01);
});

worldTest('a retune gives a trailer the new tyres, and a rollback the old ones', (world) => {
  addGround(world);
  const car = new WheeledVehicle(world, VEHICLE_PRESETS.roadster);
  const trailer = new TowHitch(world, car);
  trailer.place(30, 0, 0, () => 0);
  run(world, 40);
  world.setBodyVelocity(trailer.body, [0, 0, 10]);
  const [start, body] = [world.snapshot(), trailer.body];
  const slide = () => {
    run(world, 150);
    return trailer.pose.position.z;
  };
  const dry = slide();
  world.restore(start);
  car.retune({ tyreGrip: 0.4 });
  assert.ok(slide() > 1.7 * dry);
  world.restore(start);
  assert.equal(slide(), dry);
  assert.equal(trailer.body, body);
});

for (const [name, change] of Object.entries({
  retune: (car) => car.retune({ mass: 2100 }),
  fitChassisBox: (car) => car.fitChassisBox(1, -2, 2),
})) {
  worldTest(`${name} after a reset leaves the trailer behind`, (world) => {
    addGround(world);
    const car = new WheeledVehicle(world);
    const trailer = new TowHitch(world, car);
    trailer.attach();
    car.reset({ x: 100, z: 100 });
    change(car);
    assert.ok(!trailer.attached);
    near(trailer.pose.position.x, 0, 0.01);
  });
}

worldTest('cargo sinks a light vehicle as far as a full one, driving and parked', (world) => {
  addGround(world);
  const cars = ['full', 'light'].map(
    (detail, i) => new WheeledVehicle(world, { ...VEHICLE_PRESETS.bedTruck, detail, spawn: { x: 20 * i } }),
  );
  run(world, 60);
  for (const x of [0, 20]) world.createDynamicBox({ ...CRATE, x, y: 1.4, z: -1.4, hy: 0.3, mass: 700, activate: true });
  for (const input of [{ throttle: 0.2 }, { handbrake: true }, {}]) {
    run(world, 180, input);
    const [full, light] = cars.map((car) => car.telemetry.wheels[3].suspension);
    near(light, full, 0.01);
  }
  assert.ok(cars[1].asleep);
});

worldTest('a driver that waits for ground does not back out', (world) => {
  addGround(world);
  const car = new WheeledVehicle(world);
  const driver = createDriver(world, {
    path: [
      [0, 0],
      [0, 200],
    ],
  });
  for (let step = 0; step < 260; step++) {
    world.stepOnce((dt) => car.update(dt, driver.inputFor(car), { groundContact: step >= 170, heightAt: () => 0 }));
  }
  assert.ok(car.pose.position.z > 1);
});

worldTest('a flip finds the floor under a ghost', (world) => {
  addGround(world);
  const cars = [{}, VEHICLE_PRESETS.roadster].map((options) => new WheeledVehicle(world, options));
  for (const car of cars) world.setBodyGroup(car.body, 1);
  run(world, 60);
  const hash = world.stateHash();
  const before = world.snapshot();
  cars[0].flip();
  const beside = cars[0].pose.position.y;
  world.restore(before);
  assert.equal(world.stateHash(), hash);
  cars[1].dispose();
  cars[0].flip();
  near(beside, cars[0].pose.position.y);
});

worldTest('a rollback leaves what the game set on scenery', (world) => {
  const ground = addGround(world);
  ground.SetRestitution(0.5);
  world.markScenery();
  const before = world.snapshot();
  world.setBodySurface(ground, 'ice');
  world.restore(before);
  assert.equal(ground.GetRestitution(), 0.5);
});

worldTest('a rollback takes back the layers that a vehicle gave the props', (world) => {
  const crate = world.createDynamicBox({ hx: 0.1, hy: 0.1, hz: 0.1, x: 9, mass: 1 });
  const before = world.snapshot();
  new WheeledVehicle(world);
  assert.notEqual(crate.GetObjectLayer(), world.layers.MOVING);
  world.restore(before);
  assert.equal(crate.GetObjectLayer(), world.layers.MOVING);
});
