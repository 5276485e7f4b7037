// The body helpers. Each checks its arguments in full before it touches Jolt.

/** @import Jolt from 'jolt-physics' */
/** @import { Core } from './core.js' */
/** @import { PlainRecipe, ShapeRecipe } from './shapes.js' */
/** @import { BodyRecipe } from '#spec/BodyRecipe' */
/** @import { DynamicBody, DynamicBodyOptions } from '#spec/DynamicBody' */
/** @import { DynamicBoxOptions } from '#spec/DynamicBox' */
/** @import { DynamicCylinderOptions } from '#spec/DynamicCylinder' */
/** @import { StaticBoxOptions } from '#spec/StaticBox' */
/** @import { StaticCompoundOptions } from '#spec/StaticCompound' */
/** @import { TriggerOptions } from '#spec/Trigger' */
import { BOX_SIZE_RULES } from '#spec/BoxSize';
import { COMPOUND_PARTS_RULES } from '#spec/CompoundParts';
import { LAYER_MOVING, LAYER_NON_MOVING, LAYER_TRIGGER, MAX_MESH_EXTENT } from '#spec/constants';
import { DYNAMIC_BODY_RULES } from '#spec/DynamicBody';
import { DYNAMIC_BOX_RULES } from '#spec/DynamicBox';
import { DYNAMIC_CYLINDER_RULES } from '#spec/DynamicCylinder';
import { STATIC_BOX_RULES } from '#spec/StaticBox';
import { STATIC_COMPOUND_RULES } from '#spec/StaticCompound';
import { TRIGGER_RULES } from '#spec/Trigger';
import { resolveOptions } from '../shared/options.js';
import { buildShape, heapBytesOf, retain } from './shapes.js';

/**
 * @param {{x: number, y?: number, z: number, rotation?: BodyRecipe['rotation']}} place @param {number} friction
 * @returns {BodyRecipe}
 */
export function staticRecipe({ x, y = 0, z, rotation = [0, 0, 0, 1] }, friction) {
  const position = /** @type {BodyRecipe['position']} */ ([x, y, z]);
  return {
    layer: LAYER_NON_MOVING,
    position,
    rotation,
    mass: 0,
    friction,
    restitution: 0,
    angularDamping: 0,
    allowSleeping: true,
  };
}

/**
 * Adds a body with the shape that `build` gives, and takes over that shape's reference.
 * @param {Core} core @param {BodyRecipe} recipe @param {ShapeRecipe} shapeRecipe @param {() => Jolt.Shape} build
 * @param {{surface?: string | null, activate?: boolean}} extras
 */
export function addProp(core, recipe, shapeRecipe, build, { surface = null, activate = false }) {
  core.bodies.checkRoom(recipe);
  core.wasm.spend(heapBytesOf(shapeRecipe), 'the body');
  const shape = build();
  try {
    const record = core.bodies.create(recipe, shapeRecipe, shape, activate);
    record.surface = surface;
    return record;
  } finally {
    shape.Release();
  }
}

/** @param {Core} core @param {BodyRecipe} recipe @param {PlainRecipe} shape @param {Parameters<typeof addProp>[4]} extras */
function addPlainProp(core, recipe, shape, extras) {
  return addProp(core, recipe, shape, () => buildShape(core, shape), extras).body;
}

/** @param {Omit<DynamicBody, 'activate' | 'surface'>} body @returns {BodyRecipe} */
function dynamicRecipe({ position, rotation, mass, friction, restitution, angularDamping, allowSleeping }) {
  return { layer: LAYER_MOVING, position, rotation, mass, friction, restitution, angularDamping, allowSleeping };
}

/** @param {{hx: number, hy: number, hz: number}} size @returns {PlainRecipe} */
function boxRecipe({ hx, hy, hz }) {
  return { kind: 'box', size: { hx, hy, hz } };
}

/** Builds a shape for the caller, who gives it back to `createDynamicShape`. @param {Core} core @param {PlainRecipe} recipe */
function lendShape(core, recipe) {
  core.wasm.spend(heapBytesOf(recipe), 'the shape');
  const shape = buildShape(core, recipe);
  // The wrapper stands for the recipe from now on, so no later shape at its address may get it.
  core.wasm.forget(shape);
  core.shapeRecipes.set(shape, recipe);
  return shape;
}

/** @param {Core} core @param {number} hx @param {number} hy @param {number} hz */
export function boxShape(core, hx, hy, hz) {
  const shape = lendShape(core, boxRecipe(resolveOptions('boxShape', { hx, hy, hz }, BOX_SIZE_RULES)));
  shape.Release();
  return shape;
}

