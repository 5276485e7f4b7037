// What each step calls and reads for each car. jolt-physics wraps every result in an object that it looks
// up by address, which costs several times the call. The functions under its wrappers take and give addresses.

/** @import { JoltModule } from './wasm.js' */

/** More floats than a wheel, a body, a joint or a hit holds. */
const PROBE_FLOATS = 512;

/** @param {JoltModule} module @param {string} name @returns {(address: number, ...values: number[]) => number} */
function exported(module, name, argumentCount = 0) {
  const found = /** @type {any} */ (module)[`_emscripten_bind_${name}_${argumentCount}`];
  if (typeof found !== 'function') throw new TypeError(`this build of jolt-physics does not export ${name}`);
  return found;
}

/** @param {JoltModule} module */
export function directCalls(module) {
  return {
    motion: exported(module, 'Body_GetMotionProperties'),
    newCast: exported(module, 'RShapeCast_RShapeCast', 4),
    freeCast: exported(module, 'RShapeCast___destroy__'),
  };
}

/**
 * Where the fields that need no call lie in their objects, in floats. Builds differ, so each getter is shown
 * memory that counts 0, 1, 2 and so on, and its answer is the place.
 * @param {JoltModule} module
 */
export function fieldOffsets(module) {
  const probe = new module.ArrayFloat();
  probe.resize(PROBE_FLOATS);
  const address = module.getPointer(probe.data());
  for (let i = 0; i < PROBE_FLOATS; i++) module.HEAPF32[(address >>> 2) + i] = i;
  const ofNumber = (/** @type {string} */ getter) => exported(module, getter)(address) | 0;
  const ofRecord = (/** @type {string} */ getter) => module.HEAPF32[exported(module, getter)(address) >>> 2] | 0;
  const offsets = {
    centreOfMass: ofRecord('Body_GetCenterOfMassPosition'),
    rotation: ofRecord('Body_GetRotation'),
    bounds: ofRecord('Body_GetWorldSpaceBounds'),
    // A pointer has the bits of the float in its place.
    shape: module.HEAPU32.indexOf(exported(module, 'Body_GetShape')(address), address >>> 2) - (address >>> 2),
    velocity: ofRecord('MotionProperties_GetLinearVelocity'),
    inertiaRotation: ofRecord('MotionProperties_GetInertiaRotation'),
    force: ofRecord('MotionProperties_GetAccumulatedForce'),
    torque: ofRecord('MotionProperties_GetAccumulatedTorque'),
    // The body's place in the list of those that are awake comes next, and is -1 while it sleeps.
    awakeIndex: ofNumber('MotionProperties_GetGravityFactor') + 1,
    // Right, brake and handbrake come next.
    forwardInput: ofNumber('WheeledVehicleController_GetForwardInput'),
    fraction: ofNumber('RayCastResult_get_mFraction'),
    castFraction: ofNumber('ShapeCastResult_get_mFraction'),
    friction: ofNumber('Body_GetFriction'),
    restitution: ofNumber('Body_GetRestitution'),
    inverseMass: ofNumber('MotionProperties_GetInverseMassUnchecked'),
    linearDamping: ofNumber('MotionProperties_GetLinearDamping'),
    angularDamping: ofNumber('MotionProperties_GetAngularDamping'),
    gravityFactor: ofNumber('MotionProperties_GetGravityFactor'),
    suspension: ofNumber('WheelWV_GetSuspensionLength'),
    spinRate: ofNumber('WheelWV_GetAngularVelocity'),
    contactBodyId: ofRecord('WheelWV_GetContactBodyID'),
    contactPosition: ofRecord('WheelWV_GetContactPosition'),
    spin: ofRecord('MotionProperties_GetAngularVelocity'),
    steer: ofNumber('WheelSettingsWV_get_mMaxSteerAngle'),
    brakeTorque: ofNumber('WheelSettingsWV_get_mMaxBrakeTorque'),
    // The most force comes next, and then the least and the most torque.
    leastForce: ofNumber('MotorSettings_get_mMinForceLimit'),
    // The damping comes next.
    stiffness: ofNumber('SpringSettings_get_mStiffness'),
    // The longest comes next.
    shortest: ofNumber('DistanceConstraint_GetMinDistance'),
    hingeRate: ofNumber('HingeConstraint_GetTargetAngularVelocity'),
    sliderRate: ofNumber('SliderConstraint_GetTargetVelocity'),
    ropeImpulse: ofNumber('DistanceConstraint_GetTotalLambdaPosition'),
    hingeLimitImpulse: ofNumber('HingeConstraint_GetTotalLambdaRotationLimits'),
    sliderLimitImpulse: ofNumber('SliderConstraint_GetTotalLambdaPositionLimits'),
    twistImpulse: ofNumber('SwingTwistConstraint_GetTotalLambdaTwist'),
    swingYImpulse: ofNumber('SwingTwistConstraint_GetTotalLambdaSwingY'),
    swingZImpulse: ofNumber('SwingTwistConstraint_GetTotalLambdaSwingZ'),
    springImpulse: 0,
    stopImpulse: 0,
  };
  // The impulse is the sum of two fields, so the first is the one that changes it.
  const sum = ofNumber('WheelWV_GetSuspensionLambda');
  while (ofNumber('WheelWV_GetSuspensionLambda') === sum) module.HEAPF32[(address >>> 2) + ++offsets.springImpulse] = 0;
  offsets.stopImpulse = sum - offsets.springImpulse;
  module.destroy(probe);
  return offsets;
}

export const f32 = Math.fround;
