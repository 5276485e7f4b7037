// A fitted vehicle stands where its model does, and drives.

import assert from 'node:assert/strict';
import { test } from 'node:test';
import * as THREE from 'three';
import { fitVehicle, VEHICLE_PRESETS, vehicleFromSheet, WheeledVehicle } from '../../out/js/jolt-vehicle.js';
import { createJoltWorld } from '../../out/js/jolt-world.js';
import { loadJolt } from '../js/jolt.js';
import { SHEETS } from '../js/sheets.js';
import { Yard } from '../js/yard.js';
import { box, carModel, disc, group, mesh, plane } from './parts.js';

const { Jolt } = await loadJolt('release');
const boundsOf = (object) => new THREE.Box3().setFromObject(object, true);
const near = (got, want, within, what) => assert.ok(Math.abs(got - want) <= within, `${what} is ${got}, want ${want}`);
const centreOf = (object) => boundsOf(object).getCenter(new THREE.Vector3());

const { truck, sportsCar, lorry } = VEHICLE_PRESETS;
const BASES = { default: undefined, truck, sportsCar, lorry, sheet: vehicleFromSheet(SHEETS.rallyCar) };
const MODELS = {
  saloon: {},
  dragster: { radius: 0.3, rearRadius: 0.42, clearance: 0.08 },
  lorry: { radius: 0.45, axles: [1.6, -0.5, -1.6], clearance: 0.9 },
};

for (const [name, base] of Object.entries(BASES)) {
  test(`the ${name} car, once fitted, rests as it was modelled and drives`, () => {
    for (const [kind, shape] of Object.entries(MODELS)) {
      const model = carModel(shape);
      model.position.set(7, -3, 11);
      const fit = fitVehicle(model, base);
      const world = createJoltWorld(Jolt);
      const yard = new Yard(world, fit.options).drive(300);
      const view = fit.createView();
      view.update(yard.car);
      view.object.updateMatrixWorld(true);
      // A tilt would lower the bottom of the body, or raise its top.
      const body = boundsOf(view.body.getObjectByName('body'));
      near(body.min.y, shape.clearance ?? 0.2, 0.005, `the ${kind}'s floor`);
      near(body.max.y, (shape.clearance ?? 0.2) + 0.6, 0.005, `the ${kind}'s bonnet`);
      for (const wheel of view.wheels) near(boundsOf(wheel).min.y, 0, 0.005, `the bottom of the ${kind}'s wheel`);
      near(
        view.wheels[0].position.z - (body.min.z + body.max.z) / 2,
        (shape.axles ?? [1.5])[0],
        0.01,
        'the front axle',
      );

      yard.drive(180, { throttle: 1 });
      assert.ok(yard.car.speed > 6, `the ${kind} reaches ${yard.car.speed} m/s`);
      yard.drive(120, { throttle: 0.5, steer: 1 });
      const up = new THREE.Vector3(0, 1, 0).applyQuaternion(yard.car.pose.quaternion);
      assert.ok(up.y > 0.97 && Math.abs(yard.car.pose.yaw) > 0.3, `the ${kind} leans to ${up.y}`);
      world.dispose();
    }
  });
}

test('the options have the wheels and the body, without the mirror, the aerial and the spare wheel', () => {
  const model = carModel();
  const before = JSON.stringify(model.children.map((child) => [child.name, child.position]));
  const { options, createView } = fitVehicle(model, { mass: 1234 });
  const rounded = (numbers) => numbers.map((value) => Math.round(value * 1000) / 1000 + 0);
  assert.deepEqual(rounded([options.wheelRadius, options.wheelWidth, options.mass]), [0.33, 0.22, 1234]);
  assert.deepEqual(rounded(options.wheels.flatMap(({ x, z }) => [x, z])), [-0.8, 1.5, 0.8, 1.5, -0.8, -1.1, 0.8, -1.1]);
  assert.deepEqual(
    rounded([...options.halfExtents, options.bodyLift, options.restHeight]),
    [0.9, 0.65, 2.2, 0.2, 0.65],
  );
  const view = createView();
  assert.ok(view.wheels[0].getObjectByName('tyre 0 -0.8') && view.wheels[0].getObjectByName('rim 0 -0.8'));
  assert.ok(view.body.getObjectByName('spare'));
  assert.equal(JSON.stringify(model.children.map((child) => [child.name, child.position])), before);
});

