// Tows with one bad value at a time, and prints each drive's state hash and warnings as JSON.
// tests/driving/ignored_test.go makes the same drives in Go, and compares them.

import initJolt from 'jolt-physics/wasm-compat';
import { createJoltWorld } from '../../out/js/jolt-world.js';
import { Yard } from './yard.js';

const DRIVES = {
  throttle: { input: { throttle: NaN } },
  wetness: { env: { wetness: NaN } },
  surface: { env: { surfaceAt: () => 'lava' } },
  water: { env: { waterLevelAt: () => NaN } },
  height: { env: { groundContact: false, heightAt: () => NaN } },
};

const Jolt = await initJolt();
const results = {};
for (const [name, { input, env = {} }] of Object.entries(DRIVES)) {
  const warnings = [];
  console.warn = (message) => warnings.push(message);
  const world = createJoltWorld(Jolt);
  const yard = new Yard(world).hitch().drive(60, { throttle: 1, steer: 0.5 });
  yard.env = env;
  yard.drive(60, { ...yard.input, ...input });
  results[name] = { hash: world.stateHash(), warnings };
  world.dispose();
}
console.log(JSON.stringify(results));
