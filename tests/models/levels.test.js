// What createLevel makes of Three's objects, and what it refuses.

import assert from 'node:assert/strict';
import { test } from 'node:test';
import * as THREE from 'three';
import { WheeledVehicle } from '../../out/js/jolt-vehicle.js';
import { createJoltWorld, createLevel } from '../../out/js/jolt-world.js';
import { loadJolt } from '../js/jolt.js';
import { box, group, material, mesh, plane } from './parts.js';

const { Jolt, printed, freeBytes } = await loadJolt('debug');

function inWorld(name, run, options) {
  test(name, () => {
    createJoltWorld(Jolt).dispose();
    const before = freeBytes();
    const world = createJoltWorld(Jolt, options);
    run(world);
    world.dispose();
    assert.deepEqual(printed, []);
    assert.equal(freeBytes(), before);
  });
}

const heightAt = (world, x, z) => world.castRay([x, 50, z], [0, -1, 0], 100)?.point.y ?? null;

function seeded(seed) {
  let state = seed;
  return (low, high) => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return low + ((high - low) * state) / 2 ** 32;
  };
}

/** The surfaces under the right and the left wheels of a car that stands at a point. */
function surfacesAt(world, x, z, env, y = 1.1) {
  const car = new WheeledVehicle(world, { spawn: { x, y, z } });
  for (let step = 0; step < 3; step++) world.stepOnce((dt) => car.update(dt, null, env));
  assert.ok(car.wheelContacts.every(({ grounded }) => grounded));
  const names = car.wheelContacts.slice(0, 2).map(({ surface }) => surface);
  car.dispose();
  return names.join(' ');
}

inWorld('rays meet a level where Three draws it, however its parts are placed and overlap', (world) => {
  // The last two have ledges that are buried in part.
  for (const seed of [1, 2, 3, 88, 94]) {
    const random = seeded(seed);
    // Whole numbers make many parts touch, and lie flush.
    const whole = (low, high) => Math.floor(random(low, high));
    const level = group(mesh(plane(30, 30, 3, 2), [0, 0, 0]));
    for (let i = 0; i < 30; i++) {
      const shape = [box(whole(1, 7), 2, whole(1, 7)), plane(whole(1, 9), whole(1, 9), whole(1, 4))][i % 2];
      const part = mesh(shape, [whole(-8, 8), whole(0, 3), whole(-8, 8)]);
      part.rotation.y = i % 3 ? 0 : random(0, 3);
      const parent = group(part);
      if (i % 5 === 0) parent.scale.set(-1.5, 0.5, 1);
      if (i % 7 === 0) part.rotation.x = 0.3;
      if (i % 9 === 0) part.pivot = new THREE.Vector3(1, 0, 2);
      level.add(parent);
    }
    const posts = new THREE.InstancedMesh(box(1, 8, 1), material(''), 4);
    for (let i = 0; i < 4; i++)
      posts.setMatrixAt(i, new THREE.Matrix4().makeShear(0, 0, 0.1, 0, 0, 0).setPosition(3 * i, 0, 9));
    posts.count = 3;
    const scene = group(level.add(posts));
    scene.position.set(900, -7, -300);
    scene.rotation.y = seed;
    const body = createLevel(world, level);

    scene.updateMatrixWorld(true);
    level.traverse((object) => object.material && Object.assign(object.material, { side: THREE.DoubleSide }));
    for (let i = 0; i < 400; i++) {
      const from = new THREE.Vector3(900 + random(-16, 16), 20, -300 + random(-16, 16));
      const direction = new THREE.Vector3(random(-0.3, 0.3), -1, random(-0.3, 0.3)).normalize();
      const drawn = new THREE.Raycaster(from, direction).intersectObject(level)[0]?.distance ?? 99;
      const solid = world.castRay(from, direction, 90)?.distance ?? 99;
      assert.ok(Math.abs(drawn - solid) < 0.03, `seed ${seed}, ray ${i}: drawn at ${drawn}, solid at ${solid}`);
    }
    world.removeBody(body);
    assert.equal(heightAt(world, 900, -300), null);
  }
});

