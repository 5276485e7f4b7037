// Bytes that the calls of every frame leave for the collector, once the compiler has optimised them.

/** @import { Scale } from './measure.js' */
import initJolt from 'jolt-physics/wasm-compat';
import { Object3D } from 'three';
import { createHeightfieldRing } from '../../out/js/jolt-world.js';
import { garbage, insist, interleave, plainRow } from './measure.js';
import { CIRCLING, createScene, isDriving, sampleHeights } from './scene.js';

const MOST_BYTES = 32;
/** The ring lies beside the scene's own terrain. */
const RING_START = -1000;
const RING_CHUNK = 64;

/** V8 stops inlining a callback once it has seen two, as it does with a long one. */
const OTHER_ENV = { surfaceAt: () => 'asphalt', waterLevelAt: () => null };

/** @param {Scale} scale */
export async function garbageRows(scale) {
  const scene = createScene(await initJolt(), scale(50));
  const { world, cars, updateCars } = scene;
  const models = cars.map(() => ({ body: new Object3D(), wheels: [0, 1, 2, 3].map(() => new Object3D()) }));
  const ring = createHeightfieldRing(
    world,
    (cx, cz) => ({ cells: RING_CHUNK, heights: sampleHeights(cx * RING_CHUNK, cz * RING_CHUNK, RING_CHUNK) }),
    { chunkSize: RING_CHUNK },
  );
  const frame = { alpha: 0.5, load: 0.5, x: RING_START + 0.5 };

  const duringStep = (/** @type {(dt: number) => void} */ work) => () => {
    let bytes = 0;
    world.stepOnce((dt) => {
      bytes = garbage(() => work(dt));
    });
    frame.alpha = (frame.alpha + 0.37) % 1;
    frame.x = RING_START + frame.alpha;
    return bytes / cars.length;
  };
  const draw = () => {
    for (let i = 0; i < cars.length; i++) cars[i].applyPoseTo(models[i].body, models[i].wheels, frame.alpha);
  };
  const readTelemetry = () => {
    for (let i = 0; i < cars.length; i++) frame.load = cars[i].telemetry.wheels[0].load;
  };
  const updateRing = () => {
    for (let i = 0; i < cars.length; i++) ring.update(frame.x, frame.x);
  };
  const ensureGround = () => {
    for (let i = 0; i < cars.length; i++) ring.ensure(frame.x, frame.x);
  };
  const perCar = (/** @type {() => void} */ work) => () => garbage(work) / cars.length;
  const bytes = interleave(scale(1000), [
    duringStep(updateCars),
    ...[draw, readTelemetry, updateRing, ensureGround].map(perCar),
  ]);
  const updateWithOthers = (/** @type {number} */ dt) => {
    for (let i = 0; i < cars.length; i++) cars[i].update(dt, CIRCLING, OTHER_ENV);
  };
  const [notInlined] = interleave(scale(600), [duringStep(updateWithOthers)]);
  insist(isDriving(scene) && frame.load > 0 && ring.has(frame.x, frame.x), 'the cars drive and the ring is built');
  const [ofUpdate, ...ofOthers] = bytes;
  const others = '`applyPoseTo`, `telemetry`, `ring.update` or `ring.ensure`';
  return [
    plainRow('JS garbage of one `car.update`', ofUpdate, 'B', MOST_BYTES),
    plainRow('JS garbage of one `car.update` whose two callbacks are not inlined', notInlined, 'B'),
    plainRow(`JS garbage of one ${others}, at most`, Math.max(...ofOthers), 'B', MOST_BYTES),
  ];
}
