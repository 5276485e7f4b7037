// Makes a world's bodies and constraints match a snapshot's, so that Jolt can read its state into them.

/** @import Jolt from 'jolt-physics' */
/** @import { BodyRecord } from './bodies.js' */
/** @import { Core } from './core.js' */
/** @import { Rig } from './rig.js' */
/** @import { ShapeRecipe } from './shapes.js' */
/** @import { Saved, SavedProp, SavedRig } from './snapshot-format.js' */
import { buildHeightfield } from './heightfield.js';
import { checkInertia } from './inertia.js';
import { buildShape, HEAP_BYTES_PER_BODY, heapBytesOf, retain } from './shapes.js';
import { checkProp, mismatch } from './snapshot-check.js';
import { badSnapshot, OF_JOINT, OF_VEHICLE, readRecipes, recipeBytes, ringNumber } from './snapshot-format.js';
import { writeCurves } from './tyres.js';

/** Shapes by `shapeKey`, each with a reference that lasts until the restore ends. @typedef {Map<string, Jolt.Shape>} SpareShapes */

/** @param {number} ring @param {Uint8Array} bytes */
function shapeKey(ring, bytes) {
  return `${ring} ${bytes.join()}`;
}

/** @param {Core} core @param {BodyRecord | undefined} record @param {SavedProp} prop */
function isSameProp(core, record, prop) {
  if (!record || record.rig || ringNumber(core, record) !== prop.ring) return false;
  const bytes = recipeBytes(record);
  if (bytes.length !== prop.bytes.length) return false;
  for (let i = 0; i < bytes.length; i++) if (bytes[i] !== prop.bytes[i]) return false;
  return true;
}

/** @param {Core} core @param {SavedProp} prop @param {ShapeRecipe} shape */
function buildSavedShape(core, prop, shape) {
  if (shape.kind === 'opaque') {
    throw mismatch(
      `this world lacks body ${prop.id}, whose heightfield, unkeyed mesh or custom shape a snapshot does not hold`,
    );
  }
  if (shape.kind === 'mesh') {
    const cached = core.meshes.cache.get(shape.key);
    if (!cached) throw mismatch(`this world has no mesh under the key "${shape.key}"`);
    return retain(cached);
  }
  if (shape.kind !== 'chunk') return buildShape(core, shape);
  const chunk = core.rings[prop.ring - 1].samples(shape.cx, shape.cz);
  if (!chunk) throw mismatch(`chunk (${shape.cx}, ${shape.cz}) of ring ${prop.ring} is not ready`);
  return buildHeightfield(core, chunk);
}

/** @param {Core} core @param {SavedProp} prop @param {Jolt.Shape} shape @param {number} mass */
function checkSavedInertia(core, prop, shape, mass) {
  try {
    checkInertia(core.wasm, shape, mass);
  } catch (error) {
    throw badSnapshot(`body ${prop.id}: ${/** @type {Error} */ (error).message}`);
  }
}

/**
 * Finds the props that must go and come, and gets every shape ready. It changes nothing.
 * @param {Core} core @param {Saved} saved @param {SpareShapes} spares
 */
export function planRestore(core, saved, spares) {
  const { ids } = core.bodies;
  const changes = ids.changes;
  const missing = saved.props.filter((prop) => !isSameProp(core, ids.get(prop.id), prop));
  const staying = new Set(saved.props.map(({ id }) => id));
  for (const { id } of missing) staying.delete(id);
  const leaving = ids.all().filter((record) => !record.rig && !staying.has(record.id));
  // A body that only changes its id keeps its shape, which saves building it and may be the only copy.
  for (const record of leaving) {
    const key = shapeKey(ringNumber(core, record), recipeBytes(record));
    if (!spares.has(key)) spares.set(key, retain(record.body.GetShape()));
  }
  const chunks = saved.props.filter(({ ring }) => ring > 0);
  if (missing.length > 0 && new Set(chunks.map(({ ring, bytes }) => shapeKey(ring, bytes))).size < chunks.length) {
    throw badSnapshot('it holds a chunk twice');
  }
  const arriving = missing.map((prop) => {
    const { recipe, shape } = readRecipes(prop.bytes);
    checkProp(prop, recipe, shape);
    const key = shapeKey(prop.ring, prop.bytes);
    core.wasm.spend(heapBytesOf(shape), 'the snapshot');
    const built = spares.get(key) ?? buildSavedShape(core, prop, shape);
    spares.set(key, built);
    if (recipe.mass > 0) checkSavedInertia(core, prop, built, recipe.mass);
    return { prop, recipe, shape, built };
  });
  core.wasm.spend(arriving.length * HEAP_BYTES_PER_BODY, 'the snapshot');
  if (ids.changes !== changes) throw new Error('samplesFor added or removed bodies during a restore');
  return { leaving, arriving };
}

