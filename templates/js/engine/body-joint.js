// The simulation's `EngineBodyJoint`. Jolt's kinds of constraint differ mostly in their names for the same things.

/** @import { EngineBodyJoint, JointDrive, JointPlan } from '#sim' */
/** @import { WasmEngine } from './engine.js' */
import { Vec3 } from '#sim';
import { WasmJoint } from './joints.js';

/**
 * Each kind's class, and its names for the point, the axis and the normal. A fixed joint is a six-DOF one,
 * since jolt-physics cannot read the impulses of Jolt's own.
 * @type {Record<string, string[]>}
 */
const JOINT_NAMES = {
  fixed: ['SixDOF', 'Position', 'AxisX', 'AxisY'],
  hinge: ['Hinge', 'Point', 'HingeAxis', 'NormalAxis'],
  slider: ['Slider', 'Point', 'SliderAxis', 'NormalAxis'],
  distance: ['Distance', 'Point'],
  swingTwist: ['SwingTwist', 'Position', 'TwistAxis', 'PlaneAxis'],
};

/** @param {WasmEngine} engine @param {JointPlan} plan */
function createConstraint(engine, { kind, first, second, low, high, swing }) {
  const { Jolt, wasm } = /** @type {{Jolt: any, wasm: WasmEngine['wasm']}} */ (engine);
  const [name, point, axis, normal] = JOINT_NAMES[kind];
  const s = new Jolt[`${name}ConstraintSettings`]();
  s.mSpace = Jolt.EConstraintSpace_LocalToBodyCOM;
  [first, second].forEach((end, i) => {
    s[`m${point}${i + 1}`] = wasm.rvec3(end.point);
    if (!axis) return;
    s[`m${axis}${i + 1}`] = wasm.vec3(end.axis);
    s[`m${normal}${i + 1}`] = wasm.vec3(end.normal);
  });
  if (kind === 'fixed') for (let i = 0; i < 6; i++) s.MakeFixedAxis(i);
  else if (kind === 'distance') [s.mMinDistance, s.mMaxDistance] = [low, high];
  else if (kind !== 'swingTwist') [s.mLimitsMin, s.mLimitsMax] = [low, high];
  else [s.mTwistMinAngle, s.mTwistMaxAngle, s.mNormalHalfConeAngle, s.mPlaneHalfConeAngle] = [low, high, swing, swing];
  const made = wasm.forget(s.Create(engine.body(first.body), engine.body(second.body)));
  Jolt.destroy(s);
  return Jolt.castObject(made, Jolt[`${name}Constraint`]);
}

/** @extends {WasmJoint<any>} @implements {EngineBodyJoint} */
export class WasmBodyJoint extends WasmJoint {
  #kind;
  /** The motor's settings, or a rope's spring. */
  #settings;

  /** @param {WasmEngine} engine @param {JointPlan} plan */
  constructor(engine, plan) {
    super(engine, createConstraint(engine, plan));
    const c = this.constraint;
    const settings =
      c.GetMotorSettings && plan.kind !== 'fixed'
        ? c.GetMotorSettings()
        : (c.GetTwistMotorSettings ?? c.GetLimitsSpringSettings)?.call(c);
    this.#kind = plan.kind;
    this.#settings = settings && engine.wasm.forget(settings);
  }

  /** @param {JointDrive} drive */
  drive({ rate, maxForce, low, high, stiffness, damping }) {
    const { Jolt, wasm } = this.engine;
    const c = this.constraint;
    const s = this.#settings;
    if (this.#kind === 'distance') {
      c.SetDistance(low, high);
      s.mMode = Jolt.ESpringMode_StiffnessAndDamping;
      s.mStiffness = stiffness;
      s.mDamping = damping;
      return;
    }
    const state = maxForce > 0 ? Jolt.EMotorState_Velocity : Jolt.EMotorState_Off;
    s.mMinForceLimit = s.mMinTorqueLimit = -maxForce;
    s.mMaxForceLimit = s.mMaxTorqueLimit = maxForce;
    if (this.#kind === 'swingTwist') {
      c.SetTwistMotorState(state);
      c.SetTargetAngularVelocityCS(wasm.vec3(new Vec3(rate, 0, 0)));
      return;
    }
    c.SetMotorState(state);
    if (this.#kind === 'hinge') c.SetTargetAngularVelocity(rate);
    else c.SetTargetVelocity(rate);
  }

  /** Jolt takes the length, so that it is rounded as in Go. @param {number} x @param {number} y @param {number} z */
  #length(x, y, z) {
    return this.engine.wasm.vec3(new Vec3(x, y, z)).Length();
  }

  /** @param {Vec3} out */
  readImpulses(out) {
    const c = this.constraint;
    const kind = this.#kind;
    const linear = c.GetTotalLambdaPosition();
    if (kind === 'distance') {
      out.x = Math.abs(linear);
      return;
    }
    out.x =
      kind === 'slider'
        ? this.#length(linear.GetComponent(0), linear.GetComponent(1), c.GetTotalLambdaPositionLimits())
        : linear.Length();
    if (kind === 'swingTwist') {
      out.y = this.#length(c.GetTotalLambdaTwist(), c.GetTotalLambdaSwingY(), c.GetTotalLambdaSwingZ());
      return;
    }
    const angular = c.GetTotalLambdaRotation();
    out.y =
      kind === 'hinge'
        ? this.#length(angular.GetComponent(0), angular.GetComponent(1), c.GetTotalLambdaRotationLimits())
        : angular.Length();
  }
}
