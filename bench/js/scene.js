// The scene that every tick is measured in. The Go benchmark builds the same one.

/** @import Jolt from 'jolt-physics' */
import { WheeledVehicle } from '../../out/js/jolt-vehicle.js';
import { createJoltWorld, heightfieldGeometry } from '../../out/js/jolt-world.js';

/** @typedef {typeof Jolt} JoltModule */
/** @typedef {ReturnType<typeof createScene>} Scene */
/**
 * @typedef {object} Settings
 * @property {Parameters<typeof createJoltWorld>[1]} [world]
 * @property {ConstructorParameters<typeof WheeledVehicle>[1]} [vehicle]
 * @property {boolean} [isMesh] Whether the ground is triangle meshes, and not heightfields.
 */

/** A chunk's side, in metres and in cells. */
export const CHUNK = 256;
/** A map is this many chunks along each side. Each hundred cars have one. */
const CHUNKS = 2;
export const CIRCLING = { throttle: 0.15, steer: 1 };
/** Enough for the cars to land and reach a steady speed. */
export const WARM_TICKS = 300;

/** No circling car is slower than this, in m/s. */
export const SLOWEST = 0.5;

const HILL_HEIGHT = 0.5;
const HILL_LENGTH = 64;
const GRID_COLUMNS = 10;
const GRID_SPACING = 48;
const GRID_MARGIN = 40;
const CARS_PER_MAP = GRID_COLUMNS ** 2;
const MAP_COLUMNS = 5;
const MESH_CELLS = 64;
const WATER_LEVEL = -10;

/** Two parabolas that pass for a sine, and are exact at whole metres. @param {number} metres */
function wave(metres) {
  const t = 2 * (metres / HILL_LENGTH - Math.floor(metres / HILL_LENGTH)) - 1;
  return 4 * t * (1 - Math.abs(t));
}

/** @param {number} x @param {number} z */
export function heightAt(x, z) {
  return HILL_HEIGHT * (wave(x) + wave(z));
}

/** Samples a square of the map, row by row along z. @param {number} x @param {number} z @param {number} cells */
export function sampleHeights(x, z, cells, cellSize = 1) {
  const side = cells + 1;
  const heights = new Float32Array(side * side);
  for (let j = 0; j < side; j++) {
    for (let i = 0; i < side; i++) heights[j * side + i] = heightAt(x + i * cellSize, z + j * cellSize);
  }
  return heights;
}

/** The place of an index in a grid. @param {{x: number, z: number}} start @param {number} index @param {number} columns @param {number} spacing */
function cell({ x, z }, index, columns, spacing) {
  return { x: x + spacing * (index % columns), z: z + spacing * Math.floor(index / columns) };
}

/** @param {number} index */
export function spawnOf(index) {
  const map = cell({ x: GRID_MARGIN, z: GRID_MARGIN }, Math.floor(index / CARS_PER_MAP), MAP_COLUMNS, CHUNKS * CHUNK);
  return cell(map, index % CARS_PER_MAP, GRID_COLUMNS, GRID_SPACING);
}

/** The corners of the chunks under so many cars. @param {number} count */
export function cornersFor(count) {
  return Array.from({ length: Math.ceil(count / CARS_PER_MAP) * CHUNKS ** 2 }, (_, i) =>
    cell(
      cell({ x: 0, z: 0 }, Math.floor(i / CHUNKS ** 2), MAP_COLUMNS, CHUNKS * CHUNK),
      i % CHUNKS ** 2,
      CHUNKS,
      CHUNK,
    ),
  );
}

/** The hills of any chunk, as triangles. */
export function chunkMesh() {
  const heights = sampleHeights(0, 0, MESH_CELLS, CHUNK / MESH_CELLS);
  const geometry = heightfieldGeometry({ size: CHUNK, cells: MESH_CELLS, heights });
  return {
    positions: Float32Array.from(geometry.getAttribute('position').array),
    indices: Uint32Array.from(geometry.getIndex()?.array ?? []),
  };
}

/** The answers depend on the point, as a game's do, but no car leaves the asphalt or gets wet. */
export const ENV = {
  surfaceAt: (/** @type {number} */ x, /** @type {number} */ z) => (x + z < 0 ? 'grass' : 'asphalt'),
  waterLevelAt: (/** @type {number} */ x, /** @type {number} */ z) => (x + z < 0 ? 0 : WATER_LEVEL),
};

/**
 * Builds the terrain and the cars, and runs them until they are steady.
 * @param {JoltModule} Jolt @param {number} count @param {Settings} [settings]
 * @param {Parameters<WheeledVehicle['update']>[1]} [input]
 */
export function createScene(Jolt, count, settings = {}, input = CIRCLING) {
  const world = createJoltWorld(Jolt, settings.world);
  for (const { x, z } of cornersFor(count)) {
    if (settings.isMesh) world.createStaticMeshQueued({ key: 'hills', x, z, ...chunkMesh() });
    else world.createHeightfieldChunk({ x, z, size: CHUNK, cells: CHUNK, heights: sampleHeights(x, z, CHUNK) });
    world.pumpMeshQueue();
  }
  const cars = Array.from(
    { length: count },
    (_, i) => new WheeledVehicle(world, { ...settings.vehicle, spawn: spawnOf(i), heightAt }),
  );
  const updateCars = (/** @type {number} */ dt) => {
    for (let i = 0; i < cars.length; i++) cars[i].update(dt, input, ENV);
  };
  const tick = () => world.stepOnce(updateCars);
  for (let i = 0; i < WARM_TICKS; i++) tick();
  return { world, cars, updateCars, tick };
}

/** Whether every car is on the ground and moving. @param {Scene} scene */
export function isDriving({ cars }) {
  return cars.every((car) => !car.airborne && car.speed > SLOWEST);
}
