// The part of the simulation's engine that builds shapes.

/** @import Jolt from 'jolt-physics' */
/** @import { ShapePart } from '#sim' */
/** @import { JoltModule } from './wasm.js' */
import { Vec3 } from '#sim';
import { heapProblem, Wasm } from './wasm.js';

/** @typedef {[Jolt.Shape | null, Error | null]} BuiltShape */

/** What Jolt's builders need at their peak. */
const HEAP_BYTES_PER_SAMPLE = 20;
const HEAP_BYTES_PER_TRIANGLE = 256;
/** 32-bit words in an IndexedTriangle: three indices, a material and user data. */
const TRIANGLE_WORDS = 5;
/** Each of a triangle's edges may be a seam. */
const SEAM_KINDS = 8;
const MATERIALS_WORD = 5;

export class ShapeBuilder {
  /** @type {readonly [Jolt.TransformedShape, Jolt.RRayCast, Jolt.RayCastResult] | undefined} */
  #probe;

  /** @param {JoltModule} Jolt */
  constructor(Jolt) {
    this.Jolt = Jolt;
    this.wasm = new Wasm(Jolt);
  }

  /** Gives a new shape its reference, and a wrapper that no later shape at its address will get. @param {Jolt.Shape} shape @returns {BuiltShape} */
  keep(shape) {
    shape.AddRef();
    return [this.wasm.forget(shape), null];
  }

  /** Builds a shape and destroys its settings. @param {Jolt.ShapeSettings} settings @param {string} what @returns {BuiltShape} */
  create(settings, what) {
    // The result is one static slot. It holds its shape until it is cleared or overwritten.
    const result = settings.Create();
    try {
      if (result.HasError()) return [null, new RangeError(`${what}: ${result.GetError().c_str()}`)];
      return this.keep(result.Get());
    } finally {
      result.Clear();
      this.Jolt.destroy(settings);
    }
  }

  /** @param {Jolt.Shape} shape */
  releaseShape(shape) {
    shape.Release();
  }

  /** @param {Jolt.Shape} shape @param {Vec3} out */
  readCenterOfMass(shape, out) {
    this.wasm.read(shape.GetCenterOfMass(), out);
  }

  /** @param {Jolt.Shape} shape */
  innerRadius(shape) {
    return shape.GetInnerRadius();
  }

