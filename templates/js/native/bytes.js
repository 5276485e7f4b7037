const NOT_ASCII = /[^ -~]/;
const UTF8_ENCODER = /* @__PURE__ */ new TextEncoder();
const UTF8_DECODER = /* @__PURE__ */ new TextDecoder('utf-8', { fatal: true, ignoreBOM: true });

/** Little-endian numbers and text. It grows as it is written to. */
export class ByteBuffer {
  #length = 0;
  #view;

  /** @param {Uint8Array} bytes */
  constructor(bytes) {
    this.bytes = bytes;
    this.#view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  }

  size() {
    return this.#length;
  }

  reset() {
    this.#length = 0;
  }

  /** The bytes from a place to the end. They are not a copy. @param {number} at */
  from(at) {
    return this.bytes.subarray(at, this.#length);
  }

  /** Makes room and returns where it starts. It may replace `bytes`. @param {number} size */
  grow(size) {
    const at = this.#length;
    this.#length += size;
    if (this.#length > this.bytes.length) {
      const larger = new Uint8Array(2 * this.#length);
      larger.set(this.bytes);
      this.bytes = larger;
      this.#view = new DataView(larger.buffer);
    }
    return at;
  }

  /** @param {number} value */
  addU8(value) {
    const at = this.grow(1);
    this.#view.setUint8(at, value);
  }

  /** @param {number} value */
  addU16(value) {
    const at = this.grow(2);
    this.#view.setUint16(at, value, true);
  }

  /** @param {number} value */
  addI32(value) {
    this.setI32(this.grow(4), value);
  }

  /** @param {number} value */
  addF32(value) {
    const at = this.grow(4);
    this.#view.setFloat32(at, value, true);
  }

  /** @param {number} value */
  addF64(value) {
    const at = this.grow(8);
    this.#view.setFloat64(at, value, true);
  }

  /** @param {Uint8Array} data */
  addBytes(data) {
    const at = this.grow(data.length);
    this.bytes.set(data, at);
  }

  /** @param {string} text */
  addText(text) {
    // Nearly all text is short and ASCII, for which a loop beats the encoder.
    if (NOT_ASCII.test(text)) return this.addBytes(UTF8_ENCODER.encode(text));
    const at = this.grow(text.length);
    for (let i = 0; i < text.length; i++) this.bytes[at + i] = text.charCodeAt(i);
  }

  /** @param {number} at @param {number} value */
  setI32(at, value) {
    this.#view.setInt32(at, value, true);
  }

  /** @param {number} at */
  u8(at) {
    return this.#view.getUint8(at);
  }

  /** @param {number} at */
  u16(at) {
    return this.#view.getUint16(at, true);
  }

  /** @param {number} at */
  i32(at) {
    return this.#view.getInt32(at, true);
  }

  /** @param {number} at */
  f64(at) {
    return this.#view.getFloat64(at, true);
  }
}

export function newBuffer() {
  return new ByteBuffer(new Uint8Array(256));
}

/** For reading data, which it does not copy. @param {Uint8Array} data */
export function bufferOver(data) {
  return new ByteBuffer(data);
}

/** Gives '' for bytes that are not UTF-8. @param {Uint8Array} data */
export function textOf(data) {
  let text = '';
  for (let i = 0; i < data.length && i < 32 && data[i] < 128; i++) text += String.fromCharCode(data[i]);
  if (text.length === data.length) return text;
  try {
    // A decoder refuses shared memory, so it gets a copy.
    return UTF8_DECODER.decode(new Uint8Array(data));
  } catch {
    return '';
  }
}

/** @param {Uint8Array} data */
export function bytesKey(data) {
  return data.join();
}

/** The top half of a name's FNV-1a hash, made odd so that it is never 0. @param {string} name */
export function fieldTag(name) {
  let hash = 2166136261 | 0;
  for (let i = 0; i < name.length; i++) hash = Math.imul(hash ^ name.charCodeAt(i), 16777619);
  return (hash >>> 16) | 1;
}

/** Four tables of 256, so that the checksum takes four bytes at a time. */
const CRC_TABLES = /* @__PURE__ */ Int32Array.from({ length: 1024 }, (_, index) => {
  let crc = index & 0xff;
  for (let bits = 8 * (1 + (index >> 8)); bits > 0; bits--) crc = crc & 1 ? 0xedb88320 ^ (crc >>> 1) : crc >>> 1;
  return crc;
});

/** The CRC-32 that zip has, as a signed number. @param {Uint8Array} data */
export function checksum(data) {
  let crc = -1;
  let i = 0;
  for (; i + 4 <= data.length; i += 4) {
    crc ^= data[i] | (data[i + 1] << 8) | (data[i + 2] << 16) | (data[i + 3] << 24);
    crc =
      CRC_TABLES[768 + (crc & 0xff)] ^
      CRC_TABLES[512 + ((crc >>> 8) & 0xff)] ^
      CRC_TABLES[256 + ((crc >>> 16) & 0xff)] ^
      CRC_TABLES[crc >>> 24];
  }
  for (; i < data.length; i++) crc = CRC_TABLES[(crc ^ data[i]) & 0xff] ^ (crc >>> 8);
  return ~crc;
}

/** @param {string} text */
export function bytesOf(text) {
  return new TextEncoder().encode(text);
}
