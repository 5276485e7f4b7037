// Gearboxes, brakes and trailers under a steady load: on hills, on loose ground and in water.

import assert from 'node:assert/strict';
import { test } from 'node:test';
import initJolt from 'jolt-physics/wasm-compat';
import { TowHitch, TRAILER_PRESETS } from '../../out/js/jolt-towing.js';
import { VEHICLE_PRESETS, WheeledVehicle } from '../../out/js/jolt-vehicle.js';
import { createDriver, createJoltWorld } from '../../out/js/jolt-world.js';

const Jolt = await initJolt();
const FULL = { throttle: 1 };

/** A vehicle that faces up a slope. `drive` takes an input or a driver, and returns how often it changed gear. */
function onHill(t, preset, { slope = 0, trailer, water = null, surfaceAt, ...tuning } = {}) {
  const world = createJoltWorld(Jolt);
  t.after(() => world.dispose());
  const heights = [-1, -1, -1, 0, 0, 0, 1, 1, 1].map((side) => side * slope * 1000);
  world.createHeightfieldChunk({ x: -1000, z: -1000, size: 2000, cells: 2, heights });
  const options = { ...VEHICLE_PRESETS[preset], ...tuning, heightAt: (_, z) => z * slope };
  const car = new WheeledVehicle(world, options);
  const env = { waterLevelAt: () => water, surfaceAt };
  const drive = (seconds, input = {}) => {
    let shifts = 0;
    for (let step = 0; step < 60 * seconds; step++) {
      const { gear } = car.telemetry;
      world.stepOnce((dt) => {
        car.update(dt, input.inputFor?.(car) ?? input, env);
        for (const towed of world.trailers) towed.update(dt);
      });
      if (car.telemetry.gear !== gear) shifts++;
    }
    return shifts;
  };
  drive(2);
  if (trailer) assert.ok(new TowHitch(world, car, trailer).attach());
  return { world, car, drive };
}

for (const [name, preset, slope, after] of [
  ['coasting', 'suv', 0, {}],
  ['at half throttle', 'roadster', 0, { throttle: 0.5 }],
  ['uphill', 'cityCar', 0.06, FULL],
]) {
  test(`an overrun brake lets go after a tap of the brake, ${name}`, (t) => {
    const [braked, free] = [true, false].map((overrun) => {
      const { car, drive } = onHill(t, preset, { slope, trailer: { ...TRAILER_PRESETS.caravan, overrun } });
      while (car.speed < 13) drive(0.1, FULL);
      drive(0.3, { brake: 0.5 });
      drive(5, after);
      return car.speed;
    });
    assert.ok(braked < free && braked > 0.9 * free, `${braked} m/s, and ${free} with no brake`);
  });
}

for (const [name, hill] of Object.entries({
  'a steep hill': { slope: 0.2 },
  'a grassy hill': { slope: 0.08, defaultSurface: 'grass' },
  'a hill with a trailer': { slope: 0.12, trailer: TRAILER_PRESETS.semiTrailer },
})) {
  test(`a lorry is no slower at full throttle than at less, on ${name}`, (t) => {
    const [full, part] = [1, 0.8].map((throttle) => {
      const { car, drive } = onHill(t, 'tractorUnit', hill);
      drive(25, { throttle });
      return car.speed;
    });
    assert.ok(part > 5 && full > 0.95 * part, `${full} m/s, and ${part} at part throttle`);
  });
}

for (const hill of [{ slope: 0.25 }, { slope: 0.3 }, { slope: 0.4 }, { water: 0.2 }]) {
  test(`a gearbox does not hunt with ${JSON.stringify(hill)}`, (t) => {
    const { car, drive } = onHill(t, 'tank', hill);
    assert.ok(drive(15, FULL) <= 2);
    assert.ok(car.speed > 2, `${car.speed} m/s`);
  });
}

for (const [preset, slope, throttle] of [
  ['cityCar', 0.18, 0.7],
  ['roadster', 0.18, 0.4],
  ['lorry', 0.08, 0.4],
]) {
  test(`the ${preset} settles in one gear on a hill at part throttle`, (t) => {
    const { drive } = onHill(t, preset, { slope });
    // It may try the next gear once.
    assert.ok(drive(25, { throttle }) <= 4);
    assert.equal(drive(20, { throttle }), 0);
  });
}

test('a gearbox takes its cruising gear on a mild hill', (t) => {
  const { world, car, drive } = onHill(t, 'roadster', { slope: 0.04 });
  drive(
    20,
    createDriver(world, {
      path: [
        [0, 0],
        [0, 900],
      ],
      speed: 8,
    }),
  );
  assert.ok(car.telemetry.rpm < 2500, `${car.telemetry.rpm} rpm`);
});

test('a driver holds its speed on a hill in one gear', (t) => {
  const { world, drive } = onHill(t, 'cityCar', { slope: 0.1 });
  const driver = createDriver(world, {
    path: [
      [0, 0],
      [0, 900],
    ],
  });
  drive(25, driver);
  assert.equal(drive(15, driver), 0);
});