  /** @param {Jolt.Shape} shape @param {Vec3} from @param {Vec3} along */
  castRayAt(shape, from, along) {
    const { Jolt, wasm } = this;
    this.#probe ??= /** @type {const} */ ([
      wasm.own(new Jolt.TransformedShape()),
      wasm.own(new Jolt.RRayCast()),
      wasm.own(new Jolt.RayCastResult()),
    ]);
    const [placed, ray, hit] = this.#probe;
    placed.mShape = shape;
    placed.mShapePositionCOM = /** @type {any} */ (shape.GetCenterOfMass());
    placed.mShapeRotation = Jolt.Quat.prototype.sIdentity();
    ray.mOrigin = wasm.rvec3(from);
    ray.mDirection = wasm.vec3(along);
    hit.mFraction = 1;
    placed.CastRay(ray, hit);
    // It would keep the shape alive.
    placed.mShape = /** @type {any} */ (0);
    return hit.mFraction;
  }

  /** @param {Vec3} half @param {number} rounding */
  newBox(half, rounding) {
    return this.keep(new this.Jolt.BoxShape(this.wasm.vec3(half), rounding));
  }

  /** @param {number} halfHeight @param {number} radius @param {number} rounding */
  newCylinder(halfHeight, radius, rounding) {
    return this.keep(new this.Jolt.CylinderShape(halfHeight, radius, rounding));
  }

  /** @param {ShapePart[]} parts @param {Vec3 | null} shift @returns {BuiltShape} */
  newCompound(parts, shift) {
    const { Jolt, wasm } = this;
    const settings = new Jolt.StaticCompoundShapeSettings();
    for (const { shape, pose, half, rounding, radius } of parts) {
      const part =
        shape?.native ?? (radius > 0 ? new Jolt.SphereShape(radius) : new Jolt.BoxShape(wasm.vec3(half), rounding));
      settings.AddShapeShape(wasm.vec3(pose.position), wasm.quat(pose.rotation), wasm.forget(part), 0);
    }
    const [joined, error] = this.create(settings, 'the compound');
    if (!joined || !shift) return [joined, error];
    const shifted = this.keep(new Jolt.OffsetCenterOfMassShape(joined, wasm.vec3(shift)));
    joined.Release();
    return shifted;
  }

  /** @param {Float32Array} heights @param {number} side @param {number} cellSize @param {number} blockSize @returns {BuiltShape} */
  newHeightfield(heights, side, cellSize, blockSize) {
    const { Jolt, wasm } = this;
    const problem = heapProblem(Jolt, heights.length * HEAP_BYTES_PER_SAMPLE, 'the heightfield');
    if (problem) return [null, problem];
    const settings = new Jolt.HeightFieldShapeSettings();
    settings.mScale = wasm.vec3(new Vec3(cellSize, 1, cellSize));
    settings.mOffset = wasm.vec3(new Vec3(-cellSize, 0, -cellSize));
    settings.mActiveEdgeCosThresholdAngle = 0;
    settings.mSampleCount = side;
    settings.mBlockSize = blockSize;
    const samples = wasm.forget(settings.mHeightSamples);
    samples.resize(heights.length);
    Jolt.HEAPF32.set(heights, wasm.wordIndex(wasm.forget(samples.data())));
    return this.create(settings, 'the heightfield');
  }

  /** @param {Float32Array} positions @param {Uint32Array} indices @param {Uint8Array} seams @returns {BuiltShape} */
  newMesh(positions, indices, seams) {
    const { Jolt, wasm } = this;
    const triangleCount = indices.length / 3;
    const problem = heapProblem(Jolt, triangleCount * HEAP_BYTES_PER_TRIANGLE + positions.length * 8, 'the mesh');
    if (problem) return [null, problem];
    // Filling the empty settings in place avoids a call for each element. It also avoids the two-argument
    // constructor, which resolves to the wrong overload and traps.
    const settings = new Jolt.MeshShapeSettings();
    const vertices = wasm.forget(settings.mTriangleVertices);
    const triangles = wasm.forget(settings.mIndexedTriangles);
    vertices.resize(positions.length / 3);
    triangles.resize(triangleCount);
    Jolt.HEAPF32.set(positions, wasm.wordIndex(wasm.forget(vertices.at(0))));
    const words = Jolt.HEAPU32.subarray(wasm.wordIndex(wasm.forget(triangles.at(0))));
    words.fill(0, 0, triangleCount * TRIANGLE_WORDS);
    for (let from = 0, to = 0; from < indices.length; from += 3, to += TRIANGLE_WORDS) {
      words[to] = indices[from];
      words[to + 1] = indices[from + 1];
      words[to + 2] = indices[from + 2];
    }
    if (seams.length > 0) {
      // The material index carries a triangle's seams through the build.
      const material = wasm.forget(new Jolt.PhysicsMaterial());
      const materials = wasm.forget(settings.mMaterials);
      for (let i = 0; i < SEAM_KINDS; i++) materials.push_back(material);
      for (let i = 0; i < triangleCount; i++) words[i * TRIANGLE_WORDS + 3] = seams[i];
    }
    settings.mBuildQuality = Jolt.MeshShapeSettings_EBuildQuality_FavorBuildSpeed;
    // Looking for triangles without area takes long, and few meshes have any.
    const result = settings.Create();
    if (result.HasError()) {
      settings.ClearCachedResult();
      settings.Sanitize();
    }
    result.Clear();
    const built = this.create(settings, 'the mesh');
    // Jolt has no call that makes an edge inactive. A mesh's tree follows its list of materials.
    const at = built[0] && wasm.wordIndex(built[0]) + MATERIALS_WORD;
    if (at && Jolt.HEAPU32[at] === SEAM_KINDS) {
      const tree = Jolt.HEAPU32[at + 5] >>> 2;
      this.#smoothSeams(tree, Jolt.HEAPU32[tree + 6]);
    }
    return built;
  }

  /** Clears the active edges that the material indices name. @param {number} tree @param {number} node Its triangle count and its place. */
  #smoothSeams(tree, node) {
    const { HEAPU8: bytes, HEAPU32: words } = this.Jolt;
    const count = node >>> 28;
    const at = tree + (node & 0xfffffff);
    // A node ends in its four children. A leaf has a header, and then blocks that end in the flags of four triangles.
    for (let i = 0; count === 0 && i < 4; i++) this.#smoothSeams(tree, words[at + 12 + i]);
    for (let i = 0; count < 15 && i < count; i++) {
      const flags = 4 * at + 16 * (1 + (i >> 2)) + (i & 3);
      bytes[flags] &= ~(bytes[flags] << 5);
    }
  }
}
