// The kit on the multithread build of jolt-physics, beside the plain one.

/** @import { Scale } from './measure.js' */
import initJolt from 'jolt-physics/wasm-compat';
import initThreadedJolt from 'jolt-physics/wasm-compat-multithread';
import { insist, interleave, ratioRow, time } from './measure.js';
import { createScene, isDriving } from './scene.js';

/** @param {Scale} scale */
export async function threadRows(scale) {
  const threaded = createScene(await initThreadedJolt(), scale(100), { world: { workerThreads: 1 } });
  const plain = createScene(await initJolt(), scale(100));
  const medians = interleave(scale(60), [() => time(threaded.tick, 4), () => time(plain.tick, 4)]);
  insist(isDriving(plain) && threaded.world.stateHash() === plain.world.stateHash(), 'both give the same bits');
  return [ratioRow('JS kit, 100 cars, `wasm-compat-multithread` with one worker', '`wasm-compat`', medians)];
}
