/** @import Jolt from 'jolt-physics' */
/** @import { HitchSettings } from '#sim' */
/** @import { WasmEngine } from './engine.js' */
import { JOINT_TYPE_POINT, Vec3 } from '#sim';

/** Keeps one of Jolt's constraints in its system. @template {Jolt.Constraint} T */
export class WasmJoint {
  /** @param {WasmEngine} engine @param {T} constraint */
  constructor(engine, constraint) {
    this.engine = engine;
    this.constraint = constraint;
    constraint.AddRef();
    engine.objects.add(constraint);
  }

  place() {
    return this.engine.objects.order.indexOf(this.engine.Jolt.getPointer(this.constraint));
  }

  remove() {
    this.engine.objects.remove(this.constraint);
    this.engine.wasm.forget(this.constraint).Release();
  }
}

/** @param {WasmEngine} engine @param {HitchSettings} hitch */
function hitchSettings({ Jolt, wasm }, { ball, coupler, limits, roll }) {
  if (limits.type === JOINT_TYPE_POINT) {
    const point = new Jolt.PointConstraintSettings();
    point.mPoint1 = wasm.rvec3(ball);
    point.mPoint2 = wasm.rvec3(coupler);
    return point;
  }
  const joint = new Jolt.SwingTwistConstraintSettings();
  joint.mPosition1 = wasm.rvec3(ball);
  joint.mPosition2 = wasm.rvec3(coupler);
  joint.mTwistAxis1 = joint.mTwistAxis2 = wasm.vec3(new Vec3(0, 1, 0));
  joint.mPlaneAxis1 = joint.mPlaneAxis2 = wasm.vec3(new Vec3(0, 0, 1));
  joint.mTwistMinAngle = -limits.yaw;
  joint.mTwistMaxAngle = limits.yaw;
  joint.mNormalHalfConeAngle = roll;
  joint.mPlaneHalfConeAngle = limits.tilt;
  return joint;
}

/** @param {WasmEngine} engine @param {Jolt.Body} tractor @param {Jolt.Body} trailer @param {HitchSettings} hitch */
export function createHitch(engine, tractor, trailer, hitch) {
  const settings = hitchSettings(engine, hitch);
  settings.mSpace = engine.Jolt.EConstraintSpace_LocalToBodyCOM;
  const joint = new WasmJoint(engine, settings.Create(tractor, trailer));
  engine.Jolt.destroy(settings);
  return joint;
}
