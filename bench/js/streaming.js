// The worst frame of a drive at 100 km/h, beside building one chunk at once.

/** @import { Scale } from './measure.js' */
/** @import { JoltModule } from './scene.js' */
import initJolt from 'jolt-physics/wasm-compat';
import { WheeledVehicle } from '../../out/js/jolt-vehicle.js';
import { createHeightfieldRing, createJoltWorld } from '../../out/js/jolt-world.js';
import { insist, interleave, median, ratioRow, timeOnce } from './measure.js';
import { CHUNK, ENV, heightAt, sampleHeights } from './scene.js';

const CRUISE_KMH = 100;
/** Frames to reach that speed, which also fill the ring. */
const RUN_UP = 600;
/** A chunk's length, in which the ring builds a row of chunks and destroys another. */
const STRETCH = 553;
/** The hills repeat, so one array serves every chunk, and making the heights stays out of the figure. */
const SAMPLES = { cells: CHUNK, heights: sampleHeights(0, 0, CHUNK) };

/** Returns a function that drives some frames and gives their times. @param {JoltModule} Jolt */
function createDrive(Jolt) {
  const world = createJoltWorld(Jolt);
  const ring = createHeightfieldRing(world, () => SAMPLES, { chunkSize: CHUNK });
  const car = new WheeledVehicle(world, { spawn: { x: 16, z: 16 }, heightAt, gearRatio: 2.8 });
  const input = { throttle: 1, steer: 0 };
  const update = (/** @type {number} */ dt) => car.update(dt, input, ENV);
  const frame = () => {
    const { position, yaw } = car.pose;
    input.throttle = car.speedKmh < CRUISE_KMH ? 1 : 0.05;
    input.steer = yaw;
    ring.update(position.x, position.z);
    world.pumpRetired();
    world.stepOnce(update);
  };
  for (let i = 0; i < RUN_UP; i++) frame();
  return (/** @type {number} */ frames) => {
    const times = Array.from({ length: frames }, () => timeOnce(frame));
    insist(Math.abs(car.speedKmh - CRUISE_KMH) < 5, `the car holds ${CRUISE_KMH} km/h, and not ${car.speedKmh}`);
    return times;
  };
}

/** @param {Scale} scale */
export async function streamingRows(scale) {
  const Jolt = await initJolt();
  const drive = createDrive(Jolt);
  const world = createJoltWorld(Jolt);
  const buildOne = () => world.removeBody(world.createHeightfieldChunk({ x: 0, z: 0, size: CHUNK, ...SAMPLES }));
  const medians = interleave(scale(32), [
    () => Math.max(...drive(scale(STRETCH))),
    () => median(Array.from({ length: 5 }, () => timeOnce(buildOne))),
  ]);
  return [ratioRow('JS kit, worst frame at 100 km/h, 256 m chunks', 'building one chunk', medians, 0.25)];
}