/** @param {Core} core @param {Saved} saved */
function orderConstraints(core, saved) {
  const wanted = saved.constraints.map(({ owner, index }) => ({
    rig: (owner === OF_VEHICLE ? core.vehicles : core.trailers)[index],
    isJoint: owner === OF_JOINT,
  }));
  const isEntry = (/** @type {(typeof wanted)[number]} */ a, /** @type {(typeof wanted)[number]} */ b) =>
    a.rig === b.rig && a.isJoint === b.isJoint;
  if (wanted.every((entry, i) => isEntry(entry, core.constraints[i]))) return;
  for (const { constraint } of core.constraints) core.system.RemoveConstraint(constraint);
  core.constraints = wanted.flatMap((entry) => core.constraints.filter((own) => isEntry(entry, own)));
  for (const { constraint } of core.constraints) core.system.AddConstraint(constraint);
}

/** Sets what Jolt's own state leaves out. @param {Rig} rig @param {SavedRig} saved */
function restoreLatches(rig, saved) {
  rig.record.surface = saved.surface || null;
  Object.assign(rig.plan.latches, saved.latches);
  rig.core.bodyInterface.SetGravityFactor(rig.bodyId, rig.plan.latches.gravityFactor ?? 1);
  rig.wheels.forEach((wheel, i) => {
    if (wheel.restore(saved.tyres[i])) writeCurves(rig.plan.tyres, wheel);
  });
}

/** Carries out a plan. @param {Core} core @param {Saved} saved @param {ReturnType<typeof planRestore>} plan */
export function restoreStructure(core, saved, { leaving, arriving }) {
  const { bodies } = core;
  const rigs = [...core.vehicles, ...core.trailers];
  const savedRigs = [...saved.vehicles, ...saved.trailers];
  // All that goes must go first, since what comes may need its slot.
  const moving = rigs.map((rig, i) => ({ rig, id: savedRigs[i].id })).filter(({ rig, id }) => rig.record.id !== id);
  core.trailers.forEach((rig, i) => {
    if (rig.partner && !saved.trailers[i].isHitched) rig.coupling?.unlink();
  });
  for (const { rig } of moving) rig.unbuild();
  for (const record of leaving) bodies.destroy(record);

  core.setOrigin(saved.origin[0], saved.origin[1]);
  core.steppedOrigin.set(saved.steppedOrigin[0], 0, saved.steppedOrigin[1]);
  core.stepCount = saved.stepCount;
  for (const { rig, id } of moving) rig.build(id);
  for (const { prop, recipe, shape, built } of arriving) {
    const record = bodies.createWithId(prop.id, recipe, shape, built, false);
    if (record) core.rings[prop.ring - 1]?.adopt(record);
  }
  core.trailers.forEach((rig, i) => {
    if (!rig.partner && saved.trailers[i].isHitched) rig.coupling?.link();
  });
  orderConstraints(core, saved);

  const recordOf = (/** @type {number} */ id) => /** @type {BodyRecord} */ (bodies.ids.get(id));
  for (const { id, surface } of saved.props) recordOf(id).surface = surface || null;
  bodies.ids.sequences = Array.from(saved.sequences);
  bodies.retired = new Set(saved.retired.map(recordOf));
  core.events.overlaps = saved.overlaps;
  for (const [i, rig] of rigs.entries()) restoreLatches(rig, savedRigs[i]);
}
