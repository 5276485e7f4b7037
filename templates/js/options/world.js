/** @import { JoltWorld } from '../world/world.js' */

/** The world that a constructor was given. @param {JoltWorld} world @param {string} label */
export function coreOf(world, label) {
  if (!world?.core) throw new TypeError(`${label}.world is ${world}, want what createJoltWorld returned`);
  return world.core;
}

/**
 * `instanceof` for a class that jolt-world.js has a copy of, for what a restore makes.
 * @param {Function} asked The class or one that extends it. @param {Function} own @param {any} value
 */
export function isInstance(asked, own, value) {
  if (asked === own) return value?.[Symbol.toStringTag] === own.prototype[Symbol.toStringTag];
  return Object.prototype.isPrototypeOf.call(asked.prototype, value);
}
