// Data sheets across the classes of car.

export const SHEETS = {
  modelCar: {
    ...{ mass: 3.5, frontShare: 0.48, size: [0.31, 0.14, 0.5], wheelbase: 0.33, track: 0.26, tyre: '42/40R3' },
    ...{
      tyreGrip: 0.9,
      drive: 'all',
      torque: [
        [0, 0.2],
        [15000, 0.18],
        [36000, 0.03],
      ],
      gears: [1],
      finalDrive: 10,
      dragArea: 0.025,
    },
  },
  kart: {
    ...{ mass: 165, frontShare: 0.43, size: [1.4, 0.65, 1.85], wheelbase: 1.04, track: 1.15, tyre: '11x7.10-5' },
    ...{
      tyreGrip: 1.4,
      drive: 'rear',
      torque: [
        [3000, 8],
        [9000, 19],
        [14000, 12],
      ],
      gears: [1],
      finalDrive: 6.3,
      dragArea: 0.5,
    },
  },
  cityCar: {
    ...{
      mass: 1000,
      frontShare: 0.62,
      size: [1.64, 1.5, 3.6],
      wheelbase: 2.42,
      track: 1.42,
      tyre: '165/70R14',
      tyreGrip: 0.85,
    },
    ...{
      drive: 'front',
      torque: [
        [900, 65],
        [3500, 95],
        [6200, 85],
      ],
      gears: [3.64, 1.95, 1.27, 0.96, 0.8],
      finalDrive: 4.17,
      dragArea: 0.67,
    },
  },
  roadster: {
    ...{
      mass: 1060,
      frontShare: 0.52,
      size: [1.73, 1.23, 3.92],
      wheelbase: 2.31,
      track: 1.5,
      tyre: '205/45R17',
      tyreGrip: 0.95,
    },
    ...{
      drive: 'rear',
      torque: [
        [1000, 140],
        [4000, 205],
        [7500, 165],
      ],
      gears: [5.087, 2.991, 2.035, 1.594, 1.286, 1],
      finalDrive: 2.866,
      dragArea: 0.64,
    },
  },
  rallyCar: {
    ...{
      mass: 1390,
      frontShare: 0.56,
      size: [1.82, 1.45, 4.1],
      wheelbase: 2.55,
      track: 1.6,
      tyre: '235/40R18',
      tyreGrip: 1.05,
    },
    ...{
      drive: 'all',
      torque: [
        [1200, 200],
        [4000, 425],
        [5500, 370],
        [7000, 270],
      ],
      gears: [3.1, 2.2, 1.65, 1.28, 1],
      finalDrive: 4.4,
      dragArea: 0.85,
    },
  },
  electricSaloon: {
    ...{
      mass: 1830,
      frontShare: 0.47,
      size: [1.85, 1.44, 4.7],
      wheelbase: 2.88,
      track: 1.58,
      tyre: '235/45R18',
      tyreGrip: 0.92,
    },
    ...{
      drive: 'rear',
      torque: [
        [0, 420],
        [16000, 420],
      ],
      power: 210000,
      gears: [1],
      finalDrive: 9,
      dragArea: 0.51,
    },
  },
  raceCar: {
    ...{
      mass: 1000,
      frontShare: 0.46,
      size: [1.9, 1.05, 4.7],
      wheelbase: 3,
      track: 1.62,
      tyre: '310/710R18',
      tyreGrip: 1.5,
    },
    ...{
      drive: 'rear',
      torque: [
        [2000, 350],
        [6500, 560],
        [9000, 480],
      ],
      gears: [3, 2.25, 1.8, 1.5, 1.28, 1.1],
      finalDrive: 3.3,
      dragArea: 1.1,
      liftArea: 3.5,
    },
  },
  lorry: {
    ...{
      mass: 18000,
      frontShare: 0.38,
      size: [2.5, 3.4, 8.5],
      wheelbase: 5,
      track: 2,
      tyre: '315/80R22.5',
      tyreGrip: 0.7,
      drive: 'rear',
    },
    ...{
      torque: [
        [600, 900],
        [1100, 1600],
        [1500, 1600],
        [2200, 1100],
      ],
      gears: [11.7, 8.2, 5.8, 4.1, 2.9, 2, 1.4, 1],
      finalDrive: 3.7,
      dragArea: 5.5,
    },
  },
};
