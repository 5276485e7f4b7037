/** @import { SheetOptions } from '#spec/Sheet' */
/** @import { VehicleOptions } from '#spec/vehicle' */
import { defaultSheet, deriveTuning } from '#sim';
import { resultOf } from '../native/text.js';
import { asOptions, readOptions } from '../options/read.js';

/**
 * Derives a real car's options from its data sheet. They are ordinary options, which you can tune further.
 * @param {SheetOptions} sheet @returns {VehicleOptions}
 */
export function vehicleFromSheet(sheet) {
  return { ...asOptions(resultOf(deriveTuning('sheet', readOptions('sheet', sheet, defaultSheet())))) };
}
