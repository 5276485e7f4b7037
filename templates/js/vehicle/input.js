// Reads the driver's input. A bad value counts as absent, since a throw would end the render loop.

/** @import { WorldCore } from '../shared/callbacks.js' */
/** @import { Input } from '#spec/Input' */
import { clamp } from '../shared/math.js';

/** @param {WorldCore} core @param {string} name @param {unknown} value */
function axis(core, name, value) {
  if (typeof value === 'number' && !Number.isNaN(value)) return value;
  // A key's state is a fair pedal.
  if (value == null || typeof value === 'boolean') return value ? 1 : 0;
  core.warnOnce(name, `input.${name} is ${String(value)}, and counts as 0`);
  return 0;
}

/** @param {WorldCore} core @param {Input} given @param {Required<Input>} out */
export function readInput(core, given, out) {
  out.throttle = clamp(axis(core, 'throttle', given.throttle), 0, 1);
  out.brake = clamp(axis(core, 'brake', given.brake), 0, 1);
  out.steer = clamp(axis(core, 'steer', given.steer), -1, 1);
  out.handbrake = !!given.handbrake;
  out.reverse = !!given.reverse;
}
