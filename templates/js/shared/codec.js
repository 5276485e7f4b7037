// The little-endian bytes that both kits store records as.

import { copyField } from './options.js';
import { checkListLength, checkRecord } from './rules.js';
/** @import { Rule, Rules } from './rules.js' */

const utf8Encoder = new TextEncoder();
const utf8Decoder = new TextDecoder('utf-8', { fatal: true, ignoreBOM: true });

/** A buffer that grows as it is written to, and can be reused. */
export class ByteWriter {
  constructor() {
    this.bytes = new Uint8Array(1024);
    this.data = new DataView(this.bytes.buffer);
    /** How many bytes have been written. */
    this.length = 0;
  }

  reset() {
    this.length = 0;
  }

  /** The bytes so far. They are not a copy, so the next write may change them. */
  view() {
    return this.bytes.subarray(0, this.length);
  }

  /**
   * Makes room and returns where it starts. It may replace `bytes` and `data`.
   * @param {number} size
   */
  reserve(size) {
    const at = this.length;
    if (at + size > this.bytes.length) {
      const larger = new Uint8Array(Math.max(at + size, 2 * this.bytes.length));
      larger.set(this.bytes);
      this.bytes = larger;
      this.data = new DataView(larger.buffer);
    }
    this.length += size;
    return at;
  }

  /** @param {number} value */
  u8(value) {
    const at = this.reserve(1);
    this.bytes[at] = value;
  }

  /** @param {number} value */
  u32(value) {
    const at = this.reserve(4);
    this.data.setUint32(at, value, true);
  }

  /** @param {number} value */
  f64(value) {
    const at = this.reserve(8);
    this.data.setFloat64(at, value, true);
  }

  /** @param {boolean} value */
  bool(value) {
    this.u8(value ? 1 : 0);
  }

  /** @param {string} value */
  text(value) {
    const encoded = utf8Encoder.encode(value);
    this.u32(encoded.length);
    this.raw(encoded);
  }

  /** @param {Uint8Array} bytes */
  raw(bytes) {
    const at = this.reserve(bytes.length);
    this.bytes.set(bytes, at);
  }

  /**
   * @template T
   * @param {Rules<T>} rules
   * @param {Readonly<T>} record
   */
  record(rules, record) {
    for (const rule of rules.fields) {
      if (rule.stored) writeField(this, rule, /** @type {any} */ (record)[rule.key]);
    }
  }
}

/**
 * @param {ByteWriter} writer
 * @param {Rule} rule
 * @param {any} value
 */
function writeField(writer, rule, value) {
  if (rule.nullable) {
    writer.bool(value !== null);
    if (value === null) return;
  }
  switch (rule.type) {
    case 'number':
      writer.f64(value);
      break;
    case 'int':
      writer.u32(value);
      break;
    case 'bool':
      writer.bool(value);
      break;
    case 'vec3':
    case 'quat':
      for (const component of value) writer.f64(component);
      break;
    case 'record':
      if (rule.list) writer.u32(value.length);
      for (const item of rule.list ? value : [value]) writer.record(rule.record, item);
      break;
    case 'surfaces': {
      const names = Object.keys(value).sort(compareUtf8);
      writer.u32(names.length);
      for (const name of names) {
        writer.text(name);
        writer.record(rule.record, value[name]);
      }
      break;
    }
    default:
      writer.text(value);
  }
}

/**
 * Orders names as Go does. JS compares UTF-16 units, which differs beyond U+FFFF.
 * @param {string} a
 * @param {string} b
 */
function compareUtf8(a, b) {
  let i = 0;
  while (i < a.length && a[i] === b[i]) i++;
  return (a.codePointAt(i) ?? -1) - (b.codePointAt(i) ?? -1);
}

/** Reads what a ByteWriter wrote. Bytes that run out, or that break a rule, throw. */
export class ByteReader {
  /** @param {Uint8Array} bytes */
  constructor(bytes) {
    this.bytes = bytes;
    this.data = new DataView(bytes.buffer, bytes.byteOffset, bytes.byteLength);
    this.offset = 0;
  }

  get remaining() {
    return this.bytes.length - this.offset;
  }

  /**
   * Passes over some bytes and returns where they start.
   * @param {number} size
   */
  take(size) {
    const at = this.offset;
    if (!(size >= 0 && size <= this.remaining)) {
      throw new Error(`the data ends early: ${size} bytes wanted at ${at}, ${this.remaining} left`);
    }
    this.offset += size;
    return at;
  }

  u8() {
    return this.bytes[this.take(1)];
  }

