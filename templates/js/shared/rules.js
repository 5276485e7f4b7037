// What a record's fields may hold, and the checks that options and snapshots share.

import { UNIT_TOLERANCE } from '#spec/constants';

/** @typedef {readonly number[] | { x: number, y: number, z: number }} Vec3Like */

/** @typedef {readonly number[] | { x: number, y: number, z: number, w: number }} QuatLike */

/**
 * What a caller passes for the record T: only the fields in Needed must be there, and Looser widens some types.
 * @template T
 * @template {keyof T} [Needed=never]
 * @template [Looser=unknown]
 * @typedef {{ [K in keyof T]?: (K extends keyof Looser ? Looser[K] : T[K]) | undefined }
 *   & { [K in Needed]: K extends keyof Looser ? Looser[K] : T[K] }} Given
 */

/**
 * @typedef {object} ListRule
 * @property {number} min
 * @property {number} [max]
 * @property {boolean} [paired]
 * @property {string} [increasing]
 * @property {{ field: string, within: number }} [sum]
 * @property {{ fields: string[], into: string, whenNull: number }} [indexes]
 */

/**
 * A field's rule as it is written. A bound is a number or a sibling's name, and an angle's is in degrees.
 * @typedef {Partial<Pick<Rule, 'type' | 'nullable' | 'unit' | 'values' | 'record' | 'list' | 'value'>>
 *   & Partial<Record<BoundKey, number | string>> & { tuning?: boolean }} WrittenRule
 */

/** @typedef {'min' | 'above' | 'max' | 'below'} BoundKey */

/**
 * @typedef {object} Rule
 * @property {string} name
 * @property {string | number} key Where the value is: under its name, or at its place in a tuple.
 * @property {'number' | 'int' | 'bool' | 'string' | 'surface' | 'enum' | 'vec3' | 'quat' | 'record' | 'surfaces'
 *   | 'function' | 'buffer'} type
 * @property {boolean} nullable
 * @property {boolean} stored Whether a snapshot holds it.
 * @property {string} unit
 * @property {number} min
 * @property {number} above
 * @property {number} max
 * @property {number} below
 * @property {{ bound: BoundKey, name: string, axis: number }[]} siblings
 * @property {string[]} values
 * @property {any} record The rules of a nested record.
 * @property {ListRule | null} list
 * @property {any} value The default. Without one the field is required.
 * @property {WrittenRule} written
 */

/**
 * @template T
 * @typedef {object} Rules
 * @property {string} name
 * @property {boolean} tuple
 * @property {Rule[]} fields
 * @property {Map<string, Rule>} byName
 * @property {T} blank An object with every key, whose copies share one fast shape.
 * @property {Set<string>} warned
 */

const BOUND_WORDS = { min: 'at least', above: 'above', max: 'at most', below: 'below' };
const BOUND_KEYS = /** @type {BoundKey[]} */ (Object.keys(BOUND_WORDS));
const INT32_LIMIT = 0x7fffffff;

/**
 * @template T
 * @param {T} value
 * @returns {Readonly<T>}
 */
export function deepFreeze(value) {
  if (typeof value !== 'object' || value === null) return value;
  Object.values(value).forEach(deepFreeze);
  return Object.freeze(value);
}

/**
 * @param {string} name
 * @param {Record<string, WrittenRule>} written
 * @param {{ defaults?: Record<string, unknown>, tuple?: boolean }} [form]
 * @returns {Rules<any>}
 */
export function defineRules(name, written, { defaults, tuple = false } = {}) {
  const fields = Object.entries(written).map(([field, rule], index) =>
    defineRule(field, tuple ? index : field, rule, defaults ? defaults[field] : rule.value),
  );
  const blank = Object.fromEntries(fields.map((rule) => [rule.name, null]));
  return { name, tuple, fields, byName: new Map(fields.map((rule) => [rule.name, rule])), blank, warned: new Set() };
}

/**
 * @param {string} name
 * @param {string | number} key
 * @param {WrittenRule} written
 * @param {unknown} value
 * @returns {Rule}
 */
