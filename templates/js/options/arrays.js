// Reads the options that hold large arrays. A typed array of the right kind is not copied.

/** @import { HeightfieldChunkOptions } from '#spec/HeightfieldChunk' */
import { defaultHeightfieldChunk, listText } from '#sim';
import { valueError, wrongType } from '../native/text.js';
import { isArrayOrTyped, readOptions } from './read.js';

/** More than any heightfield or mesh may have. A longer array is refused before it is copied. */
const MAX_ARRAY_LENGTH = 2 ** 23;

/**
 * @template {Float32ArrayConstructor | Uint32ArrayConstructor} T
 * @param {string} field @param {unknown} given @param {T} Type @returns {InstanceType<T>}
 */
export function readArray(field, given, Type) {
  if (given instanceof Type) return /** @type {any} */ (given);
  if (!isArrayOrTyped(given)) throw wrongType(field, given, 'an array or a typed array');
  if (given.length > MAX_ARRAY_LENGTH) throw valueError(field, listText(given.length), 'fewer');
  const copy = new Type(given.length);
  for (let i = 0; i < given.length; i++) {
    if (typeof given[i] !== 'number') throw wrongType(`${field}[${i}]`, given[i], 'a number');
    copy[i] = given[i];
    if (Type === Uint32Array && copy[i] !== given[i]) throw valueError(`${field}[${i}]`, given[i], 'an index');
  }
  return /** @type {any} */ (copy);
}

/** Unpacks one of Three's attributes, which may be interleaved or normalised. @param {any} given @param {number} size */
export function unpacked(given, size) {
  if (!given?.getComponent) return given;
  const length = Math.min(size * given.count, MAX_ARRAY_LENGTH + 1);
  return new Float64Array(length).map((_, i) => given.getComponent(Math.floor(i / size), i % size));
}

/** @param {string} label @param {HeightfieldChunkOptions} options */
export function readChunk(label, options) {
  const chunk = readOptions(label, options, defaultHeightfieldChunk());
  chunk.heights = readArray(`${label}.heights`, options.heights, Float32Array);
  return chunk;
}
