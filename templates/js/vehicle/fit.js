// Fits a vehicle to a car's model, and draws that model on it.

/** @import { InstancedMesh, Object3D, Skeleton, SkinnedMesh } from 'three' */
/** @import { VehicleOptions } from '#spec/vehicle' */
/** @import { ModelFit } from '#sim' */
/** @import { WheeledVehicle } from './vehicle.js' */
import { AttachedBindMode, Bone, Color, Group, Matrix4, Quaternion, Vector3 } from 'three';
import { defaultVehicleConfig, FitConfig, fitTuning } from '#sim';
import { resultOf } from '../native/text.js';
import { asOptions, readOptions, readText } from '../options/read.js';
import { checkKeys, ModelReader, readNames } from '../three/model.js';

/**
 * Names are matched as by `createLevel`.
 * @typedef {object} FitOptions
 * @property {'+z' | '-z' | '+x' | '-x'} [forward] The way that the model faces. glTF asks for +z.
 * @property {'hull' | 'box'} [collider] A hull follows the body, and is the usual one.
 * @property {readonly string[]} [wheels] Names of the wheels' objects. Without it they are found by their shape.
 * @property {readonly string[]} [skip] Names of objects and materials not to measure, such as a shadow.
 */

/**
 * @typedef {object} VehicleView
 * @property {Object3D} object Add it to the scene, and leave it at the origin.
 * @property {Object3D} body What moves with the chassis. Hang lights and cameras on it.
 * @property {Object3D[]} wheels In the vehicle's order, each centred on its hub with its axle along X.
 * @property {(vehicle: WheeledVehicle, alpha?: number) => void} update Poses it, once a frame.
 */

/**
 * Finds a model's wheels, and gives a vehicle its wheels, its collider and its ride height. The model is not changed.
 * @param {Object3D} model Its own position, rotation and scale count.
 * @param {VehicleOptions} [base] How it drives: a preset, what `vehicleFromSheet` gave, or your own options.
 * @param {FitOptions} [options]
 */
export function fitVehicle(model, base, options = {}) {
  const label = 'fitVehicle';
  const how = new FitConfig();
  checkKeys(label, options, Object.keys(how));
  how.forward = readText(`${label}.forward`, options.forward ?? null);
  how.collider = readText(`${label}.collider`, options.collider ?? null);
  how.wheels = readNames(`${label}.wheels`, options.wheels);
  how.skip = readNames(`${label}.skip`, options.skip);
  const config = readOptions(`${label}.base`, base, defaultVehicleConfig());
  const reader = new ModelReader(label);
  const fit = resultOf(fitTuning(label, reader.read(model), config, how));
  // Views are made from a copy, so that later changes to the model do not reach them.
  const kept = copyModel(model);
  const original = kept(model);
  const parts = fit.wheels.map(({ nodes }) => nodes.map((node) => kept(reader.objects.get(node))));
  return {
    /** Ordinary options, which you can tune further. @type {VehicleOptions} */
    options: { ...asOptions(config), heightAt: base?.heightAt ?? null },
    /** Makes a copy of the model to draw one vehicle with. Copies share geometry and materials. @returns {VehicleView} */
    createView: () => createView(original, fit, parts, config.wheelRadius),
  };
}

/**
 * Three's own `clone` leaves a skin on the first tree's bones, and a light without its target.
 * @param {Object3D} root
 * @returns {(object: any) => Object3D} Finds an object's copy. One from outside the tree stands for itself.
 */
function copyModel(root) {
  /** @type {Map<any, any>} */
  const copies = new Map();
  const copyOf = (/** @type {any} */ object) => copies.get(object) ?? object;
  root.traverse((object) => {
    // A camera and an LOD copy their children even when asked not to.
    const copy = object.clone(false).clear();
    copies.get(object.parent)?.add(copy);
    copies.set(object, copy);
  });
  /** @type {Map<Skeleton, any>} */
  const skeletons = new Map();
  for (const [{ isLOD, isLight, levels, target, skeleton }, copy] of copies) {
    if (isLOD) for (const [i, { object }] of levels.entries()) copy.levels[i].object = copyOf(object);
    if (isLight && copies.has(target)) copy.target = copyOf(target);
    if (!followsBones(copy)) continue;
    if (!skeletons.has(skeleton))
      skeletons.set(skeleton, Object.assign(skeleton.clone(), { bones: skeleton.bones.map(copyOf) }));
    copy.skeleton = skeletons.get(skeleton);
  }
  return copyOf;
}