for (const [preset, trailer] of [
  ['tractorUnit', 'semiTrailer'],
  ['cityCar', 'caravan'],
]) {
  test(`a driver parks the ${preset} and its ${trailer} at the end of a steep descent`, (t) => {
    const { world, car, drive } = onHill(t, preset, { slope: -0.18, trailer: TRAILER_PRESETS[trailer] });
    drive(
      25,
      createDriver(world, {
        path: [
          [0, 0],
          [0, 60],
        ],
      }),
    );
    assert.ok(car.speed < 0.01 && Math.abs(car.pose.position.z - 60) < 1, `at ${car.pose.position.z}`);
  });
}

test('the handbrake also works a linked brake', (t) => {
  const { car, drive } = onHill(t, 'tractorUnit', { slope: -0.16, trailer: TRAILER_PRESETS.semiTrailer });
  while (car.speed < 4) drive(0.1, FULL);
  drive(4, { handbrake: true });
  assert.ok(car.speed < 0.01, `${car.speed} m/s`);
});

test('traction control leaves a low gear its braking on a steep descent', (t) => {
  const { car, drive } = onHill(t, 'lorry', { slope: -0.3, gearbox: 'manual' });
  drive(0.5, { throttle: 0.3 });
  drive(15);
  assert.ok(car.speedKmh > 5 && car.speedKmh < 15, `${car.speedKmh} km/h`);
});

test('the throttle adds nothing past the rev limit, at either detail', (t) => {
  for (const detail of ['full', 'light']) {
    const { car, drive } = onHill(t, 'cityCar', { slope: -0.2, gearbox: 'manual', detail });
    drive(15, FULL);
    assert.ok(car.speedKmh > 45 && car.speedKmh < 49, `${car.speedKmh} km/h in a gear that ends at 46`);
  }
});

for (const preset of ['cityCar', 'hatchback']) {
  test(`the brake stops a ${preset} that rolls back from a hill start, and a fresh press reverses it`, (t) => {
    const { car, drive } = onHill(t, preset, { slope: 0.3, engineTorque: 20 });
    drive(2, { throttle: 0.06 });
    drive(0.2);
    assert.ok(car.fwdSpeed < -1, `${car.fwdSpeed} m/s`);
    drive(4, { brake: 1 });
    assert.ok(car.speed < 0.05, `${car.speed} m/s`);
    drive(0.2);
    drive(1, { brake: 1 });
    assert.ok(car.fwdSpeed < -1);
  });
}

for (const [preset, tuning] of [['tank'], ['roadster', { differential: 'locked' }]]) {
  test(`the handbrake holds the ${preset}'s locked wheels against a little throttle`, (t) => {
    const { car, drive } = onHill(t, preset, tuning);
    drive(3, { throttle: 0.2, handbrake: true });
    assert.ok(Math.abs(car.pose.position.z) < 0.05, `at ${car.pose.position.z}`);
  });
}

test('a tank keeps pivoting one way while it slides down a slope', (t) => {
  const { world, car, drive } = onHill(t, 'tank', { slope: 0.15, defaultSurface: 'grass' });
  for (let second = 0; second < 8; second++) {
    drive(1, { steer: 1 });
    assert.ok(world.bodyVelocity(car.body).spin.y < -0.5, `after ${second + 1} s`);
  }
});

test('stability control keeps a car from spinning when it brakes with one side on ice', (t) => {
  let isIcy = false;
  const surfaceAt = (x) => (isIcy && x < 0 ? 'ice' : 'asphalt');
  const { car, drive } = onHill(t, 'roadster', { stabilityControl: true, surfaceAt });
  while (car.speedKmh < 80) drive(0.1, FULL);
  isIcy = true;
  drive(10, { brake: 1 });
  assert.ok(car.speed < 0.1 && Math.abs(car.pose.yaw) < 0.5, `it turned by ${car.pose.yaw} rad`);
});

test('a small real car fords 20 cm of water well over walking pace', (t) => {
  const { car, drive } = onHill(t, 'cityCar', { water: 0.2 });
  drive(10, FULL);
  assert.ok(car.inWater && car.speedKmh > 12, `${car.speedKmh} km/h`);
});

test('a trailer stays afloat when its tractor is removed, also after a restore', (t) => {
  const { world, car, drive } = onHill(t, 'suv', { water: 9, trailer: {} });
  drive(15);
  const [trailer] = world.trailers;
  const { y } = trailer.pose.position;
  car.dispose();
  const other = createJoltWorld(Jolt);
  t.after(() => other.dispose());
  other.createHeightfieldChunk({ x: -1000, z: -1000, size: 2000, cells: 2, heights: new Float32Array(9) });
  other.restore(world.snapshot());
  for (const each of [world, other]) {
    for (let step = 0; step < 300; step++) each.stepOnce((dt) => each.trailers[0].update(dt));
  }
  assert.ok(y > 8 && Math.abs(trailer.pose.position.y - y) < 0.2, `from ${y} to ${trailer.pose.position.y}`);
  assert.equal(other.stateHash(), world.stateHash());
});
