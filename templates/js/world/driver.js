// The driver as a game sees it.

/** @import { DriverConfigOptions } from '#spec/DriverConfig' */
/** @import { Input } from '#spec/Input' */
/** @import { WheeledVehicle as AnyVehicle } from '../vehicle/index.js' */
/** @import { JoltWorld } from './world.js' */
import { defaultDriverConfig } from '#sim';
import { must, resultOf } from '../native/text.js';
import { readOptions } from '../options/read.js';
import { coreOf } from '../options/world.js';

/**
 * Makes a driver, which follows a path at the speed that its bends allow, keeps its distance, and backs out when
 * stuck. One can drive any number of vehicles. Each keeps its own progress, which snapshots hold.
 * @param {JoltWorld} world @param {DriverConfigOptions} options
 */
export function createDriver(world, options) {
  const core = coreOf(world, 'createDriver');
  const driver = resultOf(
    core.live().newDriver('createDriver', readOptions('createDriver', options, defaultDriverConfig())),
  );
  return {
    /** The input for a vehicle's next update. Call it once for each fixed step. The object is reused. @param {AnyVehicle} vehicle @returns {Input} */
    inputFor(vehicle) {
      must(core.sim.checkStill());
      return driver.decide(core.actors.vehicleOf('inputFor.vehicle', vehicle));
    },
  };
}
