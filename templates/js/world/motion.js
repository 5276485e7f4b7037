// Reads a rig's body straight from the heap.

/** @import Jolt from 'jolt-physics' */
/** @import { Core } from './core.js' */

const f32 = Math.fround;

/** A body's pose on the map, and its velocity. */
export class Motion {
  x = 0;
  y = 0;
  z = 0;
  qx = 0;
  qy = 0;
  qz = 0;
  qw = 1;
  vx = 0;
  vy = 0;
  vz = 0;
}

/** It holds until the body's shape changes. */
export class MotionReader {
  /** Of the body and its motion properties, in HEAPF32. */
  #body;
  #properties;
  /** The centre of mass, in the body's frame. */
  #cx = 0;
  #cy = 0;
  #cz = 0;

  /** @param {Core} core @param {Jolt.Body} body */
  constructor({ Jolt, wasm, direct }, body) {
    this.#body = wasm.floatIndex(body);
    this.#properties = direct.motion(Jolt.getPointer(body)) >>> 2;
    const at = wasm.floatIndex(wasm.forget(body.GetShape()).GetCenterOfMass());
    [this.#cx, this.#cy, this.#cz] = Jolt.HEAPF32.subarray(at, at + 3);
  }

  /** @param {Core} core @param {Motion} out */
  read({ Jolt, offsets, origin }, out) {
    const heap = Jolt.HEAPF32;
    let at = this.#body + offsets.rotation;
    const qx = heap[at];
    const qy = heap[at + 1];
    const qz = heap[at + 2];
    const qw = heap[at + 3];
    // Body.GetPosition, rounding for rounding. Without SIMD, calling it costs a tenth of a car's update.
    const cx = this.#cx;
    const cy = this.#cy;
    const cz = this.#cz;
    const ax = f32(f32(qy * cz) - f32(qz * cy));
    const ay = f32(f32(qz * cx) - f32(qx * cz));
    const az = f32(f32(qx * cy) - f32(qy * cx));
    const bx = f32(f32(qw * ax) + f32(f32(qy * az) - f32(qz * ay)));
    const by = f32(f32(qw * ay) + f32(f32(qz * ax) - f32(qx * az)));
    const bz = f32(f32(qw * az) + f32(f32(qx * ay) - f32(qy * ax)));
    at = this.#body + offsets.centreOfMass;
    out.x = f32(heap[at] - f32(cx + 2 * bx)) + origin.x;
    out.y = f32(heap[at + 1] - f32(cy + 2 * by));
    out.z = f32(heap[at + 2] - f32(cz + 2 * bz)) + origin.z;
    out.qx = qx;
    out.qy = qy;
    out.qz = qz;
    out.qw = qw;
    at = this.#properties + offsets.velocity;
    out.vx = heap[at];
    out.vy = heap[at + 1];
    out.vz = heap[at + 2];
    return out;
  }
}
