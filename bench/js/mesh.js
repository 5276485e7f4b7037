// Building a mesh collider, beside filling one element by element.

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
  const medians = interleave(scale(60), [() => time(build), () => time(() => buildFromLists(Jolt, mesh))]);
  insist((await Promise.all(bodies)).every(Boolean), 'the kit builds its mesh');
  return [ratioRow('JS kit, a 10,000-triangle mesh', 'built element by element', medians, 0.45)];
}