function defineRule(name, key, written, value) {
  const { type = 'number', unit = '' } = written;
  const widest = type === 'int' ? INT32_LIMIT : Infinity;
  /** @type {(bound: unknown, otherwise: number) => number} */
  const limit = (bound, otherwise) => {
    if (typeof bound !== 'number') return otherwise;
    return unit === 'deg' ? (bound * Math.PI) / 180 : bound;
  };
  return {
    name,
    key,
    type,
    nullable: written.nullable ?? type === 'function',
    stored: written.tuning !== false && type !== 'function' && type !== 'buffer',
    unit,
    min: limit(written.min, -widest),
    above: limit(written.above, -Infinity),
    max: limit(written.max, widest),
    below: limit(written.below, Infinity),
    siblings: BOUND_KEYS.filter((bound) => typeof written[bound] === 'string').map((bound) => {
      const [sibling, axis] = String(written[bound]).split('.');
      return { bound, name: sibling, axis: axis ? 'xyz'.indexOf(axis) : -1 };
    }),
    values: written.values ?? [],
    record: written.record ?? null,
    list: written.list ?? null,
    value: type === 'function' ? null : value,
    written,
  };
}

/**
 * Names any value for a message, without running the caller's code.
 * @param {unknown} value
 */
export function showValue(value) {
  if (typeof value === 'string') return JSON.stringify(value.length > 64 ? `${value.slice(0, 64)}...` : value);
  if (typeof value === 'function') return 'a function';
  if (typeof value === 'bigint') return `${value}n`;
  if (Array.isArray(value)) return `an array of ${value.length}`;
  return typeof value === 'object' && value !== null ? 'an object' : String(value);
}

/**
 * @param {Rule} rule
 * @param {number} value
 */
function ruleAllows(rule, value) {
  return value >= rule.min && value > rule.above && value <= rule.max && value < rule.below;
}

/**
 * @param {string} path
 * @param {number} value
 * @param {Rule} rule
 */
function numberError(path, value, rule) {
  const angle = rule.unit === 'deg';
  const limits = BOUND_KEYS.filter((bound) => typeof rule.written[bound] === 'number');
  /** @type {(numberOf: (bound: BoundKey) => unknown) => string} */
  const words = (numberOf) => limits.map((bound) => `${BOUND_WORDS[bound]} ${numberOf(bound)}`).join(' and ');
  let want = `${words((bound) => rule.written[bound])} ${rule.unit}`.trim();
  if (angle) want = `${words((bound) => Number(rule[bound].toFixed(4)))} rad`;
  if (rule.type === 'int') want = `a whole number${limits.length ? `, ${want}` : ''}`;
  else if (limits.length === 0) want = 'a finite number';
  if (angle && ruleAllows(rule, (value * Math.PI) / 180)) {
    want += `; it looks like degrees, so write ${value} * Math.PI / 180`;
  }
  return new RangeError(`${path} is ${value}, want ${want}`);
}

/**
 * Throws unless a record whose values have the right types keeps to its rules.
 * @param {string} label
 * @param {any} record
 * @param {Rules<unknown>} rules
 */
export function checkRecord(label, record, rules) {
  for (const rule of rules.fields) {
    const value = record[rule.key];
    if (value === null) continue;
    if (rule.list) checkListRule(`${label}.${rule.name}`, value, rule, rule.list);
    else checkRule(label, value, rule);
  }
  for (const rule of rules.fields) {
    if (rule.siblings.length > 0) checkSiblingRules(label, record, rule, rules);
    if (rule.list?.indexes) checkIndexRule(label, record, rule, rule.list.indexes);
  }
}

/**
 * @param {string} label
 * @param {any} value
 * @param {Rule} rule
 */
