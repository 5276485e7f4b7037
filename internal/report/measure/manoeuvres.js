// The standard manoeuvres. Each gives figures by name and curves by name; a figure that was not reached is left out.

/** @import Jolt from 'jolt-physics' */
import { SURFACES } from 'joltgen/vehicle';
import { DEGREES, Ground, KMH, recorder, SETTLE_SECONDS } from './ground.js';
import { CORNERING, estimate, isReal, LAUNCH_SECONDS, MARKS_KMH } from './real.js';

/** @typedef {Record<string, number>} Figures */
/** @typedef {{figures: Figures, estimates: Figures, curves: Record<string, [number, number][]>}} Outcome */
/** @typedef {{name: string, slope?: number, run: (ground: Ground, out: Outcome) => void}} Manoeuvre */

/** @type {Manoeuvre[]} */
const FIXED = [
  {
    name: 'rest height',
    run(ground, out) {
      const { car } = ground;
      const record = recorder(out, 'rest');
      ground.drive(
        10,
        () => ({}),
        (time) => {
          if (time <= SETTLE_SECONDS) record(time, time, car.pose.position.y);
        },
      );
      const { boxes, hulls, layout, restHeight, suspRest, suspMinFrac, suspMaxFrac } = car.options;
      const shortest = Math.min(...car.telemetry.wheels.map(({ suspension }) => suspension));
      out.figures.restHeight = car.pose.position.y;
      out.figures.declaredHeight = restHeight;
      out.figures.clearance = ground.clearance();
      out.figures.isShaped = Number(Boolean(boxes || hulls));
      out.figures.isTracked = Number(layout === 'tracked');
      out.figures.travelLeft = (100 * (shortest - suspRest * suspMinFrac)) / (suspRest * (suspMaxFrac - suspMinFrac));
    },
  },
  {
    name: 'launch and top speed',
    run(ground, out) {
      const { car } = ground;
      const record = recorder(out, 'launch');
      const recordRevs = recorder(out, 'revs');
      // Drag, not the rev limit, holds a real car back, so it needs longer to reach its top speed.
      const seconds = isReal(car.options) ? estimate(car.options, out) : LAUNCH_SECONDS;
      ground.idle(SETTLE_SECONDS);
      ground.drive(
        seconds,
        () => ({ throttle: 1 }),
        (time) => {
          record(time, time, car.speedKmh);
          recordRevs(time, car.speedKmh, car.telemetry.rpm);
          for (const kmh of MARKS_KMH) if (car.speedKmh >= kmh) out.figures[`timeTo${kmh}`] ??= time;
        },
      );
      out.figures.topSpeed = car.speedKmh;
      out.figures.launchSeconds = seconds;
    },
  },
  {
    name: 'turning circle',
    run(ground, out) {
      const { car } = ground;
      const record = recorder(out, 'circle');
      const driver = () => ({ throttle: ground.cruise(3.1), steer: 1 });
      ground.idle(SETTLE_SECONDS);
      ground.drive(6, driver);
      const start = car.pose.position.clone();
      const startYaw = car.pose.yaw;
      let [yaw, turned, travelled] = [startYaw, 0, 0];
      ground.drive(120, driver, (time) => {
        const { position, yaw: now } = car.pose;
        const [dx, dz] = [position.x - start.x, position.z - start.z];
        record(
          time,
          dz * Math.sin(startYaw) - dx * Math.cos(startYaw),
          dx * Math.sin(startYaw) + dz * Math.cos(startYaw),
        );
        turned += Math.atan2(Math.sin(now - yaw), Math.cos(now - yaw));
        travelled += car.speed * ground.world.fixedDt;
        yaw = now;
        return Math.abs(turned) >= 2 * Math.PI;
      });
      if (Math.abs(turned) >= 2 * Math.PI) out.figures.turningRadius = travelled / Math.abs(turned);
    },
  },
  {
    name: 'tilt at full lock',
    run(ground, out) {
      const record = recorder(out, 'tilt');
      ground.idle(SETTLE_SECONDS);
      ground.drive(
        10,
        () => ({ throttle: 1, steer: 1 }),
        (time) => {
          record(time, time, ground.tilt());
          out.figures.tilt = Math.max(out.figures.tilt ?? 0, ground.tilt());
        },
      );
      const { layout, maxLean, maxPitchRoll } = ground.car.options;
      out.figures.tiltLimit = maxPitchRoll * DEGREES;
      if (layout === 'motorcycle') out.figures.maxLean = maxLean * DEGREES;
    },
  },
  {
    name: 'roll kick',
    run(ground, out) {
      const { world, car } = ground;
      const record = recorder(out, 'roll');
      const driver = () => ({ throttle: ground.cruise(10.1) });
      ground.idle(SETTLE_SECONDS);
      ground.roll(10);
      ground.drive(2, driver);
      const level = ground.lean();
      const kick = new world.Jolt.Vec3(0, 0, 2.2);
      world.bodyInterface.SetAngularVelocity(car.bodyId, kick);
      world.Jolt.destroy(kick);
      out.figures.suspDamping = car.options.suspDamping;
      ground.drive(5, driver, (time) => {
        const lean = ground.lean() - level;
        record(time, time, lean);
        out.figures.rollPeak = Math.max(out.figures.rollPeak ?? 0, Math.abs(lean));
        if (time > 4) out.figures.rollLeft = Math.max(out.figures.rollLeft ?? 0, Math.abs(lean));
      });
    },
  },
  {
    name: 'parking on a slope',
    slope: 15,
    run(ground, out) {
      const record = recorder(out, 'slope');
      ground.drive(SETTLE_SECONDS, () => ({ handbrake: true }));
      const start = ground.car.pose.position.clone();
      ground.drive(
        20,
        () => ({}),
        (time) => {
          out.figures.creep = 1000 * ground.car.pose.position.distanceTo(start);
          record(time, time, out.figures.creep);
        },
      );
    },
  },
  {
    name: 'trailer sway',
    run(ground, out) {
      const record = recorder(out, 'sway');
      const throttle = () => ground.cruise(50 / KMH + 0.3);
      ground.idle(SETTLE_SECONDS);
      out.figures.tooSmallToTow = Number(ground.isTooSmallToTow());
      if (out.figures.tooSmallToTow) return;
      if (!ground.addTrailer()) out.figures[ground.lacksFifthWheel() ? 'noFifthWheel' : 'trailerMisfit'] = 1;
      if (!ground.trailer?.attach()) return;
      ground.idle(SETTLE_SECONDS);
      ground.drive(
        20,
        () => ({ throttle: 1 }),
        () => ground.car.speedKmh >= 50,
      );
      const isUpToSpeed = ground.car.speedKmh >= 50;
      ground.drive(
        12,
        (time) => ({ throttle: throttle(), steer: 0.3 * Math.sin((2 * Math.PI * time) / 3) }),
        (time) => {
          const angle = (ground.trailer?.hitchAngle ?? 0) * DEGREES;
          record(time, time, angle);
          out.figures.sway = Math.max(out.figures.sway ?? 0, Math.abs(angle));
          out.figures.towingTilt = Math.max(out.figures.towingTilt ?? 0, ground.tilt());
        },
      );
      out.figures.stayedHitched = Number(ground.trailer?.attached);
      if (!out.figures.stayedHitched || !isUpToSpeed) delete out.figures.sway;
    },
  },
];

