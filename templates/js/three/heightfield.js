// The render geometry that matches a terrain collider.

/** @import { HeightfieldChunkOptions } from '#spec/HeightfieldChunk' */
import { BufferAttribute, BufferGeometry } from 'three';
import { checkHeights, defaultWorldConfig } from '#sim';
import { must } from '../native/text.js';
import { readChunk } from '../options/arrays.js';

/**
 * The triangles of a chunk's collider, for drawing. Jolt cuts each cell from (x, z) to (x + 1, z + 1);
 * a PlaneGeometry laid flat cuts the other way, and wheels would sink into it or float.
 * @param {HeightfieldChunkOptions} options What `createHeightfieldChunk` takes. Vertices are on the map;
 *   leave out `x` and `z` to have them relative to the chunk's corner, which stays exact far from zero.
 * @returns {BufferGeometry}
 */
export function heightfieldGeometry(options) {
  const chunk = readChunk('heightfieldGeometry', options);
  must(checkHeights('heightfieldGeometry', chunk, defaultWorldConfig().heightRange));
  const { x, z, size, cells, heights } = chunk;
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
