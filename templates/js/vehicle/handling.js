// The handling layer's decisions. They touch no Jolt object: each reads the tuning, the latches
// and the step's scratch, and writes the last two.

/** @import { Input } from '#spec/Input' */
/** @import { VehicleConfig } from '#spec/vehicle' */
/** @import { VehicleLatches } from '#spec/VehicleLatches' */
import { REFERENCE_RATE } from '#spec/constants';
import { clamp, easedShare } from '../shared/math.js';

/** What one update works with. */
export class Scratch {
  dt = 0;
  /** @type {Required<Input>} */
  input = { throttle: 0, brake: 0, steer: 0, handbrake: false, reverse: false };
  /** Whether it stands on something that moves, where a pin would drag it off. */
  isCarried = false;
  /** Over what it stands on, in m/s. */
  speed = 0;
  verticalSpeed = 0;
  /** Whether a pedal asks the car to move. */
  driving = false;
  /** For Jolt: the engine from -1 to 1, and the brakes from 0 to 1. */
  forward = 0;
  brake = 0;
  /** Metres of water over the float line. At 0 or less it lifts nothing. */
  depth = 0;
  /** From 0, dry tyres, to 1, water up to the float line. */
  wading = 0;
  /** The handbrake wheels' grip, from 0 to 1. */
  handbrakeGrip = 0;
  /** Accelerations to add, upward and against the travel. */
  lift = 0;
  slowing = 0;
}

/** Narrows the lock with speed, and eases toward it. @param {VehicleConfig} o @param {VehicleLatches} latches @param {Scratch} s */
export function steer(o, latches, s) {
  const share = s.speed / (o.steerTaperSpeed * o.topSpeed);
  const t = clamp((share - o.steerTaperStart) / (o.steerTaperEnd - o.steerTaperStart), 0, 1);
  const taper = 1 - (1 - o.highSpeedSteer) * (t * t * (3 - 2 * t));
  const gap = s.input.steer * taper - latches.steer;
  latches.steer = clamp(latches.steer + gap * easedShare(o.steerSmoothing, s.dt * REFERENCE_RATE), -1, 1);
}

/** Turns the two pedals into engine and brakes. @param {VehicleConfig} o @param {VehicleLatches} latches @param {Scratch} s */
export function pedals(o, latches, s) {
  const { throttle, brake, reverse } = s.input;
  // Reverse needs a fresh press, so that braking to a stop stays stopped.
  if (brake === 0) latches.reverseArmed = true;
  else if (latches.fwdSpeed > o.reverseRearmSpeed || throttle > 0 || reverse) latches.reverseArmed = false;
  const backsUp = brake > 0 && o.brakeToReverse && latches.reverseArmed;

  s.brake = backsUp ? 0 : brake;
  s.forward = backsUp ? -brake : brake > 0 ? 0 : reverse ? -throttle : throttle;
  s.driving = s.forward !== 0;
  latches.braking = s.brake > 0 && s.speed > o.brakingSpeed;
  latches.reversing = s.forward < 0 || latches.fwdSpeed < -o.reversingSpeed;

  // With one threshold the brake would flutter on a slope.
  if (s.driving || s.speed > o.holdBrakeOff) latches.holding = false;
  else if (s.speed < o.holdBrakeOn) latches.holding = true;
  if (latches.holding) s.brake = 1;
}

/** Holds the speed that a crawl or the reverse cap asks for. @param {VehicleConfig} o @param {VehicleLatches} latches @param {Scratch} s */
export function govern(o, latches, s) {
  if (!s.driving) return;
  const pedal = Math.abs(s.forward);
  const sign = s.forward < 0 ? -1 : 1;
  let target = Number.POSITIVE_INFINITY;
  let most = pedal;
  if (o.crawlSpeed !== null && pedal <= o.crawlThrottle) {
    target = (o.crawlSpeed * pedal) / o.crawlThrottle;
    // A crawl may use the whole engine, or it could not climb.
    most = 1;
  }
  if (o.maxReverseSpeed !== null && sign < 0) target = Math.min(target, o.maxReverseSpeed);
  const error = (target - latches.fwdSpeed * sign) / o.governorBand;
  s.forward = sign * clamp(error, 0, most);
  s.brake = clamp(-error, 0, 1);
}

/**
 * Slows a coasting car through its brakes, so that the tyres limit it.
 * @param {VehicleConfig} o @param {number} wheelCount @param {Scratch} s
 */
export function engineBrake(o, wheelCount, s) {
  if (s.driving || o.engineBraking === 0 || o.maxBrakeTorque === 0) return;
  const share = (o.engineBraking * o.mass * o.wheelRadius) / (wheelCount * o.maxBrakeTorque);
  s.brake = clamp(share, s.brake, 1);
}

/** Water's lift and drag, the handbrake's help and the drag over top speed. @param {VehicleConfig} o @param {Scratch} s */
export function assist(o, s) {
  s.lift = s.depth > 0 ? clamp(o.waterBuoyancy * s.depth - o.waterDamping * s.verticalSpeed, 0, o.waterMaxLift) : 0;
  s.slowing = s.wading * (o.waterDrag + o.waterDragK * s.speed);
  if (s.input.handbrake && s.speed > o.handbrakeMinSpeed) s.slowing += o.handbrakeDecel * s.handbrakeGrip;
  if (s.speed > o.topSpeed) s.slowing += o.topSpeedDrag * (s.speed - o.topSpeed);
}
