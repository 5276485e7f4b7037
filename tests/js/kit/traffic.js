import assert from 'node:assert/strict';
import { InstancedMesh, Matrix4, Object3D } from 'three';
import { applyPosesTo, VEHICLE_PRESETS, WheeledVehicle } from '../../../out/js/jolt-vehicle.js';
import { createDriver } from '../../../out/js/jolt-world.js';
import { Yard } from '../yard.js';
import { near, worldTest } from './scene.js';

worldTest('a driver takes a car to the end of its path, and refuses what it cannot drive', (world) => {
  const { car } = new Yard(world);
  const driver = createDriver(world, { path: JSON.parse('[[0, 0], [0, 20], [20, 30]]') });
  for (let step = 0; step < 1000; step++) world.stepOnce((dt) => car.update(dt, driver.inputFor(car)));
  near(car.pose.position, { x: 20, y: 1, z: 30 }, 2);
  assert.throws(() => createDriver(world, {}), /createDriver\.path/);
  assert.throws(() => createDriver(world, { path: Array(2).fill([1, 1]) }), /all in one place/);
  assert.throws(() => driver.inputFor({}), /inputFor\.vehicle is not a WheeledVehicle of this world/);
  car.dispose();
  assert.throws(() => driver.inputFor(car), /disposed of/);
});

worldTest('one call poses a fleet as applyPoseTo poses each vehicle', (world) => {
  const yard = new Yard(world);
  const truck = new WheeledVehicle(world, { ...VEHICLE_PRESETS.truck, spawn: { x: 20, z: 0 } });
  yard.drive(60, { throttle: 1, steer: 1 });
  const [bodies, wheels] = [3, 12].map((count) => new InstancedMesh(undefined, undefined, count));
  bodies.computeBoundingSphere();
  applyPosesTo([truck, yard.car], bodies, wheels, 0.5);
  assert.deepEqual([bodies.count, wheels.count, bodies.boundingSphere], [2, 10, null]);
  const [body, ...own] = Array.from({ length: 5 }, () => new Object3D());
  yard.car.applyPoseTo(body, own, 0.5);
  const assertAt = (mesh, index, model) => {
    const matrix = new Matrix4();
    mesh.getMatrixAt(index, matrix);
    model.updateMatrix();
    assert.deepEqual(matrix.elements, model.matrix.elements.map(Math.fround));
  };
  assertAt(bodies, 1, body);
  for (const [i, wheel] of own.entries()) assertAt(wheels, 6 + i, wheel);
  assert.throws(
    () => applyPosesTo([truck, truck, truck], bodies, wheels),
    /wheels holds 12 instances, want at least 18/,
  );
  assert.throws(() => applyPosesTo([truck], body), /bodies is not an InstancedMesh/);
  assert.equal(bodies.count, 2);
});

worldTest('a fleet has the wheels of each layout', (world) => {
  const { motorcycle, tank, truck } = VEHICLE_PRESETS;
  const fleet = [{}, motorcycle, tank, truck].map(
    (preset, i) => new WheeledVehicle(world, { ...preset, spawn: { x: 20 * i, z: 0 } }),
  );
  const [bodies, wheels] = [4, 22].map((count) => new InstancedMesh(undefined, undefined, count));
  applyPosesTo(fleet, bodies, wheels);
  const owners = Array.from({ length: wheels.count }, (_, i) => wheels.instanceMatrix.array[16 * i + 12] / 20);
  assert.deepEqual(
    owners.map((owner) => Math.abs(Math.round(owner))),
    [4, 2, 10, 6].flatMap((count, i) => Array(count).fill(i)),
  );
  assert.throws(() => applyPosesTo(Array(3).fill(fleet[2]), bodies, wheels), /want at least 30/);
});

worldTest('a restore brings back the level of detail, and a bad one is refused', (world) => {
  const yard = new Yard(world, { detail: 'light' }).drive(60, { throttle: 1 });
  const { car } = yard;
  const snapshot = world.snapshot();
  assert.equal(car.constraint.GetEnabled(), false);
  car.setDetail('full');
  yard.drive(5, { throttle: 1 });
  assert.deepEqual([car.detail, car.options.detail, car.constraint.GetEnabled()], ['full', 'full', true]);
  world.restore(snapshot);
  assert.throws(() => car.setDetail('low'), /setDetail\.detail is "low", want "full" or "light"/);
  assert.throws(() => car.setDetail(), /setDetail\.detail/);
  assert.throws(() => new WheeledVehicle(world, { detail: 'low' }), /detail/);
  assert.deepEqual([car.detail, car.options.detail, car.constraint.GetEnabled()], ['light', 'light', false]);
});