/** A detached skin moves with its mesh instead. @param {any} object @returns {object is SkinnedMesh} */
function followsBones(object) {
  return object.isSkinnedMesh && object.skeleton && object.bindMode === AttachedBindMode;
}

/** Gives the skins in a part of a wheel stand-ins for the bones that stay in the body. @param {Object3D} part */
function takeBones(part) {
  const toPart = part.matrixWorld.clone().invert();
  /** @type {Set<Object3D>} */
  const own = new Set();
  part.traverse((object) => own.add(object));
  for (const skin of [...own].filter(followsBones)) {
    skin.skeleton = skin.skeleton.clone();
    skin.skeleton.bones = skin.skeleton.bones.map((bone) => {
      if (!bone || own.has(bone)) return bone;
      const standIn = Object.assign(new Bone(), { matrixAutoUpdate: false, matrixWorldNeedsUpdate: true });
      standIn.matrix.multiplyMatrices(toPart, bone.matrixWorld);
      part.add(standIn);
      return standIn;
    });
  }
}

/** Hides an instance, and gives a mesh of it alone, in the same parent's frame. @param {InstancedMesh} mesh @param {number} index */
function takeInstance(mesh, index) {
  const one = Object.assign(mesh.clone(false), {
    count: 1,
    visible: true,
    matrixAutoUpdate: false,
    matrixWorldNeedsUpdate: true,
    boundingBox: null,
    boundingSphere: null,
  });
  const matrix = new Matrix4();
  one.setMatrixAt(0, matrix);
  if (mesh.instanceColor) one.setColorAt(0, mesh.getColorAt(index, new Color()));
  mesh.getMatrixAt(index, matrix);
  one.matrix.multiply(matrix);
  mesh.setMatrixAt(index, matrix.scale(new Vector3()));
  return one;
}

const isVisible = (/** @type {Object3D} */ object) => object.visible;

/** @param {Object3D} model @param {ModelFit} fit @param {Object3D[][]} parts @param {number} radius @returns {VehicleView} */
function createView(model, fit, parts, radius) {
  const copyOf = copyModel(model);
  const shell = new Group().add(copyOf(model));
  const { position, rotation } = fit.shell;
  shell.position.copy(position);
  shell.quaternion.set(rotation.x, rotation.y, rotation.z, rotation.w);
  const body = new Group().add(shell);
  body.updateMatrixWorld(true);
  /** A wheel's part leaves its groups behind, but they still say whether it shows. @type {{holder: Object3D, above: Object3D[]}[]} */
  const moved = [];
  const wheels = fit.wheels.map(({ hub, instances, straighten }, i) => {
    const wheel = new Group();
    for (const [j, object] of parts[i].map(copyOf).entries()) {
      if (instances[j] < 0) takeBones(object);
      // A matrix keeps what a position, a rotation and a scale cannot, such as a stretched parent's shear.
      const holder = Object.assign(new Group(), { matrixAutoUpdate: false, matrixWorldNeedsUpdate: true });
      holder.matrix
        .makeRotationFromQuaternion(new Quaternion(straighten.x, straighten.y, straighten.z, straighten.w))
        .multiply(new Matrix4().makeTranslation(-hub.x, -hub.y, -hub.z))
        .multiply(/** @type {Object3D} */ (object.parent).matrixWorld);
      const above = instances[j] < 0 ? [] : [object];
      for (let at = object.parent; at && at !== shell; at = at.parent) above.push(at);
      moved.push({ holder, above });
      wheel.add(
        holder.add(instances[j] < 0 ? object : takeInstance(/** @type {InstancedMesh} */ (object), instances[j])),
      );
    }
    wheel.position.copy(hub);
    return wheel;
  });
  function showParts() {
    for (let i = 0; i < moved.length; i++) moved[i].holder.visible = moved[i].above.every(isVisible);
  }
  showParts();
  const up = new Vector3();
  return {
    object: new Group().add(body, ...wheels),
    body,
    wheels,
    update(vehicle, alpha) {
      vehicle.applyPoseTo(body, wheels, alpha);
      showParts();
      // The vehicle has one radius, so a larger or smaller wheel is drawn where it touches the ground.
      up.set(0, 1, 0).applyQuaternion(body.quaternion);
      for (let i = 0; i < wheels.length; i++) wheels[i].position.addScaledVector(up, fit.wheels[i].radius - radius);
    },
  };
}
