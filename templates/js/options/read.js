// Turns what a caller passes into one of the simulation's records, and back.

/** @import { Quat, Visitor } from '#sim' */
import { checkRecord, GripData, listText, Vec3 } from '#sim';
import { REQUIRED_FIELDS, TUPLES } from '#spec/forms';
import { didYouMean, must, quote, valueError, wrongType } from '../native/text.js';

/** Warnings stop at this many, so that keys that a program makes up cannot fill the console or the heap. */
const MAX_KEY_WARNINGS = 500;
/** @type {Set<string>} */
const WARNED_KEYS = /* @__PURE__ */ new Set();

/**
 * Fills a record that holds its defaults with copies of what was given, and checks it. A bad value throws,
 * and an unknown key warns once.
 * @template {Parameters<typeof checkRecord>[1]} T
 * @param {string} label Starts each message. @param {unknown} given @param {T} record
 */
export function readOptions(label, given, record) {
  readRecord(label, given === undefined ? {} : given, record, true);
  must(checkRecord(label, record));
  return record;
}

/** A record as users write it, with arrays for vectors and null for what is empty. @param {any} value @returns {any} */
export function asOptions(value) {
  if (value === '' || (Array.isArray(value) && value.length === 0)) return null;
  if (typeof value !== 'object' || value === null) return value;
  if (Array.isArray(value) || value instanceof Vec3 || TUPLES.includes(value.constructor)) {
    return Object.freeze(Object.values(value).map(asOptions));
  }
  const entries = value instanceof Map ? [...value] : Object.entries(value);
  const options = Object.fromEntries(entries.map(([name, item]) => [name, asOptions(item)]));
  // With no prototype, "constructor" is no surface.
  return Object.freeze(value instanceof Map ? Object.setPrototypeOf(options, null) : options);
}

/** @template {Function} T @param {string} field @param {T | null | undefined} value @returns {T} Or null. */
export function readCallback(field, value) {
  if (value != null && typeof value !== 'function') throw wrongType(field, value, 'a function');
  return /** @type {T} */ (value ?? null);
}

// These two leave no garbage, and leave the checks to the simulation: what is no number becomes NaN. They share no code,
// since V8 boxes the numbers that one place reads from objects of mixed shapes.

/** @param {any} given @param {Vec3} out */
export function readVector(given, out) {
  const { x, y, z } = Array.isArray(given) ? named(given) : (given ?? NO_PARTS);
  out.x = typeof x === 'number' ? x : NaN;
  out.y = typeof y === 'number' ? y : NaN;
  out.z = typeof z === 'number' ? z : NaN;
  return out;
}

/** @param {any} given @param {Quat} out */
export function readRotation(given, out) {
  const { x, y, z, w } = Array.isArray(given) ? named(given) : given;
  out.x = typeof x === 'number' ? x : NaN;
  out.y = typeof y === 'number' ? y : NaN;
  out.z = typeof z === 'number' ? z : NaN;
  out.w = typeof w === 'number' ? w : NaN;
}

const NO_PARTS = {};
const LISTED = { x: NaN, y: NaN, z: NaN, w: NaN };

/** A list's numbers by name, until the next call. @param {number[]} list */
function named(list) {
  LISTED.x = list[0];
  LISTED.y = list[1];
  LISTED.z = list[2];
  LISTED.w = list.length > 3 ? list[3] : NaN;
  return LISTED;
}

/** Null becomes the simulation's empty text. @param {string} field @param {unknown} value */
export function readText(field, value) {
  if (value !== null && typeof value !== 'string') throw wrongType(field, value, 'a string or null');
  return value ?? '';
}

/** @param {unknown} value @returns {value is ArrayLike<any>} */
export function isArrayOrTyped(value) {
  return Array.isArray(value) || (ArrayBuffer.isView(value) && 'length' in value);
}

/** @param {unknown} value */
function isKeyed(value) {
  return typeof value === 'object' && value !== null && !isArrayOrTyped(value) && !(value instanceof Map);
}

/** @param {string} path @param {any} given @param {any} record @param {boolean} isNew Whether it has no values to merge over. */
function readRecord(path, given, record, isNew) {
  const names = Object.keys(record);
  let values = given;
  let required = (isNew && REQUIRED_FIELDS.find(([type]) => type === record.constructor)?.[1]) || [];
  if (TUPLES.includes(record.constructor)) {
    if (!isArrayOrTyped(given) || given.length !== names.length) throw wrongType(path, given, `[${names.join(', ')}]`);
    values = Object.fromEntries(names.map((name, i) => [name, given[i]]));
    required = names;
  }
  if (!isKeyed(values)) throw wrongType(path, given, 'an object');
  for (const key of Object.keys(values)) {
    if (names.includes(key)) continue;
    const warning = `${names} ${key}`;
    if (WARNED_KEYS.has(warning) || WARNED_KEYS.size >= MAX_KEY_WARNINGS) continue;
    WARNED_KEYS.add(warning);
    console.warn(`${path}: unknown option ${quote(key)} is ignored${didYouMean(key, names)}`);
  }
  record.visit(new OptionReader(path, values, required));
}

