// What portable Go cannot say, and the simulation needs. templates/sim/native.go has the same functions for Go.

export { ByteBuffer, bufferOver, bytesKey, bytesOf, checksum, fieldTag, newBuffer, textOf } from './bytes.js';
export { floorToInt, isNumber, someInteger, someNumber } from './numbers.js';
export {
  askSurface,
  askWater,
  failure,
  isUnicode,
  numberText,
  quote,
  spell,
  surfaceNames,
  valueError,
  wantKnownSurface,
} from './text.js';
