// The world's calls that take or give Jolt's own bodies and shapes.

/** @import Jolt from 'jolt-physics' */
/** @import { RayHitData } from '#sim' */
/** @import { StaticCompoundOptions } from '#spec/StaticCompound' */
/** @import { StaticMeshOptions } from '#spec/StaticMesh' */
/** @import { Vec3Like } from '../options/public.js' */
/** @import { Core } from './core.js' */
import { Vector3 } from 'three';
import { checkPlaced, defaultStaticCompound, defaultStaticMesh, MeshRequest, NO_BODY, Vec3 } from '#sim';
import { must, resultOf, wrongType } from '../native/text.js';
import { readArray, unpacked } from '../options/arrays.js';
import { readCallback, readOptions, readVector } from '../options/read.js';

/**
 * @typedef {object} RayHit
 * @property {number} fraction How far along the ray, from 0 to 1.
 * @property {number} distance In metres.
 * @property {Vector3} point On the map.
 * @property {Vector3} normal The surface's, pointing out of it.
 * @property {Jolt.Body} body
 * @property {Jolt.BodyID} bodyId Good for as long as the body is.
 */

export class Bodies {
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
    const ignored = this.ignoredId('castRay', ignore);
    const [start, along] = [readVector(from, new Vec3()), readVector(direction, new Vec3())];
    must(sim.checkStill());
    const hit = !sim.checkRay(start, along, length) && sim.castRay(start, along, length, ignored);
    return hit ? this.hitOf(hit) : null;
  }

  /** @param {string} call @param {Jolt.Body | Jolt.BodyID | null | undefined} ignore */
  ignoredId(call, ignore) {
    if (ignore instanceof this.#core.engine.Jolt.BodyID) return ignore.GetIndexAndSequenceNumber();
    return ignore ? this.idOf(`${call}.ignoreBody`, ignore) : NO_BODY;
  }

  /** @param {RayHitData} hit @returns {RayHit} */
  hitOf(hit) {
    const body = this.#core.engine.body(hit.body);
    const [point, normal] = [new Vector3().copy(hit.point), new Vector3().copy(hit.normal)];
    return { fraction: hit.fraction, distance: hit.distance, point, normal, body, bodyId: body.GetID() };
  }
}
