// How a restore makes and matches vehicles, trailers and scenery in JS. actors_test.go makes the same checks in Go.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { crc32 } from 'node:zlib';
import initJolt from 'jolt-physics/wasm-compat';
import { TowHitch, TRAILER_PRESETS } from '../../out/js/jolt-towing.js';
import { VEHICLE_PRESETS, WheeledVehicle } from '../../out/js/jolt-vehicle.js';
import { createJoltWorld } from '../../out/js/jolt-world.js';

const Jolt = await initJolt();

/** Worlds with level ground and nothing else. */
function newLots(t, count) {
  return Array.from({ length: count }, () => {
    const world = createJoltWorld(Jolt);
    t.after(() => world.dispose());
    world.createStaticBox({ y: -1, hx: 500, hy: 1, hz: 500 });
    return world;
  });
}

function addCar(world, preset, tag, x) {
  return new WheeledVehicle(world, { ...VEHICLE_PRESETS[preset], tag, spawn: { x, z: 0 } });
}

/** Gives each vehicle an input of its own, and returns the hash of where that ends. */
function driveAll(world, steps) {
  for (let i = 0; i < steps; i++) {
    world.stepOnce((dt) => {
      for (const car of world.vehicles) car.update(dt, { throttle: 1, steer: car.id / 20 });
      for (const trailer of world.trailers) trailer.update(dt);
    });
  }
  return world.stateHash();
}

function describe({ vehicles, trailers }) {
  return [
    ...vehicles.map((car) => [car.id, car.tag, car.options.mass, car.options.spawn.x, car.pose, car.towing]),
    ...trailers.map((trailer) => [trailer.id, trailer.tag, trailer.options.mass, trailer.pose, trailer.tractor?.id]),
  ];
}

/** Adds a fitted car that tows, a truck, and a trailer whose tractor has gone. */
function fill(world) {
  const [gone, fitted] = [addCar(world, 'hatchback', null, -20), addCar(world, 'pickup', 'ada', 0)];
  addCar(world, 'truck', 'bo', 20);
  fitted.fitChassisBox(1, -2, 2.5);
  new TowHitch(world, gone);
  assert.ok(new TowHitch(world, fitted, { ...TRAILER_PRESETS.caravan, tag: 'home' }).attach());
  gone.dispose();
  driveAll(world, 40);
}

/** Where a snapshot's last field starts, which is a length and then Jolt's state. */
function joltStateAt(snapshot) {
  const bytes = Buffer.from(snapshot);
  let at = 16;
  while (bytes.readUInt32LE(at) !== bytes.length - at - 4) at++;
  return at;
}

test('a restore makes and removes vehicles and trailers', (t) => {
  const [source, target] = newLots(t, 2);
  const empty = source.snapshot();
  fill(source);
  const stranger = addCar(target, 'sportsCar', 'cy', 5);
  target.restore(source.snapshot());
  assert.deepEqual(describe(target), describe(source));
  assert.ok(target.vehicles[0].towing);
  assert.ok(target.vehicles[0] instanceof WheeledVehicle && target.trailers[0] instanceof TowHitch);
  assert.throws(() => stranger.flip(), /a restore removed it/);
  assert.equal(stranger.tag, 'cy');
  assert.equal(driveAll(target, 90), driveAll(source, 90));
  assert.equal(addCar(target, 'suv', null, 50).id, addCar(source, 'suv', null, 50).id);
  target.restore(empty);
  assert.deepEqual(describe(target), []);
  assert.equal(target.physicsSystem.GetNumBodies(), 1);
});

test('two cars of one tuning do not swap', (t) => {
  const [source, target] = newLots(t, 2);
  const [ada, bo] = [addCar(source, 'suv', 'ada', 0), addCar(source, 'suv', 'bo', 10)];
  const [otherBo, otherAda] = [addCar(target, 'suv', 'bo', 0), addCar(target, 'suv', 'ada', 10)];
  driveAll(source, 30);
  const poses = [ada.pose, bo.pose];
  target.restore(source.snapshot());
  assert.deepEqual([otherAda.pose, otherBo.pose], poses);
  assert.equal(otherAda.id, ada.id);

  // Without tags, a rollback still knows each car by its id.
  ada.tag = null;
  bo.tag = null;
  const saved = source.snapshot();
  ada.dispose();
  const late = addCar(source, 'suv', null, 30);
  source.restore(saved);
  assert.ok(source.vehicles[1] === bo && !source.vehicles.includes(late));
  assert.deepEqual(
    source.vehicles.map((car) => car.pose),
    poses,
  );
});

