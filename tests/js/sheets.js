// Data sheets across the classes of car: those of spec/presets.yaml.

import { readFileSync } from 'node:fs';

export const SHEETS = JSON.parse(readFileSync(new URL('../../testdata/sheets/presets.json', import.meta.url))).sheets;

/** Classes that no preset has: a long wheelbase, a launch that grip limits on four wheels, three gears, strong front drive. */
export const BROCHURES = {
  bus: {
    mass: 14000,
    frontShare: 0.35,
    size: [2.55, 3.1, 12],
    wheelbase: 5.9,
    track: 2.1,
    tyre: '275/70R22.5',
    tyreGrip: 0.7,
    drive: 'rear',
    torque: [
      [600, 700],
      [1200, 1200],
      [1600, 1200],
      [2200, 950],
    ],
    power: 220000,
    gears: [3.36, 1.91, 1.42, 1, 0.72, 0.62],
    finalDrive: 5.77,
    dragArea: 5,
  },
  electricFast: {
    mass: 2199.9,
    frontShare: 0.48,
    size: [1.9812, 1.4224, 5.0038],
    wheelbase: 2.9591,
    track: 1.6764,
    tyre: '285/35R21',
    tyreGrip: 1.15,
    drive: 'all',
    torque: [
      [0, 1423.6],
      [18000, 1423.6],
    ],
    power: 760610,
    gears: [1],
    finalDrive: 7.56,
    dragArea: 0.56,
  },
  oldSaloon: {
    mass: 1859.7,
    frontShare: 0.55,
    size: [2.0066, 1.3716, 5.4864],
    wheelbase: 3.0226,
    track: 1.5748,
    tyre: '215/75R15',
    tyreGrip: 0.7,
    drive: 'rear',
    torque: [
      [600, 298.28],
      [2400, 481.32],
      [4800, 325.4],
    ],
    gears: [2.52, 1.52, 1],
    finalDrive: 2.73,
    dragArea: 1.1613,
  },
  hotHatch: {
    mass: 1430,
    frontShare: 0.62,
    size: [1.877, 1.434, 4.557],
    wheelbase: 2.699,
    track: 1.599,
    tyre: '245/30R20',
    tyreGrip: 1.05,
    drive: 'front',
    torque: [
      [900, 180],
      [2500, 400],
      [4500, 400],
      [7000, 310],
    ],
    power: 235000,
    gears: [3.625, 2.115, 1.529, 1.125, 0.911, 0.735],
    finalDrive: 4.11,
    dragArea: 0.72,
  },
};
