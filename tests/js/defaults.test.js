// Ordinary tunings, ground and controllers must give the right drive with no option set.

import assert from 'node:assert/strict';
import { test } from 'node:test';
import { Vector3 } from 'three';
import { TowHitch, TRAILER_PRESETS } from '../../out/js/jolt-towing.js';
import { VEHICLE_PRESETS } from '../../out/js/jolt-vehicle.js';
import { between, DEG, onTrack, terrain, within } from './track.js';

const GAME_CARS = ['suv', 'hatchback', 'sportsCar', 'pickup', 'truck'];
const lean = (car) => Math.asin(new Vector3(1, 0, 0).applyQuaternion(car.pose.quaternion).y);

for (const [name, rate, changes] of [
  ['kart', 30],
  ['roadster', 30],
  ['tank', 30],
  ['motorcycle', 30],
  ['motorcycle', 30, { leanRate: 25 }],
  ['motorcycle', 20],
]) {
  test(`the ${name}${changes ? ' with a quick rider' : ''} leans at ${rate} Hz as at 60, and does not shake`, () => {
    const measure = (track) => {
      const [turn, leans] = [() => ({ throttle: track.cruise(12), steer: 0.2 }), []];
      track.drive(6, turn);
      track.drive(0.5, turn, () => void leans.push(lean(track.car)));
      return leans;
    };
    const leansAt = (rate) => onTrack({ ...VEHICLE_PRESETS[name], ...changes }, measure, { rate, settle: 0.5 });
    const [there, here] = [leansAt(rate), leansAt(60)];
    for (const [i, roll] of there.entries()) within('the roll', roll, here[((i + 1) * 60) / rate - 1], 0.05);
  });
}

for (const name of GAME_CARS) {
  const preset = VEHICLE_PRESETS[name];

  test(`the ${name} launches and leans alike at any step rate`, () => {
    const measure = (track) => {
      const time = track.reach(15);
      track.drive(8, () => ({ throttle: track.cruise(12), steer: 0.2 }));
      return [time, lean(track.car)];
    };
    const [time, roll] = onTrack(preset, measure);
    for (const rate of [30, 144]) {
      const [timeThere, rollThere] = onTrack(preset, measure, { rate });
      within(`the launch at ${rate} Hz`, timeThere, time, 0.05);
      within(`the roll at ${rate} Hz`, rollThere, roll, 0.05);
    }
  });

  test(`the ${name} stays where it is put on a slope`, () => {
    const heightAt = (x) => x * Math.tan(22 * DEG);
    const ground = (world) => terrain(world, { heightAt, size: 64, cells: 32 });
    const stays = ({ car }) => car.asleep && Math.hypot(car.pose.position.x, car.pose.position.z) < 1;
    for (const yaw of [0, 50, 90, 200]) {
      const check = (track) => {
        assert.ok(stays(track), `spawned at ${yaw} degrees`);
        track.car.reset({ x: 0, z: 0 }, yaw * DEG);
        track.car.flip();
        track.drive(6);
        assert.ok(stays(track), `flipped at ${yaw} degrees`);
      };
      onTrack({ ...preset, heightAt, yaw: yaw * DEG }, check, { ground, settle: 6 });
    }
  });

  test(`the ${name} does not move without torque`, () => {
    onTrack({ ...preset, engineTorque: 0 }, (track) => {
      track.drive(3, { throttle: 1 });
      track.drive(3, { throttle: 1, reverse: true });
      between('the speed', track.car.speed, 0, 0.01);
    });
  });
}

test('a parked car does not creep, across a slope or along it, at any step rate', () => {
  for (const [name, rate, slope, yaw] of [
    ['suv', 30, 20, 90],
    ['truck', 30, 30, 90],
    ['suv', 60, 15, 0],
    ['raceCar', 60, 20, 0],
  ]) {
    const heightAt = (_x, z) => z * Math.tan(slope * DEG);
    const check = (track) => {
      const from = track.car.pose.position;
      track.drive(6);
      between(`the creep of the ${name} at ${rate} Hz`, from.distanceTo(track.car.pose.position), 0, 0.01);
      assert.ok(track.car.asleep);
    };
    const ground = (world) => terrain(world, { heightAt, size: 512, cells: 32 });
    onTrack({ ...VEHICLE_PRESETS[name], heightAt, yaw: yaw * DEG }, check, { rate, ground, settle: 1.5 });
  }
});

