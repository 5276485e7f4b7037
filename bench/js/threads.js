// The kit on the multithread build of jolt-physics, beside the plain one.

/** @import { Scale } from './measure.js' */
import initJolt from 'jolt-physics/wasm-compat';
import initThreadedJolt from 'jolt-physics/wasm-compat-multithread';
import { insist, interleave, ratioRow, time, wallClock } from './measure.js';
import { createScene, isDriving } from './scene.js';

/** @param {Scale} scale */
export async function threadRows(scale) {
  const Threaded = await initThreadedJolt();
  const threaded = [0, 1].map((workerThreads) => createScene(Threaded, scale(100), { world: { workerThreads } }));
  const plain = createScene(await initJolt(), scale(100));
  const [base, ...ours] = interleave(
    scale(60),
    [plain, ...threaded].map(
      ({ tick }) =>
        () =>
          time(tick, 4, wallClock),
    ),
  );
  insist(
    isDriving(plain) && threaded.every(({ world }) => world.stateHash() === plain.world.stateHash()),
    'both builds give the same bits',
  );
  return ours.map((ms, workers) =>
    ratioRow(`JS kit, 100 cars, \`wasm-compat-multithread\`, \`workerThreads: ${workers}\``, '`wasm-compat`', [
      ms,
      base,
    ]),
  );
}
