// Streams baked chunks around the car, draws them, and hands their heights to the ring.

/** @import { Scene } from 'three' */
/** @import { BakedChunk } from './terrain-worker.js' */
import { heightfieldGeometry } from 'joltgen/world';
import { BufferAttribute, Group, InstancedMesh, Mesh } from 'three';
import { CHUNK_CELLS, CHUNK_SIZE } from '../land.js';
import { groundMaterial } from './ground.js';
import { plantMeshes } from './plants.js';

/** A short queue keeps the worker busy, and lets a nearer chunk overtake. */
const MAX_BAKING = 6;
/** Further off than this, a flower is smaller than a pixel. */
const MEADOW_RANGE = 70;

export class Terrain {
  /** By "cx,cz". A chunk is empty while it bakes. @type {Map<string, {cx: number, cz: number, baked?: BakedChunk, group?: Group, meadow?: Group}>} */
  #chunks = new Map();
  #baking = 0;
  #centre = { x: 0, z: 0 };
  #material = groundMaterial();
  #scene;
  #worker;
  #range;

  /** @param {Scene} scene @param {Worker} worker Runs terrain-worker.js. @param {number} range How far one sees, in metres. */
  constructor(scene, worker, range) {
    this.#scene = scene;
    this.#worker = worker;
    this.#range = range;
    worker.onmessage = ({ data }) => this.#receive(data);
  }

  /** Whether everything in sight has arrived. */
  get isComplete() {
    return this.#chunks.size > 0 && this.#baking === 0;
  }

  /** @param {number} cx @param {number} cz */
  baked(cx, cz) {
    return this.#chunks.get(`${cx},${cz}`)?.baked;
  }

  /** Asks for the nearest missing chunks, and drops those left behind. @param {{x: number, z: number}} centre */
  update({ x, z }) {
    this.#centre = { x, z };
    const gapTo = (/** @type {{cx: number, cz: number}} */ { cx, cz }) =>
      Math.hypot(
        Math.max(Math.abs((cx + 0.5) * CHUNK_SIZE - x) - CHUNK_SIZE / 2, 0),
        Math.max(Math.abs((cz + 0.5) * CHUNK_SIZE - z) - CHUNK_SIZE / 2, 0),
      );
    for (const [key, chunk] of this.#chunks) {
      if (chunk.meadow) chunk.meadow.visible = gapTo(chunk) < MEADOW_RANGE;
      if (!chunk.group || gapTo(chunk) < this.#range + CHUNK_SIZE / 2) continue;
      // Plants share their geometry; only their instances belong to the chunk.
      chunk.group.traverse((mesh) => {
        if (mesh instanceof InstancedMesh) mesh.dispose();
        else if (mesh instanceof Mesh) mesh.geometry.dispose();
      });
      chunk.group.removeFromParent();
      this.#chunks.delete(key);
    }
    const missing = [];
    const chunkOf = (/** @type {number} */ metres) => Math.floor(metres / CHUNK_SIZE);
    for (let cz = chunkOf(z - this.#range); cz <= chunkOf(z + this.#range); cz++) {
      for (let cx = chunkOf(x - this.#range); cx <= chunkOf(x + this.#range); cx++) {
        if (!this.#chunks.has(`${cx},${cz}`) && gapTo({ cx, cz }) < this.#range) missing.push({ cx, cz });
      }
    }
    for (const chunk of missing.sort((a, b) => gapTo(a) - gapTo(b)).slice(0, MAX_BAKING - this.#baking)) {
      this.#chunks.set(`${chunk.cx},${chunk.cz}`, chunk);
      this.#worker.postMessage(chunk);
      this.#baking++;
    }
  }

  /** @param {BakedChunk} baked */
  #receive(baked) {
    const { cx, cz, heights } = baked;
    // The kit's geometry has the collider's own triangles, so wheels neither sink nor float.
    const geometry = heightfieldGeometry({ size: CHUNK_SIZE, cells: CHUNK_CELLS, heights });
    geometry.setAttribute('normal', new BufferAttribute(baked.normals, 3));
    geometry.setAttribute('distances', new BufferAttribute(baked.distances, 3));
    const ground = new Mesh(geometry, this.#material);
    ground.receiveShadow = true;
    const group = new Group();
    group.position.set(cx * CHUNK_SIZE, 0, cz * CHUNK_SIZE);
    const meadow = new Group();
    for (const mesh of plantMeshes(baked.meadow, group.position))
      meadow.add(Object.assign(mesh, { castShadow: false }));
    this.#scene.add(group.add(ground, meadow, ...plantMeshes(baked.plants, group.position)));
    this.#chunks.set(`${cx},${cz}`, { cx, cz, baked, group, meadow });
    this.#baking--;
    this.update(this.#centre);
  }
}
