// What the tests build their levels and cars of.

import * as THREE from 'three';

export const material = (name, userData = {}) => new THREE.MeshStandardMaterial({ name, userData });

export function mesh(geometry, [x, y, z], materialName = '', name = '') {
  const made = new THREE.Mesh(geometry, material(materialName));
  made.position.set(x, y, z);
  made.name = name;
  return made;
}

export const plane = (width, length, across = 1, along = 1) =>
  new THREE.PlaneGeometry(width, length, across, along).rotateX(-Math.PI / 2);

export const box = (...size) => new THREE.BoxGeometry(...size);

export const group = (...children) => new THREE.Group().add(...children);

export const disc = (radius, width) => new THREE.CylinderGeometry(radius, radius, width, 20).rotateZ(Math.PI / 2);

/** A car that faces +Z and stands on y = 0, with unequal overhangs, mirrors, an aerial and a spare wheel. */
export function carModel({ radius = 0.33, rearRadius = radius, axles = [1.5, -1.1], clearance = 0.2 } = {}) {
  const car = group(
    mesh(box(1.8, 0.6, 4.4), [0, clearance + 0.3, 0], 'paint', 'body'),
    mesh(box(1.6, 0.5, 2.2), [0, clearance + 0.85, -0.3], 'glass', 'cabin'),
    mesh(box(0.2, 0.1, 0.05), [1, clearance + 0.7, 0.7], 'paint', 'mirror'),
    mesh(box(0.01, 0.8, 0.01), [0.5, clearance + 1.5, -1], 'chrome', 'aerial'),
    mesh(disc(radius, 0.2), [0.5, clearance + 0.6, -1.8], 'rubber', 'spare'),
  );
  for (const [axle, z] of axles.entries()) {
    const size = axle > 0 ? rearRadius : radius;
    for (const x of [0.8, -0.8]) {
      car.add(mesh(disc(size, 0.22), [x, size, z], 'rubber', `tyre ${axle} ${x}`));
      car.add(mesh(disc(0.6 * size, 0.04), [1.14 * x, size, z], 'chrome', `rim ${axle} ${x}`));
    }
  }
  return car;
}
