// A car from a data sheet must perform as the sheet promises, and handle as a real one does.

import assert from 'node:assert/strict';
import { test } from 'node:test';
import { Vector3 } from 'three';
import { TowHitch, TRAILER_PRESETS } from '../../out/js/jolt-towing.js';
import { VEHICLE_DEFAULTS, VEHICLE_PRESETS, vehicleFromSheet } from '../../out/js/jolt-vehicle.js';
import { pointMass } from './point-mass.js';
import { BROCHURES, SHEETS as PRESET_SHEETS } from './sheets.js';
import { between, DEG, G, onTrack, terrain, within } from './track.js';

const SHEETS = { ...PRESET_SHEETS, ...BROCHURES };
const runway = (world) => terrain(world, { size: 16000, cells: 200 });
const drive = (name, changes, use, options) => onTrack({ ...vehicleFromSheet(SHEETS[name]), ...changes }, use, options);
const yawRate = (car) => car.body.GetAngularVelocity().GetY();
const slips = (car) => car.telemetry.wheels.map((wheel) => wheel.longSlip);

/** The angle from where it points to where it goes, positive to its left. */
function sideslip(car) {
  const { x, z } = car.velocity.clone().applyQuaternion(car.pose.quaternion.invert());
  return Math.atan2(x, z);
}

/** The highest level acceleration over a quarter of a second, in g. */
function peakG(track, seconds, input) {
  const span = Math.round(0.25 / track.world.fixedDt);
  const seen = [];
  track.drive(seconds, input, () => seen.push(track.car.velocity.clone().setY(0)) && track.car.speed < 1);
  return Math.max(...seen.slice(span).map((velocity, i) => (velocity.distanceTo(seen[i]) * 4) / G));
}

function figures(name, target, rate) {
  const straight = (track) => {
    const time = track.reach(target);
    const stop = track.stop();
    track.drive(SHEETS[name].mass > 10000 ? 130 : 70, { throttle: 1 });
    return { time, stop, topSpeed: track.car.speed };
  };
  const skidPad = (track) => {
    const speed = Math.min(14, 0.6 * target);
    let steer = 0;
    track.reach(speed);
    return peakG(track, 8, () => {
      steer += 1 / rate / 7;
      return { throttle: track.cruise(speed), steer };
    });
  };
  const lengthwise = drive(name, { spawn: { x: 7, z: -4000 } }, straight, { rate, ground: runway });
  return { ...lengthwise, grip: drive(name, {}, skidPad, { rate }) };
}

for (const [name, sheet] of Object.entries(SHEETS)) {
  test(`the ${name} performs as its sheet promises, at 60 and 120 Hz`, () => {
    const target = Math.min(100 / 3.6, 0.8 * pointMass(sheet, Infinity).topSpeed);
    const promised = pointMass(sheet, target);
    const [got, finer] = [figures(name, target, 60), figures(name, target, 120)];
    within('the launch', got.time, promised.time, 0.07);
    within('the top speed', got.topSpeed, promised.topSpeed, 0.07);
    within('the stop', got.stop, target ** 2 / (2 * G * sheet.tyreGrip), 0.1);
    // A motorcycle runs out of lean before it runs out of grip.
    const { maxLean } = VEHICLE_DEFAULTS;
    within('the grip', got.grip, sheet.layout === 'motorcycle' ? Math.tan(maxLean) : sheet.tyreGrip, 0.1);
    for (const figure of Object.keys(got)) within(`the ${figure} at 120 Hz`, finer[figure], got[figure], 0.03);
  });

  test(`the ${name} parks level, and holds still on a slope`, () => {
    const level = ({ car }) => {
      assert.ok(car.asleep);
      within('its height', car.pose.position.y, car.options.restHeight, 0.01);
      between(
        'its tilt',
        new Vector3(0, 1, 0).applyQuaternion(car.pose.quaternion).angleTo(new Vector3(0, 1, 0)),
        0,
        0.002,
      );
    };
    drive(name, {}, level, { settle: 3 });
    const heightAt = (x) => x * Math.tan(15 * DEG);
    const still = (track) => {
      const from = track.car.pose.position;
      track.drive(5);
      between('its creep', track.car.pose.position.distanceTo(from), 0, 0.005);
      between('its slide', Math.hypot(from.x, from.z), 0, 0.6);
    };
    drive(name, { heightAt, yaw: 0.7 }, still, {
      settle: 3,
      ground: (world) => terrain(world, { heightAt, size: 64 }),
    });
  });
}

