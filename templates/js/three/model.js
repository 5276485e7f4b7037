// Reads a tree of Three's objects into the simulation's model. It computes nothing, so that Go gets the same bits.

/** @import { BufferAttribute, Object3D } from 'three' */
import { MAX_MODEL_DEPTH, MAX_MODEL_NODES, Model, ModelPart } from '#sim';
import { didYouMean, quote, valueError, wrongType } from '../native/text.js';

/** Refuses options that are no object, and warns of unknown ones. @param {string} label @param {any} given @param {string[]} names */
export function checkKeys(label, given, names) {
  if (typeof given !== 'object' || given === null || Array.isArray(given)) throw wrongType(label, given, 'an object');
  for (const key of Object.keys(given)) {
    if (!names.includes(key))
      console.warn(`${label}: unknown option ${quote(key)} is ignored${didYouMean(key, names)}`);
  }
}

/** @param {string} field @param {unknown} names @returns {string[]} */
export function readNames(field, names) {
  if (names == null) return [];
  if (Array.isArray(names) && [...names].every((name) => typeof name === 'string')) return [...names];
  throw wrongType(field, names, 'an array of names');
}

/** Exporters write false as 0. @param {Model | ModelPart} into @param {any} extras */
function readExtras(into, extras) {
  into.surface = typeof extras?.surface === 'string' ? extras.surface : '';
  into.isDecoration = extras?.collide === false || extras?.collide === 0;
}

export class ModelReader {
  /** The object that each node was read from. @type {Map<Model, Object3D>} */
  objects = new Map();
  /** What each attribute was unpacked to, since many meshes share one. @type {Map<object, any>} */
  #arrays = new Map();
  #field;

  /** @param {string} label */
  constructor(label) {
    this.#field = `${label}.model`;
  }

  /** @param {Object3D} object @param {number} [depth] @returns {Model} */
  read(object, depth = 0) {
    if (!object?.isObject3D) throw wrongType(this.#field, object, "an Object3D, such as a glTF's scene");
    const node = this.readTransform(object);
    this.objects.set(node, object);
    // GLTFLoader keeps the file's own name in userData.
    node.name = typeof object.userData?.name === 'string' ? object.userData.name : String(object.name);
    readExtras(node, object.userData);
    // The simulation refuses a model that is past a limit.
    if (node.isDecoration || depth > MAX_MODEL_DEPTH || this.objects.size > MAX_MODEL_NODES) return node;
    const { isMesh, isLOD, levels } = /** @type {any} */ (object);
    if (isMesh) this.#readMesh(object, node);
    const coarse = isLOD ? levels.slice(1).map((/** @type {any} */ level) => level.object) : [];
    for (const child of object.children) if (!coarse.includes(child)) node.children.push(this.read(child, depth + 1));
    return node;
  }

  /** An empty node in the object's place. Three's own matrices may be a frame old. @param {Object3D} object */
  readTransform(object) {
    const node = new Model();
    if (!object.matrixAutoUpdate) node.matrix = [...object.matrix.elements];
    node.position.copy(/** @type {any} */ (object.position));
    node.rotation.copy(/** @type {any} */ (object.quaternion));
    node.scale.copy(/** @type {any} */ (object.scale));
    if (object.pivot) node.pivot.copy(/** @type {any} */ (object.pivot));
    return node;
  }

  /** @param {any} mesh @param {Model} node */
  #readMesh(mesh, node) {
    const { geometry, material } = mesh;
    const { position } = geometry.attributes;
    if (mesh.isBatchedMesh || geometry.isInstancedBufferGeometry || position?.isGLBufferAttribute) {
      node.flaw = 'drawn from data that only its shader can place';
      return;
    }
    if (!position || (mesh.isInstancedMesh && mesh.count === 0)) return;
    if (mesh.isInstancedMesh) node.instances = mesh.instanceMatrix.array.subarray(0, 16 * mesh.count);
    const positions = this.#unpack(position, 3, Float32Array);
    const indices = geometry.index && this.#unpack(geometry.index, 1, Uint32Array);
    const { start, count } = geometry.drawRange;
    for (const group of Array.isArray(material) ? geometry.groups : [{ start, count }]) {
      const own = Array.isArray(material) ? material[group.materialIndex] : material;
      const first = Math.max(start, group.start);
      const end = Math.min(start + count, group.start + group.count, (geometry.index ?? position).count);
      if (!own || end <= first) continue;
      const part = new ModelPart();
      part.positions = indices ? positions : positions.subarray(3 * first, 3 * end);
      if (indices) part.indices = indices.subarray(first, end);
      part.material = String(own.name);
      readExtras(part, own.userData);
      node.parts.push(part);
    }
  }

  /** @param {BufferAttribute} attribute It may be interleaved or normalised. @param {number} size @param {any} Type */
  #unpack(attribute, size, Type) {
    const { array, count, itemSize } = attribute;
    if (!(itemSize >= size)) throw valueError(`${this.#field}: a position's itemSize`, itemSize, '3');
    if (attribute.isBufferAttribute && itemSize === size && array instanceof Type) return array;
    let plain = this.#arrays.get(attribute);
    if (plain) return plain;
    plain = new Type(size * count);
    for (let i = 0; i < count; i++) {
      plain[size * i] = attribute.getX(i);
      if (size === 1) continue;
      plain[size * i + 1] = attribute.getY(i);
      plain[size * i + 2] = attribute.getZ(i);
    }
    this.#arrays.set(attribute, plain);
    return plain;
  }
}
