// Reads and writes what a game can set on a moving body.

/** @import Jolt from 'jolt-physics' */
/** @import { BodyProperties } from '#sim' */
/** @import { WasmEngine } from './engine.js' */

/** Jolt's debug build asserts if a static body is asked for this, so the first answer is kept. @param {Jolt.Body & {motion?: Jolt.MotionProperties}} body */
function motionOf(body) {
  body.motion ??= body.GetMotionProperties();
  return body.motion;
}

/** @param {WasmEngine} engine @param {Jolt.Body} body @param {BodyProperties} out */
export function readProperties({ Jolt: { HEAPF32: heap }, wasm, offsets }, body, out) {
  const motion = motionOf(body);
  // The inverse inertia lies just before its rotation. Its own getter is only for dynamic bodies.
  const at = wasm.wordIndex(motion) + offsets.inertiaRotation;
  const { inverseInertia: inertia, inertiaRotation: axes } = out;
  inertia.x = heap[at - 4];
  inertia.y = heap[at - 3];
  inertia.z = heap[at - 2];
  axes.x = heap[at];
  axes.y = heap[at + 1];
  axes.z = heap[at + 2];
  axes.w = heap[at + 3];
  out.isStatic = body.IsStatic();
  out.isKinematic = body.IsKinematic();
  out.inverseMass = motion.GetInverseMassUnchecked();
  out.friction = body.GetFriction();
  out.restitution = body.GetRestitution();
  out.linearDamping = motion.GetLinearDamping();
  out.angularDamping = motion.GetAngularDamping();
  out.gravityFactor = motion.GetGravityFactor();
}

/** @param {WasmEngine} engine @param {Jolt.Body} body @param {BodyProperties} given */
export function setProperties({ Jolt, wasm, bodies }, body, given) {
  const motion = motionOf(body);
  const moving = given.isKinematic ? Jolt.EMotionType_Kinematic : Jolt.EMotionType_Dynamic;
  bodies.SetMotionType(body.GetID(), given.isStatic ? Jolt.EMotionType_Static : moving, Jolt.EActivation_DontActivate);
  body.SetFriction(given.friction);
  body.SetRestitution(given.restitution);
  motion.SetInverseMass(given.inverseMass);
  motion.SetInverseInertia(wasm.vec3(given.inverseInertia), wasm.quat(given.inertiaRotation));
  motion.SetLinearDamping(given.linearDamping);
  motion.SetAngularDamping(given.angularDamping);
  motion.SetGravityFactor(given.gravityFactor);
}
