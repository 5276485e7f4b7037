// Runs plans for ../process.go: a line of JSON in, a line of JSON out, with bytes as base64.
import { createInterface } from 'node:readline';
import initJolt from 'jolt-physics/wasm-compat';
import { run } from './run.js';

const encode = (array) => Buffer.from(array.buffer, array.byteOffset, array.byteLength).toString('base64');
const decode = (text) => new Uint8Array(Buffer.from(text, 'base64'));
const mapValues = (object, change) => Object.fromEntries(Object.entries(object).map(([k, v]) => [k, change(v)]));

// Standard output carries the answers, so nothing else may print there.
const Jolt = await initJolt({ print: console.error });

function answer({ plan, foreign }) {
  try {
    const { values, ends, saves, replays } = run(Jolt, plan, { foreign: mapValues(foreign ?? {}, decode) });
    return {
      values: encode(values),
      ends,
      saves: mapValues(saves, encode),
      replays: replays.map((replay) => ({ ...replay, values: encode(replay.values) })),
    };
  } catch (error) {
    return { error: String(error), stage: error.stage };
  }
}

for await (const line of createInterface({ input: process.stdin })) {
  process.stdout.write(`${JSON.stringify(answer(JSON.parse(line)))}\n`);
}