test("a joiner that makes its cars in the snapshot's order keeps them", (t) => {
  const [server, joiner] = newLots(t, 2);
  const addPair = (world) => [addCar(world, 'suv', null, 0), addCar(world, 'suv', null, 0)];
  const [left, stayed] = addPair(server);
  left.dispose();
  driveAll(server, 90);
  const came = addCar(server, 'suv', null, 0);
  const [first, second] = addPair(joiner);
  joiner.restore(server.snapshot());
  assert.deepEqual([first.pose, second.pose], [stayed.pose, came.pose]);
});

test("a vehicle takes the snapshot's tuning and fit", (t) => {
  const [source, target] = newLots(t, 2);
  addCar(source, 'truck', 'ada', 0);
  const own = addCar(target, 'hatchback', 'ada', 0);
  own.fitChassisBox(1, -1, 1);
  driveAll(source, 20);
  target.restore(source.snapshot());
  assert.equal(target.vehicles[0], own);
  assert.deepEqual(describe(target), describe(source));
  assert.equal(driveAll(target, 60), driveAll(source, 60));
});

test('a refusal late in a restore keeps every handle', (t) => {
  const [source, refusing, untouched] = newLots(t, 3);
  addCar(source, 'suv', 'bo', 0);
  addCar(source, 'suv', 'new', 9);
  const good = source.snapshot();
  addCar(source, 'suv', 'unlisted', 18);
  const other = source.snapshot();
  const spliced = Buffer.concat([good.subarray(0, joltStateAt(good)), other.subarray(joltStateAt(other))]);
  spliced.writeUInt32LE(crc32(spliced.subarray(16)), 12);
  fill(refusing);
  fill(untouched);
  const handles = [...refusing.vehicles, ...refusing.trailers];
  assert.throws(() => refusing.restore(spliced), /bad snapshot/);
  assert.ok([...refusing.vehicles, ...refusing.trailers].every((handle, i) => handle === handles[i]));
  assert.deepEqual(describe(refusing), describe(untouched));
  assert.equal(driveAll(refusing, 60), driveAll(untouched, 60));
});

test("a body's tag and id survive a restore", (t) => {
  const [source, target] = newLots(t, 2);
  const crate = source.createDynamicBox({ hx: 1, hy: 1, hz: 1, mass: 5, tag: 'ящик' });
  const [id, saved] = [crate.GetID().GetIndexAndSequenceNumber(), source.snapshot()];
  source.setBodyTag(crate, 'renamed');
  for (const world of [source, target]) {
    world.restore(saved);
    assert.equal(world.bodyByTag('ящик'), world.bodyById(id));
    assert.equal(world.bodyTag(world.bodyById(id)), 'ящик');
  }
});

test('scenery stays out of a snapshot', (t) => {
  const [source, target, bare] = newLots(t, 3);
  // The target has the same level under other ids.
  target.removeBody(target.createTrigger({ hx: 1, hy: 1, hz: 1 }));
  for (const world of [source, target]) {
    for (let i = 0; i < 2000; i++) {
      world.createStaticBox({ x: (i % 50) * 4 - 100, z: Math.floor(i / 50) * 4 + 30, hx: 1, hy: 1, hz: 1 });
    }
    world.markScenery();
  }
  for (const world of [source, bare]) addCar(world, 'suv', null, 0);
  const [start, startHash] = [source.snapshot(), source.stateHash()];
  assert.ok(start.length - bare.snapshot().length <= 64);

  const wall = (x) => source.castRay([x, 9, 30], [0, -1, 0], 20);
  source.removeBody(wall(4).body);
  source.retireBody(wall(8).body);
  source.setBodySurface(wall(12).body, 'ice');
  source.shiftOrigin(64, 64);
  driveAll(source, 120);
  target.restore(source.snapshot());
  assert.equal(driveAll(target, 180), driveAll(source, 180));
  assert.ok(source.vehicles[0].pose.position.z < 30, 'the car hit the wall');
  source.restore(start);
  assert.equal(source.stateHash(), startHash);
  assert.ok(wall(4).point.y > 0.9);
});
