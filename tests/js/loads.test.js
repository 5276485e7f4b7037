// Gearboxes and trailers under a steady load: on hills, on loose ground and in water.

import assert from 'node:assert/strict';
import { test } from 'node:test';
import initJolt from 'jolt-physics/wasm-compat';
import { TowHitch, TRAILER_PRESETS } from '../../out/js/jolt-towing.js';
import { VEHICLE_PRESETS, WheeledVehicle } from '../../out/js/jolt-vehicle.js';
import { createJoltWorld } from '../../out/js/jolt-world.js';

const Jolt = await initJolt();
const FULL = { throttle: 1 };

/** A vehicle that faces up a slope. `drive` returns how often it changed gear. */
function onHill(t, preset, { slope = 0, trailer, water = null, surface = 'asphalt' } = {}) {
  const world = createJoltWorld(Jolt);
  t.after(() => world.dispose());
  const heights = [-1, -1, -1, 0, 0, 0, 1, 1, 1].map((side) => side * slope * 1000);
  world.createHeightfieldChunk({ x: -1000, z: -1000, size: 2000, cells: 2, heights });
  const options = { ...VEHICLE_PRESETS[preset], defaultSurface: surface, heightAt: (_, z) => z * slope };
  const car = new WheeledVehicle(world, options);
  const env = { waterLevelAt: () => water };
  const drive = (seconds, input = {}) => {
    let shifts = 0;
    for (let step = 0; step < 60 * seconds; step++) {
      const { gear } = car.telemetry;
      world.stepOnce((dt) => {
        car.update(dt, input, env);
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
  'a grassy hill': { slope: 0.08, surface: 'grass' },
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
