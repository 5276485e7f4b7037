// Lays a trailer's tuning out as a rig.

/** @import { WheeledRig, WorldCore } from '../shared/callbacks.js' */
/** @import { TrailerConfig } from '#spec/trailer' */
/** @import { TrailerLatches } from '#spec/TrailerLatches' */
import { LAYER_MOVING, STANDARD_GRAVITY } from '#spec/constants';
import { TRAILER_RULES } from '#spec/trailer';
import { TRAILER_LATCHES_RULES } from '#spec/TrailerLatches';

/** @typedef {Parameters<WorldCore['createRig']>[0]} TrailerPlan */

/** @param {TrailerConfig} o @param {boolean} isParked Whether the jockey is down. @returns {TrailerPlan['shape']} */
export function trailerShape(o, isParked) {
  const { jockey, halfExtents, boxCenter } = o;
  return {
    kind: 'compound',
    parts: {
      boxes: halfExtents
        ? [[boxCenter[0], boxCenter[1], boxCenter[2], halfExtents[0], halfExtents[1], halfExtents[2]]]
        : o.boxes,
      spheres: isParked && jockey ? [[jockey.x, jockey.y, jockey.z, jockey.r]] : [],
      com: o.com,
    },
  };
}

/**
 * @param {WheeledRig} tractor @param {object} owner @param {TrailerConfig} o @param {TrailerLatches} latches
 * @param {Pick<TrailerPlan['body'], 'position' | 'rotation'>} pose
 * @returns {TrailerPlan}
 */
export function trailerPlan(tractor, owner, o, latches, pose) {
  const { mass, friction, restitution, angularDamping } = o;
  const wheels = o.wheels ?? [-o.wheelX, o.wheelX].map((x) => ({ x, z: o.axleZ }));
  // Jolt's frequency mode sizes a spring from the mass that the wheel feels, which on a light trailer
  // is mostly roll inertia, and leaves it on its bump stops. So the load sizes the spring here.
  const wheelMass = (mass * o.loadShare) / wheels.length;
  const stiffness = (wheelMass * STANDARD_GRAVITY) / o.sag;
  const mountY = o.axleY + (o.suspMax - o.sag);
  return {
    owner,
    fingerprint: tractor.core.fingerprint(TRAILER_RULES, o),
    latchRules: TRAILER_LATCHES_RULES,
    latches,
    body: { layer: LAYER_MOVING, ...pose, mass, friction, restitution, angularDamping, allowSleeping: false },
    shape: trailerShape(o, true),
    wheels: wheels.map(({ x, z }) => ({ mount: [x, mountY, z], steer: false, handbrake: false })),
    wheelRadius: o.wheelRadius,
    wheelWidth: o.wheelWidth,
    suspMin: o.suspMin,
    suspMax: o.suspMax,
    spring: { isFrequency: false, rate: stiffness, damping: 2 * o.dampingRatio * Math.sqrt(stiffness * wheelMass) },
    antiRoll: o.antiRoll,
    maxSteer: 0,
    maxPitchRoll: Math.PI,
    brakeTorque: o.brakeTorque,
    handbrakeTorque: 0,
    castRadius: o.wheelRadius * o.castRadiusFrac,
    castInterval: 1,
    drivetrain: null,
    tyres: tractor.plan.tyres,
    defaultSurface: null,
  };
}
