// Tyre marks from the telemetry, as a ring of quads that overwrites its oldest.

/** @import { WheeledVehicle } from 'joltgen/vehicle' */
import { BufferAttribute, BufferGeometry, Color, MathUtils, Mesh, MeshLambertMaterial, Vector3 } from 'three';

const QUADS = 4000;
const MIN_LENGTH = 0.3;
/** A longer gap is a jump or a teleport, and starts a new mark. */
const MAX_LENGTH = 6;

/** Soft ground takes a faint track from a rolling tyre too. @type {Record<string, {colour: Color, rolling: number}>} */
const MARKS = {
  grass: { colour: new Color(0x3d3a1a), rolling: 0.16 },
  dirt: { colour: new Color(0x4a3320), rolling: 0.25 },
  gravel: { colour: new Color(0x5a5040), rolling: 0.2 },
  snow: { colour: new Color(0x8fa3b8), rolling: 0.4 },
  ice: { colour: new Color(0xffffff), rolling: 0 },
};
const RUBBER = { colour: new Color(0x0c0c0e), rolling: 0 };

/** From 0 while a tyre grips to 1 when it slides outright. @param {{longSlip: number, latSlip: number}} wheel */
export function sliding({ longSlip, latSlip }) {
  return Math.min(Math.max((Math.abs(longSlip) - 0.25) / 0.6, (Math.abs(latSlip) - 0.12) / 0.3, 0), 1);
}

export class SkidMarks {
  #positions = new BufferAttribute(new Float32Array(QUADS * 12), 3);
  #colours = new BufferAttribute(new Float32Array(QUADS * 16), 4);
  /** Where each wheel's mark has got to. @type {({centre: Vector3, across: Vector3 | null, strength: number} | null)[]} */
  #ends = [];
  /** Each wheel's `sliding`, smoothed, since a spinning wheel's slip leaps from step to step. @type {number[]} */
  #slides = [];
  /** How many quads were ever laid. */
  count = 0;

  constructor() {
    const geometry = new BufferGeometry()
      .setAttribute('position', this.#positions)
      .setAttribute('color', this.#colours);
    geometry.setAttribute(
      'normal',
      new BufferAttribute(
        new Float32Array(QUADS * 12).map((_, i) => (i % 3 === 1 ? 1 : 0)),
        3,
      ),
    );
    geometry.setIndex(Array.from({ length: QUADS }, (_, quad) => [0, 1, 2, 2, 1, 3].map((i) => 4 * quad + i)).flat());
    const decal = {
      transparent: true,
      depthWrite: false,
      polygonOffset: true,
      polygonOffsetFactor: -2,
      polygonOffsetUnits: -2,
    };
    this.mesh = new Mesh(geometry, new MeshLambertMaterial({ ...decal, vertexColors: true }));
    Object.assign(this.mesh, { frustumCulled: false, receiveShadow: true });
  }

  /** @param {WheeledVehicle} car @param {number} dt */
  update(car, dt) {
    for (const [i, wheel] of car.telemetry.wheels.entries()) {
      const { colour, rolling } = MARKS[wheel.surface] ?? RUBBER;
      this.#slides[i] = MathUtils.damp(this.#slides[i] ?? 0, sliding(wheel), 10, dt);
      const strength = Math.max(0.75 * this.#slides[i] - 0.1, rolling);
      const from = this.#ends[i];
      if (!wheel.grounded || !wheel.body?.IsStatic() || car.inWater || (strength === 0 && !from?.strength)) {
        this.#ends[i] = null;
        continue;
      }
      const centre = new Vector3()
        .copy(wheel.point)
        .addScaledVector(wheel.normal, Math.min(car.options.wheelRadius / 15, 0.02));
      const length = from ? centre.distanceTo(from.centre) : Infinity;
      if (length < MIN_LENGTH) continue;
      if (!from || length > MAX_LENGTH) {
        this.#ends[i] = { centre, across: null, strength: 0 };
        continue;
      }
      const across = centre
        .clone()
        .sub(from.centre)
        .cross(wheel.normal)
        .setLength(car.options.wheelWidth / 2);
      const to = { centre, across, strength };
      this.#lay(colour, [{ ...from, across: from.across ?? across }, to]);
      this.#ends[i] = to;
    }
  }

  /** @param {Color} colour @param {{centre: Vector3, across: Vector3, strength: number}[]} ends */
  #lay({ r, g, b }, ends) {
    let vertex = 4 * (this.count++ % QUADS);
    for (const { centre, across, strength } of ends) {
      for (const side of [-1, 1]) {
        this.#positions.setXYZ(
          vertex,
          centre.x + side * across.x,
          centre.y + side * across.y,
          centre.z + side * across.z,
        );
        this.#colours.setXYZW(vertex++, r, g, b, strength);
      }
    }
    this.#positions.needsUpdate = this.#colours.needsUpdate = true;
  }
}
