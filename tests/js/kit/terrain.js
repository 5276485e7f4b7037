import assert from 'node:assert/strict';
import { BufferAttribute, InterleavedBuffer, InterleavedBufferAttribute, PlaneGeometry } from 'three';
import { Mesh, Raycaster, Vector3 } from 'three';
import { createHeightfieldRing, heightfieldGeometry } from '../../../out/js/jolt-world.js';
import { bodyCount, DOWN, near, sample, worldTest } from './scene.js';

const SIZE = 32;

function levelRing(world, options, samplesFor = () => sample(() => 0, 0, 0, SIZE, 2)) {
  const asked = [];
  const record = (cx, cz) => {
    asked.push(`${cx},${cz}`);
    return samplesFor(cx, cz);
  };
  return { asked, ring: createHeightfieldRing(world, record, { chunkSize: SIZE, ...options }) };
}

for (const cells of [1, 2, 7, 16]) {
  worldTest(`the geometry of ${cells} cells is the collider's surface, diagonals included`, (world) => {
    // Every cell is twisted, so the wrong diagonal would be 0.5 m out.
    const side = cells + 1;
    const heights = Float32Array.from(
      { length: side * side },
      (_, n) => (((n % side) + Math.floor(n / side)) % 2) + (n % side) / 16,
    );
    const chunk = { x: -40, z: 24, size: SIZE, cells, heights };
    world.createHeightfieldChunk(chunk);
    const mesh = new Mesh(heightfieldGeometry(chunk));
    for (let n = 0; n < cells * cells; n++) {
      for (const [u, v] of [
        [0.55, 0.45],
        [0.45, 0.55],
        [0.98, 0.01],
        [0.97, 0.99],
      ]) {
        const from = new Vector3((n % cells) + u, 0, Math.floor(n / cells) + v)
          .multiplyScalar(SIZE / cells)
          .add({ x: -40, y: 9, z: 24 });
        const [drawn] = new Raycaster(from, new Vector3(0, -1, 0)).intersectObject(mesh);
        const solid = world.castRay(from, DOWN, 20);
        near(solid.point, drawn.point, 0.01);
        near(solid.normal, drawn.face.normal, 0.01);
      }
    }
    assert.equal(world.castRay([-40 + SIZE + 0.1, 9, 30], DOWN, 20), null);
  });
}

worldTest('a ring builds the chunk under the point at once, then the nearest, one a frame', (world) => {
  const { ring, asked } = levelRing(world);
  ring.update(-1, 20);
  assert.deepEqual(asked, ['-1,0', '0,0']);
  for (let frame = 0; frame < 20; frame++) ring.update(-1, 20);
  assert.equal(asked.length, 9);
  assert.deepEqual([ring.has(31, 63), ring.has(32, 20), bodyCount(world)], [true, false, 9]);
});

worldTest('a ring retires chunks past keepRadius, and takes them back if the point returns', (world) => {
  const { ring, asked } = levelRing(world, { radius: 0 });
  for (const cx of [0, 1, 2]) ring.update(cx * SIZE, 0);
  assert.equal(world.pumpRetired(0), 0);
  ring.update(3 * SIZE, 0);
  assert.deepEqual([ring.has(0, 0), world.pumpRetired(0)], [false, 1]);
  assert.ok(ring.ensure(0, 0));
  assert.deepEqual([asked.length, world.pumpRetired(), bodyCount(world)], [4, 0, 4]);
});

worldTest('a ring keeps the ground of each of several points', (world, warnings) => {
  const { ring } = levelRing(world, { radius: 0 });
  const [home, away] = [
    { x: 0, z: 0 },
    { x: 900, z: 0 },
  ];
  ring.updateAll([home, away]);
  ring.updateAll([home, { x: Number.NaN, z: 0 }]);
  assert.match(warnings()[0], /NaN/);
  assert.ok(ring.has(0, 0) && ring.has(900, 0));
  ring.updateAll([away]);
  assert.ok(!ring.has(0, 0));
});

worldTest('a chunk that is not ready, or is bad, is asked for again', (world, warnings) => {
  const answers = [null, sample(() => Number.NaN, 0, 0, SIZE, 2), { cells: 3, heights: [0] }];
  const { ring } = levelRing(world, {}, () => (answers.length ? answers.shift() : sample(() => 4, 0, 0, SIZE, 2)));
  assert.deepEqual(
    [0, 1, 2, 3].map(() => ring.ensure(1, 1)),
    [false, false, false, true],
  );
  assert.match(warnings().join(), /samplesFor\(0, 0\)\.heights\[0\] is NaN/);
  near(world.castRay([1, 9, 1], DOWN, 20).point.y, 4, 1e-3);
});

worldTest('remove has a chunk sampled afresh, and dispose takes them all', (world) => {
  const { ring, asked } = levelRing(world);
  ring.ensure(1, 1);
  ring.remove(0, 0);
  ring.remove(0, 0);
  ring.ensure(1, 1);
  assert.deepEqual(asked, ['0,0', '0,0']);
  ring.update(900, 0);
  ring.dispose();
  ring.dispose();
  assert.deepEqual([bodyCount(world), world.pumpRetired(0)], [0, 0]);
  assert.throws(() => ring.update(0, 0), /ring was disposed of/);
});

worldTest('a ring follows map coordinates far from zero, once the origin is there', (world, warnings) => {
  const far = 5e7;
  const { ring } = levelRing(world, {}, (cx, cz) => sample((x) => (x - far) / 8, cx, cz, SIZE, 4));
  assert.equal(ring.ensure(far, 0), false);
  assert.match(warnings()[0], /shiftOrigin/);
  world.shiftOrigin(far, 0);
  assert.ok(ring.ensure(far, 0));
  near(world.castRay([far + 10.25, 9, 1], DOWN, 20).point, { x: far + 10.25, y: 10.25 / 8, z: 1 }, 0.01);
});

worldTest("a mesh takes Three's attributes: plain, interleaved, normalised or without indices", async (world) => {
  const { attributes, index } = new PlaneGeometry(2, 2).rotateX(-Math.PI / 2);
  const corners = Array.from(index.array, (i) => attributes.position.array.slice(3 * i, 3 * i + 3));
  const packed = Float32Array.from(corners.flatMap((corner) => [9, ...corner, 9]));
  const shorts = Int16Array.from(attributes.position.array, (value) => value * 32767);
  const meshes = [
    { positions: attributes.position, indices: index },
    { positions: new InterleavedBufferAttribute(new InterleavedBuffer(packed, 5), 3, 1), indices: null },
    { positions: new BufferAttribute(shorts, 3, true), indices: index },
  ];
  for (const [y, mesh] of meshes.entries()) {
    const request = world.createStaticMeshQueued({ ...mesh, y });
    world.pumpMeshQueue();
    assert.equal(world.castRay([0.9, 9, -0.8], DOWN, 20).body, await request);
    assert.equal(world.castRay([1.1, 9, 0], DOWN, 20), null);
  }
});
