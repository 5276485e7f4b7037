import initJolt from 'jolt-physics/wasm-compat';
import { vehicleFromSheet, WheeledVehicle } from './out/js/jolt-vehicle.js';
import { createJoltWorld } from './out/js/jolt-world.js';

const roadster = vehicleFromSheet({
  mass: 1060, frontShare: 0.52, size: [1.73, 1.23, 3.92], wheelbase: 2.31, track: 1.5,
  tyre: '205/45R17', tyreGrip: 0.95, drive: 'rear', dragArea: 0.64,
  torque: [[1000, 140], [4000, 205], [7500, 165]],
  gears: [5.087, 2.991, 2.035, 1.594, 1.286, 1], finalDrive: 2.866,
});
const world = createJoltWorld(await initJolt());
world.createHeightfieldChunk({ x: -500, z: -500, size: 1000, cells: 2, heights: new Float32Array(9) });
const car = new WheeledVehicle(world, roadster);
for (let frame = 0; frame < 390; frame++) {
  world.step(1 / 60, (dt) => car.update(dt, { throttle: 1, steer: 0.05 }));
}
console.log(car.speedKmh);