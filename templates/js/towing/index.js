// A trailer for a WheeledVehicle of jolt-vehicle.js: hitch, jockey wheel, overrun brake and saving.

export { TRAILER_PRESETS } from '#spec/presets/trailer';
export { TRAILER_DEFAULTS } from '#spec/trailer';
export { TowHitch } from './hitch.js';
