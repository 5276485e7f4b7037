// Runs under Node, and prints one JSON message a line.

import initJolt from 'jolt-physics/wasm-compat';
import { runManoeuvres } from './manoeuvres.js';

const outcome = runManoeuvres(await initJolt(), (name, done, total) =>
  console.log(JSON.stringify({ name, done, total })),
);
console.log(JSON.stringify({ outcome }));
