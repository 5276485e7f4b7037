// Shapes are built from recipes, which snapshots can store. Every builder returns a shape
// with one reference, which the caller releases.

/** @import Jolt from 'jolt-physics' */
/** @import { Core } from './core.js' */
/** @import { BoxSize } from '#spec/BoxSize' */
/** @import { CompoundParts } from '#spec/CompoundParts' */
/** @import { CylinderSize } from '#spec/CylinderSize' */
/** @import { StaticCompound } from '#spec/StaticCompound' */
import { MAX_CONVEX_RADIUS_SHARE } from '#spec/constants';
import { normalizeRotation } from '../shared/math.js';

/**
 * A mesh is known by its key, a ring's chunk by its coordinate. An opaque shape cannot be made again.
 * @typedef {{kind: 'box', size: BoxSize} | {kind: 'cylinder', size: CylinderSize}
 *   | {kind: 'compound', parts: CompoundParts} | {kind: 'placed', parts: StaticCompound}} PlainRecipe
 * @typedef {PlainRecipe | {kind: 'mesh', key: string} | {kind: 'chunk', cx: number, cz: number}
 *   | {kind: 'opaque'}} ShapeRecipe
 */

const NO_ROTATION = [0, 0, 0, 1];
export const HEAP_BYTES_PER_BODY = 512;
/** What the compound builder needs at its peak. */
const HEAP_BYTES_PER_PART = 512;

/** The heap that a body of this shape takes. Meshes and heightfields count their own. @param {ShapeRecipe} recipe */
export function heapBytesOf(recipe) {
  const boxes = 'parts' in recipe ? recipe.parts.boxes.length : 0;
  const spheres = recipe.kind === 'compound' ? recipe.parts.spheres.length : 0;
  return HEAP_BYTES_PER_BODY + (boxes + spheres) * HEAP_BYTES_PER_PART;
}

/** @template {Jolt.Shape} T @param {T} shape */
export function retain(shape) {
  shape.AddRef();
  return shape;
}

/** @param {Core} core @param {Jolt.Shape} shape */
export function release(core, shape) {
  core.wasm.forget(shape);
  shape.Release();
}

/** Builds a shape and destroys its settings. @param {Core} core @param {Jolt.ShapeSettings} settings @param {string} what */
export function shapeFrom(core, settings, what) {
  // The result is one static slot: it holds its shape until cleared or overwritten.
  const result = settings.Create();
  try {
    if (result.HasError()) throw new RangeError(`${what}: ${result.GetError().c_str()}`);
    return retain(core.wasm.forget(result.Get()));
  } finally {
    result.Clear();
    core.Jolt.destroy(settings);
  }
}

/** @param {Core} core @param {number} thinnest */
function rounding(core, thinnest) {
  return Math.min(core.options.convexRadius, thinnest * MAX_CONVEX_RADIUS_SHARE);
}

/** @param {Core} core @param {number} hx @param {number} hy @param {number} hz */
function buildBox(core, hx, hy, hz) {
  return retain(new core.Jolt.BoxShape(core.wasm.vec3(hx, hy, hz), rounding(core, Math.min(hx, hy, hz))));
}

/** Moves a shape's centre of mass, and takes over its reference. @param {Core} core @param {Jolt.Shape} shape @param {readonly number[]} by */
function offsetCenterOfMass(core, shape, by) {
  const moved = retain(new core.Jolt.OffsetCenterOfMassShape(shape, core.wasm.vec3(by[0], by[1], by[2])));
  release(core, shape);
  return moved;
}

/** @param {Core} core @param {{shape: Jolt.Shape, at: number[], rotation: number[]}[]} children */
function joinShapes(core, children) {
  const settings = new core.Jolt.StaticCompoundShapeSettings();
  for (const { shape, at, rotation } of children) {
    settings.AddShapeShape(core.wasm.vec3(at[0], at[1], at[2]), core.wasm.quat(rotation), shape, 0);
    release(core, shape);
  }
  return shapeFrom(core, settings, 'compound');
}

/** @param {Core} core @param {CompoundParts} parts */
function buildCompound(core, { boxes, spheres, com }) {
  const shape = joinShapes(core, [
    ...boxes.map(([x, y, z, hx, hy, hz]) => ({
      shape: buildBox(core, hx, hy, hz),
      at: [x, y, z],
      rotation: NO_ROTATION,
    })),
    ...spheres.map(([x, y, z, r]) => ({
      shape: retain(new core.Jolt.SphereShape(r)),
      at: [x, y, z],
      rotation: NO_ROTATION,
    })),
  ]);
  return com ? offsetCenterOfMass(core, shape, com) : shape;
}

/** @param {Core} core @param {StaticCompound} parts */
function buildPlaced(core, { boxes, x, z }) {
  return joinShapes(
    core,
    boxes.map((box) => ({
      shape: buildBox(core, box.hx, box.hy, box.hz),
      at: [box.x - x, box.y, box.z - z],
      rotation: normalizeRotation(box.rotation),
    })),
  );
}

/** @param {Core} core @param {PlainRecipe} recipe @returns {Jolt.Shape} */
export function buildShape(core, recipe) {
  switch (recipe.kind) {
    case 'box': {
      const { hx, hy, hz } = recipe.size;
      const key = `${hx} ${hy} ${hz}`;
      return retain(core.boxCache.get(key) ?? core.boxCache.set(key, buildBox(core, hx, hy, hz)));
    }
    case 'cylinder': {
      const { halfHeight, radius } = recipe.size;
      return retain(new core.Jolt.CylinderShape(halfHeight, radius, rounding(core, Math.min(halfHeight, radius))));
    }
    case 'compound':
      return buildCompound(core, recipe.parts);
    case 'placed':
      return buildPlaced(core, recipe.parts);
  }
}

/** Holds one reference to each of the shapes that were used last. */
export class ShapeCache {
  /** @type {Map<unknown, Jolt.Shape>} */
  #shapes = new Map();
  #core;
  #limit;

  /** @param {Core} core @param {number} limit */
  constructor(core, limit) {
    this.#core = core;
    this.#limit = limit;
  }

  /** @param {unknown} key */
  get(key) {
    const shape = this.take(key);
    if (shape) this.#shapes.set(key, shape);
    return shape;
  }

  /** Removes a shape and hands its reference to the caller. @param {unknown} key */
  take(key) {
    const shape = this.#shapes.get(key);
    this.#shapes.delete(key);
    return shape;
  }

  /** Takes over the caller's reference. @param {unknown} key @param {Jolt.Shape} shape */
  set(key, shape) {
    this.trim(this.#limit - 1);
    this.#shapes.set(key, shape);
    return shape;
  }

  /** @param {number} size */
  trim(size) {
    for (const [key, shape] of this.#shapes) {
      if (this.#shapes.size <= size) break;
      this.#shapes.delete(key);
      release(this.#core, shape);
    }
  }
}