inWorld('groups, a draw range, and interleaved, quantised and unindexed attributes', (world) => {
  const halves = plane(20, 20, 2);
  halves.addGroup(0, 6, 1);
  halves.addGroup(6, Infinity, 0);
  const packed = new Int16Array(6 * 4);
  halves.attributes.position.array.forEach((value, i) => {
    packed[4 * Math.floor(i / 3) + 1 + (i % 3)] = Math.round((value / 10) * 32767);
  });
  const quantised = halves.clone();
  quantised.setAttribute(
    'position',
    new THREE.InterleavedBufferAttribute(new THREE.InterleavedBuffer(packed, 4), 3, 1, true),
  );
  const unindexed = halves.toNonIndexed();
  for (const geometry of [halves, quantised, unindexed]) {
    const ground = new THREE.Mesh(geometry, [material('Kerb'), material('Lawn')]);
    if (geometry === quantised) ground.scale.setScalar(10);
    const body = createLevel(world, ground, { materials: { Kerb: 'ice', Lawn: 'grass' } });
    assert.equal(surfacesAt(world, 0, 0), 'grass ice');
    world.removeBody(body);
    geometry.setDrawRange(6, 6);
    const half = createLevel(world, ground);
    assert.deepEqual([heightAt(world, -5, 0), heightAt(world, 5, 0)], [null, 0]);
    world.removeBody(half);
  }
});

inWorld('a surface comes from the map, the material, the nearest object, the option and then surfaceAt', (world) => {
  const strips = ['Wet Road.001', 'own', '', '', 'Sand_2', 'Sandstone'].map((name, i) =>
    mesh(plane(10, 10), [10 * i, 0, 0], name),
  );
  strips[0].material.userData.surface = 'snow';
  strips[1].material.userData.surface = 'snow';
  const painted = Object.assign(group(...strips.slice(0, 3)), { userData: { surface: 'dirt' } });
  const level = group(painted, ...strips.slice(3));
  const env = { surfaceAt: () => 'ice' };
  const materials = { 'Wet Road': 'wetAsphalt', Sand: 'gravel', 'Sa*': 'asphalt' };
  for (const surface of [null, 'grass']) {
    const body = createLevel(world, level, { materials, surface });
    const found = strips.map((_, i) => surfacesAt(world, 10 * i, 0, env).split(' ')[0]);
    assert.deepEqual(found, ['wetAsphalt', 'snow', 'dirt', surface ?? 'ice', 'gravel', 'asphalt']);
    world.removeBody(body);
  }
});

inWorld('a wheel feels a patch that is flush with the ground, and a bridge and not the road under it', (world) => {
  const parts = [
    mesh(plane(4, 9), [2, 0, 0], 'ice'),
    mesh(plane(4, 9), [22, 0.004, 0], 'ice'),
    mesh(plane(4, 9), [32, 0.008, 0], 'ice'),
    mesh(plane(99, 99), [0, 0, 0], 'grass'),
    mesh(plane(9, 9), [0, 4, 0], 'dirt'),
  ];
  createLevel(world, group(...parts), { materials: { ice: 'ice', grass: 'grass', dirt: 'dirt' } });
  for (const x of [0, 20, 30]) assert.equal(surfacesAt(world, x, 0), 'grass ice');
  assert.equal(surfacesAt(world, 0, 0, null, 5.1), 'dirt dirt');
});

