// Builds the harbour, and runs its ferry and its drawbridges.

/** @import { JoltWorld } from 'joltgen/world' */
import { BRIDGES, FERRY, FERRY_BOXES, HOUSES, LEAF, LIGHTHOUSE, SHORES, SLIPWAY, TREES } from './level.js';

/** The timetable, in seconds. */
const [STAY, CROSSING] = [9, 9];
const RAISED = 0.9;

/** @param {JoltWorld} world */
export function buildHarbour(world) {
  world.createStaticShape(
    world.compoundShape([...SHORES, ...HOUSES, ...TREES.map(([x, z]) => [x, 1, z, 0.25, 1, 0.25])]),
  );
  const { x, z, radius, height } = LIGHTHOUSE;
  world.createStaticShape(world.cylinderShape(height / 2, radius), { position: [x, height / 2, z] });
  const wedge = [-5, 5].flatMap((x) => [x, 0, 0, x, -SLIPWAY.drop, 0, x, -SLIPWAY.drop, SLIPWAY.length]);
  world.createStaticShape(world.hullShape(wedge), { position: [0, 0, SLIPWAY.z], surface: 'dirt' });
  world.markScenery();

  world.createKinematicShape(world.compoundShape(FERRY_BOXES), { position: [0, 0, FERRY.from], tag: 'ferry' });
  for (const { tag, z, way } of BRIDGES) {
    const shape = world.boxShape(LEAF.halfWidth, 0.15, LEAF.halfLength);
    const position = { x: 0, y: -0.15, z: z + way * (LEAF.halfLength + 0.1) };
    const leaf = world.createDynamicShape(shape, { position, mass: 1500, tag });
    world.createJoint({ type: 'hinge', a: leaf, point: [0, 0, z], axis: [-way, 0, 0], min: 0, max: RAISED, tag });
  }
}

/** Where the ferry is at a time: the quay that it last reached, and for how long it will stay. @param {number} time */
export function timetable(time) {
  const quay = Math.floor(time / (STAY + CROSSING)) % 2;
  const leavesIn = STAY - (time % (STAY + CROSSING));
  const share = Math.max(-leavesIn, 0) / CROSSING;
  // It starts and stops gently, so that nothing slides on its deck.
  const eased = share * share * (3 - 2 * share);
  return { quay, leavesIn, z: FERRY.from + (FERRY.to - FERRY.from) * (quay === 0 ? eased : 1 - eased) };
}

/** Call it in each step. The time comes from the world, so a restore needs nothing else. @param {JoltWorld} world @param {boolean} isOpen */
export function runHarbour(world, isOpen) {
  const time = world.stepCount * world.fixedDt;
  const ferry = world.bodyByTag('ferry');
  if (ferry) world.moveBody(ferry, { position: [0, 0, timetable(time).z] });
  // A bridge takes a moment to move, so it looks ahead.
  const { quay, leavesIn } = timetable(time + 1);
  for (const [i, { tag }] of BRIDGES.entries()) {
    const target = isOpen && quay === i && leavesIn > 0 ? 0 : RAISED;
    world.joints.find((joint) => joint.tag === tag)?.setMotor({ target, speed: 0.6, maxForce: 60000 });
  }
}
