// Reads and writes what a game can set on a body.

/** @import Jolt from 'jolt-physics' */
/** @import { BodyProperties, Collider, Vec3 } from '#sim' */
/** @import { WasmEngine } from './engine.js' */

/** Jolt's debug build asserts if a static body is asked for this, so the first answer is kept. @param {Jolt.Body & {motion?: Jolt.MotionProperties}} body */
function motionOf(body) {
  body.motion ??= body.GetMotionProperties();
  return body.motion;
}

/** @param {WasmEngine} engine @param {Jolt.Body} body @param {BodyProperties} out */
export function readProperties({ Jolt: { HEAPF32: heap }, wasm, offsets }, body, out) {
  const motionAt = wasm.wordIndex(motionOf(body));
  // The inverse inertia lies just before its rotation. Its own getter is only for dynamic bodies.
  const at = motionAt + offsets.inertiaRotation;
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
  const bodyAt = wasm.wordIndex(body);
  out.inverseMass = heap[motionAt + offsets.inverseMass];
  out.friction = heap[bodyAt + offsets.friction];
  out.restitution = heap[bodyAt + offsets.restitution];
  out.linearDamping = heap[motionAt + offsets.linearDamping];
  out.angularDamping = heap[motionAt + offsets.angularDamping];
  out.gravityFactor = heap[motionAt + offsets.gravityFactor];
}

/** @param {WasmEngine} engine @param {Jolt.Body} body @param {Collider} out */
export function readCollider({ Jolt, wasm, offsets }, body, out) {
  const at = wasm.wordIndex(body);
  out.shape = Jolt.HEAP32[at + offsets.shape];
  out.layer = body.GetObjectLayer();
  out.isSwept = body.CanBeKinematicOrDynamic() && motionOf(body).GetMotionQuality() === Jolt.EMotionQuality_LinearCast;
  out.isSensor = body.IsSensor();
  out.friction = Jolt.HEAPF32[at + offsets.friction];
  out.restitution = Jolt.HEAPF32[at + offsets.restitution];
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

/** @param {WasmEngine} engine @param {Jolt.Body} body @param {Vec3} inverse */
export function setInverseInertia({ Jolt: { HEAPF32: heap }, wasm, offsets }, body, inverse) {
  const at = wasm.wordIndex(motionOf(body)) + offsets.inertiaRotation;
  heap[at - 4] = inverse.x;
  heap[at - 3] = inverse.y;
  heap[at - 2] = heap[at - 1] = inverse.z;
}
