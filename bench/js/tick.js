// Serves rounds of the JS kit's tick, so that another program can interleave them with its own.
// Usage: node bench/js/tick.js CARS [TICKS]. Each line on stdin runs one round and prints its milliseconds per tick.

/// <reference types="node" />
import { createInterface } from 'node:readline';
import initJolt from 'jolt-physics/wasm-compat';
import { createScene } from './scene.js';

const [cars, ticks = 30] = process.argv.slice(2).map(Number);
if (![cars, ticks].every((count) => Number.isInteger(count) && count > 0) || cars > 100) {
  console.error('usage: node bench/js/tick.js CARS [TICKS], with 1 to 100 cars');
  process.exit(2);
}

const { tick } = createScene(await initJolt(), cars);
console.log('ready');
for await (const _ of createInterface(process.stdin)) {
  const start = performance.now();
  for (let i = 0; i < ticks; i++) tick();
  console.log((performance.now() - start) / ticks);
}
