sheet:
  mass: 1060
  tyre: 205/45R17
presets:
  vehicle:
    rising:
      values: {preset: roadster, sheet: {gears: [3, 2, 2.5]}}
    badTyre:
      values: {preset: roadster, sheet: {tyre: "205"}}
    long:
      values: {preset: roadster, sheet: {wheelbase: 231 in}}
    slips:
      values: {preset: roadster, sheet: {power: 205 Nm, drive: RWD, weight: 1060, frontShare: 52}}
    twice:
      sheet: {mass: 1100}
      values: {preset: roadster, sheet: {mass: 1200}}
    comma:
      values: {preset: modelCar, sheet: {mass: 3,500 kg}}
vehicle:
  wheelbase: 2.31
