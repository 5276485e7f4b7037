// Wrecks, knocks, decks and fast bodies.

import assert from 'node:assert/strict';
import { test } from 'node:test';
import initJolt from 'jolt-physics/wasm-compat';
import { TowHitch } from '../../out/js/jolt-towing.js';
import { VEHICLE_PRESETS, WheeledVehicle } from '../../out/js/jolt-vehicle.js';
import { createJoltWorld } from '../../out/js/jolt-world.js';

const Jolt = await initJolt();
const HALF = Math.SQRT1_2;

function newScene(t, options) {
  const world = createJoltWorld(Jolt, options);
  t.after(() => world.dispose());
  world.createStaticBox({ y: -1, hx: 300, hy: 1, hz: 300 });
  const add = (preset, more) => new WheeledVehicle(world, { ...VEHICLE_PRESETS[preset], ...more });
  const run = (seconds, input = {}, afterEach = () => {}) => {
    for (let step = 0; step < seconds / world.fixedDt; step++) {
      world.stepOnce((dt) => {
        for (const car of world.vehicles) car.update(dt, input);
        for (const trailer of world.trailers) trailer.update(dt);
      });
      afterEach();
    }
  };
  return { world, add, run };
}

const tiltOf = ({ pose: { quaternion: q } }) => (Math.acos(1 - 2 * (q.x * q.x + q.z * q.z)) * 180) / Math.PI;

test("a low car bumps a lorry's rear wheel, and does not lift it", (t) => {
  const { world, add, run } = newScene(t);
  const lorry = add('tractorUnit');
  const car = add('roadster', { spawn: { x: -4.5, z: -lorry.options.halfWheelbase }, yaw: Math.PI / 2 });
  run(3);
  world.setBodyVelocity(car.body, [5, 0, 0]);
  run(3, {}, () => assert.ok(tiltOf(lorry) < 3));
  assert.ok(car.pose.position.x > -3.5 && car.speed < 1);
});

test('a motorcycle lies on its side until it is flipped', (t) => {
  const { world, add, run } = newScene(t);
  const bike = add('motorcycle');
  bike.place([0, 0.45, 0], [0, 0, HALF, HALF]);
  for (let step = 0; step < 300; step++) world.stepOnce();
  run(3);
  assert.ok(tiltOf(bike) > 60);
  bike.flip();
  run(2);
  assert.ok(tiltOf(bike) < 1);
});

for (const detail of ['full', 'light']) {
  test(`a ${detail} car on its roof falls asleep, and falls when its ground goes`, (t) => {
    const { world, add, run } = newScene(t);
    const shelf = world.createStaticBox({ y: 2, hx: 4, hy: 0.5, hz: 4 });
    const car = add('cityCar', { detail });
    car.place([0, 3.5, 0], [0, 0, 1, 0]);
    run(8);
    assert.ok(car.asleep);
    world.removeBody(shelf);
    run(2);
    assert.ok(car.pose.position.y < 1);
  });
}

test('a trailer on its back falls asleep', (t) => {
  const { world, add, run } = newScene(t);
  const trailer = new TowHitch(world, add('suv'));
  trailer.place(30, 0, 0);
  world.setBodyVelocity(trailer.body, [0, 8, 0], [0, 0, 2]);
  run(12);
  assert.ok(tiltOf(trailer) > 80 && trailer.asleep, `tilted ${tiltOf(trailer)}`);
});

test('a flip keeps the heading of a car that stands on its nose or its tail', (t) => {
  const car = newScene(t).add('roadster');
  const [sine, cosine] = [Math.sin(0.5), Math.cos(0.5)];
  for (const pitch of [HALF, -HALF]) {
    car.place([0, 2, 0], [cosine * pitch, sine * HALF, -sine * pitch, cosine * HALF]);
    car.flip();
    assert.ok(Math.abs(car.pose.yaw - 1) < 0.01, `${car.pose.yaw} rad`);
  }
});

function addDeck(world, mass) {
  const a = world.createDynamicShape(world.boxShape(3, 0.2, 7), { position: [0, 3, 0], mass });
  return world.createJoint({ type: 'fixed', a });
}

test('a car that wakes on a deck loads it with no more than its weight', (t) => {
  const { world, add, run } = newScene(t);
  const joint = addDeck(world, 300);
  const car = add('roadster', { heightAt: () => 3.2 });
  run(8);
  assert.ok(car.asleep);
  const weight = (300 + car.options.mass) * 9.81;
  run(0.2, { throttle: 0.1 }, () => assert.ok(Math.abs(joint.force / weight - 1) < 0.05, `${joint.force} N`));
});

test('a light deck carries wheels while a joint holds it, also after a restore', (t) => {
  const { world, add, run } = newScene(t);
  const joint = addDeck(world, 250);
  const lorry = add('lorry', { heightAt: () => 3.2 });
  const deck = joint.a;
  run(3);
  assert.ok(lorry.telemetry.wheels.every((wheel) => wheel.body === deck) && lorry.speed < 0.05);
  const [snapshot, held] = [world.snapshot(), deck.GetObjectLayer()];
  joint.dispose();
  assert.notEqual(deck.GetObjectLayer(), held);
  world.restore(snapshot);
  assert.equal(deck.GetObjectLayer(), held);
});

for (const rate of [30, 60]) {
  test(`a fast ball enters and leaves each thin trigger once, at ${rate} Hz`, (t) => {
    const { world, run } = newScene(t, { fixedDt: 1 / rate, gravity: [0, 0, 0] });
    const ball = world.createDynamicShape(world.sphereShape(0.11), { position: [0, 1, 0], mass: 0.4 });
    for (let i = 0; i < 20; i++) world.createTrigger({ y: 1, z: 2 + i * 1.37, hx: 3, hy: 1, hz: 0.05 });
    // It bounces off a thin wall, and so never gets to the trigger behind that.
    world.createStaticBox({ y: 1, z: 40, hx: 3, hy: 1, hz: 0.02 });
    world.createTrigger({ y: 1, z: 40.2, hx: 3, hy: 1, hz: 0.05 });
    world.setBodyVelocity(ball, [0, 0, 30]);
    const counts = [0, 0];
    run(1.6, {}, () => {
      for (const { entered } of world.triggerEvents) counts[Number(entered)]++;
    });
    assert.deepEqual(counts, [20, 20]);
  });
}

test('a fresh press of the brake backs a car away while it rebounds from a wall', (t) => {
  const { world, add, run } = newScene(t);
  world.createStaticBox({ y: 1, z: 30, hx: 9, hy: 1, hz: 1 });
  const car = add('hatchback');
  run(1);
  while (car.fwdSpeed > -0.5) run(0.01, { throttle: 1 });
  run(0.2);
  run(2, { brake: 1 });
  assert.ok(car.fwdSpeed < -5, `${car.fwdSpeed} m/s`);
});

test('a rider rights a motorcycle that is thrown far over in a jump', (t) => {
  const { world, add, run } = newScene(t);
  const bike = add('motorcycle', { maxLean: 0.45 });
  bike.place([0, 2.5, -200], [0, 0, Math.sin(0.55), Math.cos(0.55)]);
  world.setBodyVelocity(bike.body, [0, 3, 20]);
  run(5);
  assert.ok(tiltOf(bike) < 5, `tilted ${tiltOf(bike)}`);
});
