// What the tables and option types that users see are made with.

/** @typedef {{x: number, y: number, z: number}} Point */

/** @typedef {readonly number[] | Point} Vec3Like */

/** @typedef {readonly number[] | { x: number, y: number, z: number, w: number }} QuatLike */

/** @typedef {{position: import('three').Vector3, quaternion: import('three').Quaternion, yaw: number}} Pose */

/** Ground height at a map point. @typedef {(x: number, z: number) => number} HeightAt */

/**
 * What a caller passes for the record T: only the fields in Needed must be there, and Looser widens some types.
 * @template T
 * @template {keyof T} [Needed=never]
 * @template [Looser=unknown]
 * @typedef {{ [K in keyof T]?: (K extends keyof Looser ? Looser[K] : T[K]) | undefined }
 *   & { [K in Needed]: K extends keyof Looser ? Looser[K] : T[K] }} Given
 */

/** @template T @param {T} value @returns {Readonly<T>} */
export function deepFreeze(value) {
  if (typeof value !== 'object' || value === null) return value;
  Object.values(value).forEach(deepFreeze);
  return Object.freeze(value);
}
