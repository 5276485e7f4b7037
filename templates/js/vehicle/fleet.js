// Draws many vehicles with two instanced meshes.

/** @import { InstancedMesh } from 'three' */
/** @import { WheeledVehicle } from './vehicle.js' */
import { Object3D } from 'three';
import { MOST_WHEELS } from '#sim';

/** Stand-ins for a body and then its wheels. @type {Object3D[][]} */
const models = [];

/** @param {InstancedMesh} mesh @param {number} index @param {Object3D} model */
function putInstance(mesh, index, { matrix, position, quaternion, scale }) {
  matrix.compose(position, quaternion, scale).toArray(mesh.instanceMatrix.array, 16 * index);
}

/** @param {string} name @param {InstancedMesh} mesh @param {number} count */
function checkRoom(name, mesh, count) {
  if (!mesh?.isInstancedMesh) throw new TypeError(`applyPosesTo.${name} is not an InstancedMesh`);
  const room = mesh.instanceMatrix.count;
  if (room < count) throw new RangeError(`applyPosesTo.${name} holds ${room} instances, want at least ${count}`);
}

/** @param {InstancedMesh} mesh @param {number} count */
function finish(mesh, count) {
  mesh.count = count;
  mesh.instanceMatrix.needsUpdate = true;
  // Three finds these again when it needs them. Stale ones would hide the fleet.
  mesh.boundingSphere = mesh.boundingBox = null;
}

/** Reading the contacts is too slow for every frame. A new tuning gives new options. @type {WeakMap<object, number>} */
const wheelCounts = /* @__PURE__ */ new WeakMap();

/** @param {WheeledVehicle} car */
function wheelCount(car) {
  const { options } = car;
  let count = wheelCounts.get(options);
  if (count === undefined) {
    count = car.wheelContacts.length;
    wheelCounts.set(options, count);
  }
  return count;
}

/**
 * Poses a fleet, once a frame: instance i of `bodies` is vehicle i. It sets each mesh's `count`.
 * @param {readonly WheeledVehicle[]} vehicles @param {InstancedMesh} bodies
 * @param {InstancedMesh | null} [wheels] It gets each vehicle's wheels in turn, centred on the hub with the axle along X.
 * @param {number} [alpha] What `world.step` returned.
 * @returns {void}
 */
export function applyPosesTo(vehicles, bodies, wheels, alpha = 1) {
  let count = 0;
  checkRoom('bodies', bodies, vehicles.length);
  for (let i = 0; wheels && i < vehicles.length; i++) count += wheelCount(vehicles[i]);
  if (wheels) checkRoom('wheels', wheels, count);
  if (models.length === 0)
    models.push(
      [new Object3D()],
      Array.from({ length: MOST_WHEELS }, () => new Object3D()),
    );
  const body = models[0][0];
  for (let i = 0, next = 0; i < vehicles.length; i++) {
    vehicles[i].applyPoseTo(body, wheels && models[1], alpha);
    putInstance(bodies, i, body);
    for (let j = 0, own = wheelCount(vehicles[i]); wheels && j < own; j++) putInstance(wheels, next++, models[1][j]);
  }
  finish(bodies, vehicles.length);
  if (wheels) finish(wheels, count);
}