inWorld('decoration is left out, and what is hidden is not', (world) => {
  const parts = ['Tree.004', 'Treehouse', 'a', 'b', 'c', 'hidden'].map((name, i) =>
    mesh(box(1, 2, 1), [2 * i, 0, 0], '', name),
  );
  parts[2].userData.collide = false;
  parts[3].material.userData.collide = 0;
  parts[4].material.name = 'Leaves';
  parts[5].visible = false;
  const detail = new THREE.LOD()
    .addLevel(mesh(box(1, 2, 1), [12, 0, 0]), 0)
    .addLevel(mesh(box(1, 9, 1), [12, 0, 0]), 50);
  const level = group(...parts, detail, new THREE.Line(box(99, 9, 99)));
  const solid = (options) => {
    const body = createLevel(world, level, options);
    const found = [0, 1, 2, 3, 4, 5, 6].filter((i) => Math.abs(heightAt(world, 2 * i, 0) - 1) < 0.001);
    world.removeBody(body);
    return found;
  };
  assert.deepEqual(solid({ skip: ['Tree', 'Leaves'] }), [1, 5, 6]);
  assert.deepEqual(solid({ only: ['Tree*', 'Leaves'] }), [0, 1, 4]);
});

inWorld('a snapshot fits the same level, in any order of its parts, and no other', (world) => {
  const parts = (height) => [mesh(plane(9, 9), [0, 0, 0], 'a'), mesh(box(1, height, 1), [0, 0, 0], 'b')];
  const options = { materials: { a: 'ice' }, tag: 'track' };
  createLevel(world, group(...parts(2)), options);
  const bytes = world.snapshot();
  const swap = (level, own) => {
    world.removeBody(world.bodyByTag('track'));
    createLevel(world, level, own);
  };
  swap(group(...parts(2.01)), options);
  assert.throws(() => world.restore(bytes), /no mesh under the key "level \d+"/);
  swap(group(...parts(2)), { ...options, materials: { a: 'snow' } });
  assert.throws(() => world.restore(bytes), /no mesh under the key/);
  swap(group(...parts(2).reverse()), options);
  world.restore(bytes);

  world.markScenery();
  const marked = world.snapshot();
  world.removeBody(world.bodyByTag('track'));
  world.restore(marked);
  assert.equal(surfacesAt(world, 2.5, 0), 'ice ice');
});

inWorld(
  'a refused level names the cause, and changes nothing',
  (world) => {
    const ground = () => mesh(plane(9, 9), [0, 0, 0], '', 'ground');
    const changed = (change) => {
      const made = ground();
      change(made);
      return group(ground(), made);
    };
    const nested = Array.from({ length: 300 }).reduce((inner) => group(inner), ground());
    const refusals = [
      [{ scene: ground() }, {}, /createLevel.model is an object, want an Object3D/],
      [new THREE.Group(), {}, /without triangles/],
      [ground(), { skip: ['ground'] }, /without triangles/],
      [mesh(plane(9, 0.001), [0, 0, 0]), {}, /without area/],
      [changed((m) => m.position.setX(NaN)), {}, /node "ground" is reaching to \(NaN/],
      [changed((m) => m.geometry.index.setX(2, 77)), {}, /node "ground" is using vertex 77, want one of its 4/],
      [changed((m) => m.position.setX(5000)), {}, /5009 m across, want at most 4000 m/],
      [changed((m) => m.children.push(m)), {}, /inside itself/],
      [nested, {}, /at most 256 levels/],
      [new THREE.InstancedMesh(plane(9, 9, 50, 50), material(''), 101), {}, /at most 500000 triangles/],
      [new THREE.BatchedMesh(1, 9), {}, /want a Mesh or an InstancedMesh/],
      [group(mesh(plane(9, 9), [2e6, 0, 0])), {}, /origin/],
      [ground(), { friction: '1' }, /friction is 1/],
      [ground(), { skip: 'tree' }, /skip is "tree", want an array of names/],
      [ground(), { materials: new Map() }, /want a plain object/],
      [ground(), { materials: { road: 1 } }, /materials.road is 1/],
    ];
    const hash = world.stateHash();
    for (const [model, options, message] of refusals) assert.throws(() => createLevel(world, model, options), message);
    assert.equal(world.stateHash(), hash);
    createLevel(world, ground());
    assert.throws(() => createLevel(world, ground()), /maxBodies is 1/);
  },
  { maxBodies: 1 },
);