test('wheels that are instances fit as objects do, and are drawn once', () => {
  const model = carModel();
  // As gltfpack -mi does, this makes one mesh of the tyres with the spare wheel, and one of the rims.
  for (const kind of [/tyre|spare/, /rim/]) {
    const all = model.children.filter(({ name }) => kind.test(name));
    const paint = new THREE.MeshBasicMaterial();
    const geometry = all.at(-1).geometry.clone().translate(0, 1, 0);
    // Each material makes a part of each instance.
    const made = Object.assign(new THREE.InstancedMesh(geometry, [paint, paint, paint], all.length), { name: 'many' });
    made.position.y = -1;
    for (const [i, { position }] of all.entries()) made.setMatrixAt(i, new THREE.Matrix4().setPosition(position));
    model.remove(...all).add(made);
  }
  const [want, got] = [fitVehicle(carModel()), fitVehicle(model)];
  for (const key of ['wheelRadius', 'wheelWidth', 'restHeight', 'halfTrack', 'halfWheelbase']) {
    near(got.options[key], want.options[key], 0.001, key);
  }
  got.createView();
  const [plain, view] = [want.createView(), got.createView()];
  for (const [i, wheel] of view.wheels.entries()) {
    const [a, b] = [boundsOf(wheel), boundsOf(plain.wheels[i])];
    near(a.min.distanceTo(b.min) + a.max.distanceTo(b.max), 0, 0.001, `the error of wheel ${i}`);
  }
  const sizes = ({ count, instanceMatrix }) => Array.from({ length: count }, (_, i) => instanceMatrix.array[16 * i]);
  assert.deepEqual(view.body.getObjectsByProperty('name', 'many').flatMap(sizes), [1, 0, 0, 0, 0, 0, 0, 0, 0]);
  assert.deepEqual(model.getObjectsByProperty('name', 'many').flatMap(sizes), Array(9).fill(1));
});

test('the collider follows the body, and leaves the room over the bonnet free', () => {
  for (const [collider, bonnet] of [
    ['hull', 0.8 + 0.5 / 14],
    ['box', 1.3],
  ]) {
    const world = createJoltWorld(Jolt);
    const { z } = new Yard(world, fitVehicle(carModel(), {}, { collider }).options).drive(300).car.pose.position;
    const topAt = (x, ahead) => world.castRay([x, 9, z + ahead], [0, -1, 0], 20).point.y;
    near(topAt(0, 2.1), bonnet, 0.02, `the ${collider}'s bonnet`);
    near(topAt(0.5, -1), 1.3, 0.01, `the ${collider}'s roof at the aerial`);
    near(topAt(1, 0.7), 0, 0.001, `the ground under the ${collider}'s mirror`);
    world.dispose();
  }
});

test('a motorcycle and a tracked vehicle are fitted too', () => {
  const presetOf = (layout) => Object.values(VEHICLE_PRESETS).find((preset) => preset.layout === layout);
  const bike = group(
    mesh(box(0.5, 0.7, 1.5), [0, 0.65, 0.2], '', 'body'),
    ...[0.9, -0.6].map((z) => mesh(disc(0.32, 0.15), [0, 0.32, z])),
  );
  const tank = carModel({ axles: [1.6, 0.8, 0, -0.8, -1.6], clearance: 0.3 });
  tank.add(...[-0.8, 0.8].map((x) => mesh(box(0.3, 0.05, 4), [x, -0.025, 0])));
  for (const [model, layout, floor] of [
    [bike, 'motorcycle', 0.3],
    [tank, 'tracked', 0.35],
  ]) {
    const fit = fitVehicle(model, presetOf(layout));
    const world = createJoltWorld(Jolt);
    const yard = new Yard(world, fit.options).drive(300);
    const view = fit.createView();
    view.update(yard.car);
    view.object.updateMatrixWorld(true);
    near(boundsOf(view.body.getObjectByName('body')).min.y, floor, 0.005, `the ${layout} floor`);
    const { speed, pose } = yard.drive(180, { throttle: 0.6 }).drive(90, { throttle: 0.3, steer: 0.5 }).car;
    assert.ok(speed > 3 && pose.yaw < -0.1, `${layout}: ${speed} m/s, heading ${pose.yaw}`);
    world.dispose();
  }
});

