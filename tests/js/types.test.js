// The .d.ts files are made without tsc, so this checks them against what tsc itself finds in the JS.

import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { cpSync, mkdtempSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { test } from 'node:test';
import { fileURLToPath } from 'node:url';

const ROOT = fileURLToPath(new URL('../..', import.meta.url));

const CHECK = `
import type * as declaredWorld from './declared/jolt-world.js';
import type * as declaredCar from './declared/jolt-vehicle.js';
import type * as declaredTow from './declared/jolt-towing.js';
import type * as foundWorld from './found/jolt-world.js';
import type * as foundCar from './found/jolt-vehicle.js';
import type * as foundTow from './found/jolt-towing.js';
import type * as declaredNet from './declared/jolt-net.js';
import type * as declaredRules from './declared/rules.js';
import type * as foundNet from './found/jolt-net.js';
import type * as foundRules from './found/rules.js';

type IsAny<T> = 0 extends 1 & T ? true : false;
type Result<T> = T extends (...values: any[]) => infer R ? R : T;
/** The members that only one side has, whose types differ, or that are declared as any. */
type Wrong<A, B> = {
  [K in (keyof A | keyof B) & string]: K extends keyof A & keyof B
    ? true extends IsAny<A[K]> | IsAny<Result<A[K]>> ? K : [A[K], B[K]] extends [B[K], A[K]] ? never : K
    : K;
}[(keyof A | keyof B) & string];
type Ring<M extends { createHeightfieldRing: any }> = ReturnType<M['createHeightfieldRing']>;

// A class with private fields is like no other, so the members that give one are left out.
declare const world: Exclude<Wrong<declaredWorld.JoltWorld, foundWorld.JoltWorld>, 'core' | 'vehicles' | 'trailers' | 'characters' | 'joints' | 'brokenJoints' | 'createJoint'>;
declare const ring: Wrong<Ring<typeof declaredWorld>, Ring<typeof foundWorld>>;
declare const car: Wrong<declaredCar.WheeledVehicle, foundCar.WheeledVehicle>;
declare const tow: Exclude<Wrong<declaredTow.TowHitch, foundTow.TowHitch>, 'tractor'>;
declare const match: Exclude<Wrong<declaredNet.Match, foundNet.Match>, 'core' | 'state' | 'world' | 'car' | 'trailer' | 'character'>;
declare const client: Exclude<Wrong<declaredNet.NetClient, foundNet.NetClient>, 'match'>;
declare const racer: Exclude<Wrong<declaredRules.Racer, foundRules.Racer>, 'setZero'>;
declare const rules: Exclude<keyof typeof foundRules, keyof typeof declaredRules | 'nil' | \`check\${string}\`>;
export const none: never[] = [world, ring, car, tow, match, client, racer, rules];
`;

test('the declarations say what the code does', (t) => {
  const dir = mkdtempSync(join(tmpdir(), 'joltgen-types-'));
  t.after(() => rmSync(dir, { recursive: true }));
  for (const [folder, other] of Object.entries({ declared: '.js', found: '.d.ts' })) {
    cpSync(join(ROOT, 'out/js'), join(dir, folder), { recursive: true, filter: (name) => !name.endsWith(other) });
  }
  symlinkSync(join(ROOT, 'node_modules'), join(dir, 'node_modules'));
  writeFileSync(join(dir, 'check.ts'), CHECK);
  const flags = '--strict --noEmit --allowJs --checkJs --module esnext --moduleResolution bundler --target es2022';
  const tsc = join(ROOT, 'node_modules/.bin/tsc');
  const { stdout, error } = spawnSync(tsc, [...flags.split(' '), 'check.ts'], { cwd: dir, encoding: 'utf8' });
  assert.ifError(error);
  // The types of jolt-physics have one error of their own.
  assert.deepEqual(
    stdout.split('\n').filter((line) => line && !line.includes('TS1540')),
    [],
  );
});
