// Prints how many bytes one step leaves for the collector, in the scene that the argument names.
// garbage.test.js runs it, so that each scene has a process of its own.

import assert from 'node:assert/strict';
import { getHeapStatistics } from 'node:v8';
import initJolt from 'jolt-physics/wasm-compat';
import { Vector3 } from 'three';
import { Character, createHeightfieldRing, createJoltWorld, createLevel } from '../../out/js/jolt-world.js';
import { VEHICLE_PRESETS, vehicleFromSheet, WheeledVehicle } from '../../out/js/jolt-vehicle.js';
import { group, mesh, plane } from '../models/parts.js';
import { SHEETS } from './sheets.js';
import { Yard } from './yard.js';

const WARM_UP_STEPS = 20000;
const BATCHES = 9;
const BATCH_STEPS = 200;

const scene = process.argv[2];
const world = createJoltWorld(await initJolt());
const real = { ...vehicleFromSheet(SHEETS.rallyCar), stabilityControl: true };
const flatbed = { ...VEHICLE_PRESETS.truck, mass: 8000.5, boxes: [[0, -0.2, 0, 1.4, 0.2, 3.9]] };
const yard = new Yard(world, { real, light: real, loaded: flatbed }[scene] ?? {});
// One input and one env serve throughout, as in a game. V8 boxes the numbers that it reads from objects of mixed shapes.
yard.env = { surfaceAt: () => 'dirt', waterLevelAt: () => null, wetness: 0.5 };
// V8 boxes the coordinates for a callback that it has not inlined, which the kit cannot prevent.
if (process.execArgv.includes('--no-turbo-inlining')) yard.env = { wetness: 0.55 };
const input = { throttle: 0, steer: 0.4 };
/** Adds to what each step updates. */
function alsoUpdate(more) {
  const { update } = yard;
  yard.update = (dt) => {
    update(dt);
    more(dt);
  };
}
if (scene === 'light') {
  yard.car.setDetail('light');
  const tractor = Object.assign(new Yard(world, { spawn: { x: 200, z: 0 }, detail: 'light' }), { env: yard.env });
  tractor.hitch({}, input);
  alsoUpdate(tractor.update);
}
let isAboard = () => true;
if (scene === 'loaded') {
  // A car and a person ride along, a second person walks in circles over a bank, and a third one drives.
  yard.drive(60, input);
  const cargo = new WheeledVehicle(world, { ...VEHICLE_PRESETS.hatchback, spawn: { x: 0, y: 2.4, z: -1.5 } });
  const [rider, walker, driver] = [0, 200, 2].map((x) => new Character(world, { spawn: { x, z: 2.5 }, mass: 80.5 }));
  assert.ok(driver.enter(yard.car));
  world.createStaticShape(world.sphereShape(1.5), { position: [202, 0, 2.5] });
  const wishes = Array.from({ length: 300 }, (_, i) => ({ x: 1.5 * Math.cos(i / 48), z: 1.5 * Math.sin(i / 48) }));
  const idle = { throttle: 0, steer: 0.4 };
  alsoUpdate((dt) => {
    walker.update(dt, wishes[world.stepCount % wishes.length]);
    cargo.update(dt, idle, yard.env);
  });
  isAboard = () => rider.ground === yard.car.body && cargo.speed > 1;
}
if (scene === 'machines') {
  // A ferry sails in circles, a raft is pushed, and four motors run. Each joint could break.
  const box = world.boxShape(1.5, 0.5, 1.5);
  const ferry = world.createKinematicShape(box, { position: [200, 5, 0] });
  const raft = world.createDynamicShape(box, { position: [200, 5, -20], mass: 9.5 });
  const poses = Array.from({ length: 300 }, (_, i) => ({
    position: new Vector3(200.5 + Math.cos(i / 48), 5.5, 0.5),
    quaternion: { x: 0, y: Math.sin((i * Math.PI) / 150 + 0.5), z: 0, w: Math.cos((i * Math.PI) / 150 + 0.5) },
  }));
  // With a trigger, each step looks for props that could jump it.
  world.createTrigger({ x: -200, y: 5, hx: 1, hy: 1, hz: 1 });
  const lift = new Vector3(0.01, 90.5, 0.01);
  world.teleportBody(ferry, poses[0]);
  const joints = [
    { type: 'hinge', motor: { maxForce: 900.5, speed: 0.001, target: 2.5 } },
    { type: 'swingTwist', motor: { maxForce: 900.5, speed: 1.5 } },
    { type: 'slider', motor: { maxForce: 900.5, speed: 0.05, target: 90.5 } },
    { type: 'distance', pointB: [230, 90, 20], motor: { maxForce: 900.5, speed: -0.05 } },
  ].map((settings, i) => {
    const point = [200 + 10 * i, 9, 20];
    const a = world.createDynamicShape(box, { position: point, mass: 9.5, activate: true });
    return world.createJoint({ ...settings, a, point, axis: [0, 1, 0], breakForce: 9000.5 });
  });
  alsoUpdate(() => {
    world.moveBody(ferry, poses[world.stepCount % poses.length]);
    world.applyForce(raft, lift, poses[0].position);
  });
  isAboard = () => joints.every((joint) => joint.force > 1 || joint.position > 1) && ferry.IsActive();
}
if (scene === 'towing') yard.hitch({}, input);
if (scene === 'real') {
  // A weight hangs on a thin link, and stays awake.
  const hung = (y, mass) =>
    world.createDynamicShape(world.sphereShape(0.05), { position: [99, y, 0], mass, allowSleeping: false });
  const link = hung(9, 0.5);
  world.createJoint({ type: 'point', a: link, point: [99, 9.2, 0] });
  world.createJoint({ type: 'point', a: hung(8.6, 10.5), b: link, point: [99, 8.8, 0] });
}
if (scene === 'streaming') {
  // With a ring, each step looks at the props that are awake.
  createHeightfieldRing(world, () => ({ cells: 2, heights: new Float32Array(9).fill(-9) })).ensure(200, 200);
  const crate = { position: [200, 1, 200], mass: 9, activate: true, allowSleeping: false };
  world.createDynamicShape(world.boxShape(1, 1, 1), crate);
}
if (scene === 'level') {
  // Each wheel looks up its material. One half has none, and the other names the default surface, so the grip is steady.
  const halves = [-100, 100].map((x) => mesh(plane(200, 400, 20, 40), [x, 0.05, 0], String(x)));
  createLevel(world, group(...halves), { materials: { 100: yard.car.options.defaultSurface } });
}
if (scene !== 'parked') input.throttle = scene === 'loaded' ? 0.2 : 0.5;

/** A collection or a late compilation spoils a batch, so this takes the median. @param {number} steps */
function heapGrowth(steps) {
  const growths = Array.from({ length: BATCHES }, () => {
    globalThis.gc({ type: 'minor' });
    const before = getHeapStatistics().used_heap_size;
    yard.drive(steps, input);
    return getHeapStatistics().used_heap_size - before;
  });
  return growths.sort((a, b) => a - b)[BATCHES >> 1];
}

// Collecting what the scene left could throw optimised code away, so that comes first.
globalThis.gc();
yard.drive(WARM_UP_STEPS, input);
// Reading the statistics makes an object of its own.
const bytes = (heapGrowth(BATCH_STEPS) - heapGrowth(0)) / BATCH_STEPS;
assert.equal(yard.car.speed > 1, scene !== 'parked', `the speed is ${yard.car.speed}`);
assert.equal(yard.car.towing, scene === 'towing');
assert.ok(isAboard());
console.log(bytes);