  u32() {
    return this.data.getUint32(this.take(4), true);
  }

  f64() {
    return this.data.getFloat64(this.take(8), true);
  }

  bool() {
    const byte = this.u8();
    if (byte > 1) throw new Error(`the data has ${byte} at ${this.offset - 1}, want 0 or 1`);
    return byte === 1;
  }

  text() {
    const bytes = this.raw(this.u32());
    try {
      return utf8Decoder.decode(bytes.slice()); // A decoder refuses shared memory.
    } catch (cause) {
      throw new Error(`the data has text that is not UTF-8 at ${this.offset - bytes.length}`, { cause });
    }
  }

  /**
   * The next bytes, not copied.
   * @param {number} size
   */
  raw(size) {
    const at = this.take(size);
    return this.bytes.subarray(at, at + size);
  }

  /**
   * Reads how many items follow, and refuses more than there are bytes for.
   * @param {number} minBytesEach
   */
  count(minBytesEach) {
    const count = this.u32();
    if (count * Math.max(minBytesEach, 1) > this.remaining) {
      throw new Error(`the data ends early: ${count} items wanted at ${this.offset}, ${this.remaining} bytes left`);
    }
    return count;
  }

  /**
   * Reads a record and applies its rules. Fields that are not stored get their defaults.
   * @template T
   * @param {Rules<T>} rules
   * @returns {T}
   */
  record(rules) {
    const record = readUnchecked(this, rules);
    checkRecord(rules.name, record, rules);
    return record;
  }
}

/**
 * @param {ByteReader} reader
 * @param {Rules<any>} rules
 */
function readUnchecked(reader, rules) {
  const record = rules.tuple ? [] : { ...rules.blank };
  for (const rule of rules.fields) {
    if (rule.stored) record[rule.key] = readField(reader, rule);
    else if (rule.value !== undefined) record[rule.key] = copyField(rules.name, undefined, rule, rule.value);
  }
  return record;
}

/**
 * @param {ByteReader} reader
 * @param {Rule} rule
 * @returns {unknown}
 */
function readField(reader, rule) {
  if (rule.nullable && !reader.bool()) return null;
  switch (rule.type) {
    case 'number':
      return reader.f64();
    case 'int':
      return reader.u32() | 0;
    case 'bool':
      return reader.bool();
    case 'vec3':
      return [reader.f64(), reader.f64(), reader.f64()];
    case 'quat':
      return [reader.f64(), reader.f64(), reader.f64(), reader.f64()];
    case 'record': {
      if (!rule.list) return readUnchecked(reader, rule.record);
      const length = reader.count(1);
      checkListLength(rule.name, length, rule.list);
      return Array.from({ length }, () => readUnchecked(reader, rule.record));
    }
    case 'surfaces':
      return readSurfaces(reader, rule.record);
    default:
      return reader.text();
  }
}

/**
 * @param {ByteReader} reader
 * @param {Rules<unknown>} rules
 */
function readSurfaces(reader, rules) {
  const surfaces = Object.create(null);
  let previous = '';
  for (let left = reader.count(1); left > 0; left--) {
    const name = reader.text();
    if (compareUtf8(previous, name) >= 0) throw new Error('the data has surfaces out of order');
    surfaces[name] = readUnchecked(reader, rules);
    previous = name;
  }
  return surfaces;
}

/** Four tables of 256, so that the checksum takes four bytes at a time. */
const CRC_TABLES = Int32Array.from({ length: 4 * 256 }, (_, index) => {
  let crc = index & 0xff;
  for (let bits = 8 * (1 + (index >> 8)); bits > 0; bits--) crc = crc & 1 ? 0xedb88320 ^ (crc >>> 1) : crc >>> 1;
  return crc;
});

/**
 * The IEEE checksum, as zip and Go's hash/crc32 give it.
 * @param {Uint8Array} bytes
 */
export function crc32(bytes) {
  let crc = -1;
  let i = 0;
  for (; i + 4 <= bytes.length; i += 4) {
    crc ^= bytes[i] | (bytes[i + 1] << 8) | (bytes[i + 2] << 16) | (bytes[i + 3] << 24);
    crc =
      CRC_TABLES[768 + (crc & 0xff)] ^
      CRC_TABLES[512 + ((crc >>> 8) & 0xff)] ^
      CRC_TABLES[256 + ((crc >>> 16) & 0xff)] ^
      CRC_TABLES[crc >>> 24];
  }
  for (; i < bytes.length; i++) crc = CRC_TABLES[(crc ^ bytes[i]) & 0xff] ^ (crc >>> 8);
  return ~crc >>> 0;
}
