// One trailer's step: the teleport guard, missing ground, brakes and sleep.

/** @import { Hitching } from './coupling.js' */
/** @import { TrailerConfig } from '#spec/trailer' */
/** @import { TrailerLatches } from '#spec/TrailerLatches' */
import { REFERENCE_RATE } from '#spec/constants';
import { clamp, easedShare } from '../shared/math.js';

/**
 * The trailer's surroundings. Callbacks get map coordinates.
 * @typedef {object} TrailerEnv
 * @property {((x: number, z: number) => boolean) | null} [groundSolidAt] Where it is false, the trailer hangs asleep.
 * @property {((x: number, z: number) => string | null | undefined) | null} [surfaceAt] As for the tractor, whose surfaces it uses.
 * @property {number} [wetness] From 0, dry, to 1.
 */

/**
 * The overrun brake: on in step with the tractor's deceleration.
 * @param {TrailerConfig} o @param {TrailerLatches} latches @param {number} speed The tractor's. @param {number} dt
 */
function overrunBrake(o, latches, speed, dt) {
  const target = clamp(((latches.tractorSpeed - speed) / dt - o.overrunStart) / o.overrunRange, 0, 1);
  latches.tractorSpeed = speed;
  latches.brake = clamp(latches.brake + (target - latches.brake) * easedShare(o.brakeEase, dt * REFERENCE_RATE), 0, 1);
  return latches.brake;
}

/**
 * Keeps the trailer asleep over missing ground, and returns whether the ground is there.
 * @param {Hitching} hitching @param {TrailerLatches} latches @param {TrailerEnv} env
 */
function waitForGround({ trailer, tractor }, latches, env) {
  if (typeof env.groundSolidAt === 'function' && !env.groundSolidAt(trailer.sensed.x, trailer.sensed.z)) {
    if (trailer.isAwake() || trailer.partner?.isAwake()) trailer.sleep();
    latches.held = true;
    return false;
  }
  // A held tractor wakes the pair when its own ground comes.
  if (latches.held && !(trailer.partner && tractor.isHeld())) trailer.wake();
  latches.held = false;
  return true;
}

/** @param {Hitching} hitching @param {TrailerConfig} o @param {TrailerLatches} latches @param {number} dt @param {TrailerEnv} env */
export function follow(hitching, o, latches, dt, env) {
  const { trailer } = hitching;
  // Letting go comes first, or the solver would fling the trailer after a teleported tractor.
  if (trailer.partner && (trailer.isAwake() || trailer.partner.isAwake())) {
    if (!hitching.letGoIfTorn() && trailer.isAwake() !== hitching.tractor.isAwake()) trailer.wake();
  }
  const wasAwake = trailer.senseIfAwake();
  if (!waitForGround(hitching, latches, env)) return;
  if (latches.pendingSteps > 0) {
    latches.pendingSteps--;
    if (hitching.canAttach()) hitching.attach();
  }
  if (!wasAwake && !trailer.senseIfAwake()) {
    latches.calmSteps = 0;
    return;
  }

  trailer.updateGrip(env, false);
  const towedBrake = trailer.partner && o.overrun ? overrunBrake(o, latches, hitching.tractorSpeed(), dt) : 0;
  trailer.controller.SetDriverInput(0, 0, trailer.partner ? towedBrake : 1, 0);
  trailer.finishUpdate(dt);

  const { vx, vy, vz } = trailer.sensed;
  const isSlow = vx * vx + vz * vz < o.parkPinSpeed * o.parkPinSpeed;
  const isResting = isSlow && trailer.isStanding() && !trailer.senseDeck(o.sleepSpeed);
  const isPinned = isResting && !trailer.partner;
  const isLeftToJolt = trailer.leaveSleepToJolt(latches, isResting, dt, o.restlessTime);
  if (isPinned) trailer.setVelocity(0, vy, 0);
  // Hitched, the tractor puts both to sleep once this count is full.
  if (!(isPinned || trailer.partner) || !trailer.isCalm(o.sleepSpeed, o.sleepSpin)) latches.calmSteps = 0;
  else if (isPinned && !isLeftToJolt && latches.calmSteps > o.sleepAfterSteps) trailer.sleep();
  else if (latches.calmSteps <= o.sleepAfterSteps) latches.calmSteps++;
}
