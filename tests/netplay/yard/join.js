// The JS half of yard_test.go. It joins from Go's snapshot, rolls back on the way to the end, and reads what a page draws.

import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import initJolt from 'jolt-physics/wasm-compat';
import { Box3 } from 'three';
import { GLTFLoader } from 'three/addons/loaders/GLTFLoader.js';

const kit = pathToFileURL(`${process.argv[2]}/`);
const { Match, withAsset, withModel } = await import(new URL('jolt-net.js', kit).href);
const { game: rules } = await import(new URL('rules.js', kit).href);
const { ramp, middle, end, ticks } = JSON.parse(readFileSync(0, 'utf8'));

Object.assign(globalThis, { ProgressEvent: Event });
const loader = new GLTFLoader().register(() => ({ name: 'noImages', loadTexture: async () => null }));
const file = readFileSync(new URL('deck.gltf', import.meta.url));
await assert.rejects(withModel(rules, 'deck', Buffer.from('404 not found'), loader), /the model deck cannot be read/);
const match = new Match(await initJolt(), await withModel(withAsset(rules, 'ramp', ramp), 'deck', file, loader), 1);

function playTo(last) {
  while (match.tick < last) match.step(match.tick > 175 ? [] : [{ throttle: ((match.tick % 7) + 3) / 9 }]);
}
match.restore(Buffer.from(middle, 'base64'));
assert.equal(match.trailer(5, 2).tractor, match.trailer(5, 1));
while (match.tick < ticks) {
  const [before, last] = [match.snapshot(), match.tick + 16];
  playTo(last);
  match.restore(before);
  playTo(last);
}
assert.ifError(match.compare(Buffer.from(end, 'base64')));

const { min, max } = new Box3().setFromObject(match.levels[0].createView());
assert.deepEqual([...min.round(), ...max.round()], [-108, 5, -64, -92, 8, 4]);
const { shape, parts } = match.props.find(({ body }) => body === match.state.table);
assert.deepEqual([shape, ...parts.map((part) => part.shape)], ['compound', 'box', 'hull', 'sphere']);
assert.deepEqual([parts[1].points.length, parts[1].position.x], [4, -1.5]);
