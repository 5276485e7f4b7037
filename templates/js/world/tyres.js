// Grip. Jolt's tyre friction is a curve over slip, so a surface scales the curve's points.

/** @import Jolt from 'jolt-physics' */
/** @import { Rig } from './rig.js' */
/** @import { TyrePlan } from './rig-plan.js' */
/** @import { RigWheel } from './rig-wheel.js' */
import { clamp } from '../shared/math.js';
import { nearestName } from '../shared/options.js';
import { NO_BODY } from './wasm.js';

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

/** @param {Rig} rig @param {number} row @param {GroundEnv} env */
function surfaceUnder(rig, row, env) {
  const { bodies, wheelTable } = rig.core;
  const last = wheelTable.surfaces[row];
  const own = bodies.ids.get(wheelTable.bodyId(row))?.surface;
  if (own && (own === last || isKnownSurface(rig, own))) return own;
  const contact = wheelTable.read(row);
  const named = typeof env.surfaceAt === 'function' ? env.surfaceAt(contact.x, contact.z) : null;
  return named && (named === last || isKnownSurface(rig, named)) ? named : rig.plan.defaultSurface;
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
  const { wheelTable } = rig.core;
  for (let row = rig.firstRow; row < rig.firstRow + rig.wheelCount; row++) {
    if (wheelTable.bodyId(row) === NO_BODY) continue;
    const surface = surfaceUnder(rig, row, env);
    if (surface === wheelTable.surfaces[row] && gripKey === wheelTable.gripKeys[row]) continue;
    wheelTable.surfaces[row] = surface;
    wheelTable.gripKeys[row] = gripKey;
    const wheel = rig.wheels[row - rig.firstRow];
    const { tyres } = rig.plan;
    const grip = surface === null ? BASELINE_GRIP : tyres.surfaces[surface];
    const wet = (level / tyres.wetnessLevels) * grip.wet;
    const long = grip.long * (1 - tyres.wetLong * wet);
    const lat = grip.lat * (1 - tyres.wetLat * wet) * (handbrake && wheel.plan.handbrake ? tyres.handbrakeLat : 1);
    if (wheel.setGrip(long, lat)) writeCurves(tyres, wheel);
  }
}
