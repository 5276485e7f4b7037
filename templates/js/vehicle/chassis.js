// Lays a vehicle's tuning out as a rig.

/** @import { WorldCore } from '../shared/callbacks.js' */
/** @import { ChassisFit } from '#spec/ChassisFit' */
/** @import { VehicleConfig } from '#spec/vehicle' */
/** @import { VehicleLatches } from '#spec/VehicleLatches' */
import { LAYER_MOVING } from '#spec/constants';
import { VEHICLE_RULES } from '#spec/vehicle';
import { VEHICLE_LATCHES_RULES } from '#spec/VehicleLatches';
import { yawRotation } from '../shared/math.js';

/** @typedef {Parameters<WorldCore['createRig']>[0]} ChassisPlan */

/** How high the chassis centre is dropped from. Low mounts raise it, or the wheels would start underground. @param {VehicleConfig} o */
export function dropHeight(o) {
  return o.suspRest + o.wheelRadius + o.spawnClearance - Math.min(o.mountY, 0);
}

/** About how high the chassis centre stands. @param {VehicleConfig} o */
export function standHeight(o) {
  return o.suspRest + o.wheelRadius - o.mountY;
}

/**
 * A box with a lifted floor, so that the overhangs clear dips, and a low centre of mass, so that the car stays up.
 * @param {VehicleConfig} o @param {ChassisFit} fit @returns {ChassisPlan['shape']}
 */
export function chassisShape(o, { hx, zMin, zMax }) {
  const rise = o.bodyLift / 2;
  const middle = (zMin + zMax) / 2;
  return {
    kind: 'compound',
    parts: {
      boxes: [[0, rise, middle, hx, o.halfExtents[1] - rise, (zMax - zMin) / 2]],
      spheres: [],
      // The mass stays between the axles when the box moves.
      com: [0, -o.comDrop, -middle],
    },
  };
}

/** @param {VehicleConfig} o */
function wheelLayout(o) {
  if (o.wheels) return o.wheels;
  return [o.halfWheelbase, -o.halfWheelbase].flatMap((z) =>
    [-o.halfTrack, o.halfTrack].map((x) => ({ x, z, steer: z > 0, handbrake: z < 0 })),
  );
}

/**
 * @param {WorldCore} core @param {object} owner @param {VehicleConfig} o @param {VehicleLatches} latches
 * @param {[number, number, number]} position @param {number} yaw
 * @returns {ChassisPlan}
 */
export function chassisPlan(core, owner, o, latches, position, yaw) {
  const { mass, friction, restitution, angularDamping } = o;
  const [hx, , hz] = o.halfExtents;
  return {
    owner,
    fingerprint: core.fingerprint(VEHICLE_RULES, o),
    latchRules: VEHICLE_LATCHES_RULES,
    latches,
    // Only a pinned car may sleep.
    body: {
      layer: LAYER_MOVING,
      position,
      rotation: yawRotation(yaw),
      mass,
      friction,
      restitution,
      angularDamping,
      allowSleeping: false,
    },
    shape: chassisShape(o, { hx, zMin: -hz, zMax: hz }),
    wheels: wheelLayout(o).map(({ x, z, steer, handbrake }) => ({ mount: [x, o.mountY, z], steer, handbrake })),
    wheelRadius: o.wheelRadius,
    wheelWidth: o.wheelWidth,
    suspMin: o.suspRest * o.suspMinFrac,
    suspMax: o.suspRest * o.suspMaxFrac,
    spring: { isFrequency: true, rate: o.suspFrequency, damping: o.suspDamping },
    antiRoll: o.antiRoll,
    maxSteer: o.maxSteer,
    maxPitchRoll: o.maxPitchRoll,
    brakeTorque: o.maxBrakeTorque,
    handbrakeTorque: o.maxHandBrakeTorque,
    castRadius: o.wheelCast === 'ray' ? 0 : o.wheelRadius * o.castRadiusFrac,
    castInterval: o.castInterval,
    drivetrain: o,
    tyres: o,
    defaultSurface: o.defaultSurface,
  };
}
