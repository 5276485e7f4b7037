// Cargo, motorcycles, tracks and lorries, away from their presets' easy cases.

import assert from 'node:assert/strict';
import { test } from 'node:test';
import { TowHitch, TRAILER_PRESETS } from '../../out/js/jolt-towing.js';
import { VEHICLE_PRESETS, vehicleFromSheet } from '../../out/js/jolt-vehicle.js';
import { Character, createDriver } from '../../out/js/jolt-world.js';
import { between, DEG, onTrack, terrain, within } from './track.js';

const { bedTruck, motorcycle, roadster, tank, tractorUnit } = VEHICLE_PRESETS;

function tiltOf({ pose: { quaternion: q } }) {
  return Math.acos(Math.min(1, 1 - 2 * (q.x * q.x + q.z * q.z))) / DEG;
}

function hitch(track, options) {
  track.trailer = new TowHitch(track.world, track.car, options);
  assert.ok(track.trailer.attach());
  return track.trailer;
}

test('loose cargo slows a vehicle by its mass alone', () => {
  const crate = { hx: 0.5, hy: 0.3, hz: 0.5, mass: 1000, activate: true };
  const flatbed = { ...TRAILER_PRESETS.semiTrailer, boxes: [[0, 1.4, 0, 1.25, 0.1, 6.5]], com: [0, -0.3, -0.4] };
  const speedOf = (options, load) =>
    onTrack(options, (track) => {
      load(track);
      track.drive(1);
      track.drive(20, { throttle: 1 });
      return track.car.speed;
    });
  const inBed = speedOf(bedTruck, ({ world }) => world.createDynamicBox({ ...crate, y: 1.2, z: -1.5 }));
  const heavyTruck = speedOf({ ...bedTruck, mass: bedTruck.mass + crate.mass }, () => {});
  within('the speed of a pickup', inBed, heavyTruck, 0.03);
  const onTrailer = speedOf(tractorUnit, (track) => {
    const { z } = hitch(track, { ...flatbed, mass: 6000 }).pose.position;
    track.world.createDynamicBox({ ...crate, y: 1.85, z, mass: 16000 });
  });
  const heavyTrailer = speedOf(tractorUnit, (track) => hitch(track, { ...flatbed, mass: 22000 }));
  within('the speed of a lorry', onTrailer, heavyTrailer, 0.03);
});

test("a lorry's driver gets out beside it, with or without its trailer", () => {
  for (const hasTrailer of [false, true]) {
    onTrack(tractorUnit, (track) => {
      if (hasTrailer) hitch(track, TRAILER_PRESETS.semiTrailer);
      const driver = new Character(track.world, { spawn: { x: 2, z: 2 } });
      assert.ok(driver.enter(track.car) && driver.exit());
      track.drive(1);
      between('its distance to the left', driver.pose.position.x, 1.5, 2);
      between('its height', driver.pose.position.y, -0.01, 0.01);
    });
  }
});

test('a vehicle that drives off a quay floats level', () => {
  const ground = (world) => world.createStaticBox({ y: -1, hx: 10, hy: 1, hz: 12 });
  for (const options of [{}, roadster, motorcycle, tank]) {
    const dive = (track) => {
      track.env = { waterLevelAt: () => -1 };
      track.drive(15, { throttle: 1 }, () => track.car.inWater);
      track.drive(6);
      between('the tilt', tiltOf(track.car), 0, 2);
    };
    onTrack(options, dive, { ground, settle: 0.5 });
  }
});

test('a tank crawls up a step that is nearly as high as its hubs', () => {
  const ground = (world) => {
    terrain(world);
    world.createStaticBox({ y: 0.15, z: 24, hx: 10, hy: 0.15, hz: 20 });
  };
  const climb = (track) => {
    track.drive(10, () => ({ throttle: track.cruise(1) }));
    within('the height', track.car.pose.position.y, tank.restHeight + 0.3, 0.02);
  };
  onTrack(tank, climb, { ground });
});

test('a driver straightens a tracked vehicle after a corner', () => {
  onTrack({ layout: 'tracked' }, (track) => {
    const corner = [0, 20];
    const driver = createDriver(track.world, { path: [[0, 0], corner, [400, 20]], speed: 14 });
    track.drive(20, () => driver.inputFor(track.car));
    within('the speed', track.car.speed, 14, 0.05);
    within('the heading', track.car.pose.yaw, Math.PI / 2, 0.02);
  });
});

