import assert from 'node:assert/strict';
import { test } from 'node:test';
import { Quaternion, Vector3 } from 'three';
import { createJoltWorld, LAYER_MOVING, LAYER_NON_MOVING } from '../../../out/js/jolt-world.js';
import { bodyCount, CRATE, DOWN, DT, freeBytes, idOf, Jolt, near, RAMP, worldTest, Yard } from './scene.js';

const WALL = { hx: 1, hy: 1, hz: 1 };
const shapeOf = (body) => Jolt.getPointer(body.GetShape());
const topAt = (world, x, z) => world.castRay({ x, y: 50, z }, DOWN, 100)?.point.y;

worldTest('step takes whole fixed steps, and drops the time past maxSteps', (world) => {
  const given = [];
  const step = (seconds) => world.step(seconds, (dt) => given.push(dt));
  near(step(0.25 * DT), 0.25);
  near(step(2.5 * DT), 0.75);
  assert.deepEqual(given, [DT, DT]);
  assert.equal(step(3600), 0);
  assert.equal(world.stepCount, 7);
});

worldTest('a bad frame time passes no time, and warns once', (world, warnings) => {
  for (const seconds of [Number.NaN, -1, Number.POSITIVE_INFINITY, undefined, '1'])
    assert.equal(world.step(seconds), 0);
  assert.match(warnings().join('\n'), /^[^\n]*step\.frameDt is NaN[^\n]*$/);
  world.step(DT);
  assert.equal(world.stepCount, 1);
});

worldTest('the frame after a callback threw works', (world) => {
  assert.throws(() => world.step(DT, () => world.step(DT)), /inside a step/);
  world.step(DT);
  assert.equal(world.stepCount, 1);
});

worldTest('props start asleep with their mass and friction, and a contact wakes them', (world) => {
  const yard = new Yard(world);
  const box = world.createDynamicBox({ ...CRATE, y: 0.5, z: 4 });
  const barrel = world.createDynamicCylinder({ x: 9, y: 0.5, halfHeight: 0.5, radius: 0.3, mass: 8 });
  assert.deepEqual(
    [box.IsActive(), box.GetObjectLayer(), yard.ground.GetObjectLayer()],
    [false, LAYER_MOVING, LAYER_NON_MOVING],
  );
  near(1 / barrel.GetMotionProperties().GetInverseMass(), 8);
  near(box.GetFriction(), 0.8);
  near(barrel.GetFriction(), 0.6);
  near(yard.ground.GetFriction(), 0.75);
  yard.drive(90, { throttle: 1 });
  assert.deepEqual([box.IsActive(), barrel.IsActive()], [true, false]);
});

worldTest("a rotation or a position may be Three's or an array", (world) => {
  const turn = new Quaternion().setFromAxisAngle(new Vector3(0, 0, 1), Math.PI / 2);
  for (const [i, rotation] of [turn, turn.toArray()].entries()) {
    world.createStaticBox({ x: 10 * i, hx: 3, hy: 1, hz: 1, rotation });
    near(topAt(world, 10 * i, 0), 3, 1e-3);
  }
  const body = world.createDynamicShape(world.boxShape(1, 1, 1), { position: new Vector3(1, 2, 30), mass: 1 });
  assert.equal(body.GetPosition().GetZ(), 30);
});

worldTest('the box cache shares shapes, and drops the one used longest ago', { boxCacheMax: 2 }, (world) => {
  const make = (hy) => world.createStaticBox({ ...WALL, x: 5 * hy, hy });
  const [one, two] = [make(1), make(2), make(1), make(3)];
  assert.equal(shapeOf(make(1)), shapeOf(one));
  near(topAt(world, 10, 0), 2, 1e-3);
  assert.notEqual(shapeOf(make(2)), shapeOf(two));
});

worldTest('a shape stays itself after its bodies and its place in the cache are gone', { boxCacheMax: 1 }, (world) => {
  const heights = [1, 2, 3, 4];
  const shapes = heights.map((hy) => {
    const shape = world.compoundShape([[0, 0, 0, 1, hy, 1]], [[0, 0, 0, 0.5]]);
    world.removeBody(world.createDynamicShape(shape, { mass: 1 }));
    return shape;
  });
  for (const [i, shape] of shapes.entries()) {
    world.createDynamicShape(shape, { position: [5 * i, 0, 0], mass: 1 });
    near(topAt(world, 5 * i, 0), heights[i], 1e-3);
  }
});