test('a model may face any way, be in other units, and have a shadow', () => {
  const { options } = fitVehicle(carModel());
  for (const [quarters, forward] of ['+z', '+x', '-z', '-x'].entries()) {
    const model = group(carModel().rotateY((quarters * Math.PI) / 2), mesh(plane(9, 9), [0, -1, 0], 'shadow'));
    model.scale.setScalar(100);
    const inMetres = group(model);
    inMetres.scale.setScalar(0.01);
    const fit = fitVehicle(inMetres, {}, { forward, skip: ['shadow'] });
    assert.deepEqual(fit.options, options, forward);
    const view = fit.createView();
    view.object.updateMatrixWorld(true);
    near(
      boundsOf(view.body.getObjectByName('cabin')).getCenter(new THREE.Vector3()).z,
      -0.3,
      0.001,
      `${forward} cabin`,
    );
    near(boundsOf(view.wheels[3]).max.x, 0.932, 0.001, `${forward} rim`);
  }
});

test('a fitted real car accelerates as its sheet says, on wheels of another size', () => {
  const speeds = [BASES.sheet, fitVehicle(carModel({ radius: 0.4 }), BASES.sheet).options].map((options) => {
    const world = createJoltWorld(Jolt);
    const { speed } = new Yard(world, options).drive(60).drive(360, { throttle: 1 }).car;
    world.dispose();
    return speed;
  });
  near(speeds[1] / speeds[0], 1, 0.02, 'the ratio of the speeds');
});

test('a model that cannot be fitted is refused with the cause', () => {
  const body = () => mesh(box(1.8, 1, 4), [0, 0.8, 0]);
  const blocks = [-1, 1].flatMap((x) => [-1, 1].map((z) => mesh(box(0.2, 0.6, 0.6), [x, 0.3, z], '', 'block')));
  const square = group(body(), ...blocks);
  assert.throws(
    () => fitVehicle(square),
    /model is without wheels, want 4 to 16 wheels in pairs; each must be a round node/,
  );
  assert.equal(
    new WheeledVehicle(createJoltWorld(Jolt), fitVehicle(square, {}, { wheels: ['block'] }).options).wheelContacts
      .length,
    4,
  );

  const three = carModel();
  three.remove(three.getObjectByName('tyre 0 0.8'), three.getObjectByName('rim 0 0.8'));
  assert.throws(() => fitVehicle(three), /3 wheels, "tyre 0 -0.8"/);
  assert.throws(() => fitVehicle(carModel().rotateY(Math.PI / 2)), /give the way that it faces in forward/);
  const huge = carModel();
  huge.scale.setScalar(100);
  assert.throws(() => fitVehicle(huge), /in metres/);
  assert.throws(() => fitVehicle(carModel(), { mass: -1 }), /base.mass is -1/);
  assert.throws(() => fitVehicle(carModel(), {}, { forward: 'up' }), /forward is "up"/);
});

/** Makes a mesh of the model follow one bone. */
function skin(model, name, bone, bindMode = THREE.AttachedBindMode) {
  const plain = model.getObjectByName(name);
  const { count } = plain.geometry.attributes.position;
  const weights = Array.from({ length: 4 * count }, (_, i) => (i % 4 ? 0 : 1));
  plain.geometry.setAttribute('skinIndex', new THREE.Uint16BufferAttribute(new Uint16Array(4 * count), 4));
  plain.geometry.setAttribute('skinWeight', new THREE.Float32BufferAttribute(weights, 4));
  const made = Object.assign(new THREE.SkinnedMesh(plain.geometry), { name, bindMode });
  made.position.copy(plain.position);
  model.remove(plain).add(made).updateMatrixWorld(true);
  made.bind(new THREE.Skeleton([bone]));
}

