// Light links under heavy loads. The manual's figures are of these scenes.

import { test } from 'node:test';
import { createJoltWorld } from '../../out/js/jolt-world.js';
import { loadJolt } from './jolt.js';
import { between } from './track.js';

const { Jolt } = await loadJolt('release');
const LINKS = 20;
const turn = (angle) => [0, 0, Math.sin(angle / 2), Math.cos(angle / 2)];

function newWorld(t) {
  const world = createJoltWorld(Jolt);
  t.after(() => world.dispose());
  return world;
}

/** The most that a measure reaches in two seconds. */
function peakOf(world, measure) {
  let peak = -Infinity;
  for (let step = 0; step < 120; step++) {
    world.stepOnce();
    peak = Math.max(peak, measure());
  }
  return peak;
}

for (const [mass, angle, most] of [
  [50, 0, 0.005],
  [500, 0, 0.04],
  [500, 1, 0.05],
]) {
  test(`a chain holds ${mass} kg that starts at ${angle} rad`, (t) => {
    const world = newWorld(t);
    const at = (way) => [way * Math.sin(angle), -way * Math.cos(angle), 0];
    let b = null;
    for (let i = 0; i <= LINKS; i++) {
      const link = { position: at((i + 0.5) / 4), rotation: turn(angle), mass: 1 };
      const a =
        i < LINKS
          ? world.createDynamicShape(world.boxShape(0.04, 0.1, 0.04), link)
          : world.createDynamicShape(world.sphereShape(0.4), { position: at(5.5), mass });
      world.createJoint({ type: 'point', a, b, point: at(i / 4) });
      b = a;
    }
    const stretch = peakOf(world, () => (world.bodyPose(b).position.length() - 5.5) / 5);
    between('the stretch', stretch, 0, most);
  });
}

test('a rope bridge of 200 kg carries 1,500 kg', (t) => {
  const world = newWorld(t);
  // An arc of 10 m, which sags by 0.75 m.
  const [radius, slope] = [10 / 0.6, (i) => (i / LINKS - 0.5) * 0.6];
  const at = (i) => [radius * Math.sin(slope(i)), radius * (1 - Math.cos(slope(i))), 0];
  const planks = [];
  for (let i = 0; i < LINKS; i++) {
    const plank = { position: at(i + 0.5), rotation: turn(slope(i + 0.5)), mass: 10 };
    planks.push(world.createDynamicShape(world.boxShape(0.22, 0.04, 1.2), plank));
    world.createJoint({ type: 'hinge', axis: [0, 0, 1], a: planks[i], b: planks[i - 1], point: at(i) });
  }
  world.createJoint({ type: 'hinge', axis: [0, 0, 1], a: planks.at(-1), point: at(LINKS) });
  const load = world.createDynamicBox({ y: 0.4, hx: 0.8, hy: 0.3, hz: 0.8, mass: 1500, activate: true });
  const drop = peakOf(world, () => 0.4 - world.bodyPose(load).position.y);
  between("the load's drop", drop, 0, 0.6);
});