worldTest("the caller's own shapes and bodies work beside the kit's", (world) => {
  const ball = new Jolt.SphereShape(2);
  ball.AddRef();
  const [at, turn] = [new Jolt.RVec3(20, 0, 0), new Jolt.Quat(0, 0, 0, 1)];
  const settings = new Jolt.BodyCreationSettings(ball, at, turn, Jolt.EMotionType_Static, world.layers.NON_MOVING);
  const own = world.bodyInterface.CreateBody(settings);
  world.bodyInterface.AddBody(own.GetID(), Jolt.EActivation_DontActivate);
  for (const temporary of [at, turn, settings]) Jolt.destroy(temporary);
  assert.notEqual(idOf(world.createDynamicShape(ball, { mass: 5 })), idOf(own));
  ball.Release();
  world.shiftOrigin(100, 0);
  near(topAt(world, 20, 0), 2, 1e-3);
  world.removeBody(own);
  world.removeBody(own);
  assert.equal(bodyCount(world), 1);
});

worldTest('a compound puts its boxes on the map, and is null when it cannot', (world) => {
  world.createStaticCompound(
    [
      { ...WALL, x: 260, y: 2, z: 300 },
      { ...WALL, x: 270, z: 300 },
    ],
    256,
    256,
  );
  near(topAt(world, 260, 300), 3, 1e-3);
  assert.equal(world.createStaticCompound([], 0, 0), null);
  assert.equal(world.createStaticCompound([{ ...WALL, x: 9000 }], 0, 0), null);
  assert.equal(bodyCount(world), 1);
});

worldTest('a shape whose inertia Jolt cannot find is refused', (world) => {
  const dumbbell = world.compoundShape(
    [],
    [
      [-9, -9, -9, 0.01],
      [9, 9, 9, 0.01],
    ],
  );
  assert.throws(() => world.createDynamicShape(dumbbell, { mass: 1 }), { name: 'RangeError', message: /slender/ });
  assert.equal(bodyCount(world), 0);
});

worldTest('the mesh queue builds new shapes on a budget, and cached keys at once', async (world) => {
  const positions = [...RAMP.positions];
  const ask = (key, x, more) => world.createStaticMeshQueued({ ...RAMP, positions, key, x, ...more });
  const asked = [ask('gone', 0, { isCancelled: () => true }), ask('a', 10), ask('a', 20), ask('b', 30)];
  const cached = () => world.createStaticMeshQueued({ ...RAMP, key: 'a', x: 40 });
  positions.fill(Number.NaN);
  assert.deepEqual([world.pumpMeshQueue(), bodyCount(world)], [1, 2]);
  const again = await cached();
  assert.equal(world.pumpMeshQueue(5), 0);
  const [gone, a1, a2, b] = await Promise.all(asked);
  assert.equal(gone, null);
  assert.deepEqual(
    [a2, again, b].map((body) => shapeOf(body) === shapeOf(a1)),
    [true, true, false],
  );
  for (const body of [a1, a2, again]) world.removeBody(body);
  await cached();
  near(topAt(world, 40, 0), 0.5, 1e-3);
});

worldTest('a bad mesh rejects, and one that waits at dispose gives null', async (world) => {
  await assert.rejects(world.createStaticMeshQueued({ ...RAMP, indices: [0, 1, 4] }), /indices\[2\] is 4/);
  const degenerate = world.createStaticMeshQueued({ ...RAMP, indices: [0, 0, 1] });
  const waiting = world.createStaticMeshQueued(RAMP);
  world.pumpMeshQueue(1);
  world.dispose();
  await assert.rejects(degenerate, RangeError);
  assert.equal(await waiting, null);
});

worldTest(
  'a mesh whose shape leaves the cache while it is asked about is still checked',
  { meshCacheMax: 1 },
  async (world) => {
    world.createStaticMeshQueued({ ...RAMP, key: 'a' });
    world.createStaticMeshQueued({ ...RAMP, key: 'b' });
    world.pumpMeshQueue(1);
    const isCancelled = () => world.pumpMeshQueue(1) > 0;
    await assert.rejects(
      world.createStaticMeshQueued({ ...RAMP, key: 'a', indices: [0, 1, 1e8], isCancelled }),
      /indices/,
    );
  },
);