test('skins and lights go with their own view', () => {
  const model = carModel();
  const [bone, lamp] = [Object.assign(new THREE.Bone(), { name: 'spine' }), new THREE.SpotLight()];
  bone.position.set(0.2, 0.5, 0);
  lamp.target.position.z = 9;
  // Three's own copy of an LOD lacks the children that are not levels.
  model.add(new THREE.LOD().addLevel(new THREE.Group()).add(bone), lamp, lamp.target);
  skin(model, 'cabin', bone);
  skin(model, 'tyre 0 0.8', bone);
  skin(model, 'mirror', bone, THREE.DetachedBindMode);
  const fit = fitVehicle(model);
  const [view, other, plain] = [fit.createView(), fit.createView(), fitVehicle(carModel()).createView()];
  other.body.getObjectByName('spine').position.y += 1;
  const world = createJoltWorld(Jolt);
  const { car } = new Yard(world, fit.options).drive(180, { throttle: 1, steer: 0.3 });
  for (const each of [view, other, plain]) {
    each.update(car);
    each.object.updateMatrixWorld(true);
  }
  const cornerOf = ({ object }, name) => {
    const part = object.getObjectByName(name);
    return part.localToWorld(part.getVertexPosition(0, new THREE.Vector3()));
  };
  for (const name of ['cabin', 'tyre 0 0.8', 'mirror']) {
    near(cornerOf(view, name).distanceTo(cornerOf(plain, name)), 0, 1e-5, `the error of the ${name}`);
  }
  near(cornerOf(other, 'cabin').distanceTo(cornerOf(view, 'cabin')), 1, 1e-5, "the other view's pose");
  near(centreOf(model.getObjectByName('cabin')).y, 1.05, 1e-5, "the model's own cabin");
  const { target } = view.body.getObjectByProperty('isSpotLight', true);
  near(view.body.worldToLocal(target.getWorldPosition(new THREE.Vector3())).z, 9, 1e-5, "the lamp's target");
  const lod = view.body.getObjectByProperty('isLOD', true);
  assert.equal(lod.levels[0].object, lod.children[0]);
  world.dispose();
});

test('a part of a wheel shows only while its group does', () => {
  const model = carModel();
  const hubs = model.children.filter(({ name }) => /tyre/.test(name)).map(({ position }) => position);
  const blurred = group(group(...hubs.map((hub) => mesh(disc(0.2, 0.2), hub))));
  const studs = new THREE.InstancedMesh(disc(0.1, 0.2), undefined, hubs.length);
  for (const [i, hub] of hubs.entries()) studs.setMatrixAt(i, new THREE.Matrix4().setPosition(hub));
  model.add(Object.assign(blurred, { name: 'blurred', visible: false }));
  model.add(Object.assign(studs, { name: 'studs', visible: false }));
  const fit = fitVehicle(model);
  const view = fit.createView();
  const shown = () =>
    view.wheels.map((wheel) => {
      let count = 0;
      wheel.traverseVisible(({ isMesh }) => (count += isMesh ? 1 : 0));
      return count;
    });
  assert.deepEqual(shown(), [2, 2, 2, 2]);
  const world = createJoltWorld(Jolt);
  const car = new WheeledVehicle(world, fit.options);
  for (const [i, name] of ['blurred', 'studs'].entries()) {
    view.body.getObjectByName(name).visible = true;
    view.update(car);
    assert.deepEqual(shown(), Array(4).fill(3 + i), name);
  }
  world.dispose();
});

/** Turns the parts of each front wheel about its hub. */
function steer(model, yaw, camber = 0) {
  for (const x of [0.8, -0.8]) {
    const hub = model.getObjectByName(`tyre 0 ${x}`).position.clone();
    const turn = new THREE.Quaternion().setFromEuler(new THREE.Euler(0, yaw, camber * Math.sign(x)));
    for (const part of model.children.filter(({ name }) => name.endsWith(` 0 ${x}`))) {
      part.position.sub(hub).applyQuaternion(turn).add(hub);
      part.quaternion.copy(turn);
    }
  }
  return model;
}

