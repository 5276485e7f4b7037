import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { test } from 'node:test';
import { fileURLToPath } from 'node:url';

function run(script, args) {
  const path = fileURLToPath(new URL(script, import.meta.url));
  return spawnSync(process.execPath, [path, ...args], { encoding: 'utf8' });
}

// The parts check their own scenes: that every car drives, that rollbacks and threads give the same bits, and so on.
test('every part runs and prints rows', () => {
  const { status, stdout, stderr } = run('main.js', ['--smoke']);
  assert.equal(status, 0, stderr);
  for (const line of stdout.trimEnd().split('\n')) {
    const { work, baseline, ours, base, unit, target, holds } = JSON.parse(line);
    assert.ok(work && Number.isFinite(ours) && (unit !== 'ms' || ours > 0), line);
    assert.ok(baseline ? base > 0 : base === null, line);
    assert.equal(holds === null, target === '', line);
  }
});

test('an unknown part is refused', () => {
  const { status, stderr } = run('main.js', ['tik']);
  assert.equal(status, 2);
  assert.match(stderr, /unknown part "tik", want one of tick,/);
});
