// The simulation's `EngineVehicle`. What every step needs, it reads straight from the heap.

/** @import Jolt from 'jolt-physics' */
/** @import { ChassisWheel, Controls, CurvePointData, EngineVehicle, LightState, Motion, Tyre, TyreCurves, VehicleSettings } from '#sim' */
/** @import { WasmEngine } from './engine.js' */
import { Vec3 } from '#sim';
import { f32 } from './direct.js';
import { WasmJoint } from './joints.js';
import { createVehicleConstraint } from './vehicle-settings.js';

/** @param {Jolt.LinearCurve} curve @param {CurvePointData[]} points @param {number} scale */
function writeCurve(curve, points, scale) {
  curve.Clear();
  for (let i = 0; i < points.length; i++) curve.AddPoint(points[i].slip, points[i].friction * scale);
}

/** @extends {WasmJoint<Jolt.VehicleConstraint>} @implements {EngineVehicle} */
export class WasmVehicle extends WasmJoint {
  /** Where Jolt's objects start in the heap's 32-bit views. */
  #bodyAt;
  #motionAt;
  #controllerAt;
  #wheelsAt;
  /** In the body's frame. */
  #centerOfMass = new Vec3();
  /** For each wheel of a real car, the words of its settings and of its two frictions. @type {number[]} */
  #controlsAt = [];
  #listener;
  #settings;
  #isListening = true;

