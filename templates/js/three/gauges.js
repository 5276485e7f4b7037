// Readouts. They are filled only when asked for, in objects that are reused.

/** @import { Vehicle } from '#sim' */
/** @import { Telemetry } from '#spec/Telemetry' */
/** @import { WheelContact } from '#spec/WheelContact' */
/** @import { WasmVehicle } from '../engine/vehicle.js' */
import { Vector3 } from 'three';
import { NO_BODY, RADIANS_PER_RPM } from '#sim';

export class Gauges {
  /** @type {WheelContact[]} */
  #contacts = [];
  /** @type {Telemetry} */
  #telemetry = { rpm: 0, gear: 0, steerAngle: 0, wheels: [] };
  #car;

  /** @param {Vehicle} car */
  constructor(car) {
    this.#car = car;
  }

  /** The objects are made anew only when a restore has changed the number of wheels. */
  #fit() {
    const { wheels } = this.#car.chassis;
    if (this.#contacts.length === wheels.length) return;
    this.#contacts = wheels.map(() => ({ x: 0, y: 0, z: 0, grounded: false, surface: '' }));
    this.#telemetry.wheels = wheels.map(() => ({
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
  }

  contacts() {
    const { chassis } = this.#car;
    const at = chassis.world.other;
    this.#fit();
    for (let i = 0; i < chassis.wheels.length; i++) {
      const contact = this.#contacts[i];
      chassis.findContact(i, at);
      contact.x = at.x;
      contact.y = at.y;
      contact.z = at.z;
      contact.grounded = chassis.wheels[i].groundID !== NO_BODY;
      contact.surface = chassis.wheels[i].surface;
    }
    return this.#contacts;
  }

  telemetry() {
    const { chassis, state, config, dynamics } = this.#car;
    const native = /** @type {WasmVehicle} */ (chassis.native);
    this.#fit();
    const light = chassis.isLight() ? chassis.light : null;
    this.#telemetry.gear = (dynamics?.state ?? light)?.gear ?? native.controller.GetTransmission().GetCurrentGear();
    this.#telemetry.rpm = dynamics
      ? Math.min(dynamics.state.revs / RADIANS_PER_RPM, config.maxRPM)
      : Math.max(light ? light.rpm : native.controller.GetEngine().GetCurrentRPM(), Math.fround(config.minRPM));
    this.#telemetry.steerAngle = state.steer * config.maxSteer;
    for (let i = 0; i < chassis.wheels.length; i++) {
      if (light) this.#readLightWheel(native, i);
      else this.#readWheel(native, i);
    }
    return this.#telemetry;
  }

  /** @param {WasmVehicle} native @param {number} index */
  #readLightWheel({ engine }, index) {
    const { actor, chassis } = this.#car;
    const { light, wheels } = chassis;
    const wheel = light.wheels[index];
    const out = this.#telemetry.wheels[index];
    out.grounded = wheel.ground !== NO_BODY;
    out.surface = wheels[index].surface;
    out.suspension = wheel.suspension;
    out.spinRate = wheel.spinRate;
    out.longSlip = out.latSlip = 0;
    out.load = wheel.load / actor.tuning.light.dt;
    out.body = out.grounded ? engine.body(wheel.ground) : null;
    out.point.set(0, 0, 0);
    out.normal.set(0, 0, 0);
    if (!out.grounded) return;
    out.point.copy(wheel);
    out.normal.x = wheel.normalX;
    out.normal.y = wheel.normalY;
    out.normal.z = wheel.normalZ;
  }

  /** @param {WasmVehicle} native @param {number} index */
  #readWheel(native, index) {
    const { engine } = native;
    const { steppedOrigin, config } = engine.world;
    const wheel = native.wheels[index];
    const out = this.#telemetry.wheels[index];
    const grounded = wheel.HasContact();
    // Jolt divides slip by the ground speed, which means nothing once the car is parked.
    const slips = grounded && native.isAwake();
    out.grounded = grounded;
    out.surface = this.#car.chassis.wheels[index].surface;
    out.suspension = wheel.GetSuspensionLength();
    const { dynamics } = this.#car;
    out.spinRate = dynamics ? dynamics.tyres[index].state.spinRate : wheel.GetAngularVelocity();
    out.longSlip = slips ? (dynamics?.longSlip(index) ?? wheel.mLongitudinalSlip) : 0;
    out.latSlip = slips ? wheel.mLateralSlip : 0;
    out.load = grounded ? (wheel.GetSuspensionLambda() * engine.world.collisionSteps) / config.fixedDt : 0;
    out.body = null;
    if (grounded) {
      out.point.fromArray(engine.Jolt.HEAPF32, engine.wasm.wordIndex(wheel.GetContactPosition()));
      out.point.x += steppedOrigin.x;
      out.point.z += steppedOrigin.z;
      const id = wheel.GetContactBodyID().GetIndexAndSequenceNumber();
      out.body = engine.body(engine.world.pieceAt(id, /** @type {any} */ (out.point)));
      out.normal.fromArray(engine.Jolt.HEAPF32, engine.wasm.wordIndex(wheel.GetContactNormal()));
    } else {
      out.point.set(0, 0, 0);
      out.normal.set(0, 0, 0);
    }
  }
}
