// Reads scripts of actions as JSON on stdin, and prints a line of outcomes for each.
// Usage: node replay.js debug|release

import { text } from 'node:stream/consumers';
import { loadJolt } from './jolt.js';
import { Stage } from './stage.js';

const scripts = JSON.parse(await text(process.stdin), (_, value) => (value?.number ? Number(value.number) : value));
console.warn = () => {};
let jolt = await loadJolt(process.argv[2]);

async function play(actions) {
  const { Jolt, printed, freeBytes } = jolt;
  const stage = new Stage(Jolt);
  const atStart = freeBytes();
  try {
    for (const action of actions) {
      const before = action.mustRefuse ? freeBytes() : 0;
      const { values } = await stage.play(action);
      if (printed.length > 0) throw new Error(printed.splice(0)[0]);
      if (!values.every(Number.isFinite)) throw new Error(`it gave ${values}`);
      if (action.mustRefuse && freeBytes() < before) throw new Error(`it kept ${before - freeBytes()} bytes`);
    }
    stage.world?.dispose();
    if (printed.length > 0) throw new Error(printed.splice(0)[0]);
    if (freeBytes() !== atStart) throw new Error(`the script leaked ${atStart - freeBytes()} bytes`);
    return { outcomes: stage.outcomes };
  } catch (error) {
    // A module that has trapped cannot be trusted with the next script.
    jolt = await loadJolt(process.argv[2]);
    return { fault: `after ${stage.outcomes.length} outcomes: ${error.stack.split('\n', 6).join('\n')}` };
  }
}

for (const actions of scripts) process.stdout.write(`${JSON.stringify(await play(actions))}\n`);
