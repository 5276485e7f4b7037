// Turns what a caller passes into complete, checked records that the kit owns.

import { checkListLength, checkRecord, showValue } from './rules.js';
/** @import { Rule, Rules } from './rules.js' */

/** A record warns about this many unknown keys, so that generated keys cannot fill the console or the heap. */
const MAX_KEY_WARNINGS = 100;

/**
 * Returns a deep copy of `given` with its defaults filled in. A bad value throws, and an unknown key warns once.
 * @template T
 * @param {string} label Starts each message.
 * @param {unknown} given
 * @param {Rules<T>} rules
 * @returns {T}
 */
export function resolveOptions(label, given, rules) {
  const record = copyRecord(label, given === undefined ? {} : given, rules, null);
  checkRecord(label, record, rules);
  return record;
}

/**
 * @param {string} label
 * @param {unknown} value
 * @param {number} [min]
 * @param {number} [max]
 * @returns {number}
 */
export function checkNumber(label, value, min = -Infinity, max = Infinity) {
  if (typeof value !== 'number') throw wrongType(label, value, 'a number');
  if (Number.isFinite(value) && value >= min && value <= max) return value;
  const range = rangeWords(min, max);
  // An open end does not say by itself that infinity is refused.
  const want = value >= min && value <= max ? `a finite number${range && `, ${range}`}` : range || 'a finite number';
  throw new RangeError(`${label} is ${value}, want ${want}`);
}

/**
 * @param {string} label
 * @param {unknown} value
 * @param {number} [min]
 * @param {number} [max]
 * @returns {number}
 */
export function checkInteger(label, value, min = -Infinity, max = Infinity) {
  if (typeof value !== 'number') throw wrongType(label, value, 'a number');
  if (Number.isInteger(value) && value >= min && value <= max) return value;
  const range = rangeWords(min, max);
  throw new RangeError(`${label} is ${value}, want a whole number${range && `, ${range}`}`);
}

/**
 * @param {number} min
 * @param {number} max
 */
function rangeWords(min, max) {
  return [min > -Infinity && `at least ${min}`, max < Infinity && `at most ${max}`].filter(Boolean).join(' and ');
}

/**
 * The known name that `name` is most likely a slip for, or null when none is near.
 * @param {string} name
 * @param {Iterable<string>} known
 * @returns {string | null}
 */
export function nearestName(name, known) {
  let nearest = null;
  let least = Math.floor(name.length / 3) + 2;
  for (const candidate of known) {
    if (name.length > 2 * candidate.length + 2) continue;
    const distance = editDistance(name.toLowerCase(), candidate.toLowerCase());
    if (distance < least) [nearest, least] = [candidate, distance];
  }
  return nearest;
}

/**
 * @param {string} a
 * @param {string} b
 */
function editDistance(a, b) {
  let row = Array.from({ length: b.length + 1 }, (_, j) => j);
  for (let i = 0; i < a.length; i++) {
    const next = [i + 1];
    for (let j = 0; j < b.length; j++) {
      next.push(Math.min(row[j] + (a[i] === b[j] ? 0 : 1), row[j + 1] + 1, next[j] + 1));
    }
    row = next;
  }
  return row[b.length];
}

/**
 * @param {string} path
 * @param {unknown} value
 * @param {string} want
 */
function wrongType(path, value, want) {
  return new TypeError(`${path} is ${value === undefined ? 'missing' : showValue(value)}, want ${want}`);
}

/**
 * @param {unknown} value
 * @returns {value is ArrayLike<any>}
 */
function isArrayOrTyped(value) {
  return Array.isArray(value) || (ArrayBuffer.isView(value) && 'length' in value);
}

/** @param {unknown} value */
function isKeyed(value) {
  return typeof value === 'object' && value !== null && !isArrayOrTyped(value) && !(value instanceof Map);
}

/**
 * @param {string} path
 * @param {any} given
 * @param {Rules<any>} rules
 * @param {any} base What to merge over in place of the fields' own defaults, or null.
 * @returns {any}
 */
