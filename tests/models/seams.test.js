// A body that slides over a level must not feel where its parts meet.

import assert from 'node:assert/strict';
import { test } from 'node:test';
import { ExtrudeGeometry, Shape, Vector2 } from 'three';
import { createJoltWorld, createLevel, LAYER_NON_MOVING } from '../../out/js/jolt-world.js';
import { loadJolt } from '../js/jolt.js';
import { box, group, mesh, plane } from './parts.js';

const { Jolt } = await loadJolt('release');
const row = (make) => Array.from({ length: 8 }, (_, i) => make(i, 4 * i, i % 2 ? 'kerb' : 'road'));
const changed = (object, change) => {
  change(object);
  return object;
};

/** Each has its top at 0, from z = -2 to 30. */
const FLOORS = {
  'planes that touch': () => row((_, z, name) => mesh(plane(8, 4), [0, 0, z], name)),
  'planes with T-junctions': () => row((i, z, name) => mesh(plane(8 + i, 4, 1 + i), [0, 0, z], name)),
  'planes that are 2 mm off': () =>
    row((i, z, name) => mesh(plane(8, 3.998, 1 + (i % 3)), [0, (i % 2) * 0.002, z], name)),
  'planes that overlap': () => row((i, z, name) => mesh(plane(8, 5).rotateY(0.03 * i), [0, 0, z], name)),
  'mirrored planes': () => row((i, z) => changed(mesh(plane(8, 4), [0, 0, z]), (m) => m.scale.setX(i % 2 ? -1 : 1))),
  'planes that are upside down': () => row((i, z) => mesh(plane(8, 4).rotateZ((i % 2) * Math.PI), [0, 0, z])),
  'patches on a plain': () => [
    mesh(plane(60, 90), [0, 0, 0]),
    ...row((_, z, name) => mesh(plane(6, 2), [0, 0, z], name)),
  ],
  'boxes that touch': () => row((_, z, name) => mesh(box(8, 1, 4), [0, -0.5, z], name)),
  'thin tiles': () => [-4, 4].flatMap((x) => row((_, z, name) => mesh(box(8, 0.03, 4), [x, -0.015, z], name))),
  'boxes of many sizes': () =>
    row((i, z, name) => mesh(box(6 + i, 1 + (i % 3), 4), [0.2 * i, -0.5 - (i % 3) / 2, z], name)),
  'boxes that overlap': () => row((i, z, name) => mesh(box(8 + i, 1, 5).rotateY(0.03 * i), [0, -0.5, z], name)),
};

/** Slides a crate along +Z with no friction, and gives the most that one step changed its velocity by. */
function worstJolt(build, { gravity = [0, -9.81, 0], steps = 0, start = [0.1, 0.5, -1] } = {}) {
  let worst = 0;
  for (const speed of [4, 9, 17]) {
    const world = createJoltWorld(Jolt, { gravity });
    build(world);
    const options = { position: start, mass: 50, friction: 0, restitution: 0, allowSleeping: false };
    const crate = world.createDynamicShape(world.boxShape(0.5, 0.5, 0.5), options);
    world.setBodyVelocity(crate, [0, 0, speed]);
    let before = world.bodyVelocity(crate).velocity.clone();
    for (let step = 0; step < (steps || 28 * 60) / speed; step++) {
      world.stepOnce();
      const now = world.bodyVelocity(crate).velocity.clone();
      worst = Math.max(worst, now.distanceTo(before) / speed);
      before = now;
    }
    world.dispose();
  }
  return worst;
}

/** A share of the speed. One plane with no seam gives up to 0.038, by where the crate starts. */
const SMOOTH = 0.04;

for (const [name, parts] of Object.entries(FLOORS)) {
  test(`a crate slides over ${name}`, () => {
    const jolt = worstJolt((world) => createLevel(world, group(...parts())));
    assert.ok(jolt < SMOOTH, `it lost ${jolt} of its speed in a step`);
  });
}

/** Each part's triangles, on the map. */
function geometriesOf(parts) {
  return parts().map((part) => {
    part.updateMatrix();
    return part.geometry.applyMatrix4(part.matrix);
  });
}

function addMeshes(world, parts) {
  for (const { attributes, index } of geometriesOf(parts)) {
    world.createStaticMeshQueued({ positions: attributes.position, indices: index });
  }
  world.pumpMeshQueue(99);
}

