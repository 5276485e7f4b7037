// The simulation's `EngineBodyJoint`. Jolt's kinds of constraint differ mostly in their names for the same things.

/** @import { EngineBodyJoint, JointDrive, JointPlan } from '#sim' */
/** @import { WasmEngine } from './engine.js' */
import { Vec3 } from '#sim';
import { f32 } from './direct.js';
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
  #vector = new Vec3();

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

  /** @param {number} velocity @param {number} position */
  setSolverSteps(velocity, position) {
    this.constraint.SetNumVelocityStepsOverride(velocity);
    this.constraint.SetNumPositionStepsOverride(position);
  }

  /** A motor is driven in every step, so no fraction passes through a call. @param {JointDrive} drive */
  drive({ rate, maxForce, low, high, stiffness, damping }) {
    const { Jolt, wasm, offsets } = this.engine;
    const heap = Jolt.HEAPF32;
    const c = this.constraint;
    const own = wasm.wordIndex(c);
    const settings = wasm.wordIndex(this.#settings);
    if (this.#kind === 'distance') {
      heap[own + offsets.shortest] = low;
      heap[own + offsets.shortest + 1] = high;
      this.#settings.mMode = Jolt.ESpringMode_StiffnessAndDamping;
      heap[settings + offsets.stiffness] = stiffness;
      heap[settings + offsets.stiffness + 1] = damping;
      return;
    }
    const state = maxForce > 0 ? Jolt.EMotorState_Velocity : Jolt.EMotorState_Off;
    const limits = settings + offsets.leastForce;
    heap[limits] = heap[limits + 2] = -maxForce;
    heap[limits + 1] = heap[limits + 3] = maxForce;
    if (this.#kind === 'swingTwist') {
      const spin = this.#vector;
      spin.x = rate;
      spin.y = spin.z = 0;
      c.SetTwistMotorState(state);
      c.SetTargetAngularVelocityCS(wasm.vec3(spin));
      return;
    }
    c.SetMotorState(state);
    heap[own + (this.#kind === 'hinge' ? offsets.hingeRate : offsets.sliderRate)] = rate;
  }

  /** @param {Vec3} out */
  readImpulses(out) {
    const { Jolt, wasm, offsets } = this.engine;
    const heap = Jolt.HEAPF32;
    const c = this.constraint;
    const own = wasm.wordIndex(c);
    const kind = this.#kind;
    const impulse = this.#vector;
    if (kind === 'distance') {
      out.x = Math.abs(heap[own + offsets.ropeImpulse]);
      return;
    }
    wasm.read(c.GetTotalLambdaPosition(), impulse);
    if (kind === 'slider') impulse.z = heap[own + offsets.sliderLimitImpulse];
    out.x = findLength(impulse).x;
    if (kind === 'swingTwist') {
      impulse.x = heap[own + offsets.twistImpulse];
      impulse.y = heap[own + offsets.swingYImpulse];
      impulse.z = heap[own + offsets.swingZImpulse];
    } else {
      wasm.read(c.GetTotalLambdaRotation(), impulse);
    }
    if (kind === 'hinge') impulse.z = heap[own + offsets.hingeLimitImpulse];
    out.y = findLength(impulse).x;
  }
}

/** Sets x to the length, rounded as Jolt's own is. @param {Vec3} v */
function findLength(v) {
  v.x = f32(Math.sqrt(f32(f32(f32(v.x * v.x) + f32(v.y * v.y)) + f32(v.z * v.z))));
  return v;
}
