// Runs the JS benchmarks, and prints each row as a line of JSON.
// Usage: node bench/js/main.js [--smoke] [PART...]. A smoke run is too short for its figures to mean anything.

/** @import { Row, Scale } from './measure.js' */
import { spawnSync } from 'node:child_process';

/** @type {Record<string, () => Promise<(scale: Scale) => Promise<Row[]>>>} */
const PARTS = {
  tick: async () => (await import('./driving.js')).tickRows,
  garbage: async () => (await import('./garbage.js')).garbageRows,
  parked: async () => (await import('./driving.js')).parkedRows,
  sheet: async () => (await import('./driving.js')).sheetRows,
  mesh: async () => (await import('./mesh.js')).meshRows,
  rollback: async () => (await import('./driving.js')).rollbackRows,
  peers: async () => (await import('./peers.js')).peerRows,
  light: async () => (await import('./peers.js')).lightRows,
  threads: async () => (await import('./threads.js')).threadRows,
  streaming: async () => (await import('./streaming.js')).streamingRows,
};

const isSmoke = process.argv.includes('--smoke');
const asked = process.argv.slice(2).filter((arg) => arg !== '--smoke');
const names = asked.length > 0 ? asked : Object.keys(PARTS);
const unknown = names.find((name) => !Object.hasOwn(PARTS, name));
if (unknown !== undefined) {
  console.error(`unknown part "${unknown}", want one of ${Object.keys(PARTS).join(', ')}`);
  process.exit(2);
}

for (const name of names) {
  if (isSmoke || names.length === 1) {
    const run = await PARTS[name]();
    for (const row of await run((count) => (isSmoke ? Math.ceil(count / 100) : count)))
      console.log(JSON.stringify(row));
  } else {
    // A process for each part, since what the compiler learns from one would slow the next.
    const { status } = spawnSync(process.execPath, [process.argv[1], name], { stdio: 'inherit' });
    if (status !== 0) process.exit(1);
  }
}
// Jolt's worker threads would keep the process alive.
process.stdout.write('', () => process.exit());
