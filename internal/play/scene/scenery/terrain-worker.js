// Bakes chunks off the main thread: heights for Jolt, attributes for the shader, and where things grow.

import { CHUNK_CELLS, CHUNK_SIZE, groundAt, hash, noise, SHOULDER, SNOW_LINE } from '../land.js';

/** @typedef {{kind: 'pine' | 'oak' | 'bush' | 'rock' | 'tuft' | 'daisy', x: number, y: number, z: number, size: number, variety: number}} Plant */
/** @typedef {ReturnType<typeof bake>} BakedChunk */

const PLOTS = 14;
const MEADOW_SEEDS = 3500;

/** At most one plant to a plot, so that none overlap. @param {number} cx @param {number} cz */
function sow(cx, cz) {
  /** @type {Plant[]} */
  const plants = [];
  for (let j = cz * PLOTS; j < (cz + 1) * PLOTS; j++) {
    for (let i = cx * PLOTS; i < (cx + 1) * PLOTS; i++) {
      const roll = (/** @type {number} */ die) => hash(i * 7 + die, j * 13 - die);
      const x = ((i + 0.1 + 0.8 * roll(1)) * CHUNK_SIZE) / PLOTS;
      const z = ((j + 0.1 + 0.8 * roll(2)) * CHUNK_SIZE) / PLOTS;
      const { height, road, ice, dirt } = groundAt(x, z);
      const isPlayground = x > -20 && x < 42 && z > -45 && z < 100;
      if (isPlayground || height < 1.2 || height > SNOW_LINE + 6 || ice < 6 || Math.abs(road) < SHOULDER + 5) continue;
      const isTree = dirt > 1 && roll(3) < 0.05 + 2.6 * Math.max(noise(x, z, 90) - 0.42, 0);
      if (!isTree && roll(3) < 0.86) continue;
      const tree = noise(x, z, 61) + height / 70 + 0.5 * roll(4) > 0.85 ? 'pine' : 'oak';
      const kind = isTree ? tree : dirt < 1 || roll(4) < 0.4 ? 'rock' : 'bush';
      plants.push({ kind, x, y: height, z, size: 0.75 + 0.65 * roll(5), variety: roll(6) });
    }
  }
  return plants;
}

/** Tufts and daisies, in drifts, on grass alone. @param {number} cx @param {number} cz */
function sowMeadow(cx, cz) {
  /** @type {Plant[]} */
  const plants = [];
  for (let i = 0; i < MEADOW_SEEDS; i++) {
    const roll = (/** @type {number} */ die) => hash(i * 5 + die, cx * 131 + cz);
    const [x, z] = [(cx + roll(0)) * CHUNK_SIZE, (cz + roll(1)) * CHUNK_SIZE];
    if (noise(x, z, 9) < 0.3 + 0.4 * roll(2)) continue;
    const { height, road, ice, dirt } = groundAt(x, z);
    if (height < 1.3 || height > SNOW_LINE - 3 || ice < 4 || dirt < 0.5 || Math.abs(road) < SHOULDER + 0.5) continue;
    plants.push({
      kind: roll(3) < 0.3 ? 'daisy' : 'tuft',
      x,
      y: height,
      z,
      size: 0.7 + 0.6 * roll(4),
      variety: roll(2),
    });
  }
  return plants;
}

/** @param {number} cx @param {number} cz */
function bake(cx, cz) {
  const side = CHUNK_CELLS + 1;
  const cell = CHUNK_SIZE / CHUNK_CELLS;
  // A rim of one cell gives neighbours the same normals along their seam.
  const rimmed = Array.from({ length: side + 2 }, (_, j) =>
    Array.from({ length: side + 2 }, (_, i) =>
      groundAt(cx * CHUNK_SIZE + (i - 1) * cell, cz * CHUNK_SIZE + (j - 1) * cell),
    ),
  );
  const heights = new Float32Array(side * side);
  const normals = new Float32Array(side * side * 3);
  const distances = new Float32Array(side * side * 3);
  for (let j = 1, vertex = 0; j <= side; j++) {
    for (let i = 1; i <= side; i++, vertex++) {
      const { height, road, ice, dirt } = rimmed[j][i];
      const nx = rimmed[j][i - 1].height - rimmed[j][i + 1].height;
      const nz = rimmed[j - 1][i].height - rimmed[j + 1][i].height;
      const length = Math.hypot(nx, 2 * cell, nz);
      heights[vertex] = height;
      normals.set([nx / length, (2 * cell) / length, nz / length], vertex * 3);
      distances.set([road, ice, dirt], vertex * 3);
    }
  }
  return { cx, cz, heights, normals, distances, plants: sow(cx, cz), meadow: sowMeadow(cx, cz) };
}

self.onmessage = ({ data: { cx, cz } }) => {
  const chunk = bake(cx, cz);
  self.postMessage(chunk, { transfer: [chunk.heights.buffer, chunk.normals.buffer, chunk.distances.buffer] });
};
