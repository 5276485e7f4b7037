// The world's calls that take or give Jolt's own bodies and shapes.

/** @import Jolt from 'jolt-physics' */
/** @import { Shape } from '#sim' */
/** @import { StaticCompoundOptions } from '#spec/StaticCompound' */
/** @import { StaticMeshOptions } from '#spec/StaticMesh' */
/** @import { Vec3Like } from '../options/public.js' */
/** @import { Core } from './core.js' */
import { Vector3 } from 'three';
import {
  BoxSize,
  CompoundParts,
  checkCompound,
  checkPlaced,
  defaultDynamicBody,
  defaultStaticCompound,
  defaultStaticMesh,
  MeshRequest,
  NO_BODY,
  ShapeRecipe,
  shapeOf,
  Vec3,
} from '#sim';
import { must, resultOf, wrongType } from '../native/text.js';
import { readArray, unpacked } from '../options/arrays.js';
import { readCallback, readOptions } from '../options/read.js';

/**
 * @typedef {object} RayHit
 * @property {number} fraction How far along the ray, from 0 to 1.
 * @property {number} distance In metres.
 * @property {Vector3} point On the map.
 * @property {Vector3} normal The surface's, pointing out of it.
 * @property {Jolt.Body} body
 * @property {Jolt.BodyID} bodyId Good for as long as the body is.
 */

/** A component that is not a number becomes NaN. @param {any} given */
function toVec3(given) {
  const parts = Array.isArray(given) ? given : [given?.x, given?.y, given?.z];
  return new Vec3(...[0, 1, 2].map((i) => (typeof parts[i] === 'number' ? parts[i] : NaN)));
}

export class Bodies {
  /** The shapes that `boxShape` and `compoundShape` gave out. @type {WeakMap<object, {recipe: ShapeRecipe, key: string}>} */
  #lent = new WeakMap();
  #compoundCount = 0;
  #core;

  /** @param {Core} core */
  constructor(core) {
    this.#core = core;
  }

  /** Jolt's body for what one of the simulation's helpers returned. @param {[number, Error | null]} results */
  made(results) {
    return this.#core.engine.body(resultOf(results));
  }

  /** The id of a caller's body, or NO_BODY if that was removed. @param {string} field @param {Jolt.Body} body */
  idOf(field, body) {
    const { engine } = this.#core;
    this.#core.live();
    if (!(body instanceof engine.Jolt.Body)) throw wrongType(field, body, 'a Jolt Body');
    if (engine.wasm.isForgotten(body) || engine.Jolt.getPointer(body) === 0) return NO_BODY;
    const id = body.GetID().GetIndexAndSequenceNumber();
    if (engine.body(id) !== body) throw new Error(`${field} is not a body of this world`);
    return id;
  }

  /** @param {string} field @param {Jolt.Body} body */
  liveIdOf(field, body) {
    const id = this.idOf(field, body);
    if (id === NO_BODY) throw new Error(`${field} was removed`);
    return id;
  }

  /** @param {string} field @param {Jolt.Body | null | undefined} body @param {boolean} isLater */
  remove(field, body, isLater) {
    const { sim } = this.#core;
    const id = body && !sim.isClosed ? this.idOf(field, body) : NO_BODY;
    if (id !== NO_BODY) must(sim.removeBody(id, isLater));
  }

  /** @param {unknown} size */
  boxShape(size) {
    const recipe = new ShapeRecipe();
    recipe.box = readOptions('boxShape', size, new BoxSize());
    return this.#lend(recipe, '');
  }

  /** @param {unknown} parts */
  compoundShape(parts) {
    const recipe = new ShapeRecipe();
    recipe.compound = readOptions('compoundShape', parts, new CompoundParts());
    must(checkCompound(recipe.compound));
    // The cache holds it until its first body does, so one that is never used is freed too.
    return this.#lend(recipe, `compound ${this.#compoundCount++}`);
  }

