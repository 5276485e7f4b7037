// Building a mesh collider, beside three ways of filling one element by element.

/** @import { Scale } from './measure.js' */
/** @import { JoltModule } from './scene.js' */
import initJolt from 'jolt-physics/wasm-compat';
import { createJoltWorld, heightfieldGeometry } from '../../out/js/jolt-world.js';
import { insist, interleave, ratioRow, time } from './measure.js';
import { sampleHeights } from './scene.js';

const TRIANGLES = 10_000;

function hillyMesh() {
  const cells = Math.ceil(Math.sqrt(TRIANGLES / 2));
  const geometry = heightfieldGeometry({ size: cells, cells, heights: sampleHeights(0, 0, cells) });
  return {
    positions: Float32Array.from(geometry.getAttribute('position').array),
    indices: Uint32Array.from(geometry.getIndex()?.array ?? []).subarray(0, 3 * TRIANGLES),
  };
}

/** Jolt's default build. @param {JoltModule} Jolt @param {InstanceType<JoltModule['MeshShapeSettings']>} settings */
function buildAndFree(Jolt, settings) {
  const result = settings.Create();
  insist(result.IsValid(), 'the baseline builds its mesh');
  result.Clear();
  Jolt.destroy(settings);
}

/** As jolt-physics' examples do it. @param {JoltModule} Jolt @param {ReturnType<typeof hillyMesh>} mesh */
function buildFromTriangleList(Jolt, { positions, indices }) {
  const triangles = new Jolt.TriangleList();
  triangles.resize(indices.length / 3);
  for (let i = 0; i < indices.length; i += 3) {
    const triangle = triangles.at(i / 3);
    for (let corner = 0; corner < 3; corner++) {
      const vertex = triangle.get_mV(corner);
      const from = 3 * indices[i + corner];
      vertex.x = positions[from];
      vertex.y = positions[from + 1];
      vertex.z = positions[from + 2];
    }
  }
  buildAndFree(Jolt, new Jolt.MeshShapeSettings(triangles));
  Jolt.destroy(triangles);
}

/** One object for each vertex and triangle, in the lists that the constructor takes. @param {JoltModule} Jolt @param {ReturnType<typeof hillyMesh>} mesh */
function buildFromLists(Jolt, { positions, indices }) {
  const lists = /** @type {const} */ ([
    new Jolt.VertexList(),
    new Jolt.IndexedTriangleList(),
    new Jolt.PhysicsMaterialList(),
  ]);
  const [vertices, triangles] = lists;
  vertices.reserve(positions.length / 3);
  triangles.reserve(indices.length / 3);
  for (let i = 0; i < positions.length; i += 3) {
    const vertex = new Jolt.Float3(positions[i], positions[i + 1], positions[i + 2]);
    vertices.push_back(vertex);
    Jolt.destroy(vertex);
  }
  for (let i = 0; i < indices.length; i += 3) {
    const triangle = new Jolt.IndexedTriangle(indices[i], indices[i + 1], indices[i + 2], 0);
    triangles.push_back(triangle);
    Jolt.destroy(triangle);
  }
  buildAndFree(Jolt, new Jolt.MeshShapeSettings(...lists));
  for (const list of lists) Jolt.destroy(list);
}

/** The quickest way by element: indexed, with scratch objects reused. @param {JoltModule} Jolt @param {ReturnType<typeof hillyMesh>} mesh */
function buildByElement(Jolt, { positions, indices }) {
  const settings = new Jolt.MeshShapeSettings();
  const { mTriangleVertices: vertices, mIndexedTriangles: triangles } = settings;
  const vertex = new Jolt.Float3(0, 0, 0);
  const triangle = new Jolt.IndexedTriangle();
  vertices.reserve(positions.length / 3);
  triangles.reserve(indices.length / 3);
  for (let i = 0; i < positions.length; i += 3) {
    vertex.x = positions[i];
    vertex.y = positions[i + 1];
    vertex.z = positions[i + 2];
    vertices.push_back(vertex);
  }
  for (let i = 0; i < indices.length; i += 3) {
    for (let corner = 0; corner < 3; corner++) triangle.set_mIdx(corner, indices[i + corner]);
    triangles.push_back(triangle);
  }
  settings.Sanitize();
  buildAndFree(Jolt, settings);
  Jolt.destroy(vertex);
  Jolt.destroy(triangle);
}

/** @param {Scale} scale */
export async function meshRows(scale) {
  const Jolt = await initJolt();
  const world = createJoltWorld(Jolt);
  const mesh = hillyMesh();
  /** @type {ReturnType<typeof world.createStaticMeshQueued>[]} */
  const bodies = [];
  const build = () => {
    bodies.push(world.createStaticMeshQueued(mesh));
    world.pumpMeshQueue();
  };
  const [ours, byLists, byElement, byList] = interleave(scale(60), [
    () => time(build),
    () => time(() => buildFromLists(Jolt, mesh)),
    () => time(() => buildByElement(Jolt, mesh)),
    () => time(() => buildFromTriangleList(Jolt, mesh)),
  ]);
  insist((await Promise.all(bodies)).every(Boolean), 'the kit builds its mesh');
  const work = 'JS kit, a 10,000-triangle mesh';
  return [
    ratioRow(work, 'built element by element', [ours, byLists], 0.45),
    ratioRow(work, 'the same, with one scratch object for all elements', [ours, byElement]),
    ratioRow(work, "built from a `TriangleList`, as in jolt-physics' examples", [ours, byList]),
  ];
}
