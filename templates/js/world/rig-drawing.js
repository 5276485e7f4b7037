// Poses for drawing. Nothing here feeds the simulation, so it may use Three's maths.

/** @import { Object3D } from 'three' */
/** @import { Rig } from './rig.js' */
import { Quaternion, Vector3 } from 'three';
import { clamp, yawOf } from '../shared/math.js';

/** @typedef {{position: Vector3, quaternion: Quaternion, yaw: number}} Pose */

/** V8 allocates each fractional number that it passes to a function it has not inlined, so Three gets them in this. */
const NUMBERS = new Float64Array(4);

export class RigDrawing {
  /** The blended pose. */
  position = new Vector3();
  quaternion = new Quaternion();
  /** How far the blend is through the last step. */
  alpha = 1;
  /** The blended steering, in radians to the right, which is -X. */
  steer = 0;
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
    this.position.x = from.x + (to.x - from.x) * t;
    this.position.y = from.y + (to.y - from.y) * t;
    this.position.z = from.z + (to.z - from.z) * t;
    // A step turns so little that a normalised line is as good as a slerp.
    const s = from.qx * to.qx + from.qy * to.qy + from.qz * to.qz + from.qw * to.qw < 0 ? t - 1 : 1 - t;
    NUMBERS[0] = from.qx * s + to.qx * t;
    NUMBERS[1] = from.qy * s + to.qy * t;
    NUMBERS[2] = from.qz * s + to.qz * t;
    NUMBERS[3] = from.qw * s + to.qw * t;
    this.quaternion.fromArray(NUMBERS).normalize();
    object?.position.copy(this.position);
    object?.quaternion.copy(this.quaternion);
  }

  /**
   * Poses a wheel in the body's frame, as of the last `blend`.
   * @param {number} index @param {Object3D} object
   */
  poseWheel(index, object) {
    const wheel = this.#rig.wheels[index];
    const { mount } = wheel.plan;
    const last = wheel.read();
    const suspension = last.suspension + (wheel.jolt.GetSuspensionLength() - last.suspension) * this.alpha;
    const halfSpin = (last.previousSpin + (last.spin - last.previousSpin) * this.alpha) / 2;
    const halfYaw = wheel.plan.steer ? -this.steer / 2 : 0;
    const sinYaw = Math.sin(halfYaw);
    const cosYaw = Math.cos(halfYaw);
    const sinSpin = Math.sin(halfSpin);
    const cosSpin = Math.cos(halfSpin);
    object.position.fromArray(mount).y -= suspension;
    NUMBERS[0] = cosYaw * sinSpin;
    NUMBERS[1] = sinYaw * cosSpin;
    NUMBERS[2] = -sinYaw * sinSpin;
    NUMBERS[3] = cosYaw * cosSpin;
    object.quaternion.fromArray(NUMBERS);
  }

  /** Poses one pivot for all the wheels, at the mean of their hubs. @param {Object3D} object */
  poseAxle(object) {
    const count = this.#rig.wheels.length;
    this.#hubSum.set(0, 0, 0);
    for (let i = 0; i < count; i++) {
      this.poseWheel(i, object);
      this.#hubSum.add(object.position);
    }
    object.position.copy(this.#hubSum.divideScalar(count));
  }
}
