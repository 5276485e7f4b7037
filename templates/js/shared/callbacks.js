// Checks on what the caller hands over: the world, and the answers of its callbacks.

/** @import { JoltWorld } from '../world/world.js' */
import { MAX_LOCAL_POSITION } from '#spec/constants';

/** @typedef {JoltWorld['core']} WorldCore */
/** @typedef {ReturnType<WorldCore['createRig']>} WheeledRig */
/** Ground height at a map point. @typedef {(x: number, z: number) => number} HeightAt */

/** @param {JoltWorld} world @param {string} label */
export function coreOf(world, label) {
  if (!world?.core) throw new TypeError(`${label}.world is ${world}, want what createJoltWorld returned`);
  return world.core.check();
}

/** @param {unknown} height @returns {height is number} */
export function isHeight(height) {
  return typeof height === 'number' && Math.abs(height) <= MAX_LOCAL_POSITION;
}

/**
 * The ground under a set-up call, where a bad answer is an error. Without `heightAt` it is 0.
 * @param {WorldCore} core @param {HeightAt | null | undefined} heightAt @param {number} x @param {number} z
 */
export function groundHeight(core, heightAt, x, z) {
  if (heightAt == null) return 0;
  if (typeof heightAt !== 'function') throw new TypeError(`heightAt is ${heightAt}, want a function`);
  const height = core.callBack(() => heightAt(x, z));
  if (!isHeight(height))
    throw new RangeError(`heightAt(${x}, ${z}) is ${height}, want a height within ${MAX_LOCAL_POSITION} m of 0`);
  return height;
}
