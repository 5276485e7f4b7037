import assert from 'node:assert/strict';
import { test } from 'node:test';
import { VEHICLE_DEFAULTS, VEHICLE_PRESETS, vehicleFromSheet } from 'joltgen/vehicle';
import { SHEETS } from './sheets.js';

// The generator made the presets, so this shows that a sheet in an overlay gives the kit's own bits.
test('each preset is what its sheet gives', () => {
  assert.ok(SHEETS.roadster);
  for (const [name, sheet] of Object.entries(SHEETS)) {
    assert.deepEqual(
      { ...VEHICLE_DEFAULTS, ...VEHICLE_PRESETS[name] },
      { ...VEHICLE_DEFAULTS, ...vehicleFromSheet(sheet) },
    );
  }
});
