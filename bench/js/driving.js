// What a tick costs: beside bare Jolt, when parked, and in a rollback.

/** @import { Scale } from './measure.js' */
/** @import { Scene } from './scene.js' */
import initJolt from 'jolt-physics/wasm-compat';
import { VEHICLE_PRESETS } from '../../out/js/jolt-vehicle.js';
import { garbage, insist, interleave, interleaveClosely, plainRow, ratioRow, time } from './measure.js';
import { CIRCLING, createScene, isDriving } from './scene.js';

const ROLLBACK_CARS = 8;
const ROLLBACK_STEPS = 8;

/** The least that drives the same cars, in the same world: it holds the steering where the kit left it. @param {Scene} scene */
function timeBareTicks({ world, cars }, /** @type {number} */ ticks) {
  const { jolt, fixedDt } = world;
  const controllers = cars.map((car) => car.controller);
  const steering = controllers.map((controller) => controller.GetRightInput());
  return time(() => {
    for (let i = 0; i < controllers.length; i++) controllers[i].SetDriverInput(CIRCLING.throttle, steering[i], 0, 0);
    jolt.Step(fixedDt, 1);
  }, ticks);
}

/** @param {Scale} scale */
export async function tickRows(scale) {
  const Jolt = await initJolt();
  return [100, 16].map((count) => {
    const scene = createScene(Jolt, scale(count));
    const ticks = Math.ceil(500 / count);
    const medians = interleaveClosely(
      scale(200),
      () => time(scene.tick, ticks),
      () => timeBareTicks(scene, ticks),
    );
    insist(isDriving(scene), 'every car drives');
    scene.world.dispose();
    return ratioRow(`JS kit, whole tick, ${count} cars`, 'bare jolt-physics calls', medians, 1.05);
  });
}

/** @param {Scale} scale */
export async function sheetRows(scale) {
  const Jolt = await initJolt();
  const usual = createScene(Jolt, scale(100));
  const fromSheet = createScene(Jolt, scale(100), { vehicle: VEHICLE_PRESETS.roadster });
  const medians = interleaveClosely(
    scale(200),
    () => time(fromSheet.tick, 5),
    () => time(usual.tick, 5),
  );
  const [bytes] = interleave(scale(400), [() => garbage(fromSheet.tick) / fromSheet.cars.length]);
  insist(isDriving(usual) && isDriving(fromSheet), 'every car drives');
  return [
    ratioRow('JS kit, whole tick, 100 cars from a sheet', '100 default cars', medians, 1.15),
    plainRow('JS garbage of a whole tick, for each car from a sheet', bytes, 'B', 32),
  ];
}

/** @param {Scale} scale */
export async function parkedRows(scale) {
  const Jolt = await initJolt();
  const driving = createScene(Jolt, scale(100));
  const parked = createScene(Jolt, scale(100), {}, {});
  const medians = interleave(scale(40), [() => time(parked.tick, 40), () => time(driving.tick, 8)]);
  insist(isDriving(driving) && parked.cars.every((car) => car.asleep), 'these cars drive and those sleep');
  return [ratioRow('JS kit, 100 parked cars', '100 driving', medians, 0.1)];
}

/** @param {Scale} scale */
export async function rollbackRows(scale) {
  const { world, tick } = createScene(await initJolt(), scale(ROLLBACK_CARS));
  let snapshot = world.snapshot();
  let hash = 0;
  const advance = () => {
    for (let i = 0; i < ROLLBACK_STEPS; i++) tick();
  };
  const plain = () => {
    snapshot = world.snapshot();
    const ms = time(advance);
    hash = world.stateHash();
    return ms;
  };
  const rollback = () => {
    const ms = time(() => world.restore(snapshot)) + time(advance);
    insist(world.stateHash() === hash, 'the steps repeat exactly');
    return ms;
  };
  const medians = interleaveClosely(scale(400), rollback, plain);
  const work = `JS kit, restoring and repeating ${ROLLBACK_STEPS} steps of ${ROLLBACK_CARS} cars`;
  return [ratioRow(work, `${ROLLBACK_STEPS} plain steps`, medians, 1.15)];
}
