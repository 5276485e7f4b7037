// A step leaves nothing for the garbage collector. Go's twin is TestAFrameAllocatesNothing in tests/driving.

import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { test } from 'node:test';
import { fileURLToPath } from 'node:url';

const PROGRAM = fileURLToPath(new URL('garbage.js', import.meta.url));
/** The smallest thing that V8 allocates, a boxed number, takes 12 or 16 bytes. */
const MOST_BYTES = 4;

/** @param {string} scene @param {string[]} flags */
function assertNoGarbage(scene, ...flags) {
  // With these flags, V8 optimises and collects at the same point on a busy machine as on an idle one.
  const bytes = JSON.parse(
    execFileSync(process.execPath, [
      '--expose-gc',
      '--predictable',
      '--predictable-gc-schedule',
      ...flags,
      PROGRAM,
      scene,
    ]),
  );
  assert.ok(Math.abs(bytes) < MOST_BYTES, `each step left ${bytes} bytes; docs/portable-go.md says what allocates`);
}

for (const scene of ['driving', 'parked', 'streaming']) {
  test(`a step of a ${scene} car leaves no garbage`, () => assertNoGarbage(scene));
}

for (const scene of ['towing', 'light', 'real', 'level', 'loaded']) {
  test(`a step of a ${scene} car leaves no garbage, even if V8 inlines nothing`, () =>
    assertNoGarbage(scene, '--no-turbo-inlining'));
}

test('moving and pushing bodies, and running motors, leave no garbage', () =>
  assertNoGarbage('machines', '--no-turbo-inlining'));
