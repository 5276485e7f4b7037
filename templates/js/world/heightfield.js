// Terrain colliders, and the render geometry that matches them.

/** @import { Core } from './core.js' */
/** @import { HeightfieldChunk, HeightfieldChunkOptions } from '#spec/HeightfieldChunk' */
import { BufferAttribute, BufferGeometry } from 'three';
import { HEIGHTFIELD_CHUNK_RULES } from '#spec/HeightfieldChunk';
import { WORLD_DEFAULTS } from '#spec/world';
import { resolveOptions } from '../shared/options.js';
import { addProp, staticRecipe } from './props.js';
import { shapeFrom } from './shapes.js';
import { needHeap } from './wasm.js';

/** What the builder needs at its peak. */
const HEAP_BYTES_PER_SAMPLE = 20;

/** @param {string} label @param {HeightfieldChunkOptions} options @param {readonly number[]} range */
export function resolveChunk(label, options, range) {
  const chunk = resolveOptions(label, options, HEIGHTFIELD_CHUNK_RULES);
  const { heights, cells } = chunk;
  const wanted = (cells + 1) * (cells + 1);
  if (heights.length !== wanted) {
    throw new RangeError(`${label}.heights has ${heights.length} samples, want ${wanted} for ${cells} cells`);
  }
  const low = range[0];
  const high = range[1];
  for (let i = 0; i < wanted; i++) {
    const height = heights[i];
    if (typeof height === 'number' && height >= low && height <= high) continue;
    throw new RangeError(`${label}.heights[${i}] is ${height}, want within heightRange, ${low} to ${high} m`);
  }
  return chunk;
}

/** The same two triangles as 2 x 2 cells, which is the least that Jolt takes. @param {ArrayLike<number>} corners */
function splitCell(corners) {
  const [a, b, c, d] = Float32Array.from(corners);
  return [a, (a + b) / 2, b, (a + c) / 2, (a + d) / 2, (b + d) / 2, c, (c + d) / 2, d];
}

/** @param {Core} core @param {HeightfieldChunk} chunk */
export function buildHeightfield(core, chunk) {
  const { Jolt, wasm } = core;
  const heights = chunk.cells === 1 ? splitCell(chunk.heights) : chunk.heights;
  const cells = Math.max(chunk.cells, 2);
  needHeap(Jolt, heights.length * HEAP_BYTES_PER_SAMPLE, 'the heightfield');
  const settings = new Jolt.HeightFieldShapeSettings();
  settings.mScale = wasm.vec3(chunk.size / cells, 1, chunk.size / cells);
  settings.mSampleCount = cells + 1;
  settings.mBlockSize = Math.min(core.options.heightfieldBlockSize, cells);
  const samples = wasm.forget(settings.mHeightSamples);
  samples.resize(heights.length);
  Jolt.HEAPF32.set(heights, wasm.floatIndex(wasm.forget(samples.data())));
  return shapeFrom(core, settings, 'heightfield');
}

/** @param {Core} core @param {HeightfieldChunkOptions} options */
export function createHeightfieldChunk(core, options) {
  const chunk = resolveChunk('createHeightfieldChunk', options, core.options.heightRange);
  const recipe = staticRecipe(chunk, chunk.friction ?? core.options.groundFriction);
  return addProp(core, recipe, { kind: 'opaque' }, () => buildHeightfield(core, chunk), chunk).body;
}

/**
 * The triangles of a chunk's collider, for drawing. Jolt cuts each cell from (x, z) to (x + 1, z + 1);
 * a PlaneGeometry laid flat cuts the other way, and wheels would sink into it or float.
 * @param {HeightfieldChunkOptions} options What `createHeightfieldChunk` takes. Vertices are on the map;
 *   leave out `x` and `z` to have them relative to the chunk's corner, which stays exact far from zero.
 */
export function heightfieldGeometry(options) {
  const { x, z, size, cells, heights } = resolveChunk('heightfieldGeometry', options, WORLD_DEFAULTS.heightRange);
  const side = cells + 1;
  const positions = new Float32Array(side * side * 3);
  const uvs = new Float32Array(side * side * 2);
  const indices = new (side * side > 0xffff ? Uint32Array : Uint16Array)(cells * cells * 6);
  for (let j = 0, vertex = 0, corner = 0; j < side; j++) {
    for (let i = 0; i < side; i++, vertex++) {
      positions[vertex * 3] = x + (i * size) / cells;
      positions[vertex * 3 + 1] = heights[vertex];
      positions[vertex * 3 + 2] = z + (j * size) / cells;
      uvs[vertex * 2] = i / cells;
      uvs[vertex * 2 + 1] = j / cells;
      if (i === cells || j === cells) continue;
      indices[corner++] = vertex;
      indices[corner++] = vertex + side;
      indices[corner++] = vertex + side + 1;
      indices[corner++] = vertex;
      indices[corner++] = vertex + side + 1;
      indices[corner++] = vertex + 1;
    }
  }
  const geometry = new BufferGeometry();
  geometry.setAttribute('position', new BufferAttribute(positions, 3));
  geometry.setAttribute('uv', new BufferAttribute(uvs, 2));
  geometry.setIndex(new BufferAttribute(indices, 1));
  geometry.computeVertexNormals();
  return geometry;
}