/** Adds a mesh directly on Jolt, where the kit does not mend it. */
function addBareMesh(world, geometry) {
  const { array } = geometry.toNonIndexed().attributes.position;
  const triangles = new Jolt.TriangleList();
  triangles.resize(array.length / 9);
  for (let i = 0; i < array.length; i += 3) {
    const corner = triangles.at(Math.floor(i / 9)).get_mV((i / 3) % 3);
    [corner.x, corner.y, corner.z] = array.subarray(i, i + 3);
  }
  const shape = new Jolt.MeshShapeSettings(triangles).Create().Get();
  const [position, rotation] = [new Jolt.RVec3(0, 0, 0), new Jolt.Quat(0, 0, 0, 1)];
  const settings = new Jolt.BodyCreationSettings(shape, position, rotation, Jolt.EMotionType_Static, LAYER_NON_MOVING);
  world.bodyInterface.CreateAndAddBody(settings, Jolt.EActivation_DontActivate);
}

test('a crate slides over the same parts as meshes of their own', () => {
  for (const [name, parts] of Object.entries(FLOORS)) {
    const jolt = worstJolt((world) => addMeshes(world, parts));
    assert.ok(jolt < SMOOTH, `on ${name} it lost ${jolt} of its speed in a step`);
  }
});

test('where a narrower mesh joins a block, the rest of that side still stops a crate', () => {
  const world = createJoltWorld(Jolt);
  addMeshes(world, () => [
    mesh(plane(60, 90), [0, 0, 0]),
    mesh(box(10, 0.3, 4), [0, 0.15, 6]),
    mesh(box(6, 0.3, 4), [0, 0.15, 2]),
  ]);
  const options = { position: [4, 0.15, 0], mass: 50, friction: 0, restitution: 0 };
  const crate = world.createDynamicShape(world.boxShape(0.5, 0.15, 0.5), options);
  world.setBodyVelocity(crate, [0, 0, 9]);
  for (let step = 0; step < 60; step++) world.stepOnce();
  const { y, z } = world.bodyPose(crate).position;
  assert.ok(z < 3.55 && y < 0.2, `it went on to ${z} m, at a height of ${y} m`);
  world.dispose();
});

test('on bare Jolt, the same parts catch the crate', () => {
  for (const [name, parts] of Object.entries(FLOORS)) {
    const jolt = worstJolt((world) => {
      for (const geometry of geometriesOf(parts)) addBareMesh(world, geometry);
    });
    assert.ok(jolt > SMOOTH, `${name} gives only ${jolt}, and so tests nothing`);
  }
});

test('a crate scrapes along a wall of boxes, and one of bricks', () => {
  const boxes = row((i, z) => mesh(box(1, 3 + (i % 2), 4), [1.1, 1.5 + (i % 2) / 2, z]));
  const bricks = [0, 1, 2, 3].flatMap((up) => row((_, z) => mesh(box(1, 0.4, 4), [1.1, 0.2 + 0.4 * up, z - (up % 2)])));
  for (const wall of [boxes, bricks]) {
    const level = group(mesh(plane(60, 90), [0, 0, 0]), ...wall);
    for (const z of [-1, -0.93, -0.62]) {
      const jolt = worstJolt((world) => createLevel(world, level), { gravity: [5, -9.81, 0], start: [0.1, 0.5, z] });
      assert.ok(jolt < SMOOTH, `from ${z}, it lost ${jolt} of its speed in a step`);
    }
  }
});

test('a crate slides off the end of a solid block', () => {
  const level = mesh(box(8, 1, 4), [0, -0.5, 0]);
  const jolt = worstJolt((world) => createLevel(world, level), { steps: 4 * 60 });
  assert.ok(jolt < 9.81 / 60 / 4 + 0.01, `more than gravity changed its speed: ${jolt}`);
});

test('a ramp that stands on a floor turns a crate by no more than its slope', () => {
  const slope = 0.15;
  const side = new Shape([new Vector2(0, 0), new Vector2(20, 0), new Vector2(20, 20 * slope)]);
  const wedge = new ExtrudeGeometry(side, { depth: 6, bevelEnabled: false }).rotateY(-Math.PI / 2);
  for (const z of [2.3, 5]) {
    const level = group(mesh(plane(60, 60, 12, 12), [0, 0, 0]), mesh(wedge, [3, 0, z]));
    const jolt = worstJolt((world) => createLevel(world, level), { steps: 8 * 60 });
    assert.ok(jolt < 1.2 * slope, `at ${z}, one step changed its speed by ${jolt}`);
  }
});