worldTest('meshes under ever new keys keep a bounded amount', { meshCacheMax: 4 }, async (world) => {
  const levels = [];
  for (let key = 0; key < 20; key++) {
    const request = world.createStaticMeshQueued({ ...RAMP, key });
    world.pumpMeshQueue();
    world.removeBody(await request);
    levels.push(freeBytes());
  }
  near(levels[19], levels[5], 64);
});

worldTest('retired bodies go oldest first, on a budget', { retirePerFrame: 2 }, (world) => {
  const bodies = [0, 1, 2, 3, 4].map((i) => world.createStaticBox({ ...WALL, x: 5 * i }));
  const ids = bodies.map(idOf);
  for (const i of [3, 1, 3, 0, 4]) world.retireBody(bodies[i]);
  assert.equal(world.pumpRetired(), 2);
  assert.deepEqual(
    ids.map((id) => world.bodyById(id) !== null),
    [true, false, true, false, true],
  );
  assert.equal(world.pumpRetired(64), 0);
});

worldTest('a stale body never reaches the one that took its address', (world) => {
  const old = world.createStaticBox(WALL);
  world.retireBody(old);
  world.removeBody(old);
  const young = world.createStaticBox(WALL);
  world.removeBody(old);
  world.retireBody(old);
  world.pumpRetired();
  assert.throws(() => world.setBodySurface(old, 'ice'), /removed/);
  assert.equal(world.castRay({ x: 0, y: 5, z: 0 }, DOWN, 10, { ignoreBody: old }).body, young);
});

worldTest('a full world names its limit, and takes a body once one has left', { maxBodies: 2 }, async (world) => {
  const [first] = [world.createStaticBox(WALL), world.createTrigger(WALL)];
  assert.throws(() => world.createDynamicBox(CRATE), /maxBodies is 2/);
  const mesh = world.createStaticMeshQueued(RAMP);
  world.pumpMeshQueue();
  await assert.rejects(mesh, /maxBodies is 2/);
  world.removeBody(first);
  assert.ok(world.createDynamicBox(CRATE).IsDynamic());
});

worldTest('a ray gives its own point, normal and body', async (world) => {
  const wall = world.createStaticBox({ ...WALL, x: 10 });
  const request = world.createStaticMeshQueued(RAMP);
  world.pumpMeshQueue();
  const ramp = await request;
  const side = world.castRay(new Vector3(4, 0, 0), new Vector3(7, 0, 0), 20);
  const top = world.castRay([0, 5, 0], [0, -1, 0], 10);
  near(side.distance, 5);
  near(side.fraction, 0.25);
  near(side.point, { x: 9, y: 0, z: 0 });
  near(side.normal, { x: -1, y: 0, z: 0 });
  near(top.normal, new Vector3(0, 4, -1).normalize(), 1e-3);
  assert.deepEqual(
    [side, top].map((hit) => hit.bodyId.GetIndexAndSequenceNumber()),
    [idOf(wall), idOf(ramp)],
  );
  for (const ignoreBody of [ramp, ramp.GetID()]) assert.equal(world.castRay([0, 5, 0], DOWN, 10, { ignoreBody }), null);
});

worldTest('a ray that is not finite, or too long, is refused', (world) => {
  world.createStaticBox(WALL);
  const from = [0, 5, 0];
  assert.ok(world.castRay(from, DOWN, 1000));
  for (const bad of [Number.NaN, Number.POSITIVE_INFINITY, 1e30, undefined, '1']) {
    assert.equal(world.castRay([0, bad, 0], DOWN, 10), null);
    assert.equal(world.castRay(from, DOWN, bad), null);
  }
  for (const dir of [[0, 0, 0], [0, Number.NaN, 0], [0, -1e200, 0], null])
    assert.equal(world.castRay(from, dir, 10), null);
  for (const length of [0, -10, 1001]) assert.equal(world.castRay(from, DOWN, length), null);
});

worldTest('an unknown option warns once, with the nearest name', (world, warnings) => {
  for (let i = 0; i < 2; i++) world.createStaticBox({ ...WALL, fricton: 1 });
  assert.deepEqual(warnings(), ['createStaticBox: unknown option "fricton" is ignored (did you mean "friction"?)']);
});

test('a Jolt that was not awaited is named as the cause', () => {
  assert.throws(() => createJoltWorld(Promise.resolve(Jolt)), { name: 'TypeError', message: /await initJolt/ });
});
