// Runs the JS benchmarks, and prints each row as a line of JSON.
// Usage: node bench/js/main.js [--smoke] [PART...]. A smoke run is too short for its figures to mean anything.

/** @import { Row, Scale } from './measure.js' */
import { spawnSync } from 'node:child_process';

/** @type {Record<string, () => Promise<(scale: Scale) => Promise<Row[]>>>} */
const PARTS = {
  tick: async () => (await import('./driving.js')).tickRows,
  garbage: async () => (await import('./garbage.js')).garbageRows,
  parked: async () => (await import('./driving.js')).parkedRows,
  mesh: async () => (await import('./mesh.js')).meshRows,
  rollback: async () => (await import('./driving.js')).rollbackRows,
  peers: async () => (await import('./peers.js')).peerRows,
  threads: async () => (await import('./threads.js')).threadRows,
  streaming: async () => (await import('./streaming.js')).streamingRows,
};

const SMOKE = '--smoke';
const args = process.argv.slice(2);
const flags = args.filter((arg) => arg === SMOKE);
const names = args.filter((arg) => arg !== SMOKE);
const unknown = names.find((name) => !Object.hasOwn(PARTS, name));
if (unknown !== undefined) {
  console.error(`unknown part "${unknown}", want one of ${Object.keys(PARTS).join(', ')}`);
  process.exit(2);
}

if (names.length === 1) {
  const run = await PARTS[names[0]]();
  const rows = await run((count) => (flags.length > 0 ? Math.ceil(count / 50) : count));
  // Jolt's worker threads would keep the process alive.
  process.stdout.write(rows.map((row) => `${JSON.stringify(row)}\n`).join(''), () => process.exit());
} else {
  // A process for each part, since what the compiler learns from one would slow the next.
  for (const name of names.length > 0 ? names : Object.keys(PARTS)) {
    const { status } = spawnSync(process.execPath, [process.argv[1], ...flags, name], { stdio: 'inherit' });
    if (status !== 0) process.exit(1);
  }
}