/** The visitor that takes each field from what was given, and checks its type. @implements {Visitor} */
class OptionReader {
  #path;
  #given;
  #required;
  /** Whether the field that `present` was last asked about had no value. */
  #wasNull = false;

  /** @param {string} path @param {any} given @param {string[]} required */
  constructor(path, given, required) {
    this.#path = path;
    this.#given = given;
    this.#required = required;
  }

  /** @param {string} name */
  #field(name) {
    return `${this.#path}.${name}`;
  }

  /** Whether a field is left out, and may be. @param {string} name */
  #lacks(name) {
    return this.#given[name] === undefined && !this.#required.includes(name);
  }

  /** @template T @param {string} name @param {T} usual @param {string} want @returns {T} */
  #scalar(name, usual, want) {
    if (this.#lacks(name)) return usual;
    const value = this.#given[name];
    if (typeof value !== typeof usual) throw wrongType(this.#field(name), value, want);
    return value;
  }

  /** @param {string} name @param {any} out */
  #components(name, out) {
    if (this.#lacks(name)) return;
    const axes = Object.keys(out);
    const given = this.#given[name];
    const isListed = isArrayOrTyped(given);
    if (isListed ? given.length !== axes.length : !isKeyed(given)) {
      throw wrongType(this.#field(name), given, `[${axes.join(', ')}] or { ${axes.join(', ')} }`);
    }
    axes.forEach((axis, i) => {
      const value = /** @type {any} */ (given)[isListed ? i : axis];
      if (typeof value !== 'number') throw wrongType(`${this.#field(name)}.${axis}`, value, 'a number');
      out[axis] = value;
    });
  }

  covers() {
    return true;
  }

  isReading() {
    return true;
  }

  /** @param {string} name @param {number} value */
  number(name, value) {
    return this.#scalar(name, value, 'a number');
  }

  /** @param {string} name @param {number} value */
  integer(name, value) {
    const number = this.number(name, value);
    if (!Number.isInteger(number)) throw valueError(this.#field(name), number, 'a whole number');
    return number + 0;
  }

  /** @param {string} name @param {boolean} value */
  boolean(name, value) {
    return this.#scalar(name, value, 'true or false');
  }

  /** @param {string} name @param {string} value */
  text(name, value) {
    return this.#scalar(name, value, 'a string');
  }

  /** No option holds bytes. @param {string} _ @param {Uint8Array} value */
  bytes(_, value) {
    return value;
  }

  /** @param {string} name @param {Vec3} value */
  vec3(name, value) {
    this.#components(name, value);
  }

  /** @param {string} name @param {Quat} value */
  quat(name, value) {
    if (this.#given[name] !== null) this.#components(name, value);
  }

  /** @param {string} name @param {Map<string, GripData>} grips */
  surfaces(name, grips) {
    if (this.#lacks(name)) return grips;
    if (!isKeyed(this.#given[name])) throw wrongType(this.#field(name), this.#given[name], 'an object');
    for (const [surface, given] of Object.entries(this.#given[name])) {
      if (given === undefined) continue;
      const grip = grips.get(surface) ?? new GripData();
      readRecord(`${this.#field(name)}.${surface}`, given, grip, !grips.has(surface));
      grips.set(surface, grip);
    }
    return grips;
  }

  /** @param {string} name @param {boolean} isPresent */
  present(name, isPresent) {
    const result = this.#lacks(name) ? isPresent : this.#given[name] !== null;
    this.#wasNull = result && !isPresent;
    return result;
  }

  /** @param {string} name @param {unknown} value */
  record(name, value) {
    if (!this.#lacks(name)) readRecord(this.#field(name), this.#given[name], value, this.#wasNull);
    this.#wasNull = false;
  }

  /** @param {string} name @param {number} _ @param {number} least @param {number} most */
  list(name, _, least, most) {
    if (this.#lacks(name)) return -1;
    const given = this.#given[name];
    if (!Array.isArray(given)) throw wrongType(this.#field(name), given, 'an array');
    if (given.length >= least && given.length <= most) return given.length;
    throw valueError(this.#field(name), listText(given.length), `${least} to ${most}`);
  }

  /** @param {string} name @param {number} index */
  numberItem(name, index) {
    const value = this.#given[name][index];
    if (typeof value !== 'number') throw wrongType(`${this.#field(name)}[${index}]`, value, 'a number');
    return value;
  }

  /** @param {string} name @param {number} index @param {unknown} value */
  item(name, index, value) {
    readRecord(`${this.#field(name)}[${index}]`, this.#given[name][index], value, true);
  }
}
