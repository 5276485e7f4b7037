// Drivers among other traffic.

import assert from 'node:assert/strict';
import { WheeledVehicle } from '../../../out/js/jolt-vehicle.js';
import { createDriver } from '../../../out/js/jolt-world.js';
import { addGround, near, worldTest } from './scene.js';

const addCar = (world, x, z, more) => new WheeledVehicle(world, { spawn: { x, z }, detail: 'light', ...more });
const northward = (world, from, to, more) => createDriver(world, { path: [from, to].map((z) => [0, z]), ...more });

/** Gives each vehicle the input of `inputFor`, and returns how often two vehicles hit each other. */
function drive(world, seconds, inputFor) {
  let hits = 0;
  for (let step = 0; step < 60 * seconds; step++) {
    world.stepOnce((dt) => {
      for (const [i, car] of world.vehicles.entries()) car.update(dt, inputFor(car, i));
    });
    hits += world.collisions.filter(({ bodyA, bodyB }) => bodyA.IsDynamic() && bodyB.IsDynamic()).length;
  }
  return hits;
}

const trafficTest = (name, body) =>
  worldTest(name, { collisionEvents: true }, (world) => {
    addGround(world);
    body(world);
  });

trafficTest('four that meet at a crossroads all get across', (world) => {
  const drivers = [0, 1, 2, 3].map((quarter) => {
    const yaw = (quarter * Math.PI) / 2;
    const at = (z) => [z * Math.sin(yaw) - 2 * Math.cos(yaw), z * Math.cos(yaw) + 2 * Math.sin(yaw)];
    addCar(world, ...at(-60), { yaw });
    return createDriver(world, { path: [at(-60), at(30)] });
  });
  drive(world, 45, (car, i) => drivers[i].inputFor(car));
  for (const { pose } of world.vehicles) near(Math.hypot(pose.position.x, pose.position.z), 30, 1);
});

trafficTest('a wait at a red light is not being stuck', (world) => {
  const [car, driver] = [addCar(world, 0, 0), northward(world, -30, 200)];
  drive(world, 8, () => {
    const input = driver.inputFor(car);
    assert.ok(!input.reverse);
    return { ...input, handbrake: true };
  });
});

trafficTest('a queue makes way for one that backs away from a wall', (world) => {
  world.createStaticBox({ y: 1, z: 5, hx: 9, hy: 1, hz: 0.5 });
  const [first, driver] = [addCar(world, 0, 0), northward(world, -30, 200, { speed: 3 })];
  const second = addCar(world, 0, -8);
  let fastestBack = 0;
  const hits = drive(world, 12, (car) => {
    fastestBack = Math.max(fastestBack, Math.min(-first.fwdSpeed, -second.fwdSpeed));
    return driver.inputFor(car);
  });
  assert.ok(fastestBack > 1);
  assert.equal(hits, 0);
});

trafficTest('one that backs away from a wall stops short of a parked car', (world) => {
  world.createStaticBox({ y: 1, z: 5, hx: 9, hy: 1, hz: 0.5 });
  const [own, driver] = [addCar(world, 0, 0), northward(world, -30, 200, { speed: 3 })];
  addCar(world, 0, -6);
  let fastestBack = 0;
  const hits = drive(world, 10, (car) => {
    fastestBack = Math.max(fastestBack, -own.fwdSpeed);
    return car === own ? driver.inputFor(car) : {};
  });
  assert.ok(fastestBack > 0.5);
  assert.equal(hits, 0);
});

for (const [where, start, parked] of [
  ['past the end', 0, 33.2],
  ['before the start', -40, -5],
]) {
  trafficTest(`a driver stops for a car that stands just ${where} of its path`, (world) => {
    const driver = northward(world, 0, 30);
    for (const z of [start, parked]) addCar(world, 0, z);
    const hits = drive(world, 10, (car, i) => (i === 0 ? driver.inputFor(car) : {}));
    assert.equal(hits, 0);
    near(world.vehicles[0].pose.position.z, parked - 8, 2);
  });
}

for (const [name, addOther] of Object.entries({
  'a car on an overpass'(world) {
    world.createStaticBox({ y: 5, z: 60, hx: 30, hy: 0.3, hz: 4 });
    addCar(world, 0, 60, { yaw: Math.PI / 2, heightAt: () => 5.3 });
  },
  'a ghost'(world) {
    addCar(world, 0, 60);
    for (const { body } of world.vehicles) world.setBodyGroup(body, 1);
  },
})) {
  trafficTest(`a driver does not slow for ${name}`, (world) => {
    const [own, driver] = [addCar(world, 0, -40), northward(world, -40, 280)];
    addOther(world);
    drive(world, 11, (car) => {
      if (own.pose.position.z > 20) assert.ok(own.speed > 13);
      return car === own ? driver.inputFor(car) : {};
    });
    assert.ok(own.pose.position.z > 60);
  });
}
