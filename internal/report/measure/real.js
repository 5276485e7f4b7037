// What the report adds for a car with real figures: estimates, the drivetrain's curves, and its grip.

/** @import { Options } from './estimate.js' */
/** @import { Ground } from './ground.js' */
/** @import { Manoeuvre, Outcome } from './manoeuvres.js' */
import { SURFACES } from 'joltgen/vehicle';
import { Vector3 } from 'three';
import { GRAVITY, gearing, gripAt, launch, RPM, stop, torqueAt } from './estimate.js';
import { KMH, SETTLE_SECONDS } from './ground.js';

export const LAUNCH_SECONDS = 40;
export const MARKS_KMH = [25, 50, 100];
const LONGEST_LAUNCH_SECONDS = 240;
const CORNERING_KMH = 60;
const RAMP_SECONDS = 30;
/** A motorcycle corners hardest at full lock, so that must last long enough to settle and be measured. */
const FULL_LOCK_SECONDS = 3;
/** The spec's `leanGripShare`, which run.go passes. */
const LEAN_GRIP_SHARE = Number(Reflect.get(globalThis, 'process').argv[2]);
const MIXES = 24;
/** A car that slides further sideways than this is spinning, not cornering. */
const MOST_SIDESLIP = 0.2;

/** @param {Options} o */
export const isReal = (o) => o.tyreGrip !== null;

/** The share of `tyreGrip` that a surface leaves. Poor ground takes more from a sticky tyre. @param {Options} o @param {string} name */
function adhesion({ surfaces, tyreGrip }, name) {
  const [share, grip] = [surfaces[name].adhesion || surfaces[name].long, tyreGrip ?? 1];
  return share * Math.min(1, (1 + (grip - 1) * Math.min(share, 1)) / grip);
}

/** @param {number} count @param {(share: number) => [number, number]} pointAt */
const sample = (count, pointAt) => Array.from({ length: count + 1 }, (_, i) => pointAt(i / count));

/** Adds the estimates and the drivetrain's curves. It returns how long a launch needs. @param {Options} o @param {Outcome} out */
export function estimate(o, { estimates, curves }) {
  const run = launch(o, LONGEST_LAUNCH_SECONDS);
  const top = run[run.length - 1][1];
  const settled = run.find(([, speed]) => speed >= 0.998 * top)?.[0] ?? 0;
  const seconds = Math.max(LAUNCH_SECONDS, 10 * Math.ceil(settled / 10));
  estimates.topSpeed = top * KMH;
  for (const kmh of MARKS_KMH) {
    const reached = run.find(([, speed]) => speed * KMH >= kmh);
    if (reached) estimates[`timeTo${kmh}`] = reached[0];
  }
  for (const name of Object.keys(SURFACES)) {
    if (adhesion(o, name) > 0) estimates[`braking ${name}`] = stop(o, 100 / KMH, adhesion(o, name));
  }
  curves['estimated launch'] = run
    .filter(([time], i) => i % 20 === 0 && time <= seconds)
    .map(([time, speed]) => [time, speed * KMH]);
  curves.torque = sample(100, (share) => {
    const rpm = o.minRPM + share * (o.maxRPM - o.minRPM);
    return [rpm, torqueAt(o, rpm)];
  });
  curves.power = curves.torque.map(([rpm, torque]) => [rpm, (torque * rpm) / RPM / 1000]);
  for (const [i, ratio] of gearing(o).entries()) {
    curves[`gear ${i + 1}`] = sample(1, (share) => [(share * o.maxRPM * KMH) / RPM / ratio, share * o.maxRPM]);
  }
  return seconds;
}

/** Returns a function that gives the acceleration since its last call, in g, to the right and ahead. @param {Ground} ground */
function accelerometer({ car, world }) {
  const velocity = () => {
    const v = car.body.GetLinearVelocity();
    return new Vector3(v.GetX(), 0, v.GetZ());
  };
  let [before, step] = [velocity(), world.stepCount];
  return () => {
    const now = velocity();
    const change = now
      .clone()
      .sub(before)
      .divideScalar((world.stepCount - step) * world.fixedDt * GRAVITY);
    const way = now.clone().add(before).normalize();
    [before, step] = [now, world.stepCount];
    return /** @type {[number, number]} */ ([change.z * way.x - change.x * way.z, change.dot(way)]);
  };
}

/** Brings the car to a speed in its own gears. @param {Ground} ground @param {number} speed */
function runUp(ground, speed) {
  ground.idle(SETTLE_SECONDS);
  ground.drive(
    LAUNCH_SECONDS,
    () => ({ throttle: 1 }),
    () => ground.car.speed >= speed - 0.5,
  );
  ground.drive(2, () => ({ throttle: ground.cruise(speed) }));
}

/** These follow the launch, which gives the top speed. @type {Manoeuvre[]} */
export const CORNERING = [
  {
    name: 'skid pad',
    run(ground, { figures, estimates }) {
      const { car, world } = ground;
      figures.corneringSpeed = Math.min(CORNERING_KMH, figures.topSpeed / 2);
      const speed = figures.corneringSpeed / KMH;
      runUp(ground, speed);
      const read = accelerometer(ground);
      /** @type {number[]} */
      const lastSecond = Array(Math.round(1 / world.fixedDt)).fill(0);
      figures.skidPad = 0;
      ground.drive(
        RAMP_SECONDS + FULL_LOCK_SECONDS,
        (time) => ({ throttle: ground.cruise(speed), steer: Math.min(time / RAMP_SECONDS, 1) ** 2 }),
        () => {
          lastSecond.shift();
          lastSecond.push(read()[0]);
          figures.skidPad = Math.max(figures.skidPad, lastSecond.reduce((sum, g) => sum + g) / lastSecond.length);
          return car.fwdSpeed < car.speed * Math.cos(MOST_SIDESLIP);
        },
      );
      const o = car.options;
      // Tracks steer by a rate of turn that stays well within their grip.
      if (!isReal(o) || o.layout === 'tracked') return;
      const surface = adhesion(o, o.defaultSurface);
      // A rider keeps some grip in hand, and does not count on downforce.
      const byLean = Math.min(LEAN_GRIP_SHARE * gripAt(o, 0) * surface, Math.tan(o.maxLean));
      estimates.skidPad = o.layout === 'motorcycle' ? byLean : gripAt(o, speed) * surface;
    },
  },
  {
    name: 'friction circle',
    run(ground, { figures, curves }) {
      const { car, world } = ground;
      if (!isReal(car.options)) return;
      const speed = figures.corneringSpeed / KMH;
      const limit = gripAt(car.options, speed) * adhesion(car.options, car.options.defaultSurface);
      curves['grip limit'] = sample(72, (turn) => [
        limit * Math.sin(2 * Math.PI * turn),
        limit * Math.cos(2 * Math.PI * turn),
      ]);
      curves.accelerations = [];
      runUp(ground, speed);
      const start = world.snapshot();
      for (let mix = 0; mix < MIXES; mix++) {
        world.restore(start);
        const angle = (2 * Math.PI * mix) / MIXES;
        const input = {
          steer: Math.sin(angle),
          throttle: Math.max(Math.cos(angle), 0),
          brake: Math.max(-Math.cos(angle), 0),
        };
        const read = accelerometer(ground);
        for (let i = 0; i < 15 && car.speed > speed / 3; i++) {
          ground.drive(Math.max(0.1, world.fixedDt), () => input);
          curves.accelerations.push(read());
        }
      }
    },
  },
];
