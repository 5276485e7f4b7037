// Poses for drawing. Nothing here feeds the simulation, so it may use Three's maths.

/** @import { Object3D } from 'three' */
/** @import { Rig } from './rig.js' */
import { Quaternion, Vector3 } from 'three';
import { clamp, yawOf } from '../shared/math.js';

/** @typedef {{position: Vector3, quaternion: Quaternion, yaw: number}} Pose */

export class RigDrawing {
  /** The blended pose. */
  position = new Vector3();
  quaternion = new Quaternion();
  /** How far the blend is through the last step. */
  alpha = 1;
  /** The body as it is now. */
  now = { x: 0, y: 0, z: 0, qx: 0, qy: 0, qz: 0, qw: 1, vx: 0, vy: 0, vz: 0 };
  #hubSum = new Vector3();
  #rig;

  /** @param {Rig} rig */
  constructor(rig) {
    this.#rig = rig;
  }

  /** The stepped pose, in new objects: games keep one to measure from. @returns {Pose} */
  pose() {
    const now = this.#rig.read(this.now);
    const quaternion = new Quaternion(now.qx, now.qy, now.qz, now.qw);
    return { position: new Vector3(now.x, now.y, now.z), quaternion, yaw: yawOf(now) };
  }

  /**
   * Blends the last step's start and end, and poses the object there.
   * @param {Object3D | null | undefined} object @param {number} alpha
   */
  blend(object, alpha) {
    const rig = this.#rig;
    const isUsable = typeof alpha === 'number' && !Number.isNaN(alpha);
    if (!isUsable) rig.core.warnOnce('alpha', `applyPoseTo was given an alpha of ${alpha}, and uses 1`);
    const t = isUsable && rig.isAwake() ? clamp(alpha, 0, 1) : 1;
    const from = rig.sensed;
    const to = rig.read(this.now);
    this.alpha = t;
    this.position.set(from.x + (to.x - from.x) * t, from.y + (to.y - from.y) * t, from.z + (to.z - from.z) * t);
    // A step turns so little that a normalised line is as good as a slerp.
    const s = from.qx * to.qx + from.qy * to.qy + from.qz * to.qz + from.qw * to.qw < 0 ? t - 1 : 1 - t;
    this.quaternion
      .set(from.qx * s + to.qx * t, from.qy * s + to.qy * t, from.qz * s + to.qz * t, from.qw * s + to.qw * t)
      .normalize();
    object?.position.copy(this.position);
    object?.quaternion.copy(this.quaternion);
  }

  /**
   * Poses a wheel in the body's frame, as of the last `blend`.
   * @param {number} index @param {number} steer Radians to the right, which is -X. @param {Object3D} object
   */
  poseWheel(index, steer, object) {
    const wheel = this.#rig.wheels[index];
    const { mount } = wheel.plan;
    const last = wheel.read();
    const suspension = last.suspension + (wheel.jolt.GetSuspensionLength() - last.suspension) * this.alpha;
    const halfSpin = (last.previousSpin + (last.spin - last.previousSpin) * this.alpha) / 2;
    const halfYaw = wheel.plan.steer ? -steer / 2 : 0;
    const sinYaw = Math.sin(halfYaw);
    const cosYaw = Math.cos(halfYaw);
    const sinSpin = Math.sin(halfSpin);
    const cosSpin = Math.cos(halfSpin);
    object.position.set(mount[0], mount[1] - suspension, mount[2]);
    object.quaternion.set(cosYaw * sinSpin, sinYaw * cosSpin, -sinYaw * sinSpin, cosYaw * cosSpin);
  }

  /** Poses one pivot for all the wheels, at the mean of their hubs. @param {Object3D} object */
  poseAxle(object) {
    const count = this.#rig.wheels.length;
    this.#hubSum.set(0, 0, 0);
    for (let i = 0; i < count; i++) {
      this.poseWheel(i, 0, object);
      this.#hubSum.add(object.position);
    }
    object.position.copy(this.#hubSum.divideScalar(count));
  }
}
