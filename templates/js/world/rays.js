// Ray casts. A ray with a NaN in it can send Jolt's tree walk round for ever, so each is checked first.

/** @import Jolt from 'jolt-physics' */
/** @import { Core } from './core.js' */
/** @import { Point } from '../shared/math.js' */
import { Vector3 } from 'three';
import { LAYER_MOVING } from '#spec/constants';
import { isInReach } from './bodies.js';

/**
 * @typedef {object} RayHit
 * @property {number} fraction How far along the ray, from 0 to 1.
 * @property {number} distance In metres.
 * @property {Vector3} point On the map.
 * @property {Vector3} normal The surface's, pointing out of it.
 * @property {Jolt.Body} body
 * @property {Jolt.BodyID} bodyId Good for as long as the body is.
 */

/** @param {Point | readonly number[] | undefined} vector */
function componentsOf(vector) {
  if (Array.isArray(vector)) return [vector[0], vector[1], vector[2]];
  const point = /** @type {Point | undefined} */ (vector);
  return [point?.x, point?.y, point?.z];
}

export class Rays {
  #core;
  #ray;
  #settings;
  #collector;
  #solidLayers;
  #ignored;

  /** @param {Core} core */
  constructor(core) {
    const { Jolt, wasm } = core;
    this.#core = core;
    this.#ray = wasm.own(new Jolt.RRayCast());
    this.#settings = wasm.own(new Jolt.RayCastSettings());
    this.#settings.mBackFaceModeTriangles = Jolt.EBackFaceMode_CollideWithBackFaces;
    this.#collector = wasm.own(new Jolt.CastRayClosestHitCollisionCollector());
    // What a moving body collides with is everything but triggers.
    this.#solidLayers = wasm.own(new Jolt.DefaultObjectLayerFilter(core.jolt.GetObjectLayerPairFilter(), LAYER_MOVING));
    this.#ignored = wasm.own(new Jolt.IgnoreMultipleBodiesFilter());
  }

  /**
   * @param {Point | readonly number[]} from @param {Point | readonly number[]} direction @param {number} maxDist
   * @param {Jolt.BodyID | null} ignore
   * @returns {RayHit | null}
   */
  cast(from, direction, maxDist, ignore) {
    const core = this.#core;
    const { wasm, origin, system } = core;
    const start = componentsOf(from);
    const [dx, dy, dz] = componentsOf(direction);
    const scale = maxDist / Math.sqrt(dx * dx + dy * dy + dz * dz);
    const isSane = [...start, dx, dy, dz, maxDist, scale].every(Number.isFinite) && scale > 0;
    if (!isSane || maxDist <= 0 || maxDist > core.options.maxRayLength || !isInReach(core, start)) return null;

    const [x, y, z] = start;
    this.#ray.mOrigin = wasm.rvec3(x - origin.x, y, z - origin.z);
    this.#ray.mDirection = wasm.vec3(dx * scale, dy * scale, dz * scale);
    this.#collector.Reset();
    this.#ignored.Clear();
    if (ignore) this.#ignored.IgnoreBody(ignore);
    system
      .GetNarrowPhaseQuery()
      .CastRay(
        this.#ray,
        this.#settings,
        this.#collector,
        core.anyTree,
        this.#solidLayers,
        this.#ignored,
        core.anyShape,
      );
    if (!this.#collector.HadHit()) return null;

    const hit = this.#collector.mHit;
    const fraction = hit.mFraction;
    const body = system.GetBodyLockInterfaceNoLock().TryGetBody(hit.mBodyID);
    const normal = body.GetWorldSpaceSurfaceNormal(hit.mSubShapeID2, this.#ray.GetPointOnRay(fraction));
    const reach = scale * fraction;
    return {
      fraction,
      distance: maxDist * fraction,
      point: new Vector3(x + dx * reach, y + dy * reach, z + dz * reach),
      normal: new Vector3(normal.GetX(), normal.GetY(), normal.GetZ()),
      body,
      bodyId: body.GetID(),
    };
  }
}
