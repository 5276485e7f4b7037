// Makes Jolt's vehicle constraint from the simulation's settings.

/** @import Jolt from 'jolt-physics' */
/** @import { VehicleSettings, WheelSettings } from '#sim' */
/** @import { WasmEngine } from './engine.js' */

/** @param {WasmEngine} engine @param {VehicleSettings} s @param {WheelSettings} wheel */
function joltWheel({ Jolt, wasm }, s, wheel) {
  const settings = new Jolt.WheelSettingsWV();
  settings.mPosition = wasm.vec3(wheel.mount);
  settings.mRadius = s.wheelRadius;
  settings.mWidth = s.wheelWidth;
  settings.mInertia = s.wheelInertia;
  settings.mAngularDamping = s.wheelDamping;
  settings.mSuspensionMinLength = s.suspMin;
  settings.mSuspensionMaxLength = s.suspMax;
  settings.mMaxSteerAngle = wheel.maxSteer;
  settings.mMaxBrakeTorque = s.brakeTorque;
  settings.mMaxHandBrakeTorque = wheel.handbrakeTorque;
  const spring = settings.mSuspensionSpring;
  spring.mMode = s.isSpringFrequency ? Jolt.ESpringMode_FrequencyAndDamping : Jolt.ESpringMode_StiffnessAndDamping;
  // Frequency and stiffness share one field.
  spring.mFrequency = s.springRate * wheel.springScale;
  spring.mDamping = s.springDamping * wheel.springScale;
  return settings;
}

/** @param {WasmEngine} engine @param {VehicleSettings} s */
function joltController({ Jolt }, { drivetrain, differentials }) {
  const settings = new Jolt.WheeledVehicleControllerSettings();
  const { mEngine: motor, mTransmission: gearbox } = settings;
  const differential = new Jolt.VehicleDifferentialSettings();
  if (drivetrain) {
    motor.mMaxTorque = drivetrain.engineTorque;
    motor.mMinRPM = drivetrain.minRPM;
    motor.mMaxRPM = drivetrain.maxRPM;
    gearbox.mGearRatios.clear();
    gearbox.mGearRatios.push_back(drivetrain.gearRatio);
    gearbox.mReverseGearRatios.clear();
    gearbox.mReverseGearRatios.push_back(drivetrain.reverseRatio);
    gearbox.mShiftDownRPM = drivetrain.shiftDownRPM;
    gearbox.mShiftUpRPM = drivetrain.shiftUpRPM;
    gearbox.mClutchStrength = drivetrain.clutchStrength;
    gearbox.mClutchReleaseTime = drivetrain.clutchTime;
    gearbox.mSwitchTime = drivetrain.shiftTime;
    gearbox.mSwitchLatency = drivetrain.shiftPause;
    motor.mInertia = drivetrain.engineInertia;
    motor.mAngularDamping = drivetrain.engineDamping;
    motor.mNormalizedTorque.Clear();
    for (const { revs, torque } of drivetrain.torqueCurve) motor.mNormalizedTorque.AddPoint(revs, torque);
    differential.mDifferentialRatio = drivetrain.finalDrive;
    differential.mLimitedSlipRatio = settings.mDifferentialLimitedSlipRatio = drivetrain.limitedSlip;
  } else {
    motor.mMaxTorque = 0;
    gearbox.mMode = Jolt.ETransmissionMode_Manual;
  }
  for (const { left, right, share } of differentials) {
    differential.mLeftWheel = left;
    differential.mRightWheel = right;
    differential.mEngineTorqueRatio = share;
    settings.mDifferentials.push_back(differential);
  }
  Jolt.destroy(differential);
  return settings;
}

/** @param {WasmEngine} engine @param {Jolt.Body} body @param {VehicleSettings} s */
export function createVehicleConstraint(engine, body, s) {
  const { Jolt } = engine;
  // The settings and the constraint count references to the wheels and the controller.
  const settings = new Jolt.VehicleConstraintSettings();
  settings.mMaxPitchRollAngle = s.maxPitchRoll;
  for (const wheel of s.wheels) settings.mWheels.push_back(joltWheel(engine, s, wheel));
  const bar = new Jolt.VehicleAntiRollBar();
  bar.mStiffness = s.antiRoll;
  for (let left = 0; left < s.wheels.length; left += 2) {
    bar.mLeftWheel = left;
    bar.mRightWheel = left + 1;
    settings.mAntiRollBars.push_back(bar);
  }
  Jolt.destroy(bar);
  settings.mController = joltController(engine, s);
  const constraint = new Jolt.VehicleConstraint(body, settings);
  Jolt.destroy(settings);
  return constraint;
}
