// In Go, a record's visit method has a statement for each field. Here it has a table, which is far smaller.

/** @import { SpecRecord, Visitor } from '#sim' */

/** Shows one value to a visitor, and returns its new value. @typedef {(f: Visitor, name: string, value: any) => any} FieldKind */

/** @type {Map<unknown, [string, FieldKind][][]>} */
const FIELD_TABLES = /* @__PURE__ */ new Map();

/**
 * @param {Visitor} f @param {any} record
 * @param {() => object[]} table The kinds of the fields that every visitor sees, then those of each FieldGroup.
 */
export function visitFields(f, record, table) {
  let groups = FIELD_TABLES.get(record.constructor);
  if (!groups) {
    groups = table().map(Object.entries);
    FIELD_TABLES.set(record.constructor, groups);
  }
  const isReading = f.isReading();
  for (let i = 0; i < groups.length && (i === 0 || f.covers(i - 1)); i++) {
    for (let at = 0; at < groups[i].length; at++) {
      const row = groups[i][at];
      const value = row[1](f, row[0], record[row[0]]);
      if (isReading) record[row[0]] = value;
    }
  }
}

/** @param {number} low @param {number} high @returns {FieldKind} */
export function numberField(low, high, unit = '') {
  return (f, name, value) => f.number(name, value, low, high, unit);
}

/** @param {number} low @param {number} high @returns {FieldKind} */
export function integerField(low, high, unit = '') {
  return (f, name, value) => f.integer(name, value, low, high, unit);
}

/** @param {number} low @param {number} high @returns {FieldKind} */
export function vec3Field(low, high, unit = '') {
  return (f, name, value) => f.vec3(name, value, low, high, unit) ?? value;
}

/** @type {FieldKind} */
export const booleanField = (f, name, value) => f.boolean(name, value);

/** @type {FieldKind} */
export const textField = (f, name, value) => f.text(name, value);

/** @type {FieldKind} */
export const bytesField = (f, name, value) => f.bytes(name, value);

/** @type {FieldKind} */
export const surfacesField = (f, name, value) => f.surfaces(name, value);

/** @type {FieldKind} */
export const quatField = (f, name, value) => f.quat(name, value) ?? value;

/** @type {FieldKind} */
export const recordField = (f, name, value) => f.record(name, value) ?? value;

/** @param {number} least @param {number} most @param {() => SpecRecord} newItem @returns {FieldKind} */
export function listField(least, most, newItem) {
  return (f, name, value) => {
    const count = f.list(name, value.length, least, most);
    if (count < 0) return value;
    const items = f.isReading() ? [] : value;
    for (let i = 0; i < count; i++) {
      items[i] ??= newItem();
      f.item(name, i, items[i]);
    }
    return items;
  };
}

/** @param {number} least @param {number} most @param {number} low @param {number} high @returns {FieldKind} */
export function numbersField(least, most, low, high, unit = '') {
  return (f, name, value) => {
    const count = f.list(name, value.length, least, most);
    return count < 0
      ? value
      : Array.from({ length: count }, (_, i) => f.numberItem(name, i, value[i], low, high, unit));
  };
}

/** @param {FieldKind} kind @param {() => unknown} blank Gives a value to fill in. @returns {FieldKind} */
export function nullableField(kind, blank = () => 0) {
  return (f, name, value) => (f.present(name, value !== null) ? kind(f, name, value ?? blank()) : null);
}

/** A text or a list, where empty stands for null. @param {FieldKind} kind @returns {FieldKind} */
export function emptiableField(kind) {
  return (f, name, value) => (f.present(name, value.length > 0) ? kind(f, name, value) : value.slice(0, 0));
}

/** A field that the spec spells in another way. @param {string} name @param {FieldKind} kind @returns {FieldKind} */
export function namedField(name, kind) {
  return (f, _, value) => kind(f, name, value);
}