test('a steady turn has the same radius at 60 and 120 Hz, also on small and sticky tyres', () => {
  const radius = (name, speed, steer, rate) => {
    const circle = (track) => {
      track.drive(6, () => ({ throttle: track.cruise(speed), steer }));
      return track.car.speed / yawRate(track.car);
    };
    return drive(name, {}, circle, { rate });
  };
  for (const [name, speeds] of Object.entries({ modelCar: [2.5, 4], kart: [4, 7, 12], raceCar: [12] })) {
    for (const speed of speeds) {
      for (const steer of [0.2, 0.6]) {
        const what = `the radius of the ${name} at ${speed} m/s and ${steer} of its lock`;
        within(what, radius(name, speed, steer, 120), radius(name, speed, steer, 60), 0.03);
      }
    }
  }
});

test('full throttle at full lock does not bog a strong lorry down', () => {
  const speedAt = (throttle) =>
    onTrack(VEHICLE_PRESETS.tractorUnit, (track) => track.drive(10, { throttle, steer: 1 }) && track.car.speed);
  between('the speed', speedAt(1), 0.9 * speedAt(0.2), 20);
});

test('tracks stop as their grip promises', () => {
  onTrack(VEHICLE_PRESETS.tank, (track) => {
    track.reach(12);
    within('the stop', track.stop(), 12 ** 2 / (2 * G * VEHICLE_PRESETS.tank.tyreGrip), 0.05);
  });
});

test('it is stable at 300 km/h, and under braking from there', () => {
  const fast = { finalDrive: 2.9, dragArea: 0.8, spawn: { x: 7, z: -4000 } };
  const check = (track) => {
    track.reach(300 / 3.6);
    track.drive(0.4, { throttle: 1, steer: 0.6 });
    track.drive(2, { throttle: 1 });
    between('the yaw rate', yawRate(track.car), -0.005, 0.005);
    track.drive(3, { brake: 1, steer: 0.3 }, () => between('the sideslip', sideslip(track.car), -0.15, 0.15));
  };
  drive('raceCar', fast, check, { ground: runway });
});

test('each surface gives its own adhesion', () => {
  const adhesions = {
    asphalt: [0.85, 1],
    wetAsphalt: [0.45, 0.6],
    gravel: [0.6, 0.7],
    snow: [0.25, 0.35],
    ice: [0.05, 0.15],
  };
  for (const [surface, [low, high]] of Object.entries(adhesions)) {
    drive('roadster', {}, (track) => {
      track.reach(20);
      track.env = { surfaceAt: () => surface };
      between(surface, 20 ** 2 / (2 * G * track.stop()), low, high);
    });
  }
});

test('locked wheels do not steer, ABS lets them, and neither leaves the friction circle', () => {
  const swerve = (abs) =>
    drive('roadster', { abs }, (track) => {
      track.reach(25);
      track.drive(0.7, { brake: 1 });
      const slip = Math.min(...slips(track.car));
      between('the grip used', peakG(track, 1.3, { brake: 1, steer: 1 }), 0.7, 1.02);
      return { slip, turn: Math.abs(track.car.pose.yaw) / DEG };
    });
  const [locked, rolling] = [swerve(false), swerve(true)];
  assert.ok(locked.slip === 1 && locked.turn < 1, JSON.stringify(locked));
  assert.ok(rolling.slip < 0.2 && rolling.turn > 10, JSON.stringify(rolling));
});

/** The largest sideslip, and the last turning radius, when the throttle is floored in a wet bend. */
function powerOut(name, changes) {
  return drive(name, { defaultSurface: 'wetAsphalt', ...changes }, (track) => {
    const radius = () => Math.abs(track.car.speed / yawRate(track.car));
    track.reach(9);
    track.drive(3, () => ({ throttle: track.cruise(9), steer: 0.3 }));
    let [before, slide] = [radius(), 0];
    track.drive(2, { throttle: 1, steer: 0.3 }, () => {
      slide = Math.max(slide, Math.abs(sideslip(track.car)) / DEG);
    });
    return { slide, widening: radius() / before };
  });
}

test('under power rear drive oversteers and front drive understeers, and each aid calms the tail', () => {
  const bare = { tractionControl: false };
  const free = powerOut('roadster', bare).slide;
  between('the slide without aids', free, 30, 180);
  const front = powerOut('roadster', { ...bare, differentials: [[0, 1, 1]] });
  assert.ok(front.slide < 8 && front.widening > 1.5, JSON.stringify(front));
  between('the slide with traction control', powerOut('roadster', {}).slide, 0, 10);
  between('the slide with stability control', powerOut('roadster', { ...bare, stabilityControl: true }).slide, 0, 15);
  between('the slide with countersteer', powerOut('roadster', { ...bare, countersteer: true }).slide, 0, 0.8 * free);
});

