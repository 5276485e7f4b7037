// Data sheets across the classes of car: those of spec/presets.yaml.

import { readFileSync } from 'node:fs';

export const SHEETS = JSON.parse(readFileSync(new URL('../../testdata/sheets/presets.json', import.meta.url))).sheets;