test('a light superbike stays up when it brakes in a fast bend', () => {
  const superbike = vehicleFromSheet({
    layout: 'motorcycle',
    mass: 275,
    frontShare: 0.52,
    size: [0.75, 1.15, 2.07],
    wheelbase: 1.44,
    tyre: '190/55R17',
    tyreGrip: 1.25,
    torque: [
      [1500, 55],
      [11000, 113],
      [14500, 100],
    ],
    gears: [2.6, 2.1, 1.8, 1.58, 1.43, 1.3],
    finalDrive: 4.3,
    dragArea: 0.35,
  });
  for (const steer of [0.3, 1]) {
    onTrack({ ...superbike, detail: 'light' }, (track) => {
      track.reach(60);
      let most = 0;
      track.drive(10, { brake: 1, steer }, () => {
        most = Math.max(most, tiltOf(track.car));
        return track.car.speed < 1;
      });
      between('the lean', most, 10, 48);
    });
  }
});

test('what is strapped to a vehicle goes with it through a reset and a flip', () => {
  onTrack(bedTruck, (track) => {
    const { world, car } = track;
    const crates = [1.17, 1.8].map((y) => world.createDynamicBox({ y, z: -1.5, hx: 0.4, hy: 0.3, hz: 0.4, mass: 100 }));
    world.createJoint({ type: 'fixed', a: crates[0], b: car.body });
    world.createJoint({ type: 'hinge', a: crates[1], b: crates[0], axis: [0, 1, 0] });
    for (const move of [() => car.reset({ x: 50, z: 0 }, Math.PI / 2), () => car.flip()]) {
      move();
      track.drive(2);
      between('the way from its place', Math.hypot(car.pose.position.x - 50, car.pose.position.z), 0, 0.05);
      between('the tilt', tiltOf(car), 0, 2);
      between('the top crate', world.bodyPose(crates[1]).position.x, 48.4, 48.6);
    }
  });
});

test('a trailer keeps its load when it is slid onto the ball', () => {
  onTrack({}, (track) => {
    const { world } = track;
    const trailer = new TowHitch(world, track.car);
    track.trailer = trailer;
    trailer.place(0, trailer.z - 0.8);
    track.drive(1);
    const crate = { hx: 0.2, hy: 0.2, hz: 0.2, mass: 10, activate: true };
    const load = world.createDynamicBox({ ...crate, y: 1.05, z: trailer.z - 1.4 });
    const beside = world.createDynamicBox({ ...crate, x: 0.6, y: 0.2, z: trailer.z + 1.7 });
    track.drive(2);
    const before = world.bodyPose(beside).position.z;
    assert.ok(trailer.attach());
    assert.equal(world.bodyPose(beside).position.z, before);
    track.drive(1);
    within('the place of the load', world.bodyPose(load).position.z - trailer.z, -1.4, 0.05);
  });
});

test('a train has at most 32 trailers', () => {
  const lengthen = ({ world, car }) => {
    let last = car;
    for (let i = 0; i < 32; i++) last = new TowHitch(world, last);
    const before = world.stateHash();
    assert.throws(() => new TowHitch(world, last), /a train is 33 trailers long, want at most 32/);
    assert.equal(world.stateHash(), before);
  };
  onTrack({}, lengthen, { settle: 0 });
});

test('a flip frees an overturned tractor from its semi-trailer', () => {
  onTrack(tractorUnit, (track) => {
    const trailer = hitch(track, { ...TRAILER_PRESETS.semiTrailer, com: [0, 0, -0.4] });
    track.reach(18);
    track.drive(12, { throttle: 1, steer: 1 }, () => tiltOf(track.car) > 85);
    track.drive(6);
    assert.ok(trailer.attached && tiltOf(track.car) > 80, 'they did not overturn together');
    track.car.flip();
    track.drive(4);
    assert.equal(trailer.attached, false);
    between('the tilt', tiltOf(track.car), 0, 10);
  });
});

test('a character keeps its place in a bed through a launch and a bend', () => {
  const ride = (track) => {
    const rider = new Character(track.world, { spawn: { x: 0, z: -1.5 } });
    track.drive(1);
    track.drive(8, { throttle: 1 });
    track.drive(4, { throttle: 0.5, steer: 0.3 });
    const { position, quaternion } = track.car.pose;
    const { x, z } = rider.pose.position.sub(position).applyQuaternion(quaternion.invert());
    between('how far it has slipped', Math.hypot(x, z + 1.5), 0, 0.1);
  };
  onTrack(bedTruck, ride);
});

test('a character is placed with what it holds', () => {
  onTrack({}, (track) => {
    const { world } = track;
    const porter = new Character(world, { spawn: { x: 5, z: 0 } });
    const crate = world.createDynamicBox({ x: 5, y: 1.1, z: 0.7, hx: 0.2, hy: 0.2, hz: 0.2, mass: 20 });
    world.createJoint({ type: 'fixed', a: porter.body, b: crate });
    porter.place({ x: 50, z: 0 });
    track.drive(1);
    within('its place', porter.pose.position.x, 50, 0.001);
    within("the crate's", world.bodyPose(crate).position.x, 50, 0.001);
  });
});