test('a rear-drive car holds a drift', () => {
  drive('roadster', { tractionControl: false, gripSteering: false, defaultSurface: 'gravel' }, (track) => {
    const { car } = track;
    const wanted = 25 * DEG;
    let last = 0;
    // Turning right, the car slides to its left. The wheels follow the travel, and turn in while the slide is too small.
    const driver = () => {
      const slide = sideslip(car);
      const growth = (slide - last) * 60;
      last = slide;
      const steer = (-slide + 0.2 + 1.5 * (wanted - slide) - 0.4 * growth) / car.options.maxSteer;
      return { steer, throttle: 0.55 + 2 * (wanted - slide) - 0.5 * growth };
    };
    track.reach(12);
    track.drive(4, driver);
    track.drive(8, driver, () => between('the slide', sideslip(car) / DEG, 15, 40));
    between('the speed', car.speed, 6, 30);
  });
});

test('the lever shifts once for each press, revs in neutral and reverses', () => {
  drive('roadster', { gearbox: 'manual' }, (track) => {
    const { car } = track;
    const press = (shift) => track.drive(0.3, { shift }) && track.drive(0.1) && car.telemetry.gear;
    assert.equal(press(-1), 0);
    track.drive(1, { throttle: 1 });
    assert.ok(car.speed < 0.01 && car.telemetry.rpm > 7400);
    track.drive(4);
    within('the idle', car.telemetry.rpm, 1000, 0.001);
    assert.equal(press(-1), -1);
    track.drive(1, { throttle: 1 });
    assert.ok(car.fwdSpeed < -3);
    track.stop();
    assert.deepEqual([press(1), press(1)], [0, 1]);
    track.drive(6, { throttle: 1 });
    within(
      'the speed on the limiter',
      car.speed,
      ((7500 * Math.PI) / 30 / 5.087 / 2.866) * car.options.wheelRadius,
      0.02,
    );
    assert.equal(press(1), 2);
    track.reach(24);
    assert.equal(press(-1), 2, 'first gear would take the engine past its limit');
  });
});

test('a low gear brakes a coasting car harder than a high one', () => {
  const lost = (gears) =>
    drive('roadster', { gears }, (track) => track.reach(20) && track.drive(2) && 20 - track.car.speed);
  assert.ok(lost([3]) > 1.8 * lost([1.2]));
});

test('with one wheel on ice, a differential pulls harder the more it locks', () => {
  const speeds = ['open', 'limitedSlip', 'locked'].map((differential) =>
    drive('roadster', { differential }, (track) => {
      track.env = { surfaceAt: (x) => (x < 0 ? 'ice' : 'asphalt') };
      track.drive(1, { throttle: 1 });
      return track.car.speed;
    }),
  );
  assert.ok(speeds[1] > 1.5 * speeds[0] && speeds[2] >= 0.99 * speeds[1], `${speeds}`);
});

test('the handbrake is analogue, and the inner wheel steers further', () => {
  const rearSlip = (handbrake) =>
    drive('roadster', {}, (track) => track.reach(20) && track.drive(0.7, { handbrake }) && slips(track.car)[2]);
  assert.ok(rearSlip(0.3) < 0.1 && rearSlip(true) === 1);
  const angles = (ackermann) =>
    drive('roadster', { ackermann }, (track) => {
      track.drive(1, { throttle: 0.1, steer: 1 });
      return [0, 1].map((wheel) => -track.car.constraint.GetWheel(wheel).GetSteerAngle());
    });
  const [inner, outer] = angles(true);
  within('the difference of the cotangents', 1 / Math.tan(outer) - 1 / Math.tan(inner), 1.5 / 2.31, 0.01);
  assert.equal(...angles(false));
});

test('it pulls away at any moment after it is put down', () => {
  for (const settle of [0.3, 0.4, 0.5, 0.6, 0.7]) {
    for (const name of ['electricSaloon', 'raceCar', 'lorry']) {
      between(
        name,
        drive(name, {}, (track) => track.drive(1.5, { throttle: 1 }) && track.car.speed, { settle }),
        1,
        30,
      );
    }
  }
});

test('a lane change with keys, or a lift on ice, does not spin it', () => {
  for (const name of ['cityCar', 'roadster', 'electricSaloon']) {
    drive(name, {}, (track) => {
      const stays = () => between(`the slide of the ${name}`, sideslip(track.car) / DEG, -20, 20);
      track.reach(100 / 3.6);
      for (const steer of [1, -1, 0, 0]) track.drive(0.8, { steer }, stays);
      track.env = { surfaceAt: () => 'ice' };
      track.drive(3, { steer: 0.1 }, stays);
    });
  }
});

