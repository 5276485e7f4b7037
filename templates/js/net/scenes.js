/** @import { Object3D } from 'three' */
import { Group } from 'three';

/**
 * A copy of a model's scene at a pose. It shares the geometries and the materials.
 * @param {Object3D} scene @param {{x: number, y: number, z: number}} position
 * @param {{x: number, y: number, z: number, w: number}} rotation
 */
export function placeScene(scene, position, { x, y, z, w }) {
  const placed = new Group().add(scene.clone());
  placed.position.copy(position);
  placed.quaternion.set(x, y, z, w);
  return placed;
}
