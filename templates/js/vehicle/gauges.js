// Readouts. They are filled only when asked for, in objects that are reused.

/** @import { WheeledRig } from '../shared/callbacks.js' */
/** @import { Telemetry } from '#spec/Telemetry' */
/** @import { WheelContact } from '#spec/WheelContact' */
import { Vector3 } from 'three';
import { toMap } from '../shared/math.js';

export class Gauges {
  #rig;
  /** @type {WheelContact[]} */
  #contacts;
  /** @type {Telemetry} */
  #telemetry;
  #tyreBottom = [0, 0, 0];

  /** @param {WheeledRig} rig */
  constructor(rig) {
    this.#rig = rig;
    this.#contacts = rig.wheels.map(() => ({ x: 0, y: 0, z: 0, grounded: false, surface: '' }));
    const wheels = rig.wheels.map(() => ({
      grounded: false,
      surface: '',
      longSlip: 0,
      latSlip: 0,
      load: 0,
      suspension: 0,
      spinRate: 0,
      point: new Vector3(),
      normal: new Vector3(),
      body: null,
    }));
    this.#telemetry = { rpm: 0, steerAngle: 0, wheels };
  }

  contacts() {
    const rig = this.#rig;
    for (let i = 0; i < rig.wheels.length; i++) {
      const wheel = rig.wheels[i];
      const contact = this.#contacts[i];
      const reading = wheel.read();
      contact.grounded = wheel.grounded;
      contact.surface = wheel.surface ?? '';
      if (wheel.grounded) {
        contact.x = reading.x;
        contact.y = reading.y;
        contact.z = reading.z;
      } else {
        this.#tyreBottom[0] = wheel.plan.mount[0];
        this.#tyreBottom[1] = wheel.plan.mount[1] - reading.suspension - rig.plan.wheelRadius;
        this.#tyreBottom[2] = wheel.plan.mount[2];
        toMap(rig.sensed, this.#tyreBottom, contact);
      }
    }
    return this.#contacts;
  }

  /** @param {number} steer From -1 to 1. */
  telemetry(steer) {
    const rig = this.#rig;
    this.#telemetry.rpm = rig.controller.GetEngine().GetCurrentRPM();
    this.#telemetry.steerAngle = steer * rig.plan.maxSteer;
    for (let i = 0; i < rig.wheels.length; i++) this.#readWheel(i);
    return this.#telemetry;
  }

  /** @param {number} index */
  #readWheel(index) {
    const { Jolt, wasm, steppedOrigin, system, options } = this.#rig.core;
    const { jolt, surface } = this.#rig.wheels[index];
    const out = this.#telemetry.wheels[index];
    const grounded = jolt.HasContact();
    // Jolt divides slip by the ground speed, which means nothing once the car is parked.
    const slips = grounded && this.#rig.isAwake();
    out.grounded = grounded;
    out.surface = surface ?? '';
    out.suspension = jolt.GetSuspensionLength();
    out.spinRate = jolt.GetAngularVelocity();
    out.longSlip = slips ? jolt.mLongitudinalSlip : 0;
    out.latSlip = slips ? jolt.mLateralSlip : 0;
    out.load = grounded ? (jolt.GetSuspensionLambda() * options.collisionSteps) / options.fixedDt : 0;
    if (!grounded) {
      out.point.set(0, 0, 0);
      out.normal.set(0, 0, 0);
      out.body = null;
      return;
    }
    out.point.fromArray(Jolt.HEAPF32, wasm.floatIndex(jolt.GetContactPosition())).add(steppedOrigin);
    out.normal.fromArray(Jolt.HEAPF32, wasm.floatIndex(jolt.GetContactNormal()));
    const body = system.GetBodyLockInterfaceNoLock().TryGetBody(jolt.GetContactBodyID());
    out.body = Jolt.getPointer(body) === 0 ? null : body;
  }
}
