// The worst frame of a drive at 100 km/h, which is one that builds a chunk.

/** @import { Scale } from './measure.js' */
/** @import { JoltModule } from './scene.js' */
import initJolt from 'jolt-physics/wasm-compat';
import { WheeledVehicle } from '../../out/js/jolt-vehicle.js';
import { createHeightfieldRing, createJoltWorld } from '../../out/js/jolt-world.js';
import { insist, median, ratioRow, time, wallClock } from './measure.js';
import { ENV, heightAt, sampleHeights } from './scene.js';

const CRUISE_KMH = 100;
/** Frames to reach that speed, which also fill the ring. */
const RUN_UP = 600;
/** About a kilometre. */
const STRETCH = 2160;

/**
 * Returns a function that drives some frames and gives their times. The hills repeat, so one array serves
 * every chunk, and making the heights stays out of the figure.
 * @param {JoltModule} Jolt @param {number} chunkSize
 */
function createDrive(Jolt, chunkSize) {
  const world = createJoltWorld(Jolt);
  const samples = { cells: chunkSize, heights: sampleHeights(0, 0, chunkSize) };
  const ring = createHeightfieldRing(world, () => samples, { chunkSize });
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
    const times = Array.from({ length: frames }, () => time(frame, 1, wallClock));
    insist(Math.abs(car.speedKmh - CRUISE_KMH) < 5, `the car holds ${CRUISE_KMH} km/h, and not ${car.speedKmh}`);
    return times;
  };
}

/** @param {Scale} scale */
export async function streamingRows(scale) {
  const Jolt = await initJolt();
  return [256, 64].map((chunkSize) => {
    const drive = createDrive(Jolt, chunkSize);
    const stretches = Array.from({ length: scale(5) }, () => drive(scale(STRETCH)));
    const medians = [median(stretches.map((times) => Math.max(...times))), median(stretches.flat())];
    return ratioRow(`JS kit, worst frame of 1 km at 100 km/h, ${chunkSize} m chunks`, 'the median frame', medians);
  });
}
