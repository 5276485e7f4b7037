// Decides whether a snapshot makes sense and fits a world, before anything is changed.

/** @import { Core } from './core.js' */
/** @import { ShapeRecipe } from './shapes.js' */
/** @import { Saved, SavedProp } from './snapshot-format.js' */
/** @import { BodyRecipe } from '#spec/BodyRecipe' */
import { LAYER_MOVING, LAYER_NON_MOVING, MAX_MAP_POSITION, MIN_BODY_MASS } from '#spec/constants';
import { indexOfId, sequenceOfId } from './ids.js';
import { badSnapshot, OF_JOINT, OF_TRAILER, OF_VEHICLE, tractorNumber } from './snapshot-format.js';

/** @param {string} reason */
export function mismatch(reason) {
  return new Error(`the snapshot does not fit this world: ${reason}`);
}

/** @param {string} what @param {number[]} saved @param {{fingerprint: number}[]} own */
function checkFamily(what, saved, own) {
  if (saved.length > own.length) throw mismatch(`this world lacks ${what} ${own.length + 1} of ${saved.length}`);
  if (saved.length < own.length) throw mismatch(`the snapshot lacks ${what} ${saved.length + 1} of ${own.length}`);
  const other = own.findIndex(({ fingerprint }, i) => fingerprint !== saved[i]);
  if (other >= 0) throw mismatch(`${what} ${other + 1} has other tuning`);
}

/** @param {Core} core @param {Saved} saved */
function checkFit(core, saved) {
  if (saved.tuning !== core.tuning) throw mismatch('the world has other tuning');
  checkFamily('ring', saved.rings, core.rings);
  checkFamily(
    'vehicle',
    saved.vehicles.map(({ fingerprint }) => fingerprint),
    core.vehicles,
  );
  checkFamily(
    'trailer',
    saved.trailers.map(({ fingerprint }) => fingerprint),
    core.trailers,
  );
  saved.trailers.forEach(({ tractor }, i) => {
    if (tractor !== tractorNumber(core, core.trailers[i])) throw mismatch(`trailer ${i + 1} has another tractor`);
  });
  const limit = core.system.GetMaxBodies();
  if (saved.sequences.length > limit) throw mismatch(`it needs a maxBodies of ${saved.sequences.length}, not ${limit}`);
}

/** @param {readonly unknown[]} items */
function areDistinct(items) {
  return new Set(items).size === items.length;
}

/** @param {Core} core @param {Saved} saved */
function checkRigs(core, saved) {
  const own = [...core.vehicles, ...core.trailers];
  if ([...saved.vehicles, ...saved.trailers].some(({ tyres }, i) => tyres.length !== own[i].wheels.length)) {
    throw badSnapshot('a wheel count is wrong');
  }
  const towing = saved.trailers.filter(({ isHitched }) => isHitched).map(({ tractor }) => tractor);
  if (towing.includes(0) || !areDistinct(towing)) throw badSnapshot('a hitch has no tractor of its own');
  const exists = (/** @type {Saved['constraints'][number]} */ { owner, index }) =>
    (owner === OF_VEHICLE && index < saved.vehicles.length) ||
    (owner === OF_TRAILER && index < saved.trailers.length) ||
    (owner === OF_JOINT && saved.trailers[index]?.isHitched);
  const { constraints } = saved;
  const isComplete = constraints.length === own.length + towing.length && constraints.every(exists);
  if (!isComplete || !areDistinct(constraints.map(({ owner, index }) => index * 3 + owner))) {
    throw badSnapshot('the order of constraints is wrong');
  }
}

/** @param {Saved} saved */
function checkIds(saved) {
  const ids = [...saved.vehicles, ...saved.trailers, ...saved.props].map(({ id }) => id);
  if (!areDistinct(ids) || ids.some((id) => saved.sequences[indexOfId(id)] !== sequenceOfId(id))) {
    throw badSnapshot('a body id is wrong');
  }
  const all = new Set(ids);
  const props = new Set(saved.props.map(({ id }) => id));
  if (!areDistinct(saved.retired) || !saved.retired.every((id) => props.has(id)))
    throw badSnapshot('a retired body is missing');
  if (!saved.overlaps.every(([trigger, inside]) => props.has(trigger) && all.has(inside)))
    throw badSnapshot('a trigger is missing');
  if (saved.props.some(({ ring }) => ring > saved.rings.length)) throw badSnapshot('a ring is missing');
}

/** @param {Core} core @param {Saved} saved */
export function checkSnapshot(core, saved) {
  checkFit(core, saved);
  const isOnMap = [...saved.origin, ...saved.steppedOrigin].every((value) => Math.abs(value) <= MAX_MAP_POSITION);
  if (!isOnMap || !Number.isSafeInteger(saved.stepCount) || saved.stepCount < 0)
    throw badSnapshot('its origin or step count is wrong');
  checkRigs(core, saved);
  checkIds(saved);
}

/** Refuses a body that no helper would have made. @param {SavedProp} prop @param {BodyRecipe} recipe @param {ShapeRecipe} shape */
export function checkProp(prop, recipe, shape) {
  const isEmpty =
    (shape.kind === 'compound' && shape.parts.boxes.length + shape.parts.spheres.length === 0) ||
    (shape.kind === 'placed' && shape.parts.boxes.length === 0);
  const suitsLayer =
    recipe.layer === LAYER_MOVING
      ? recipe.mass >= MIN_BODY_MASS && ['opaque', 'box', 'cylinder', 'compound'].includes(shape.kind)
      : recipe.layer === LAYER_NON_MOVING || shape.kind === 'box';
  if (isEmpty || !suitsLayer || (shape.kind === 'chunk') !== prop.ring > 0)
    throw badSnapshot(`body ${prop.id} makes no sense`);
}
