// The JS half of twin_test.go. It loads that test's files with GLTFLoader, and prints what came of the same drives.

import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { GLTFLoader } from 'three/addons/loaders/GLTFLoader.js';
import { fitVehicle, VEHICLE_PRESETS, WheeledVehicle } from '../../out/js/jolt-vehicle.js';
import { createJoltWorld, createLevel } from '../../out/js/jolt-world.js';
import { loadJolt } from '../js/jolt.js';

const { folder, steps, drives } = JSON.parse(readFileSync(0, 'utf8'));
const { Jolt } = await loadJolt('release');
const load = async (name) =>
  (await new GLTFLoader().parseAsync(new Uint8Array(readFileSync(join(folder, name))).buffer, '')).scene;
const [track, model] = [await load('level.glb'), await load('car.glb')];

function build() {
  const world = createJoltWorld(Jolt);
  createLevel(world, track, {
    materials: { Grass: 'grass', 'Frozen*': 'ice', Gravel: 'gravel' },
    skip: ['Tree', 'Banner [big]'],
    surface: 'wetAsphalt',
  });
  return world;
}

function drive(world, count) {
  for (let step = 0; step < count; step++) world.stepOnce((dt) => world.vehicles[0].update(dt, { throttle: 0.7 }));
  return world.stateHash();
}

const results = drives.map(({ preset, detail, middle }) => {
  const [world, joined] = [build(), build()];
  new WheeledVehicle(world, { ...fitVehicle(model, VEHICLE_PRESETS[preset], { forward: '-z' }).options, detail });
  drive(world, steps / 2);
  const own = Buffer.from(world.snapshot()).toString('base64');
  joined.restore(new Uint8Array(Buffer.from(middle, 'base64')));
  const result = { middle: own, hash: drive(world, steps / 2), joinedHash: drive(joined, steps / 2) };
  world.dispose();
  joined.dispose();
  return result;
});
console.log(JSON.stringify(results));