function copyRecord(path, given, rules, base) {
  if (rules.tuple) {
    if (!isArrayOrTyped(given) || given.length !== rules.fields.length) {
      throw wrongType(path, given, `[${[...rules.byName.keys()].join(', ')}]`);
    }
    return rules.fields.map((rule, i) => copyField(path, given[i], rule, rule.value));
  }
  if (!isKeyed(given)) throw wrongType(path, given, 'an object');
  for (const key of Object.keys(given)) {
    if (!rules.byName.has(key)) warnUnknownKey(path, key, rules);
  }
  // Frozen copies of `rules.blank` would each get a layout of their own, and reading them would be slow.
  return Object.fromEntries(
    rules.fields.map((rule) => [
      rule.name,
      copyField(path, given[rule.name], rule, base ? base[rule.name] : rule.value),
    ]),
  );
}

/**
 * @param {string} path
 * @param {string} key
 * @param {Rules<unknown>} rules
 */
function warnUnknownKey(path, key, rules) {
  if (rules.warned.has(key) || rules.warned.size >= MAX_KEY_WARNINGS) return;
  rules.warned.add(key);
  const nearest = nearestName(key, rules.byName.keys());
  console.warn(`${path}: unknown option ${showValue(key)} is ignored${nearest ? ` (did you mean "${nearest}"?)` : ''}`);
}

/**
 * Copies one field's value, or else its fallback, and checks its type.
 * @param {string} label
 * @param {unknown} given
 * @param {Rule} rule
 * @param {any} fallback
 * @returns {any}
 */
export function copyField(label, given, rule, fallback) {
  const value = given === undefined || (given === null && rule.type === 'quat') ? fallback : given;
  if (value === null && rule.nullable) return null;
  if (typeof value === 'number' && (rule.type === 'number' || rule.type === 'int')) return value;
  const path = `${label}.${rule.name}`;
  if (rule.list) {
    if (!Array.isArray(value)) throw wrongType(path, value, 'an array');
    checkListLength(path, value.length, rule.list);
    return Array.from(value, (item, i) => copyRecord(`${path}[${i}]`, item, rule.record, null));
  }
  switch (rule.type) {
    case 'number':
    case 'int':
      throw wrongType(path, value, 'a number');
    case 'bool':
      if (typeof value === 'boolean') return value;
      throw wrongType(path, value, 'true or false');
    case 'function':
      if (typeof value === 'function') return value;
      throw wrongType(path, value, 'a function');
    case 'buffer':
      if (isArrayOrTyped(value)) return value;
      throw wrongType(path, value, 'an array or a typed array');
    case 'vec3':
      return copyComponents(path, value, ['x', 'y', 'z']);
    case 'quat':
      return copyComponents(path, value, ['x', 'y', 'z', 'w']);
    case 'record':
      return copyRecord(path, value, rule.record, fallback);
    case 'surfaces':
      return copySurfaces(path, value, rule.record, fallback);
    default:
      if (typeof value === 'string') return value;
      throw wrongType(path, value, rule.values.join(' or ') || 'a string');
  }
}

/**
 * @param {string} path
 * @param {any} given
 * @param {string[]} axes
 */
function copyComponents(path, given, axes) {
  const listed = isArrayOrTyped(given);
  if (listed ? given.length !== axes.length : !isKeyed(given)) {
    throw wrongType(path, given, `[${axes.join(', ')}] or { ${axes.join(', ')} }`);
  }
  return axes.map((axis, i) => {
    const component = /** @type {any} */ (given)[listed ? i : axis];
    if (typeof component !== 'number') throw wrongType(`${path}.${axis}`, component, 'a number');
    return component;
  });
}

/**
 * @param {string} path
 * @param {any} given
 * @param {Rules<unknown>} rules
 * @param {Record<string, unknown>} builtIn
 */
function copySurfaces(path, given, rules, builtIn) {
  if (!isKeyed(given)) throw wrongType(path, given, 'an object');
  // With no prototype, "constructor" is no surface and "__proto__" can be one.
  const surfaces = Object.create(null);
  for (const source of [builtIn, given]) {
    for (const [name, grip] of Object.entries(source)) {
      if (grip !== undefined) surfaces[name] = copyRecord(`${path}.${name}`, grip, rules, surfaces[name]);
    }
  }
  return surfaces;
}
