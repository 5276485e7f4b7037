// What a real car's figures promise, worked out for a point mass. It uses nothing of the kit's simulation.

/** @import { WheeledVehicle } from 'joltgen/vehicle' */

/** @typedef {WheeledVehicle['options']} Options */

export const GRAVITY = 9.81;
export const RPM = 30 / Math.PI;
const AIR_DENSITY = 1.225;
const DT = 0.005;

/** The engine's torque in Nm. @param {Options} o @param {number} rpm */
export function torqueAt({ torqueCurve, engineTorque, maxRPM }, rpm) {
  const revs = rpm / maxRPM;
  const next = torqueCurve.findIndex(([at]) => at >= revs);
  if (next <= 0) return engineTorque * torqueCurve[next < 0 ? torqueCurve.length - 1 : 0][1];
  const [[x0, y0], [x1, y1]] = [torqueCurve[next - 1], torqueCurve[next]];
  return engineTorque * (y0 + ((y1 - y0) * (revs - x0)) / (x1 - x0));
}

/** For each gear, the engine's radians for each metre of road. @param {Options} o */
export const gearing = (o) => (o.gears ?? [o.gearRatio]).map((ratio) => (ratio * o.finalDrive) / o.wheelRadius);

/** @param {number} area @param {number} speed */
const airForce = (area, speed) => 0.5 * AIR_DENSITY * area * speed * speed;
/** @param {Options} o @param {number} speed */
const load = (o, speed) => o.mass * GRAVITY + airForce(o.liftArea, speed);
/** @param {Options} o @param {number} speed */
const resistance = (o, speed) => airForce(o.dragArea, speed) + o.rollingResistance * load(o, speed);

/** The most acceleration that the tyres hold, in g. @param {Options} o @param {number} speed */
export const gripAt = (o, speed) => ((o.tyreGrip ?? 0) * load(o, speed)) / (o.mass * GRAVITY);

/** The share of the weight that is on the driven wheels, as it moves back at the limit of grip. @param {Options} o */
function drivenShare(o) {
  const wheelbase = 2 * o.halfWheelbase;
  const front = 0.5 + o.comAhead / wheelbase;
  const transfer = Math.min((gripAt(o, 0) * (o.restHeight + o.bodyLift / 2 - o.comDrop)) / wheelbase, 0.9);
  if (o.layout === 'tracked') return 1;
  const drivesFront = o.layout === 'car' && o.differentials.some(([left]) => left < 2);
  if (drivesFront) return o.differentials.length > 1 ? 1 : front / (1 + transfer);
  return Math.min((1 - front) / (1 - transfer), 1);
}

/** @param {Options} o */
function wheelCount({ layout, wheels, roadWheels }) {
  if (layout === 'motorcycle') return 2;
  return wheels?.length ?? (layout === 'tracked' ? 2 * roadWheels : 4);
}

/** Full throttle from rest, always in the gear that pulls hardest, as [seconds, m/s]. @param {Options} o @param {number} seconds */
export function launch(o, seconds) {
  const ratios = gearing(o);
  const rollingMass = o.mass + (wheelCount(o) * o.wheelInertia) / o.wheelRadius ** 2;
  const traction = drivenShare(o) * o.mass * GRAVITY;
  let [speed, gear, driveFrom] = [0, 0, 0];
  const pull = (/** @type {number} */ index) => {
    const rpm = Math.max(speed * ratios[index] * RPM, index === 0 ? o.launchRPM : 0);
    return rpm > o.maxRPM ? 0 : torqueAt(o, rpm) * ratios[index] * o.efficiency;
  };
  return Array.from({ length: seconds / DT }, (_, step) => {
    const time = (step + 1) * DT;
    const held = resistance(o, speed);
    if (gear + 1 < ratios.length && pull(gear + 1) > Math.max(pull(gear), held)) {
      [gear, driveFrom] = [gear + 1, time + o.shiftTime];
    }
    const isSlipping = gear === 0 && speed * ratios[0] * RPM < o.launchRPM;
    const engineMass = isSlipping || time < driveFrom ? 0 : (o.engineInertia ?? 0) * ratios[gear] ** 2;
    const byEngine = ((time < driveFrom ? 0 : pull(gear)) - held) / (rollingMass + engineMass);
    speed = Math.max(speed + DT * Math.min(byEngine, (traction * gripAt(o, speed) - held) / o.mass), 0);
    return /** @type {[number, number]} */ ([time, speed]);
  });
}

/** The distance of a stop at the tyres' peak grip, or on locked wheels without ABS. @param {Options} o @param {number} speed @param {number} surfaceGrip */
export function stop(o, speed, surfaceGrip) {
  const kept = o.abs || o.layout === 'tracked' ? 1 : o.slideGrip;
  let distance = 0;
  for (let v = speed, time = 0; v > 0 && time < 60; time += DT) {
    distance += v * DT;
    v -= DT * (kept * surfaceGrip * gripAt(o, v) * GRAVITY + airForce(o.dragArea, v) / o.mass);
  }
  return distance;
}
