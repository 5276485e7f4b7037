// Real cars on Jolt's debug build: no tuning or input may assert, leak, give NaN or spoil a snapshot.

import assert from 'node:assert/strict';
import { vehicleFromSheet } from '../../../out/js/jolt-vehicle.js';
import { SHEETS } from '../sheets.js';
import { worldTest, Yard } from './scene.js';

const ROUNDS = Number(process.env.ROUNDS ?? 24);

const EXTREMES = {
  tyreGrip: [0.05, 3],
  peakSlip: [0.02, 0.5],
  slideGrip: [0.1, 1],
  rearGrip: [0.3, 2],
  rearStiffness: [0.3, 3],
  rollingResistance: [0, 1],
  gears: [null, [50, 0.01]],
  finalDrive: [0.01, 100],
  engineTorque: [0, 1e5],
  engineInertia: [1e-12, 1000],
  wheelInertia: [1e-9, 1000],
  launchRPM: [0, 1e5],
  engineDrag: [0, 1],
  shiftTime: [0, 5],
  differential: ['open', 'locked'],
  differentialLock: [0, 1],
  brakeBias: [0, 1],
  maxBrakeTorque: [0, 1e6],
  maxSteer: [0, Math.PI / 2],
  dragArea: [0, 100],
  liftArea: [0, 100],
  abs: [false],
  tractionControl: [false],
  stabilityControl: [true],
  countersteer: [true],
  gripSteering: [false],
};

for (let seed = 1; seed <= ROUNDS; seed++) {
  worldTest(`an extreme real car stays finite through retunes and restores, seed ${seed}`, (world) => {
    let state = seed;
    const pick = (list) => {
      state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
      return list[(state >>> 12) % list.length];
    };
    const change = () => {
      const [name, values] = pick(Object.entries(EXTREMES));
      return { [name]: pick(values) };
    };
    const yard = new Yard(world, { ...vehicleFromSheet(pick(Object.values(SHEETS))), ...change(), ...change() });
    for (let stage = 0; stage < 5; stage++) {
      const input = { throttle: pick([0, 1, 1]), brake: pick([0, 0, 1]), steer: pick([-1, 0, 1]) };
      Object.assign(input, { handbrake: pick([0, 0, 0.5]), shift: pick([0, 0, 1, -1]) });
      yard.car.retune({ ...change(), mass: yard.car.options.mass * pick([1, 1, 1.2]) });
      const saved = world.snapshot();
      const hash = yard.drive(20, input).world.stateHash();
      assert.ok(Number.isFinite(yard.car.speed + yard.car.telemetry.rpm + yard.car.telemetry.wheels.at(-1).spinRate));
      world.restore(saved);
      assert.equal(yard.drive(20, input).world.stateHash(), hash);
    }
  });
}

worldTest('a retune keeps the detail, and warns of another', (world, takeWarnings) => {
  const { car } = new Yard(world, { detail: 'light' }).drive(9);
  car.retune({ ...car.options, mass: 900 });
  assert.deepEqual(takeWarnings(), []);
  car.retune({ mass: 950, detail: 'full' });
  assert.match(takeWarnings()[0], /retune.detail.*setDetail/);
  assert.equal(car.options.mass, 950);
  assert.equal(car.detail, 'light');
});
