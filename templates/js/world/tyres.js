// Grip. Jolt's tyre friction is a curve over slip, so a surface scales the curve's points.

/** @import Jolt from 'jolt-physics' */
/** @import { Rig } from './rig.js' */
/** @import { TyrePlan } from './rig-plan.js' */
/** @import { RigWheel } from './rig-wheel.js' */
import { clamp } from '../shared/math.js';
import { nearestName } from '../shared/options.js';

/**
 * @typedef {object} GroundEnv
 * @property {((x: number, z: number) => string | null | undefined) | null} [surfaceAt] The surface at a map point. A body's own surface comes first.
 * @property {number} [wetness] From 0, dry, to 1.
 */

const BASELINE_GRIP = { long: 1, lat: 1, wet: 0 };

/** @param {Jolt.LinearCurve} curve @param {TyrePlan['longCurve']} points @param {number} scale */
function writeCurve(curve, points, scale) {
  curve.Clear();
  for (const [slip, friction] of points) curve.AddPoint(slip, friction * scale);
}

/** Gives Jolt the curves that a wheel's grip asks for. @param {TyrePlan} tyres @param {RigWheel} wheel */
export function writeCurves(tyres, { settings, long, lat }) {
  writeCurve(settings.mLongitudinalFriction, tyres.longCurve, long);
  writeCurve(settings.mLateralFriction, tyres.latCurve, lat);
}

/** @param {Rig} rig @param {unknown} name @returns {name is string} */
function isKnownSurface({ core, plan }, name) {
  if (typeof name === 'string' && plan.tyres.surfaces[name] !== undefined) return true;
  if (name == null) return false;
  const nearest = nearestName(String(name), Object.keys(plan.tyres.surfaces));
  core.warnOnce(
    `surface ${String(name)}`,
    `unknown surface "${String(name)}"${nearest ? ` (did you mean "${nearest}"?)` : ''} is ignored`,
  );
  return false;
}

/** @param {Rig} rig @param {RigWheel} wheel @param {GroundEnv} env */
function surfaceUnder(rig, wheel, env) {
  const own = rig.core.bodies.ids.get(wheel.bodyId)?.surface;
  if (own && (own === wheel.surface || isKnownSurface(rig, own))) return own;
  const contact = wheel.read();
  const named = typeof env.surfaceAt === 'function' ? env.surfaceAt(contact.x, contact.z) : null;
  return named && (named === wheel.surface || isKnownSurface(rig, named)) ? named : rig.plan.defaultSurface;
}

/** @param {Rig} rig @param {GroundEnv} env */
function wetnessLevel({ core, plan }, { wetness }) {
  if (!wetness && !Number.isNaN(wetness)) return 0;
  if (typeof wetness !== 'number' || Number.isNaN(wetness)) {
    core.warnOnce('wetness', `env.wetness is ${wetness}, and counts as 0`);
    return 0;
  }
  return Math.floor(clamp(wetness, 0, 1) * plan.tyres.wetnessLevels + 0.5);
}

/**
 * Finds each grounded wheel's surface, and rewrites its curves only when its grip changed.
 * @param {Rig} rig @param {GroundEnv} env @param {boolean} handbrake
 */
export function updateGrip(rig, env, handbrake) {
  const level = wetnessLevel(rig, env);
  const gripKey = 2 * level + (handbrake ? 1 : 0);
  for (let i = 0; i < rig.wheels.length; i++) {
    const wheel = rig.wheels[i];
    if (!wheel.grounded) continue;
    const surface = surfaceUnder(rig, wheel, env);
    if (surface === wheel.surface && gripKey === wheel.gripKey) continue;
    wheel.surface = surface;
    wheel.gripKey = gripKey;
    const { tyres } = rig.plan;
    const grip = surface === null ? BASELINE_GRIP : tyres.surfaces[surface];
    const wet = (level / tyres.wetnessLevels) * grip.wet;
    const long = grip.long * (1 - tyres.wetLong * wet);
    const lat = grip.lat * (1 - tyres.wetLat * wet) * (handbrake && wheel.plan.handbrake ? tyres.handbrakeLat : 1);
    if (wheel.setGrip(long, lat)) writeCurves(tyres, wheel);
  }
}
