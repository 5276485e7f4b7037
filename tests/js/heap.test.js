// The wasm heap is fixed, and running out of it aborts the module.

import assert from 'node:assert/strict';
import { test } from 'node:test';
import { BoxGeometry, PlaneGeometry } from 'three';
import { TowHitch } from '../../out/js/jolt-towing.js';
import { WheeledVehicle } from '../../out/js/jolt-vehicle.js';
import { createHeightfieldRing, createJoltWorld } from '../../out/js/jolt-world.js';
import { loadJolt } from './jolt.js';

const { Jolt, printed, freeBytes } = await loadJolt('release');
const MIB = 2 ** 20;
const OUT_OF_HEAP = { name: 'RangeError', message: /of Jolt's fixed heap/ };
const CUBE = { hx: 1, hy: 1, hz: 1 };

const field = (cells) => ({
  size: 256,
  cells,
  heights: Float32Array.from({ length: (cells + 1) ** 2 }, (_, n) => n % 7),
});
const pile = (count) => Array.from({ length: count }, (_, n) => ({ ...CUBE, x: n % 64, z: n / 64 }));

function buildMesh(world, triangles) {
  const corner = (n) => [(Math.floor(n / 3) % 100) + (n % 3 === 2), 0, Math.floor(n / 300) + (n % 3 === 1)];
  const indices = Array.from({ length: 3 * triangles }, (_, n) => n);
  const request = world.createStaticMeshQueued({ positions: indices.flatMap(corner), indices });
  world.pumpMeshQueue();
  return request;
}

/** Each makes something new, and returns what frees it. */
const MAKERS = {
  vehicle: (world) => new WheeledVehicle(world),
  trailer(world, car) {
    const trailer = new TowHitch(world, car);
    trailer.attach();
    return trailer;
  },
  cylinder: (world) => world.createDynamicCylinder({ halfHeight: 1, radius: 1, mass: 1 }),
  box: (world) => world.createDynamicBox({ ...CUBE, mass: 1 }),
  trigger: (world) => world.createTrigger(CUBE),
  compound: (world) => world.createStaticCompound(pile(1000), 0, 0),
  'compound shape': (world) =>
    world.createDynamicShape(world.compoundShape(pile(1000).map(({ x, z }) => [x, 0, z, 1, 1, 1])), { mass: 9 }),
  heightfield: (world) => world.createHeightfieldChunk(field(128)),
  mesh: (world) => buildMesh(world, 3000),
  ring(world) {
    const ring = createHeightfieldRing(world, () => field(128));
    ring.ensure(0, 0);
    return ring;
  },
};

function free(world, made) {
  if (made.dispose) made.dispose();
  else world.removeBody(made);
}

/** Takes all of the heap but `bytes`, and returns what gives it back. */
function leaveOnly(bytes) {
  const blocks = [];
  while (freeBytes() > bytes + 4096) blocks.push(Jolt._webidl_malloc(Math.min(freeBytes() - bytes, MIB / 16)));
  return () => blocks.forEach(Jolt._webidl_free);
}

for (const [name, make] of Object.entries(MAKERS)) {
  test(`making and freeing a ${name} keeps nothing, and filling the heap with them is an error`, async () => {
    const atStart = freeBytes();
    const world = createJoltWorld(Jolt);
    const car = new WheeledVehicle(world);
    const levels = [];
    for (let round = 0; round < 12; round++) {
      free(world, await make(world, car));
      car.fitChassisBox(1, -2 - (round % 2), 2);
      levels.push(freeBytes());
    }
    // The allocator may round a block up, by where it finds room.
    assert.ok(levels[3] - levels[11] < 8 * 16, `${levels}`);

    const giveBack = leaveOnly((['cylinder', 'box', 'trigger'].includes(name) ? 2.2 : 4) * MIB);
    await assert.rejects(async () => {
      for (;;) await make(world, car);
    }, OUT_OF_HEAP);
    world.dispose();
    giveBack();
    assert.equal(freeBytes(), atStart);
    assert.deepEqual(printed, []);
  });
}

test('the shapes that mend seams go with their bodies, and with their world', async () => {
  const atStart = freeBytes();
  const world = createJoltWorld(Jolt);
  const { attributes, index } = new BoxGeometry(2, 2, 2);
  const boxes = [{ y: 0.8, hy: 0.2 }, { x: 9 }, { x: 9, z: 2, rotation: [0, 0.02, 0, 0.9998] }];
  const levels = [];
  for (let round = 0; round < 6; round++) {
    const tile = world.createStaticMeshQueued({ positions: attributes.position, indices: index, x: 2 });
    world.pumpMeshQueue();
    const bodies = [await tile, ...boxes.map((box) => world.createStaticBox({ ...CUBE, ...box }))];
    const plain = freeBytes();
    world.stepOnce();
    assert.ok(plain - freeBytes() > 2000, 'nothing was mended');
    if (round < 5) for (const body of bodies) world.removeBody(body);
    levels.push(freeBytes());
  }
  assert.ok(levels[1] - levels[4] < 8 * 16, `${levels}`);
  world.dispose();
  assert.equal(freeBytes(), atStart);
  assert.deepEqual(printed, []);
});

test('with no heap for joins and seams, a restore leaves each box in its place, and steps wait for room', () => {
  const [world, twin] = [createJoltWorld(Jolt), createJoltWorld(Jolt)];
  const boxes = [{ z: 0 }, { z: 2 }, { z: 9, hx: 2 }, { z: 11, hx: 3 }];
  const bodies = [world, twin].map((each) => boxes.map((box) => each.createStaticBox({ ...CUBE, ...box })));
  const snapshot = world.snapshot();
  // A small thing is not measured against the heap, so this uses up what may be spent unseen.
  const giveBack = leaveOnly(MIB);
  assert.throws(() => {
    for (;;) twin.removeBody(twin.createDynamicBox({ ...CUBE, x: 50, mass: 1 }));
  }, OUT_OF_HEAP);
  twin.restore(snapshot);
  assert.throws(() => twin.stepOnce(() => assert.fail('the step began')), /seams.*of Jolt's fixed heap/);
  giveBack();
  for (const [i, body] of bodies[1].entries()) {
    assert.ok(Math.hypot(body.GetPosition().GetX(), body.GetPosition().GetZ() - boxes[i].z) < 1e-5, `box ${i}`);
  }
  const hashes = [world, twin].map((each) => {
    for (const z of [0, 9]) {
      const crate = each.createDynamicBox({ hx: 0.2, hy: 0.2, hz: 0.2, y: 1.2, z, mass: 1 });
      each.setBodyVelocity(crate, [0, 0, 5]);
    }
    for (let step = 0; step < 40; step++) each.stepOnce();
    return each.stateHash();
  });
  assert.equal(hashes[1], hashes[0]);
  world.dispose();
  twin.dispose();
});

test('a step whose callback adds seams that there is no heap for is taken, and says so', () => {
  const world = createJoltWorld(Jolt);
  const boxes = [0, 2].map((z) => world.createStaticBox({ ...CUBE, z }));
  world.stepOnce();
  const giveBack = leaveOnly(MIB);
  assert.throws(() => {
    for (;;) world.removeBody(world.createDynamicBox({ ...CUBE, x: 50, mass: 1 }));
  }, OUT_OF_HEAP);
  const rejoin = () => {
    for (const box of boxes) world.setBodyFriction(box, 0.3);
  };
  assert.throws(() => world.stepOnce(rejoin), /step ran with open seams/);
  giveBack();
  world.stepOnce();
  world.dispose();
});

test('large things are built in the least heap that they ask for', async () => {
  const world = createJoltWorld(Jolt);
  const large = [
    () => createJoltWorld(Jolt).dispose(),
    () => createJoltWorld(Jolt, { maxBodies: 65536, maxBodyPairs: 262144, maxContactConstraints: 11500 }).dispose(),
    () => world.removeBody(world.createHeightfieldChunk(field(1024))),
    () => world.removeBody(world.createStaticCompound(pile(16384), 0, 0)),
    async () => world.removeBody(await buildMesh(world, 33000)),
  ];
  for (const build of large) {
    let giveBack = leaveOnly(2.5 * MIB);
    const { message } = await (async () => build())().catch((error) => error);
    giveBack();
    giveBack = leaveOnly((Number(/needs about ([\d.]+) MiB/.exec(message)[1]) + 0.1) * MIB);
    await build();
    giveBack();
  }
  world.dispose();
  assert.deepEqual(printed, []);
});

test('a default world holds a packed yard, and takes the memory for it only then', () => {
  const atStart = freeBytes();
  const world = createJoltWorld(Jolt);
  world.createStaticBox({ y: -2, hx: 900, hy: 1, hz: 900 });
  world.removeBody(world.createStaticCompound(pile(8000), 0, 0));
  for (let n = 0; n < 4000; n++) {
    world.createDynamicBox({ ...CUBE, x: 2 * (n % 50), z: 2 * Math.floor(n / 50), mass: 20, activate: true });
    if (n !== 999) continue;
    world.stepOnce();
    assert.ok(atStart - freeBytes() < 21.5 * MIB);
  }
  // Without that memory, the step names the limit that it had.
  const giveBack = leaveOnly(4 * MIB);
  assert.throws(() => world.stepOnce(), /maxContactConstraints is 10240/);
  giveBack();
  // Nor does it take a heap that is half free, but in small pieces.
  const blocks = [];
  while (freeBytes() > 4 * MIB) blocks.push(Jolt._webidl_malloc(MIB));
  blocks.filter((_, n) => n % 2 === 0).forEach(Jolt._webidl_free);
  world.createDynamicBox({ ...CUBE, x: -19, mass: 20 });
  assert.throws(() => world.stepOnce(), /maxContactConstraints is 10240/);
  blocks.filter((_, n) => n % 2 === 1).forEach(Jolt._webidl_free);
  world.createDynamicBox({ ...CUBE, x: -9, mass: 20 });
  world.stepOnce();
  world.dispose();
  assert.equal(freeBytes(), atStart);
  assert.deepEqual(printed, []);
});

test('as many dynamic bodies as are allowed can all be awake, in contact and swept', () => {
  for (const count of process.env.SOAK ? [7100, 20000] : [7100]) fillAndStep(count);
});

function fillAndStep(maxBodies) {
  const world = createJoltWorld(Jolt, { maxBodies, gravity: [0, -100, 0], fixedDt: 0.05 });
  world.createStaticBox({ y: -2, hx: 900, hy: 1, hz: 900 });
  // The first rows are long islands, which a step splits. Each other body falls as an island of its own.
  const place = (n) => ({ x: (n % 200) * (n < 1000 ? 1.999 : 3), y: n < 1000 ? 0 : 9, z: Math.floor(n / 200) * 3 });
  assert.throws(() => {
    for (let n = 0; ; n++) world.createDynamicBox({ ...CUBE, ...place(n), mass: 1, activate: true });
  }, /maxBodies/);
  world.stepOnce();
  world.stepOnce();
  world.dispose();
  assert.deepEqual(printed, []);
}

test('the largest mesh builds, with both its sides', async () => {
  const world = createJoltWorld(Jolt);
  const { attributes, index } = new PlaneGeometry(500, 250, 500, 250);
  const request = world.createStaticMeshQueued({ positions: attributes.position, indices: index });
  world.pumpMeshQueue();
  await request;
  for (const z of [-1, 1]) assert.equal(world.castRay([3.3, 2.1, z], [0, 0, -z], 2).normal.z, z);
  world.dispose();
});

test('worlds live side by side until the heap is full, and each outlives the others', () => {
  const atStart = freeBytes();
  const worlds = [];
  assert.throws(() => {
    for (;;) worlds.push(createJoltWorld(Jolt));
  }, OUT_OF_HEAP);
  assert.ok(worlds.length >= 5);
  const grounds = worlds.map((world) => world.createHeightfieldChunk({ ...field(1), x: -128, z: -128 }));
  const cars = worlds.map((world) => new WheeledVehicle(world, { spawn: { y: 4 } }));
  assert.throws(() => worlds[0].removeBody(grounds[1]), /not a body of this world/);
  assert.throws(() => new TowHitch(worlds[0], cars[1]), /of this world/);
  const ends = worlds.map((world, i) => {
    for (let step = 0; step < 120; step++) world.stepOnce((dt) => cars[i].update(dt, { throttle: 1 }));
    const end = cars[i].pose.position.toArray();
    world.dispose();
    return end;
  });
  assert.ok(ends[0][2] > 3);
  for (const end of ends) assert.deepEqual(end, ends[0]);
  assert.equal(freeBytes(), atStart);
});

test('a level can be loaded before the last one is disposed of, a hundred times over', () => {
  const atStart = freeBytes();
  let old = null;
  for (let level = 0; level < 100; level++) {
    const world = createJoltWorld(Jolt);
    world.createHeightfieldChunk(field(8 + level));
    old?.dispose();
    old = world;
  }
  old.dispose();
  assert.equal(freeBytes(), atStart);
  assert.deepEqual(printed, []);
});
