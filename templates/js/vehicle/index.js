// A tuned wheeled vehicle for jolt-world.js. Jolt solves the suspension, tyres and drivetrain;
// this adds steering, pedals, surfaces, water, parking and smooth drawing.

export { VEHICLE_PRESETS } from '#spec/presets/vehicle';
export { SURFACES } from '#spec/surfaces';
export { VEHICLE_DEFAULTS } from '#spec/vehicle';
export { fitVehicle } from './fit.js';
export { applyPosesTo } from './fleet.js';
export { vehicleFromSheet } from './sheet.js';
export { WheeledVehicle } from './vehicle.js';
