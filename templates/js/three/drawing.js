// Poses for drawing. Nothing here feeds the simulation, so it may use Three's maths.

/** @import { Object3D } from 'three' */
/** @import { Chassis, PoseData, Trailer, Vehicle } from '#sim' */
/** @import { WasmVehicle } from '../engine/vehicle.js' */
/** @import { Pose } from '../options/public.js' */
import { Quaternion, Vector3 } from 'three';
import { findHeading, nil, Quat, Vec3 } from '#sim';
import { isNumber } from '../native/numbers.js';

/** @typedef {readonly (Object3D | null | undefined)[] | null} WheelModels */

export class Drawing {
  /** The blended pose. */
  #position = new Vector3();
  #quaternion = new Quaternion();
  /** How far the blend is through the last step. */
  #alpha = 1;
  /** The blended steering, as a share of the lock to the right, which is -X. */
  #steer = 0;
  /** V8 allocates each fraction that it passes to a function it has not inlined, so Three gets them in this. */
  #numbers = new Float64Array(4);
  #rotation = new Quat();
  #heading = new Vec3();
  #hubSum = new Vector3();
  /** @type {Chassis} */
  #chassis = nil;

  /** The stepped pose, in new objects: games keep one to measure from. @param {Chassis} chassis @returns {Pose} */
  pose(chassis) {
    return this.poseOf(chassis.read().pose);
  }

  /** @param {PoseData} pose @returns {Pose} */
  poseOf(pose) {
    const { x, y, z, w } = pose.rotation;
    return { position: new Vector3().copy(pose.position), quaternion: new Quaternion(x, y, z, w), yaw: pose.yaw() };
  }

  /**
   * @param {Vehicle} car @param {Object3D | null} object @param {WheelModels | undefined} wheels
   * @param {number} alpha @param {Vector3} forward It is set to the blended heading.
   */
  poseVehicle(car, object, wheels, alpha, forward) {
    this.#blend(car.chassis, object, alpha);
    const heading = this.#heading;
    findHeading(this.#rotation, heading);
    const length = Math.sqrt(heading.x * heading.x + heading.z * heading.z);
    if (length > 0) {
      forward.x = heading.x / length;
      forward.y = 0;
      forward.z = heading.z / length;
    }
    this.#steer = car.previousSteer + (car.state.steer - car.previousSteer) * this.#alpha;
    for (let i = 0; wheels && i < car.chassis.wheels.length; i++) {
      const wheel = wheels[i];
      if (!wheel) continue;
      this.#poseWheel(i, wheel);
      wheel.position.applyQuaternion(this.#quaternion).add(this.#position);
      wheel.quaternion.premultiply(this.#quaternion);
    }
  }

  /** @param {Trailer} trailer @param {Object3D | null} object @param {WheelModels | undefined} wheels @param {number} alpha */
  poseTrailer({ chassis }, object, wheels, alpha) {
    this.#blend(chassis, object, alpha);
    // One model is a pivot for all the wheels, at the mean of their hubs.
    const axle = wheels?.length === 1 ? wheels[0] : null;
    this.#hubSum.set(0, 0, 0);
    for (let i = 0; wheels && i < chassis.wheels.length; i++) {
      const wheel = axle ?? wheels[i];
      if (!wheel) continue;
      this.#poseWheel(i, wheel);
      this.#hubSum.add(wheel.position);
    }
    axle?.position.copy(this.#hubSum.divideScalar(chassis.wheels.length));
  }

  /** Blends the last step's start and end, and poses the object there. @param {Chassis} chassis @param {Object3D | null} object @param {number} alpha */
  #blend(chassis, object, alpha) {
    const isUsable = isNumber(alpha);
    if (!isUsable) chassis.world.ignore('applyPoseTo.alpha', alpha, 'a number');
    const { pose: end, isAwake } = chassis.read();
    const start = chassis.sensed.pose;
    const t = isUsable && isAwake ? Math.max(0, Math.min(alpha, 1)) : 1;
    this.#chassis = chassis;
    this.#alpha = t;
    this.#position.x = start.position.x + (end.position.x - start.position.x) * t;
    this.#position.y = start.position.y + (end.position.y - start.position.y) * t;
    this.#position.z = start.position.z + (end.position.z - start.position.z) * t;
    // A step turns so little that a normalised line is as good as a slerp.
    const from = start.rotation;
    const to = end.rotation;
    const s = from.x * to.x + from.y * to.y + from.z * to.z + from.w * to.w < 0 ? t - 1 : 1 - t;
    const numbers = this.#numbers;
    numbers[0] = from.x * s + to.x * t;
    numbers[1] = from.y * s + to.y * t;
    numbers[2] = from.z * s + to.z * t;
    numbers[3] = from.w * s + to.w * t;
    this.#rotation.copy(/** @type {any} */ (this.#quaternion.fromArray(numbers).normalize()));
    object?.position.copy(this.#position);
    object?.quaternion.copy(this.#quaternion);
  }

  /** Poses a wheel in the body's frame, as of the last blend. @param {number} index @param {Object3D} object */
  #poseWheel(index, object) {
    const { wheels, plan, native, light } = this.#chassis;
    const { suspension, previousSpin, toe, state } = wheels[index];
    const { mount, maxSteer } = plan.settings.wheels[index];
    const suspensionNow = light?.isActive
      ? light.wheels[index].suspension
      : /** @type {WasmVehicle} */ (native).wheels[index].GetSuspensionLength();
    const halfSpin = (previousSpin + (state.spin - previousSpin) * this.#alpha) / 2;
    const halfYaw = (toe - this.#steer * maxSteer) / 2;
    const sinYaw = Math.sin(halfYaw);
    const cosYaw = Math.cos(halfYaw);
    const sinSpin = Math.sin(halfSpin);
    const cosSpin = Math.cos(halfSpin);
    object.position.x = mount.x;
    object.position.y = mount.y - (suspension + (suspensionNow - suspension) * this.#alpha);
    object.position.z = mount.z;
    const numbers = this.#numbers;
    numbers[0] = cosYaw * sinSpin;
    numbers[1] = sinYaw * cosSpin;
    numbers[2] = -sinYaw * sinSpin;
    numbers[3] = cosYaw * cosSpin;
    object.quaternion.fromArray(numbers);
  }
}