/** @param {Core} core @param {unknown} boxes @param {unknown} spheres @param {unknown} com */
export function compoundShape(core, boxes, spheres, com) {
  const given = /** @type {any} */ ({ boxes: boxes ?? [], spheres: spheres ?? [], com });
  const parts = resolveOptions('compoundShape', given, COMPOUND_PARTS_RULES);
  if (parts.boxes.length + parts.spheres.length === 0) {
    throw new RangeError('compoundShape has no parts, want at least one box or sphere');
  }
  const shape = lendShape(core, { kind: 'compound', parts });
  // The cache holds it until its first body does, so one that is never used is freed too.
  return core.boxCache.set(shape, shape);
}

/** @param {Core} core @param {Jolt.Shape} shape @param {DynamicBodyOptions} options */
export function createDynamicShape(core, shape, options) {
  const body = resolveOptions('createDynamicShape', options, DYNAMIC_BODY_RULES);
  const known = core.shapeRecipes.get(shape);
  // A shape of ours may have been freed with its last body. Its recipe is always good.
  if (known) {
    const build = () => core.boxCache.take(shape) ?? buildShape(core, known);
    return addProp(core, dynamicRecipe(body), known, build, body).body;
  }
  if (!(shape instanceof core.Jolt.Shape) || core.Jolt.getPointer(shape) === 0) {
    throw new TypeError(`createDynamicShape.shape is ${String(shape)}, want a Jolt Shape`);
  }
  if (shape.MustBeStatic())
    throw new RangeError('createDynamicShape.shape is a mesh, heightfield or plane, which cannot move');
  return addProp(core, dynamicRecipe(body), { kind: 'opaque' }, () => retain(shape), body).body;
}

/** @param {Core} core @param {DynamicBoxOptions} options */
export function createDynamicBox(core, options) {
  const box = resolveOptions('createDynamicBox', options, DYNAMIC_BOX_RULES);
  const recipe = dynamicRecipe({ ...box, position: [box.x, box.y, box.z], allowSleeping: true });
  return addPlainProp(core, recipe, boxRecipe(box), box);
}

/** @param {Core} core @param {DynamicCylinderOptions} options */
export function createDynamicCylinder(core, options) {
  const cylinder = resolveOptions('createDynamicCylinder', options, DYNAMIC_CYLINDER_RULES);
  const { x, y, z, halfHeight, radius } = cylinder;
  const recipe = dynamicRecipe({ ...cylinder, position: [x, y, z], allowSleeping: true });
  return addPlainProp(core, recipe, { kind: 'cylinder', size: { halfHeight, radius } }, cylinder);
}

/** @param {Core} core @param {StaticBoxOptions} options */
export function createStaticBox(core, options) {
  const box = resolveOptions('createStaticBox', options, STATIC_BOX_RULES);
  return addPlainProp(core, staticRecipe(box, box.friction ?? core.options.staticFriction), boxRecipe(box), box);
}

/** @param {Core} core @param {StaticCompoundOptions} options */
export function createStaticCompound(core, options) {
  const parts = resolveOptions('createStaticCompound', options, STATIC_COMPOUND_RULES);
  const isNear = (/** @type {{x: number, y: number, z: number}} */ box) =>
    Math.max(Math.abs(box.x - parts.x), Math.abs(box.y), Math.abs(box.z - parts.z)) <= MAX_MESH_EXTENT;
  if (parts.boxes.length === 0 || !parts.boxes.every(isNear)) return null;
  const recipe = staticRecipe(parts, parts.friction ?? core.options.staticFriction);
  return addPlainProp(core, recipe, { kind: 'placed', parts }, parts);
}

/** @param {Core} core @param {TriggerOptions} options */
export function createTrigger(core, options) {
  const box = resolveOptions('createTrigger', options, TRIGGER_RULES);
  return addPlainProp(core, { ...staticRecipe(box, 0), layer: LAYER_TRIGGER }, boxRecipe(box), {});
}

/** @param {Core} core @param {Jolt.Body} body @param {string | null} surface */
export function setBodySurface(core, body, surface) {
  if (surface !== null && (typeof surface !== 'string' || surface === '')) {
    throw new TypeError(`setBodySurface.surface is ${String(surface)}, want a surface's name or null`);
  }
  const found = core.bodies.find(body, 'setBodySurface.body');
  if (found === 'removed') throw new Error('setBodySurface.body was removed');
  if (found === 'foreign') throw new Error("setBodySurface.body was not made by this world's helpers");
  found.surface = surface;
}
