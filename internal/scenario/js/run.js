// This file and ../runner/run.go are twins.
import { gameActions } from './game.js';
import { record } from './record.js';
import { buildScene, stepScene } from './scene.js';

/**
 * Plays a plan, then follows each snapshot again: restored into the same world and, if `foreign`
 * has the other kit's for that stage, into a new one. A foreign trailer save replaces the run's own.
 */
export function run(Jolt, plan, { foreign = {}, workerThreads = 0 } = {}) {
  const saves = { own: {}, foreign };
  const inScene = (use) => {
    const scene = buildScene(Jolt, plan, workerThreads);
    try {
      return use(scene);
    } finally {
      scene.world.dispose();
    }
  };
  const replays = [];
  const replay = (scene, stage, isForeign) => {
    scene.world.restore((isForeign ? foreign : saves.own)[stage]);
    const { values } = play(scene, { own: { ...saves.own }, foreign }, stage + 1, plan.replaySteps);
    replays.push({ stage, foreign: isForeign, values });
  };
  const snapshots = [...plan.script.keys()].filter((i) => plan.script[i].action?.kind === 'snapshot');
  const trace = inScene((scene) => {
    const played = play(scene, saves, 0, Infinity);
    for (const stage of snapshots) replay(scene, stage, false);
    return played;
  });
  for (const stage of snapshots) if (foreign[stage]) inScene((scene) => replay(scene, stage, true));
  return { ...trace, saves: saves.own, replays };
}

function play(scene, saves, first, stepsLeft) {
  const values = [];
  const ends = [];
  let rows = 0;
  const addRow = (stepped) => {
    const row = record(scene, stepped);
    values.push(...row);
    rows++;
    return row;
  };
  if (first === 0) addRow(false);
  for (let i = first; i < scene.plan.script.length && stepsLeft > 0; i++) {
    const stage = scene.plan.script[i];
    try {
      if (stage.action) {
        act(scene, stage.action, saves, i);
        addRow(false);
      }
      for (let step = 0; step < stage.steps && stepsLeft > 0; step++) {
        stepScene(scene, stage, step);
        stepsLeft--;
        if (reached(stage.until, addRow(true))) break;
      }
    } catch (error) {
      throw Object.assign(error, { stage: i });
    }
    ends.push(rows - 1);
  }
  return { values: Float64Array.from(values), ends };
}

const reached = (until, row) =>
  until.length > 0 && until.every((l) => row[l.column] >= l.min && row[l.column] <= l.max);

function act(scene, action, saves, stage) {
  const { world, cars, hitches, heightAt } = scene;
  const hitch = hitches[action.trailer];
  const car = cars[action.vehicle];
  const { x, y, z } = action.at ?? car.pose.position;
  const actions = {
    ...gameActions(scene, action),
    attach: () => hitch.attach(),
    detach: () => hitch.detach(),
    placeTrailer: () => hitch.place(x, z, action.yaw, heightAt),
    saveTrailer: () => {
      saves.own[stage] = new TextEncoder().encode(JSON.stringify(hitch.save()));
    },
    restoreTrailer: () => {
      const text = new TextDecoder().decode(saves.foreign[action.save] ?? saves.own[action.save]);
      if (!hitch.restore(JSON.parse(text), heightAt)) throw new Error(`the trailer refused the save ${text}`);
    },
    flip: () => car.flip(),
    light: () => car.setDetail('light'),
    full: () => car.setDetail('full'),
    kick: () => kick(world, car, action),
    reset: () => car.reset({ x, z }, action.yaw),
    teleport: () => car.place({ x, y, z }, action.rotation),
    hold: () => car.hold(...action.values),
    fitChassis: () => car.fitChassisBox(...action.values),
    retune: () => car.retune(action.changes),
    shiftOrigin: () => world.shiftOrigin(x, z),
    snapshot: () => {
      saves.own[stage] = world.snapshot();
    },
  };
  actions[action.kind]();
}

function kick({ Jolt, bodyInterface }, car, { velocity, spin }) {
  const sum = (v, p) => new Jolt.Vec3(v.GetX() + p.x, v.GetY() + p.y, v.GetZ() + p.z);
  const linear = sum(car.body.GetLinearVelocity(), velocity);
  const angular = sum(car.body.GetAngularVelocity(), spin);
  bodyInterface.SetLinearAndAngularVelocity(car.bodyId, linear, angular);
  Jolt.destroy(linear);
  Jolt.destroy(angular);
}