function checkRule(label, value, rule) {
  switch (rule.type) {
    case 'number':
    case 'int':
      if (ruleAllows(rule, value) && (rule.type === 'number' || Number.isInteger(value))) return;
      throw numberError(`${label}.${rule.name}`, value, rule);
    case 'vec3':
      for (let i = 0; i < 3; i++) {
        if (!ruleAllows(rule, value[i])) throw numberError(`${label}.${rule.name}.${'xyz'[i]}`, value[i], rule);
      }
      return;
    case 'quat': {
      const [x, y, z, w] = value;
      if (Math.abs(Math.sqrt(x * x + y * y + z * z + w * w) - 1) <= UNIT_TOLERANCE) return;
      throw new RangeError(`${label}.${rule.name} is [${value.join(', ')}], want a quaternion of length 1`);
    }
    case 'surface':
      if (value !== '') return;
      throw new RangeError(`${label}.${rule.name} is "", want a surface's name`);
    case 'enum':
      if (rule.values.includes(value)) return;
      throw new RangeError(`${label}.${rule.name} is ${showValue(value)}, want ${rule.values.join(' or ')}`);
    case 'record':
      checkRecord(`${label}.${rule.name}`, value, rule.record);
      return;
    case 'surfaces':
      for (const name in value) {
        if (name === '') throw new RangeError(`${label}.${rule.name} has the key "", want a surface's name`);
        checkRecord(`${label}.${rule.name}.${name}`, value[name], rule.record);
      }
  }
}

/**
 * @param {string} path
 * @param {number} length
 * @param {ListRule} list
 */
export function checkListLength(path, length, { min, max = Infinity, paired }) {
  if (length >= min && length <= max && !(paired && length % 2)) return;
  const range = max === Infinity ? `at least ${min}` : `${min} to ${max}`;
  throw new RangeError(`${path} has a length of ${length}, want ${range}${paired ? ', in pairs' : ''}`);
}

/**
 * @param {string} path
 * @param {any[]} items
 * @param {Rule} rule
 * @param {ListRule} list
 */
function checkListRule(path, items, rule, list) {
  checkListLength(path, items.length, list);
  for (let i = 0; i < items.length; i++) checkRecord(`${path}[${i}]`, items[i], rule.record);
  /** @type {(name: string) => number[]} */
  const column = (name) => items.map((item) => item[rule.record.byName.get(name).key]);
  if (list.increasing) {
    const values = column(list.increasing);
    // Jolt stores float32, where two close values can become one.
    const i = values.findIndex((value, at) => at > 0 && Math.fround(value) <= Math.fround(values[at - 1]));
    if (i > 0) {
      const want = `above the one before it (${values[i - 1]})`;
      throw new RangeError(`${path}[${i}].${list.increasing} is ${values[i]}, want ${want}`);
    }
  }
  if (list.sum) {
    const total = column(list.sum.field).reduce((sum, share) => sum + share, 0);
    if (Math.abs(total - 1) > list.sum.within) {
      throw new RangeError(`${path} has a total ${list.sum.field} of ${total}, want 1`);
    }
  }
}

/**
 * @param {string} label
 * @param {any} record
 * @param {Rule} rule
 * @param {Rules<unknown>} rules
 */
function checkSiblingRules(label, record, rule, rules) {
  const value = record[rule.key];
  for (const { bound, name, axis } of rule.siblings) {
    const sibling = record[/** @type {Rule} */ (rules.byName.get(name)).key];
    const limit = axis < 0 ? sibling : sibling[axis];
    const allowed = { min: value >= limit, above: value > limit, max: value <= limit, below: value < limit };
    if (allowed[bound]) continue;
    const want = `${BOUND_WORDS[bound]} ${rule.written[bound]} (${limit})`;
    throw new RangeError(`${label}.${rule.name} is ${value}, want ${want}`);
  }
}

/**
 * @param {string} label
 * @param {any} record
 * @param {Rule} rule
 * @param {NonNullable<ListRule['indexes']>} indexes
 */
function checkIndexRule(label, record, rule, { fields, into, whenNull }) {
  const length = record[into]?.length ?? whenNull;
  for (const [i, item] of (record[rule.key] ?? []).entries()) {
    for (const name of fields) {
      const index = item[rule.record.byName.get(name).key];
      if (index < length) continue;
      const want = `below ${length}, the number of ${into}`;
      throw new RangeError(`${label}.${rule.name}[${i}].${name} is ${index}, want ${want}`);
    }
  }
}
