// Turns the description of a car or a trailer into Jolt's vehicle constraint.

/** @import Jolt from 'jolt-physics' */
/** @import { Core } from './core.js' */
/** @import { PlainRecipe } from './shapes.js' */
/** @import { BodyRecipe } from '#spec/BodyRecipe' */
/** @import { ByteWriter } from '../shared/codec.js' */
/** @import { VehicleConfig } from '#spec/vehicle' */
import { LAYER_MOVING } from '#spec/constants';

/**
 * @typedef {{mount: number[], steer: boolean, handbrake: boolean}} WheelPlan
 * @typedef {Pick<VehicleConfig, 'engineTorque' | 'minRPM' | 'maxRPM' | 'neutralRPM' | 'gearRatio' | 'reverseRatio'
 *   | 'clutchStrength' | 'wheelInertia' | 'differentials'>} DrivetrainPlan
 * @typedef {Pick<VehicleConfig, 'longCurve' | 'latCurve' | 'surfaces' | 'wetLong' | 'wetLat' | 'wetnessLevels'
 *   | 'handbrakeLat'>} TyrePlan
 */

/**
 * @typedef {object} RigPlan
 * @property {object} owner The WheeledVehicle or TowHitch.
 * @property {number} fingerprint Of its tuning.
 * @property {Parameters<ByteWriter['record']>[0]} latchRules
 * @property {{held: boolean, gravityFactor?: number}} latches What the owner remembers between steps.
 * @property {BodyRecipe} body
 * @property {PlainRecipe} shape The first shape, which gives the inertia for good.
 * @property {WheelPlan[]} wheels In pairs.
 * @property {number} wheelRadius
 * @property {number} wheelWidth
 * @property {number} suspMin
 * @property {number} suspMax
 * @property {{isFrequency: boolean, rate: number, damping: number}} spring
 * @property {number} antiRoll
 * @property {number} maxSteer
 * @property {number} maxPitchRoll
 * @property {number} brakeTorque
 * @property {number} handbrakeTorque
 * @property {number} castRadius 0 casts rays.
 * @property {number} castInterval
 * @property {DrivetrainPlan | null} drivetrain Null for a trailer.
 * @property {TyrePlan} tyres
 * @property {string | null} defaultSurface Null grips as the tyre curves say.
 */

/** @param {Core} core @param {RigPlan} plan @param {WheelPlan} wheel */
function wheelSettings({ Jolt, wasm }, plan, { mount, steer, handbrake }) {
  const settings = new Jolt.WheelSettingsWV();
  settings.mPosition = wasm.vec3(mount[0], mount[1], mount[2]);
  settings.mRadius = plan.wheelRadius;
  settings.mWidth = plan.wheelWidth;
  if (plan.drivetrain) settings.mInertia = plan.drivetrain.wheelInertia;
  settings.mSuspensionMinLength = plan.suspMin;
  settings.mSuspensionMaxLength = plan.suspMax;
  settings.mMaxSteerAngle = steer ? plan.maxSteer : 0;
  settings.mMaxBrakeTorque = plan.brakeTorque;
  settings.mMaxHandBrakeTorque = handbrake ? plan.handbrakeTorque : 0;
  const spring = settings.mSuspensionSpring;
  spring.mMode = plan.spring.isFrequency ? Jolt.ESpringMode_FrequencyAndDamping : Jolt.ESpringMode_StiffnessAndDamping;
  // Frequency and stiffness share one field.
  spring.mFrequency = plan.spring.rate;
  spring.mDamping = plan.spring.damping;
  return settings;
}

/** @param {Core} core @param {DrivetrainPlan | null} drivetrain */
function controllerSettings({ Jolt }, drivetrain) {
  const settings = new Jolt.WheeledVehicleControllerSettings();
  const { mEngine: engine, mTransmission: gearbox } = settings;
  if (drivetrain) {
    engine.mMaxTorque = drivetrain.engineTorque;
    engine.mMinRPM = drivetrain.minRPM;
    engine.mMaxRPM = drivetrain.maxRPM;
    gearbox.mGearRatios.clear();
    gearbox.mGearRatios.push_back(drivetrain.gearRatio);
    gearbox.mReverseGearRatios.clear();
    gearbox.mReverseGearRatios.push_back(drivetrain.reverseRatio);
    // There is no gear to shift up to, but Jolt wants that speed between the other two, even in float32.
    const neutralRPM = Math.min(drivetrain.neutralRPM, drivetrain.maxRPM - 1);
    gearbox.mShiftDownRPM = neutralRPM;
    gearbox.mShiftUpRPM = (neutralRPM + drivetrain.maxRPM) / 2;
    gearbox.mClutchStrength = drivetrain.clutchStrength;
  } else {
    engine.mMaxTorque = 0;
    gearbox.mMode = Jolt.ETransmissionMode_Manual;
  }
  // Jolt asserts without a differential, so a trailer gets one that its dead engine never turns.
  const differentials = drivetrain?.differentials ?? [[0, 1, 1]];
  const total = differentials.reduce((sum, [, , share]) => sum + share, 0);
  const differential = new Jolt.VehicleDifferentialSettings();
  for (const [left, right, share] of differentials) {
    differential.mLeftWheel = left;
    differential.mRightWheel = right;
    differential.mEngineTorqueRatio = share / total;
    settings.mDifferentials.push_back(differential);
  }
  Jolt.destroy(differential);
  return settings;
}

/** @param {Core} core @param {RigPlan} plan @param {Jolt.Body} body */
export function buildConstraint(core, plan, body) {
  const { Jolt } = core;
  // The settings and the constraint count references to the wheels, the controller and the tester.
  const settings = new Jolt.VehicleConstraintSettings();
  settings.mMaxPitchRollAngle = plan.maxPitchRoll;
  for (const wheel of plan.wheels) settings.mWheels.push_back(wheelSettings(core, plan, wheel));
  const bar = new Jolt.VehicleAntiRollBar();
  bar.mStiffness = plan.antiRoll;
  for (let left = 0; left < plan.wheels.length; left += 2) {
    bar.mLeftWheel = left;
    bar.mRightWheel = left + 1;
    settings.mAntiRollBars.push_back(bar);
  }
  Jolt.destroy(bar);
  settings.mController = controllerSettings(core, plan.drivetrain);
  const constraint = new Jolt.VehicleConstraint(body, settings);
  Jolt.destroy(settings);

  // A sphere rolls over triangle edges that catch a cylinder, and climbs kerbs that stop a ray.
  constraint.SetVehicleCollisionTester(
    plan.castRadius > 0
      ? new Jolt.VehicleCollisionTesterCastSphere(LAYER_MOVING, plan.castRadius)
      : new Jolt.VehicleCollisionTesterRay(LAYER_MOVING),
  );
  return constraint;
}