test('it tows a caravan at motorway speed, and a model floats', () => {
  drive('roadster', { spawn: { x: 0, z: -900 } }, (track) => {
    track.trailer = new TowHitch(track.world, track.car, TRAILER_PRESETS.caravan);
    assert.ok(track.trailer.attach());
    between('the time to 110 km/h', track.reach(110 / 3.6), 15, 30);
  });
  drive('modelCar', {}, (track) => {
    track.env = { waterLevelAt: () => 1 };
    track.drive(8);
    between('its height', track.car.pose.position.y, 0.9, 1.1);
  });
});

test('downforce loads the tyres', () => {
  drive('raceCar', { spawn: { x: 0, z: -900 } }, (track) => {
    track.reach(60);
    const load = track.car.telemetry.wheels.reduce((sum, wheel) => sum + wheel.load, 0);
    within('the load', load, 1000 * G + 0.6125 * 3.5 * 60 ** 2, 0.03);
  });
});

for (const [kind, options] of Object.entries({ real: vehicleFromSheet(SHEETS.roadster), game: {} })) {
  test(`retuning a ${kind} car keeps its motion and its trailer, and a restore undoes it`, () => {
    onTrack(options, (track) => {
      const { car, world } = track;
      track.trailer = new TowHitch(world, car);
      assert.ok(track.trailer.attach());
      track.reach(15);
      const run = () => track.drive(1, { throttle: 1 }) && [world.stateHash(), car.speed];
      const [before, { mass, engineTorque }] = [world.snapshot(), car.options];
      const plain = run();
      world.restore(before);
      const [body, speed, rpm] = [car.body, car.speed, car.telemetry.rpm];
      car.retune({ mass: 1.6 * mass, engineTorque: 0.5 * engineTorque });
      assert.deepEqual([car.body, car.speed, car.telemetry.rpm, car.towing], [body, speed, rpm, true]);
      const after = world.snapshot();
      const loaded = run();
      assert.ok(loaded[1] - speed < 0.8 * (plain[1] - speed));
      world.restore(before);
      assert.deepEqual([run(), car.options.mass], [plain, mass]);
      world.restore(after);
      assert.deepEqual([run(), car.options.mass], [loaded, 1.6 * mass]);
      assert.throws(() => car.retune({ mass: -1 }), /retune.mass is -1/);
      assert.throws(() => car.retune({ tyreGrip: kind === 'real' ? null : 1, gears: null }), /retune.tyreGrip/);
      assert.equal(car.options.mass, 1.6 * mass);
    });
  });
}

test('a sheet that cannot be a car is refused by its key', () => {
  const wrong = [
    ['gears', [3, 2, 2.5]],
    ['gears', ['3']],
    ['power', 184],
    ['tyre', 'fat'],
    ['tyre', '205/45'],
    ['tyre', undefined],
    [
      'torque',
      [
        [4000, 200],
        [1000, 100],
      ],
    ],
    [
      'torque',
      [
        [1000, 0],
        [4000, 0],
      ],
    ],
    ['wheelbase', 5],
    ['track', 2],
    ['size', [3.92, 1.23, 1.73]],
    ['drive', 'both'],
    ['frontShare', 52],
  ];
  for (const [key, value] of wrong) {
    assert.throws(() => vehicleFromSheet({ ...SHEETS.roadster, [key]: value }), new RegExp(`sheet\\.${key}\\b`));
  }
});

test('tyre codes are read as they are printed', () => {
  const radii = {
    '205/45R17': 0.30815,
    'P205/45 ZR 17 88W': 0.30815,
    '31x10.5R15': 0.3937,
    '11R22.5': 0.52324,
    '300/680-18': 0.34,
    '30/68R18': 0.34,
    '205/45WR17': 0.30815,
    '205/45/17': 0.30815,
    '205-45-17': 0.30815,
    '205 45 17': 0.30815,
    '205/45 17 88W': 0.30815,
    '205x45xR17': 0.30815,
    '31×10.5×15': 0.3937,
    '30x3.5': 0.381,
    '7.50-16 14PR': 0.365125,
    '195R14C 106/104R': 0.34355,
  };
  for (const [tyre, radius] of Object.entries(radii)) {
    within(tyre, vehicleFromSheet({ ...SHEETS.roadster, tyre }).wheelRadius, radius, 1e-4);
  }
  const { wheelRadius, wheelWidth } = vehicleFromSheet({ ...SHEETS.modelCar, tyre: '65x26' });
  assert.deepEqual([wheelRadius, wheelWidth], [0.0325, 0.026]);
  for (const tyre of ['205x45', '205/45', '205/45 88W', '205-88', '2054517']) {
    assert.throws(() => vehicleFromSheet({ ...SHEETS.roadster, tyre }), /a code such as/, tyre);
  }
});
