// What portable Go cannot say. templates/net/native.go has the same functions for Go.

export { ByteBuffer, bufferOver, checksum, newBuffer, textOf } from '../native/bytes.js';
export { floorToInt } from '../native/numbers.js';
export { numberText } from './results.js';
