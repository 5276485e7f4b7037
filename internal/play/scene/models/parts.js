// A small workshop for models made of primitives.

/** @import { BufferGeometry, Material, Object3D } from 'three' */
import {
  BoxGeometry,
  CylinderGeometry,
  ExtrudeGeometry,
  Group,
  LatheGeometry,
  Mesh,
  MeshStandardMaterial,
  Quaternion,
  Shape,
  Vector2,
  Vector3,
} from 'three';
import { mergeGeometries, toCreasedNormals } from 'three/addons/utils/BufferGeometryUtils.js';

/** @param {number} color */
export const finish = (color, roughness = 0.7, metalness = 0) =>
  new MeshStandardMaterial({ color, roughness, metalness });

/** @param {number} color */
export const lamp = (color, emissiveIntensity = 0.6) =>
  new MeshStandardMaterial({ color, emissive: color, emissiveIntensity });

export const TRIM = finish(0x24262a);
export const STEEL = finish(0xc3c8ce, 0.35, 0.6);
export const GLASS = finish(0x1c2c3a, 0.06, 0.6);
export const WHITE = finish(0xf2f0e8, 0.4);
export const WOOD = finish(0xb98a55);
export const DARK_WOOD = finish(0x86603a);
export const HEAD_LAMP = lamp(0xfff4d6, 1);
export const BRAKE_LAMP = lamp(0xc00c08);
const RUBBER = finish(0x1b1c1e, 0.9);

/** Collects parts, and merges them into one mesh for each material. */
export class Parts {
  /** @type {Map<Material, BufferGeometry[]>} */
  #byMaterial = new Map();

  /** @param {Material} material @param {BufferGeometry} geometry */
  add(material, geometry, [x, y, z] = [0, 0, 0]) {
    const part = (geometry.index ? geometry.toNonIndexed() : geometry).translate(x, y, z);
    this.#byMaterial.set(material, [...(this.#byMaterial.get(material) ?? []), part]);
    return this;
  }

  /** @param {Material} material @param {[number, number, number]} size @param {[number, number, number]} [centre] */
  box(material, size, centre) {
    return this.add(material, new BoxGeometry(...size), centre);
  }

  /** A box, and its mirror image in X. @param {Material} material @param {[number, number, number]} size @param {[number, number, number]} centre */
  pair(material, size, [x, y, z]) {
    return this.box(material, size, [x, y, z]).box(material, size, [-x, y, z]);
  }

  /** A box that is turned about X. @param {Material} material @param {[number, number, number]} size @param {number} angle @param {[number, number, number]} centre */
  tilted(material, size, angle, centre) {
    return this.add(material, new BoxGeometry(...size).rotateX(angle), centre);
  }

  /** A square bar between two points. @param {Material} material @param {number} width @param {number[]} from @param {number[]} to */
  bar(material, width, from, to) {
    const along = new Vector3(...to).sub(new Vector3(...from));
    const geometry = new BoxGeometry(width, along.length(), width).translate(0, along.length() / 2, 0);
    geometry.applyQuaternion(new Quaternion().setFromUnitVectors(new Vector3(0, 1, 0), along.normalize()));
    return this.add(material, geometry, [from[0], from[1], from[2]]);
  }

  /** A side view, as [z, y] points, given width and rounded edges. @param {Material} material @param {number[][]} outline @param {number} width */
  profile(material, outline, width, bevel = 0.05, x = 0) {
    const depth = Math.max(width - 2 * bevel, 0.01);
    const settings = { depth, bevelSize: bevel, bevelThickness: bevel, bevelOffset: -bevel, bevelSegments: 3 };
    const geometry = new ExtrudeGeometry(new Shape(outline.map(([z, y]) => new Vector2(z, y))), settings);
    return this.add(material, toCreasedNormals(geometry.translate(0, 0, -depth / 2).rotateY(-Math.PI / 2), 0.6), [
      x,
      0,
      0,
    ]);
  }

  build() {
    const group = new Group();
    for (const [material, parts] of this.#byMaterial) {
      group.add(Object.assign(new Mesh(mergeGeometries(parts), material), { castShadow: true, receiveShadow: true }));
    }
    return group;
  }
}

/** The upper half of a circle as [z, y] points, from its -Z end. @param {number} z @param {number} y @param {number} radius */
export function arch(z, y, radius) {
  const angles = Array.from({ length: 13 }, (_, i) => (i * Math.PI) / 12);
  return angles.map((angle) => [z - radius * Math.cos(angle), y + radius * Math.sin(angle)]);
}

/** A wheel as the kit wants it: centred on its hub, with its axle along X. @param {number} radius @param {number} width */
export function wheelModel(radius, width) {
  const section = [
    [0.6, -0.42],
    [0.72, -0.5],
    [0.9, -0.5],
    [1, -0.32],
    [1, 0.32],
    [0.9, 0.5],
    [0.72, 0.5],
    [0.6, 0.42],
  ];
  const lathe = (/** @type {number[][]} */ points) =>
    new LatheGeometry(
      points.map(([r, x]) => new Vector2(r * radius, x * width)),
      24,
    ).rotateZ(Math.PI / 2);
  const disc = (/** @type {number} */ r, /** @type {number} */ w) =>
    new CylinderGeometry(r * radius, r * radius, w * width, 16).rotateZ(Math.PI / 2);
  const parts = new Parts().add(RUBBER, lathe(section)).add(TRIM, disc(0.6, 0.6)).add(STEEL, disc(0.17, 0.98));
  parts.add(
    STEEL,
    lathe([
      [0.55, -0.4],
      [0.64, -0.48],
      [0.64, 0.48],
      [0.55, 0.4],
      [0.55, -0.4],
    ]),
  );
  for (let spoke = 0; spoke < 5; spoke++) {
    const geometry = new BoxGeometry(0.86 * width, 0.56 * radius, 0.16 * radius).translate(0, 0.3 * radius, 0);
    parts.add(STEEL, geometry.rotateX((spoke * 2 * Math.PI) / 5));
  }
  return parts.build();
}

/** A slatted crate, centred on its middle. @param {number} side */
export function crateModel(side) {
  const parts = new Parts().box(WOOD, [0.94 * side, 0.94 * side, 0.94 * side]);
  const [slat, edge] = [0.13 * side, 0.44 * side];
  for (const end of [-edge, edge]) {
    parts.pair(DARK_WOOD, [slat, side, slat], [edge, 0, end]).pair(DARK_WOOD, [slat, slat, side], [edge, end, 0]);
    parts.box(DARK_WOOD, [side, slat, slat], [0, edge, end]).box(DARK_WOOD, [side, slat, slat], [0, -edge, end]);
    parts.bar(DARK_WOOD, 0.9 * slat, [-edge, -edge, end], [edge, edge, end]);
  }
  return parts.build();
}

/** Takes a model out of the scene and frees its geometry. Materials are shared, and stay. @param {Object3D} model */
export function discard(model) {
  model.removeFromParent().traverse((part) => part instanceof Mesh && part.geometry.dispose());
}
