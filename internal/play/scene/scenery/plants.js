// Trees, bushes, rocks and flowers: one instanced mesh of each kind for a chunk.

/** @import { BufferGeometry, Vector3 } from 'three' */
/** @import { Plant } from './terrain-worker.js' */
import {
  BufferAttribute,
  Color,
  ConeGeometry,
  CylinderGeometry,
  DodecahedronGeometry,
  IcosahedronGeometry,
  InstancedMesh,
  MeshLambertMaterial,
  Object3D,
  OctahedronGeometry,
} from 'three';
import { mergeGeometries } from 'three/addons/utils/BufferGeometryUtils.js';

const material = new MeshLambertMaterial({ vertexColors: true, flatShading: true });

/** Colours a part, darker underneath, which passes for its own shade. @param {BufferGeometry} shape @param {number} hex */
function part(shape, hex, x = 0, y = 0, z = 0) {
  const geometry = shape.index ? shape.toNonIndexed() : shape;
  const { position } = geometry.attributes;
  const heights = Array.from({ length: position.count }, (_, i) => position.getY(i));
  const low = Math.min(...heights);
  const span = Math.max(...heights) - low;
  const colours = heights.flatMap((height) =>
    new Color(hex).multiplyScalar(0.6 + (0.6 * (height - low)) / span).toArray(),
  );
  return geometry.setAttribute('color', new BufferAttribute(new Float32Array(colours), 3)).translate(x, y, z);
}

const trunk = () => part(new CylinderGeometry(0.2, 0.32, 4, 5, 1, true), 0x6b4a32, 0, 1.4);

/** @param {number} count */
const blades = (count) =>
  Array.from({ length: count }, (_, i) => {
    const blade = new ConeGeometry(0.05, 0.4 + 0.04 * i, 3, 1, true).translate(0.06, 0.17, 0);
    return part(blade.rotateZ(-0.12 * (i % 3) - 0.15).rotateY(2.4 * i), 0x9cc052);
  });

const SHAPES = {
  tuft: mergeGeometries(blades(5)),
  daisy: mergeGeometries([
    ...blades(3),
    part(new OctahedronGeometry(0.07), 0xffffff, 0.12, 0.4),
    part(new OctahedronGeometry(0.06), 0xffe04a, -0.13, 0.42, -0.11),
  ]),
  pine: mergeGeometries([
    trunk(),
    ...[0, 1, 2, 3].map((tier) =>
      part(
        new ConeGeometry(2.5 - 0.5 * tier, 3.6 - 0.3 * tier, 7, 1, tier > 0).rotateY(tier),
        0x3b7546,
        0,
        3.4 + 1.65 * tier,
      ),
    ),
  ]),
  oak: mergeGeometries([
    trunk(),
    part(new IcosahedronGeometry(2.4, 1), 0x6f9f3a, 0, 5),
    part(new IcosahedronGeometry(1.8), 0x7daa40, 1.6, 3.9, 0.6),
    part(new IcosahedronGeometry(1.9), 0x659636, -1.3, 4, -0.9),
  ]),
  bush: mergeGeometries([
    part(new IcosahedronGeometry(1), 0x5c9038, 0, 0.5),
    part(new IcosahedronGeometry(0.75), 0x6fa040, 0.9, 0.3, 0.3),
  ]),
  rock: part(new DodecahedronGeometry(1.1).scale(1.2, 0.75, 0.9).rotateZ(0.3), 0x9a9892, 0, 0.25),
};

const AUTUMN = new Color(2.6, 0.95, 0.6);

/** @param {Plant[]} plants @param {Vector3} corner Where their parent is on the map. */
export function plantMeshes(plants, corner) {
  const placed = new Object3D();
  const tint = new Color();
  return Object.entries(SHAPES).flatMap(([kind, geometry]) => {
    const ofKind = plants.filter((plant) => plant.kind === kind);
    if (ofKind.length === 0) return [];
    const mesh = new InstancedMesh(geometry, material, ofKind.length);
    for (const [i, { x, y, z, size, variety }] of ofKind.entries()) {
      placed.position.set(x, y, z).sub(corner);
      placed.rotation.y = variety * 100;
      placed.scale.setScalar(size);
      placed.updateMatrix();
      mesh.setMatrixAt(i, placed.matrix);
      tint.setScalar(0.75 + 0.5 * variety);
      mesh.setColorAt(i, kind === 'oak' ? tint.lerp(AUTUMN, variety ** 4) : tint);
    }
    mesh.castShadow = mesh.receiveShadow = true;
    return mesh;
  });
}

/** Trunks and rocks as boxes for `createStaticCompound`. A car drives through a bush. @param {Plant[]} plants */
export function plantColliders(plants) {
  return plants
    .filter(({ kind }) => kind !== 'bush')
    .map(({ kind, x, y, z, size }) => {
      const half = size * (kind === 'rock' ? 0.8 : 0.27);
      return { x, y, z, hx: half, hy: size * (kind === 'rock' ? 0.95 : 4), hz: half };
    });
}