/** @param {string} surface @returns {Manoeuvre} */
function braking(surface) {
  return {
    name: `braking on ${surface}`,
    run(ground, out) {
      const { car } = ground;
      ground.idle(SETTLE_SECONDS);
      ground.drive(
        20,
        () => ({ throttle: 1 }),
        () => car.speedKmh >= 100,
      );
      if (car.speedKmh < 100) ground.roll(100 / KMH);
      ground.surface = surface;
      const start = car.pose.position.clone();
      ground.drive(
        60,
        () => ({ brake: 1 }),
        () => car.speed < 0.1,
      );
      if (car.speed < 0.1) out.figures[`braking ${surface}`] = car.pose.position.distanceTo(start);
    },
  };
}

/** Runs them all, telling `starting` of each. @param {typeof Jolt} module @param {(name: string, done: number, total: number) => void} starting */
export function runManoeuvres(module, starting) {
  /** @type {Outcome} */
  const outcome = { figures: {}, estimates: {}, curves: {} };
  const manoeuvres = [...FIXED, ...CORNERING, ...Object.keys(SURFACES).map(braking)];
  manoeuvres.forEach(({ name, slope, run }, done) => {
    starting(name, done, manoeuvres.length);
    const ground = new Ground(module, slope);
    run(ground, outcome);
    ground.world.dispose();
  });
  return outcome;
}