test('wheels that were modelled steered or cambered are straightened', () => {
  const profile = (...points) =>
    new THREE.LatheGeometry(
      points.map(([x, y]) => new THREE.Vector2(x, y)),
      15,
    )
      .rotateZ(Math.PI / 2)
      .center();
  const TYRES = {
    disc: disc(0.33, 0.22),
    ring: new THREE.TorusGeometry(0.23, 0.1, 12, 32).rotateY(Math.PI / 2),
    wide: disc(0.33, 0.66),
    spindle: profile([0, -0.2], [0.05, -0.1], [0.3, -0.1], [0.33, 0], [0.3, 0.1], [0.05, 0.1], [0, 0.15]),
  };
  for (const [kind, geometry] of Object.entries(TYRES)) {
    const build = () => {
      const model = carModel();
      for (const part of model.children) if (/tyre/.test(part.name)) part.geometry = geometry;
      return model;
    };
    const want = fitVehicle(build());
    for (const [degrees, camber, how] of [
      [2],
      [17],
      [-25, 0, { wheels: ['tyre*'] }],
      [44],
      [-59],
      [0, 0.1],
      [20, -0.05],
    ]) {
      const what = `the ${kind} at ${degrees} degrees`;
      const fit = fitVehicle(steer(build(), (degrees * Math.PI) / 180, camber), {}, how);
      for (const key of ['wheelRadius', 'wheelWidth', 'restHeight', 'halfTrack', 'halfWheelbase']) {
        near(fit.options[key], want.options[key], 0.002, `${key} of ${what}`);
      }
      const [view, plain] = [fit.createView(), want.createView()];
      view.object.updateMatrixWorld(true);
      for (const [i, wheel] of view.wheels.entries()) {
        assert.equal(wheel.children.length, 2, what);
        for (const [j, holder] of wheel.children.entries()) {
          const [part] = holder.children;
          const axle = new THREE.Vector3(1, 0, 0).transformDirection(part.matrixWorld);
          near(Math.hypot(axle.y, axle.z), 0, 0.002, `the wobble of ${what}`);
          const place = plain.wheels[i].children[j].children[0].getWorldPosition(new THREE.Vector3());
          near(part.getWorldPosition(new THREE.Vector3()).distanceTo(place), 0, 0.003, `the place of ${what}`);
        }
      }
    }
  }
});

test('a ball is not turned, though its facets make it narrower some ways', () => {
  const model = carModel();
  for (const part of model.children) if (/tyre/.test(part.name)) part.geometry = new THREE.SphereGeometry(0.33, 16, 12);
  const { object } = fitVehicle(model).createView();
  near(object.getObjectByName('tyre 0 0.8').getWorldQuaternion(new THREE.Quaternion()).w, 1, 0, 'the turn');
});

test('steered twin tyres are one wheel, and a wheel that is steered too far is refused', () => {
  const twins = carModel();
  for (const x of [0.8, -0.8]) twins.add(mesh(disc(0.33, 0.22), [0.7 * x, 0.33, 1.5], '', `twin 0 ${x}`));
  const { options } = fitVehicle(steer(twins, 0.5));
  near(options.wheelWidth, (0.22 + 0.46) / 2, 0.001, 'the mean width');
  assert.equal(options.wheels.length, 4);
  for (const yaw of [1.15, 1.4, -1.4, Math.PI / 2]) {
    const model = steer(carModel(), yaw);
    assert.throws(() => fitVehicle(model), /2 wheels.*not steered far/);
    assert.throws(
      () => fitVehicle(model, {}, { wheels: ['tyre*'] }),
      /"tyre 0 -0.8" is a wheel whose axle points along/,
    );
  }
});

test('an aerial does not lengthen the collider, but a nose and a splitter do', () => {
  const rod = (rake, segments = 1) => new THREE.CylinderGeometry(0.005, 0.005, 1.5, 6, segments).rotateX(rake);
  const CASES = {
    'a raked aerial': [[mesh(rod(-0.8), [0, 1.3, -2.4])], -2.2, 2.2],
    'a pair of whips': [[-0.7, 0.7].map((x) => mesh(rod(-0.2, 30), [x, 1.2, -2.3])), -2.2, 2.2],
    'a level rod in front': [[mesh(rod(Math.PI / 2), [0.3, 0.5, 2.6])], -2.2, 2.2],
    'a round nose': [[mesh(new THREE.SphereGeometry(0.25, 64, 64), [0, 0.5, 2.2])], -2.2, 2.45],
    'a splitter': [[mesh(box(1, 0.005, 0.1), [0, 0.25, 2.25])], -2.2, 2.3],
  };
  for (const [kind, [parts, tail, nose]] of Object.entries(CASES)) {
    const { options } = fitVehicle(carModel().add(...parts));
    // The front axle is at 1.5 in the model.
    const centre = 1.5 - options.wheels[0].z;
    const along = options.hulls[0].points.map(([, , z]) => z + centre);
    // The body is cut into slices of 2 cm, and a whip's joint may lie in the last one.
    near(options.halfExtents[2], (nose - tail) / 2, 0.01, `half the length with ${kind}`);
    near(Math.min(...along), tail, 0.02, `the hull's tail with ${kind}`);
    near(Math.max(...along), nose, 0.01, `the hull's nose with ${kind}`);
  }
});