  /** @param {WasmEngine} engine @param {Jolt.Body} body @param {VehicleSettings} settings */
  constructor(engine, body, settings) {
    super(engine, createVehicleConstraint(engine, body, settings));
    const { Jolt, wasm } = engine;
    const { constraint } = this;
    this.body = body;
    this.controller = Jolt.castObject(constraint.GetController(), Jolt.WheeledVehicleController);
    this.wheels = settings.wheels.map((_, i) => Jolt.castObject(constraint.GetWheel(i), Jolt.WheelWV));
    this.#bodyAt = wasm.wordIndex(body);
    this.#motionAt = engine.direct.motion(4 * this.#bodyAt) >>> 2;
    this.#controllerAt = wasm.wordIndex(this.controller);
    this.#wheelsAt = this.wheels.map((wheel) => wasm.wordIndex(wheel));
    this.#listener = new Jolt.VehicleConstraintStepListener(constraint);
    engine.system.AddStepListener(this.#listener);
    this.followShape();
    this.#settings = settings;
    this.aimWheels(new Vec3(0, 1, 0));
  }

  /** A tester cannot be changed. The constraint frees the old one. @param {Vec3} up */
  aimWheels(up) {
    const { Jolt, wasm } = this.engine;
    const { layer, castRadius } = this.#settings;
    const tester =
      castRadius > 0
        ? new Jolt.VehicleCollisionTesterCastSphere(layer, castRadius, wasm.vec3(up))
        : new Jolt.VehicleCollisionTesterRay(layer, wasm.vec3(up));
    this.constraint.SetVehicleCollisionTester(wasm.forget(tester));
  }

  remove() {
    if (this.#isListening) this.engine.system.RemoveStepListener(this.#listener);
    this.engine.Jolt.destroy(this.#listener);
    super.remove();
  }

  followShape() {
    const { engine } = this;
    const own = new Vec3();
    engine.readCenterOfMass(engine.wasm.forget(this.body.GetShape()), own);
    // A fleet shares one object, which then stays in the processor's cache.
    const { x, y, z } = engine.lastCenterOfMass;
    if (!Object.is(own.x, x) || !Object.is(own.y, y) || !Object.is(own.z, z)) engine.lastCenterOfMass = own;
    this.#centerOfMass = engine.lastCenterOfMass;
  }

  isAwake() {
    return this.engine.Jolt.HEAP32[this.#motionAt + this.engine.offsets.awakeIndex] !== -1;
  }

  /** @param {Motion} out */
  read(out) {
    const { Jolt, offsets } = this.engine;
    const heap = Jolt.HEAPF32;
    const { position, rotation } = out.pose;
    let at = this.#bodyAt + offsets.rotation;
    const qx = heap[at];
    const qy = heap[at + 1];
    const qz = heap[at + 2];
    const qw = heap[at + 3];
    // This is Body.GetPosition, rounding for rounding. Without SIMD, calling it costs a tenth of a car's update.
    const { x: cx, y: cy, z: cz } = this.#centerOfMass;
    const ax = f32(f32(qy * cz) - f32(qz * cy));
    const ay = f32(f32(qz * cx) - f32(qx * cz));
    const az = f32(f32(qx * cy) - f32(qy * cx));
    const bx = f32(f32(qw * ax) + f32(f32(qy * az) - f32(qz * ay)));
    const by = f32(f32(qw * ay) + f32(f32(qz * ax) - f32(qx * az)));
    const bz = f32(f32(qw * az) + f32(f32(qx * ay) - f32(qy * ax)));
    at = this.#bodyAt + offsets.centreOfMass;
    position.x = f32(heap[at] - f32(cx + 2 * bx));
    position.y = f32(heap[at + 1] - f32(cy + 2 * by));
    position.z = f32(heap[at + 2] - f32(cz + 2 * bz));
    rotation.x = qx;
    rotation.y = qy;
    rotation.z = qz;
    rotation.w = qw;
    at = this.#motionAt + offsets.velocity;
    out.velocity.x = heap[at];
    out.velocity.y = heap[at + 1];
    out.velocity.z = heap[at + 2];
    out.isAwake = this.isAwake();
  }

  /** @param {Motion} out @param {ChassisWheel[]} wheels */
  sense(out, wheels) {
    const { Jolt, offsets } = this.engine;
    const { HEAPF32: floats, HEAP32: integers } = Jolt;
    this.read(out);
    for (let i = 0; i < wheels.length; i++) {
      const wheel = wheels[i];
      const at = this.#wheelsAt[i];
      wheel.groundID = integers[at + offsets.contactBodyId];
      wheel.suspension = floats[at + offsets.suspension];
      wheel.spinRate = floats[at + offsets.spinRate];
      wheel.contact.x = floats[at + offsets.contactPosition];
      wheel.contact.y = floats[at + offsets.contactPosition + 1];
      wheel.contact.z = floats[at + offsets.contactPosition + 2];
    }
  }

  /** @param {number[]} out */
  readGrounds(out) {
    const { Jolt, offsets } = this.engine;
    for (let i = 0; i < this.#wheelsAt.length; i++) out[i] = Jolt.HEAP32[this.#wheelsAt[i] + offsets.contactBodyId];
  }

  /** @param {Controls} controls */
  drive({ forward, steer, brake, handbrake }) {
    const heap = this.engine.Jolt.HEAPF32;
    const at = this.#controllerAt + this.engine.offsets.forwardInput;
    heap[at] = forward;
    heap[at + 1] = steer;
    heap[at + 2] = brake;
    heap[at + 3] = handbrake;
  }

  /** @param {Vec3} spin @param {Tyre[]} tyres */
  senseLoads(spin, tyres) {
    const { Jolt, offsets } = this.engine;
    const heap = Jolt.HEAPF32;
    spin.x = heap[this.#motionAt + offsets.spin];
    spin.y = heap[this.#motionAt + offsets.spin + 1];
    spin.z = heap[this.#motionAt + offsets.spin + 2];
    for (let i = 0; i < tyres.length; i++) {
      const at = this.#wheelsAt[i];
      tyres[i].impulse = f32(heap[at + offsets.springImpulse] + heap[at + offsets.stopImpulse]);
    }
  }

  /** Leaves a curve one point, and finds the word of its value. A curve is an array: size, capacity, address. @param {Jolt.LinearCurve} curve */
  #flatten(curve) {
    const { Jolt, wasm } = this.engine;
    curve.Clear();
    curve.AddPoint(0, 1);
    return (Jolt.HEAPU32[wasm.wordIndex(curve) + 2] >>> 2) + 1;
  }

  /** @param {Tyre[]} tyres */
  controlWheels(tyres) {
    const { Jolt, wasm, offsets } = this.engine;
    const words = this.#controlsAt;
    while (words.length < 3 * tyres.length) {
      const settings = this.wheels[words.length / 3].GetSettings();
      words.push(
        wasm.wordIndex(settings),
        this.#flatten(settings.mLongitudinalFriction),
        this.#flatten(settings.mLateralFriction),
      );
    }
    const heap = Jolt.HEAPF32;
    for (let i = 0; i < tyres.length; i++) {
      const { state, carrierSpin } = tyres[i];
      heap[this.#wheelsAt[i] + offsets.spinRate] = carrierSpin;
      heap[words[3 * i] + offsets.steer] = state.steer;
      heap[words[3 * i] + offsets.brakeTorque] = state.brakeTorque;
      heap[words[3 * i + 1]] = state.longCap;
      heap[words[3 * i + 2]] = state.latCap;
    }
  }

  saveState() {
    const state = new this.engine.Jolt.StateRecorderImpl();
    this.constraint.SaveState(state);
    return state;
  }

  /** @param {Jolt.StateRecorderImpl} state */
  restoreState(state) {
    state.Rewind();
    this.constraint.RestoreState(state);
    this.engine.Jolt.destroy(state);
  }

  /** @param {number} index @param {TyreCurves} curves */
  setCurves(index, curves) {
    // These settings are the live wheel's own, so changing them changes it.
    const settings = this.wheels[index].GetSettings();
    writeCurve(settings.mLongitudinalFriction, curves.long, curves.longScale);
    writeCurve(settings.mLateralFriction, curves.lat, curves.latScale);
  }

  /** @param {number} awake @param {number} asleep */
  setCastIntervals(awake, asleep) {
    this.constraint.SetNumStepsBetweenCollisionTestActive(awake);
    this.constraint.SetNumStepsBetweenCollisionTestInactive(asleep);
  }

  /** Jolt calls the listener of a constraint that is not enabled too, so that goes as well. @param {boolean} isEnabled */
  setEnabled(isEnabled) {
    this.constraint.SetEnabled(isEnabled);
    this.#isListening = isEnabled;
    if (isEnabled) this.engine.system.AddStepListener(this.#listener);
    else this.engine.system.RemoveStepListener(this.#listener);
  }

  isEnabled() {
    return this.constraint.GetEnabled();
  }

  isIdling() {
    const motor = this.controller.GetEngine();
    return this.controller.GetTransmission().GetCurrentGear() === 0 && motor.GetCurrentRPM() <= motor.mMinRPM;
  }

  /** @param {Motion} out @param {Vec3} spin */
  readWithSpin(out, spin) {
    const heap = this.engine.Jolt.HEAPF32;
    const at = this.#motionAt + this.engine.offsets.spin;
    this.read(out);
    spin.x = heap[at];
    spin.y = heap[at + 1];
    spin.z = heap[at + 2];
  }

  /** @param {Vec3} force @param {Vec3} torque */
  addLoad(force, torque) {
    if (!this.isAwake()) return;
    this.#add(this.engine.offsets.force, force);
    this.#add(this.engine.offsets.torque, torque);
  }

  /** This is Body.AddForce or AddTorque, without the call. @param {number} offset @param {Vec3} more */
  #add(offset, more) {
    const heap = this.engine.Jolt.HEAPF32;
    const at = this.#motionAt + offset;
    heap[at] += f32(more.x);
    heap[at + 1] += f32(more.y);
    heap[at + 2] += f32(more.z);
  }

  /** @param {LightState} out */
  readDrivetrain(out) {
    out.gear = this.controller.GetTransmission().GetCurrentGear();
    out.rpm = this.controller.GetEngine().GetCurrentRPM();
  }

  /** @param {LightState} from */
  writeDrivetrain({ wheels, rpm, gear }) {
    for (const [i, wheel] of this.wheels.entries()) wheel.SetAngularVelocity(wheels[i].spinRate);
    this.controller.GetEngine().SetCurrentRPM(rpm);
    this.controller.GetTransmission().Set(gear, 1);
  }

  stopTurning() {
    const motor = this.controller.GetEngine();
    for (const wheel of this.wheels) wheel.SetAngularVelocity(0);
    motor.SetCurrentRPM(motor.mMinRPM);
  }
}