  /** @param {ShapeRecipe} recipe @param {string} key @returns {Jolt.Shape} */
  #lend(recipe, key) {
    const sim = this.#core.live();
    must(sim.reserveShape(recipe));
    const shape = resultOf(key ? sim.obtain(sim.boxCache, key, () => sim.buildShape(recipe)) : sim.buildShape(recipe));
    sim.release(shape);
    this.#lent.set(shape.native, { recipe, key });
    return shape.native;
  }

  /** @param {Jolt.Shape} given @param {unknown} options */
  createDynamicShape(given, options) {
    const sim = this.#core.live();
    const { Jolt } = this.#core.engine;
    const body = readOptions('createDynamicShape', options, defaultDynamicBody());
    const lent = this.#lent.get(given);
    if (!lent && (!(given instanceof Jolt.Shape) || Jolt.getPointer(given) === 0)) {
      throw wrongType('createDynamicShape.shape', given, 'a Jolt Shape');
    }
    if (!lent && given.MustBeStatic()) {
      throw new RangeError('createDynamicShape.shape is a mesh, heightfield or plane, which cannot move');
    }
    /** @returns {[Shape, Error | null]} */
    const build = () => {
      if (!lent) {
        given.AddRef();
        return shapeOf(given, null);
      }
      // A shape of the kit's may have been freed with its last body. Its recipe is always good.
      const cached = sim.boxCache.take(lent.key);
      return cached ? [cached, null] : sim.buildShape(lent.recipe);
    };
    return this.made(sim.createDynamicShape(lent?.recipe ?? new ShapeRecipe(), build, body));
  }

  /** @param {StaticCompoundOptions} options */
  createStaticCompound(options) {
    const sim = this.#core.live();
    const parts = readOptions('createStaticCompound', options, defaultStaticCompound());
    return checkPlaced(parts) ? null : this.made(sim.createStaticCompound(parts));
  }

  /** @param {StaticMeshOptions} options @returns {Promise<Jolt.Body | null>} */
  requestMesh(options) {
    const sim = this.#core.live();
    const label = 'createStaticMeshQueued';
    /** @type {Promise<Jolt.Body | null>} */
    const request = new Promise((resolve, reject) => {
      const key = typeof options?.key === 'number' ? String(options.key) : options?.key;
      const mesh = readOptions(label, { ...options, key }, defaultStaticMesh());
      const isCancelled = readCallback(`${label}.isCancelled`, options.isCancelled);
      mesh.positions = readArray(`${label}.positions`, unpacked(options.positions, 3), Float32Array);
      mesh.indices = readArray(`${label}.indices`, unpacked(options.indices ?? [], 1), Uint32Array);
      mesh.isCancelled = () => {
        try {
          return !!isCancelled?.();
        } catch (error) {
          reject(error);
          return true;
        }
      };
      /** @type {MeshRequest['finish']} */
      const finish = (id, error) => (error ? reject(error) : resolve(id === NO_BODY ? null : this.made([id, null])));
      must(sim.requestMesh(new MeshRequest(label, mesh, false, finish)));
    });
    // A rejection that nobody handles ends Node, so it becomes a warning.
    let isHeld = false;
    request.catch((error) => isHeld || this.#core.ignored(`${label} ${error?.message}`, error));
    // Both `await` and `then` read this property.
    return Object.defineProperty(request, 'constructor', {
      get() {
        isHeld = true;
        return Promise;
      },
    });
  }

  /**
   * @param {Vec3Like} from @param {Vec3Like} direction @param {number} length
   * @param {Jolt.Body | Jolt.BodyID | null | undefined} ignore @returns {RayHit | null}
   */
  castRay(from, direction, length, ignore) {
    const sim = this.#core.live();
    const { engine } = this.#core;
    let ignored = NO_BODY;
    if (ignore instanceof engine.Jolt.BodyID) ignored = ignore.GetIndexAndSequenceNumber();
    else if (ignore) ignored = this.idOf('castRay.ignoreBody', ignore);
    const [start, along] = [toVec3(from), toVec3(direction)];
    const hit = !sim.checkRay(start, along, length) && sim.castRay(start, along, length, ignored);
    if (!hit) return null;
    const body = engine.body(hit.body);
    const [point, normal] = [new Vector3().copy(hit.point), new Vector3().copy(hit.normal)];
    return { fraction: hit.fraction, distance: hit.distance, point, normal, body, bodyId: body.GetID() };
  }
}
