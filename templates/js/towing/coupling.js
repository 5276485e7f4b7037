// The joint between a tractor's ball and a trailer's coupler.

/** @import Jolt from 'jolt-physics' */
/** @import { WheeledRig } from '../shared/callbacks.js' */
/** @import { Frame } from '../shared/math.js' */
/** @import { TrailerConfig } from '#spec/trailer' */
/** @import { TrailerLatches } from '#spec/TrailerLatches' */
import { atan2, forwardX, forwardZ, toMap } from '../shared/math.js';
import { trailerShape } from './trailer.js';

/**
 * The ball in the tractor's frame: at coupler height, just behind its box.
 * @param {WheeledRig} tractor @param {number} restHeight @param {TrailerConfig} o @returns {readonly number[]}
 */
export function ballOn(tractor, restHeight, o) {
  if (o.hitchLocalOnTractor) return o.hitchLocalOnTractor;
  const [, , middle, , , halfLength] =
    tractor.shape.kind === 'compound' ? tractor.shape.parts.boxes[0] : [0, 0, 0, 0, 0, 0];
  return [0, o.hitchLocalOnTrailer[1] - (o.tractorRide ?? restHeight), middle - halfLength - o.ballBehind];
}

/** How far the trailer's heading is turned from the tractor's, about +Y. @param {Frame} tractor @param {Frame} trailer */
export function foldAngle(tractor, trailer) {
  const ax = forwardX(tractor);
  const az = forwardZ(tractor);
  const bx = forwardX(trailer);
  const bz = forwardZ(trailer);
  return atan2(az * bx - ax * bz, ax * bx + az * bz);
}

/** A point of a rig, from its centre of mass. @param {WheeledRig} rig @param {readonly number[]} point */
function fromCenterOfMass({ record, core }, point) {
  const com = record.body.GetShape().GetCenterOfMass();
  return core.wasm.rvec3(point[0] - com.GetX(), point[1] - com.GetY(), point[2] - com.GetZ());
}

export class Hitching {
  /** From the coupler to the ball on the map, as of the last `measureGap`. */
  #gap = { x: 0, y: 0, z: 0 };
  #coupler = { x: 0, y: 0, z: 0 };
  #restHeight;
  #options;
  #latches;
  #ball;
  #ballShape;

  /**
   * @param {WheeledRig} tractor @param {WheeledRig} trailer @param {number} restHeight
   * @param {TrailerConfig} options @param {TrailerLatches} latches
   */
  constructor(tractor, trailer, restHeight, options, latches) {
    this.tractor = tractor;
    this.trailer = trailer;
    this.#restHeight = restHeight;
    this.#options = options;
    this.#latches = latches;
    this.#ball = ballOn(tractor, restHeight, options);
    this.#ballShape = tractor.shape;
  }

  #ballNow() {
    if (this.#ballShape !== this.tractor.shape) {
      this.#ballShape = this.tractor.shape;
      this.#ball = ballOn(this.tractor, this.#restHeight, this.#options);
    }
    return this.#ball;
  }

  /** Reads both bodies into their `drawing.now`, and returns the distance from coupler to ball. */
  measureGap() {
    const { tractor, trailer } = this;
    const gap = toMap(tractor.read(tractor.drawing.now), this.#ballNow(), this.#gap);
    const coupler = toMap(trailer.read(trailer.drawing.now), this.#options.hitchLocalOnTrailer, this.#coupler);
    gap.x -= coupler.x;
    gap.y -= coupler.y;
    gap.z -= coupler.z;
    return Math.sqrt(gap.x * gap.x + gap.y * gap.y + gap.z * gap.z);
  }

  /** The tractor's speed over the ground. */
  tractorSpeed() {
    const { vx, vz } = this.tractor.read(this.tractor.drawing.now);
    return Math.sqrt(vx * vx + vz * vz);
  }

  canAttach() {
    const { tractor, trailer } = this;
    const o = this.#options;
    if (tractor.disposed || tractor.partner || trailer.partner) return false;
    if (this.tractorSpeed() >= o.attachMaxSpeed || this.measureGap() > o.reach) return false;
    return Math.abs(foldAngle(tractor.drawing.now, trailer.drawing.now)) < o.constraint.yaw * o.attachYawFrac;
  }

  /** Slides the trailer onto the ball, or the solver would snatch it there. */
  attach() {
    this.measureGap();
    const { x, y, z } = this.trailer.drawing.now;
    this.trailer.moveTo([x + this.#gap.x, y + this.#gap.y, z + this.#gap.z]);
    this.link();
    Object.assign(this.#latches, { calmSteps: 0, brake: 0, pendingSteps: 0, tractorSpeed: this.tractorSpeed() });
    this.trailer.wake();
  }

  detach() {
    Object.assign(this.#latches, { calmSteps: 0, pendingSteps: 0 });
    if (!this.trailer.partner) return;
    this.trailer.wake();
    this.unlink();
  }

  /** Lets go if either end was teleported, and returns whether it did. */
  letGoIfTorn() {
    const isTorn = this.measureGap() > this.#options.teleportGap;
    if (isTorn) this.detach();
    return isTorn;
  }

  /** Follows a ball that has moved. */
  rehitch() {
    this.unlink();
    this.attach();
  }

  isSettled() {
    return this.#latches.calmSteps >= this.#options.sleepAfterSteps;
  }

  link() {
    const { tractor, trailer } = this;
    const { core } = trailer;
    trailer.reshape(trailerShape(this.#options, false));
    const settings = this.#jointSettings();
    // In the bodies' own frames the joint is the same however they met, so a snapshot can make it again.
    settings.mSpace = core.Jolt.EConstraintSpace_LocalToBodyCOM;
    core.addConstraint(trailer, true, settings.Create(tractor.record.body, trailer.record.body));
    core.Jolt.destroy(settings);
    trailer.partner = tractor;
    tractor.partner = trailer;
  }

  unlink() {
    const { tractor, trailer } = this;
    trailer.core.removeConstraint(trailer, true);
    trailer.reshape(trailer.plan.shape);
    trailer.partner = null;
    tractor.partner = null;
  }

  /** @returns {Jolt.PointConstraintSettings | Jolt.SwingTwistConstraintSettings} */
  #jointSettings() {
    const { Jolt, wasm } = this.trailer.core;
    const { constraint, hitchLocalOnTrailer } = this.#options;
    if (constraint.type === 'point') {
      const point = new Jolt.PointConstraintSettings();
      point.mPoint1 = fromCenterOfMass(this.tractor, this.#ballNow());
      point.mPoint2 = fromCenterOfMass(this.trailer, hitchLocalOnTrailer);
      return point;
    }
    const joint = new Jolt.SwingTwistConstraintSettings();
    joint.mPosition1 = fromCenterOfMass(this.tractor, this.#ballNow());
    joint.mPosition2 = fromCenterOfMass(this.trailer, hitchLocalOnTrailer);
    // Each body's own up and forward, so that zero is straight behind.
    joint.mTwistAxis1 = wasm.vec3(0, 1, 0);
    joint.mTwistAxis2 = wasm.vec3(0, 1, 0);
    joint.mPlaneAxis1 = wasm.vec3(0, 0, 1);
    joint.mPlaneAxis2 = wasm.vec3(0, 0, 1);
    joint.mTwistMinAngle = -constraint.yaw;
    joint.mTwistMaxAngle = constraint.yaw;
    joint.mNormalHalfConeAngle = constraint.tilt;
    joint.mPlaneHalfConeAngle = constraint.tilt;
    return joint;
  }
}
