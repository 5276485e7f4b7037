// Holds the JS kit to the goldens that golden_test.go holds the Go kit to, on three builds of Jolt.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { readdirSync, readFileSync } from 'node:fs';
import { basename } from 'node:path';
import { describe, test } from 'node:test';
import { fileURLToPath } from 'node:url';
import { hashRow } from '../../internal/scenario/js/record.js';
import { run } from '../../internal/scenario/js/run.js';

const root = fileURLToPath(new URL('../..', import.meta.url));
const ALPHABET = 'ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_';

const files = readdirSync(`${root}testdata/scenarios`)
  .filter((file) => file.endsWith('.yaml'))
  .map((file) => `testdata/scenarios/${file}`);
const plans = execFileSync('go', ['run', './tests/drive', '-plans', ...files], { cwd: root, maxBuffer: 1 << 28 });
const scenarios = new Map(JSON.parse(plans).map(({ name, cases }) => [basename(name, '.yaml'), cases]));

/** Gives each case's hashes, one for each state. */
function readGolden(name) {
  const [, ...blocks] = readFileSync(`${root}testdata/golden/${name}.txt`, 'utf8').split(/^case/m);
  return new Map(
    blocks.map((block) => {
      const [title, ...lines] = block.trimEnd().split(/\r?\n/);
      return [title.trim(), lines.flatMap((line) => line.split(' ').at(-1).match(/.../g))];
    }),
  );
}

function assertMatches(golden, { values, ends }, where) {
  const rows = ends.at(-1) + 1;
  const width = values.length / rows;
  for (let i = 0; i < rows; i++) {
    const row = values.subarray(i * width, (i + 1) * width);
    const hash = hashRow(row);
    if (ALPHABET[hash >>> 26] + ALPHABET[(hash >>> 20) & 63] + ALPHABET[(hash >>> 14) & 63] !== golden[i]) {
      assert.fail(`${where} leaves its golden at step ${row[0]}; make drive names a field in which the kits differ`);
    }
  }
  assert.equal(rows, golden.length, `${where} ends before its golden`);
}

function describeBuild(build, names, { workerThreads = 0, pick = (_name, cases) => cases } = {}) {
  describe(build, () => {
    const printed = [];
    const print = (line) => printed.push(line);
    let loading;
    for (const name of names) {
      test(name, async (t) => {
        loading ??= import(`jolt-physics/${build}`).then((module) => module.default({ print, printErr: print }));
        const Jolt = await loading;
        t.mock.method(console, 'warn', print);
        const golden = readGolden(name);
        for (const plan of pick(name, scenarios.get(name))) {
          const where = `${name} ${plan.case}`.trim();
          // ../drive compares what follows a restore. Here a few steps of it show any assert.
          const result = run(Jolt, { ...plan, replaySteps: 10 }, { workerThreads });
          assert.deepEqual([...new Set(printed.splice(0))], [], `${where} printed an assert or a warning`);
          assertMatches(golden.get(plan.case), result, where);
        }
      });
    }
  });
}

// The debug build is ten times slower. Unless asked for all, it leaves out the files that make no
// call into Jolt that another test on it does not, and takes one case of most of the rest.
const REPEATS = `braking cargo far-origin floating-trailer governors handbrake hitched-parked launch long-tow motorcycle
  pedals presets-towing road-train roll-kick seam semi-trailer shift-moving steer-taper tracks traffic trailer-sway
  turning-circle`.split(/\s+/);
const debugNames = [...scenarios.keys()].filter((name) => !REPEATS.includes(name));
const sample = (name, cases) => (['coupling', 'snapshots'].includes(name) ? cases : cases.slice(-1));

describeBuild('wasm-compat', scenarios.keys());
if (process.env.ALL_ASSERTS) describeBuild('debug-wasm-compat', scenarios.keys());
else describeBuild('debug-wasm-compat', debugNames, { pick: sample });
describeBuild('wasm-compat-multithread', ['tow', 'traffic', 'pile'], { workerThreads: 2 });
