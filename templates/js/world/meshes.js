// A mesh shape takes milliseconds to build, so requests wait in a queue that each frame pumps.

/** @import Jolt from 'jolt-physics' */
/** @import { Core } from './core.js' */
/** @import { StaticMesh, StaticMeshOptions } from '#spec/StaticMesh' */
import { MAX_MESH_EXTENT, MAX_MESH_TRIANGLES } from '#spec/constants';
import { STATIC_MESH_RULES } from '#spec/StaticMesh';
import { resolveOptions } from '../shared/options.js';
import { addProp, staticRecipe } from './props.js';
import { retain, ShapeCache, shapeFrom } from './shapes.js';
import { needHeap } from './wasm.js';

/** @typedef {ReturnType<typeof copyGeometry>} MeshArrays */
/** @typedef {{mesh: StaticMesh, geometry?: MeshArrays, resolve: (body: Jolt.Body | null) => void, reject: (error: unknown) => void}} MeshRequest */

/** 32-bit words in an IndexedTriangle: three indices, a material and user data. */
const TRIANGLE_WORDS = 5;
/** What the tree builder needs at its peak. */
const HEAP_BYTES_PER_TRIANGLE = 256;

/** Checks a mesh's arrays and copies them, since the caller may reuse its own while the request waits. @param {StaticMesh} mesh */
function copyGeometry({ positions, indices }) {
  const label = 'createStaticMeshQueued';
  const vertexCount = positions.length / 3;
  if (!Number.isInteger(vertexCount) || vertexCount < 3 || vertexCount > 3 * MAX_MESH_TRIANGLES) {
    throw new RangeError(
      `${label}.positions has ${positions.length} numbers, want 3 for each of 3 to ${3 * MAX_MESH_TRIANGLES} vertices`,
    );
  }
  if (indices.length % 3 !== 0 || indices.length === 0 || indices.length > 3 * MAX_MESH_TRIANGLES) {
    throw new RangeError(
      `${label}.indices has ${indices.length} numbers, want 3 for each of 1 to ${MAX_MESH_TRIANGLES} triangles`,
    );
  }
  for (let i = 0; i < positions.length; i++) {
    if (typeof positions[i] === 'number' && Math.abs(positions[i]) <= MAX_MESH_EXTENT) continue;
    throw new RangeError(`${label}.positions[${i}] is ${positions[i]}, want within ${MAX_MESH_EXTENT} m of 0`);
  }
  for (let i = 0; i < indices.length; i++) {
    if (Number.isInteger(indices[i]) && indices[i] >= 0 && indices[i] < vertexCount) continue;
    throw new RangeError(`${label}.indices[${i}] is ${indices[i]}, want a vertex from 0 to ${vertexCount - 1}`);
  }
  return { positions: new Float32Array(positions), indices: new Uint32Array(indices) };
}

/** @param {Core} core @param {MeshArrays} geometry */
function buildMesh(core, { positions, indices }) {
  const { Jolt, wasm } = core;
  const triangleCount = indices.length / 3;
  needHeap(Jolt, triangleCount * HEAP_BYTES_PER_TRIANGLE + positions.length * 8, 'the mesh');
  // Filling the empty settings in place avoids a call per element, and the two-argument
  // constructor, which resolves to the wrong overload and traps.
  const settings = new Jolt.MeshShapeSettings();
  const vertices = wasm.forget(settings.mTriangleVertices);
  const triangles = wasm.forget(settings.mIndexedTriangles);
  vertices.resize(positions.length / 3);
  triangles.resize(triangleCount);
  Jolt.HEAPF32.set(positions, wasm.floatIndex(wasm.forget(vertices.at(0))));
  const words = Jolt.HEAPU32.subarray(wasm.floatIndex(wasm.forget(triangles.at(0))));
  words.fill(0, 0, triangleCount * TRIANGLE_WORDS);
  for (let from = 0, to = 0; from < indices.length; from += 3, to += TRIANGLE_WORDS) {
    words[to] = indices[from];
    words[to + 1] = indices[from + 1];
    words[to + 2] = indices[from + 2];
  }
  settings.mBuildQuality = Jolt.MeshShapeSettings_EBuildQuality_FavorBuildSpeed;
  settings.Sanitize();
  return shapeFrom(core, settings, 'createStaticMeshQueued');
}

export class MeshQueue {
  /** @type {MeshRequest[]} */
  #waiting = [];
  #core;

  /** @param {Core} core */
  constructor(core) {
    this.#core = core;
    this.cache = new ShapeCache(core, core.options.meshCacheMax);
  }

  /** @param {StaticMeshOptions} options @returns {Promise<Jolt.Body | null>} */
  request(options) {
    return new Promise((resolve, reject) => {
      const key = typeof options?.key === 'number' ? String(options.key) : options?.key;
      const mesh = resolveOptions('createStaticMeshQueued', { ...options, key }, STATIC_MESH_RULES);
      if (this.#isCached(mesh)) this.#serve({ mesh, resolve, reject });
      else this.#waiting.push({ mesh, geometry: copyGeometry(mesh), resolve, reject });
    });
  }

  /** Builds up to `budget` new shapes, and returns how many requests are left. @param {number} budget */
  pump(budget) {
    let left = budget;
    // Requests that a cancel callback adds wait for the next pump.
    for (let turns = this.#waiting.length; turns > 0 && this.#waiting.length > 0; turns--) {
      const isNew = !this.#isCached(this.#waiting[0].mesh);
      if (isNew && left < 1) break;
      const request = /** @type {MeshRequest} */ (this.#waiting.shift());
      if (this.#serve(request) && isNew) left--;
    }
    return this.#waiting.length;
  }

  /** @param {StaticMesh} mesh */
  #isCached({ key }) {
    return !!key && this.cache.get(key) !== undefined;
  }

  /** Settles a request, and returns false when it was cancelled. @param {MeshRequest} request */
  #serve({ mesh, geometry, resolve, reject }) {
    const core = this.#core;
    try {
      if (mesh.isCancelled?.() || core.disposed) {
        resolve(null);
        return false;
      }
      const { key } = mesh;
      const recipe = staticRecipe(mesh, mesh.friction ?? core.options.staticFriction);
      // A cached key's arrays were never read, and `isCancelled` may have pushed it out of the cache.
      const buildNew = () => buildMesh(core, geometry ?? copyGeometry(mesh));
      const build = () => (key ? retain(this.cache.get(key) ?? this.cache.set(key, buildNew())) : buildNew());
      resolve(addProp(core, recipe, key ? { kind: 'mesh', key } : { kind: 'opaque' }, build, mesh).body);
    } catch (error) {
      reject(error);
    }
    return true;
  }

  dispose() {
    for (const { resolve } of this.#waiting.splice(0)) resolve(null);
    this.cache.trim(0);
  }
}
