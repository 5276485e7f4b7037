// Jolt asserts, or gives NaN, on a body too slender for float32 to find its principal axes.
// The Go kit gets this check from its bindings.

/** @import Jolt from 'jolt-physics' */
/** @import { Wasm } from './wasm.js' */

/** The smallest moment of a tensor that is not diagonal, as a share of its norm. */
const MIN_MOMENT_SHARE = 4.8e-4;
/** Jolt inverts no smaller moment, and takes a tensor whose squared norm is under it for a sphere's. */
const MIN_MOMENT = 1e-12;

/** Whether a symmetric matrix has only eigenvalues above `least`, by Sylvester's criterion. @param {number[]} tensor @param {number} least */
function hasMomentsAbove([xx, yy, zz, xy, xz, yz], least) {
  const [a, b, c] = [xx - least, yy - least, zz - least];
  return a > 0 && a * b > xy * xy && a * b * c + 2 * xy * xz * yz > a * yz * yz + b * xz * xz + c * xy * xy;
}

/** @param {Wasm} wasm @param {Jolt.Shape} shape @param {number} mass */
export function inertiaProblem(wasm, shape, mass) {
  const properties = shape.GetMassProperties();
  properties.ScaleToMass(mass);
  const at = wasm.wordIndex(properties.mInertia);
  const tensor = [0, 5, 10, 4, 8, 9].map((cell) => wasm.module.HEAPF32[at + cell]);
  const [xx, yy, zz, xy, xz, yz] = tensor;
  const skew = xy * xy + xz * xz + yz * yz;
  const squaredNorm = xx * xx + yy * yy + zz * zz + 2 * skew;
  const least = Math.max(
    skew > 0 ? MIN_MOMENT_SHARE * Math.sqrt(squaredNorm) : 0,
    squaredNorm > MIN_MOMENT ? MIN_MOMENT : 0,
  );
  if (hasMomentsAbove(tensor, least)) return null;
  return new RangeError(
    'the shape is too slender for Jolt to find its inertia; make it thicker, or bring its parts and its centre of mass closer',
  );
}
