// Shapes, platforms, joints and characters. This file and ../runner/game.go are twins.
import { Character } from 'joltgen/world';

/** @typedef {ReturnType<typeof import('joltgen/world').createJoltWorld>} World */
/** @typedef {{plan: any, world: World, cars: import('joltgen/vehicle').WheeledVehicle[], characters: Character[]}} Scene */

/** @param {World} world @param {any} body As the plan has it. @param {any} options */
export function addShape(world, { kind, half, points, mass }, options) {
  const shapes = {
    ball: () => world.sphereShape(half.x),
    capsule: () => world.capsuleShape(half.y, half.x),
    hull: () => world.hullShape(points),
    platform: () => world.boxShape(half.x, half.y, half.z),
  };
  const shape = shapes[/** @type {keyof typeof shapes} */ (kind)]();
  if (kind === 'platform') world.createKinematicShape(shape, options);
  else if (mass === 0) world.createStaticShape(shape, options);
  else world.createDynamicShape(shape, { ...options, mass });
}

/** It is undefined once it has broken. @param {World} world @param {string} name */
export const jointOf = (world, name) => world.joints.find((joint) => joint.tag === name);

/** Looks a body up each time, since a restore may replace it. @param {World} world @param {string} name @returns {any} */
const named = (world, name) => world.bodyByTag(name);

/** @param {Scene} scene */
export function addJointsAndCharacters({ plan, world, cars, characters }) {
  /** @param {{name: string, vehicle: number} | null} thing */
  const bodyOf = (thing) => thing && (thing.name ? named(world, thing.name) : cars[thing.vehicle].body);
  for (const { a, b, settings } of plan.joints) world.createJoint({ ...settings, a: bodyOf(a), b: bodyOf(b) });
  for (const options of plan.characters) characters.push(new Character(world, options));
}

/** @param {Scene} scene @param {any} stage @param {number} dt */
export function moveAndWalk({ world, characters }, { moves, walk }, dt) {
  for (const { name, velocity } of moves) {
    const { position, quaternion } = world.bodyPose(named(world, name));
    world.moveBody(named(world, name), { position: position.addScaledVector(velocity, dt), quaternion });
  }
  for (const character of characters) character.update(dt, walk);
}

/** @param {Scene} scene @param {any} action */
export function gameActions({ world, cars, characters }, action) {
  return {
    push: () => world.applyImpulse(named(world, action.name), action.velocity),
    group: () => world.setBodyGroup(cars[action.vehicle].body, action.values[0]),
    motor: () => jointOf(world, action.name)?.setMotor(action.changes),
    enter: () => characters[action.character].enter(cars[action.vehicle]),
    exit: () => characters[action.character].exit(),
  };
}