test('the top speed is that of the rev limit, in any gear', () => {
  for (const gearRatio of [3.2, 6.4, 20]) {
    const speed = onTrack({ gearRatio }, (track) => track.drive(15, { throttle: 1 }) && track.car.speed);
    within(`the speed with a ratio of ${gearRatio}`, speed, (6000 * (Math.PI / 30) * 0.49) / gearRatio / 3.42, 0.05);
  }
});

test('a resting trigger changes nothing', () => {
  const after = (input) => onTrack({}, (track) => track.drive(2, input) && track.car.pose.position);
  assert.deepEqual(after({ throttle: 1, brake: 0.1 }), after({ throttle: 1 }));
  assert.deepEqual(after({ throttle: 0.02, brake: 0.03 }), after({}));
});

test('a surface grips alike on every kind of body, unless the game gives a friction', () => {
  const slab = { y: -1, hx: 30, hy: 1, hz: 300, surface: 'gravel' };
  const sheet = { positions: [-30, 0, -9, -30, 0, 300, 30, 0, 300, 30, 0, -9], indices: [0, 1, 2, 0, 2, 3] };
  const stop = (ground) => onTrack({}, (track) => track.reach(20) && track.stop(), { ground });
  const onTerrain = (rest) => stop((world) => terrain(world, { surface: 'gravel', ...rest }));
  const kinds = {
    box: (world) => world.createStaticBox(slab),
    mesh: (world) => world.createStaticMeshQueued({ ...sheet, surface: 'gravel' }) && world.pumpMeshQueue(),
    raft: (world) => world.createStaticBox({ ...slab, y: -3 }) && world.createDynamicBox({ ...slab, mass: 1e6 }),
  };
  for (const [kind, ground] of Object.entries(kinds)) within(`the stop on a ${kind}`, stop(ground), onTerrain(), 0.02);
  const slippery = onTerrain({ friction: 0.75 });
  assert.ok(slippery > 1.1 * onTerrain());
  const given = stop((world) => world.createStaticBox({ ...slab, friction: 0.75 }));
  within('the stop on a box with its own friction', given, slippery, 0.02);
});

test('a trailer feels the ground that its tractor was told of', () => {
  const swerve = (isTold) =>
    onTrack({}, (track) => {
      const tow = new TowHitch(track.world, track.car, TRAILER_PRESETS.caravan);
      track.env = { surfaceAt: (_, z) => (z > 30 ? 'ice' : null), wetness: 0.5 };
      track.trailer = { update: (dt) => tow.update(dt, isTold ? track.env : {}) };
      assert.ok(tow.attach());
      track.reach(18);
      track.drive(2, { steer: 0.5, brake: 1 });
      return tow.pose.position;
    });
  assert.deepEqual(swerve(false), swerve(true));
});

test('a model car of a few kilograms drives', () => {
  const model = {
    ...{ mass: 2, halfExtents: [0.1, 0.04, 0.19], bodyLift: 0.01, comDrop: 0.03, halfTrack: 0.1, halfWheelbase: 0.13 },
    ...{ wheelRadius: 0.04, wheelWidth: 0.03, wheelInertia: 3e-5, mountY: 0.01, suspRest: 0.05, suspFrequency: 3.5 },
    ...{ antiRoll: 0.5, engineTorque: 0.17, gearRatio: 0.92, clutchStrength: 0.002, maxBrakeTorque: 0.5 },
    spawnClearance: 0.01,
  };
  onTrack(model, (track) => {
    between('the time to 6 m/s', track.reach(6), 0.6, 3);
    between('the stop', track.stop(), 1, 4);
  });
});
