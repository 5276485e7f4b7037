// The scene that every tick is measured in. The Go benchmark builds the same one.

/** @import Jolt from 'jolt-physics' */
import { WheeledVehicle } from '../../out/js/jolt-vehicle.js';
import { createJoltWorld } from '../../out/js/jolt-world.js';

/** @typedef {typeof Jolt} JoltModule */
/** @typedef {ReturnType<typeof createScene>} Scene */
/**
 * @typedef {object} Settings
 * @property {Parameters<typeof createJoltWorld>[1]} [world]
 * @property {ConstructorParameters<typeof WheeledVehicle>[1]} [vehicle]
 */

/** A chunk's side, in metres and in cells. */
export const CHUNK = 256;
/** The map is this many chunks along each side. */
export const CHUNKS = 2;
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

/** @param {number} index */
export function spawnOf(index) {
  return {
    x: GRID_MARGIN + GRID_SPACING * (index % GRID_COLUMNS),
    z: GRID_MARGIN + GRID_SPACING * Math.floor(index / GRID_COLUMNS),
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
  for (let z = 0; z < CHUNKS * CHUNK; z += CHUNK) {
    for (let x = 0; x < CHUNKS * CHUNK; x += CHUNK) {
      world.createHeightfieldChunk({ x, z, size: CHUNK, cells: CHUNK, heights: sampleHeights(x, z, CHUNK) });
    }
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
