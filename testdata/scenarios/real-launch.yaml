doc: A car from a data sheet launches through its gears, as fast as its figures allow.
sheet:
  mass: 1,060 kg
  frontShare: 52%
  size: [1,730 mm, 1,230 mm, 3,920 mm]
  wheelbase: 2,310 mm
  track: 1.5
  tyre: 205/45R17
  tyreGrip: 0.95
  drive: rear
  torque: [[1000, 140], [4000, 205], [7500, 165]]
  gears: [5.087, 2.991, 2.035, 1.594, 1.286, 1]
  finalDrive: 2.866
  dragArea: 0.64
script:
  - {steps: 180, expect: {asleep: true, tilt: {max: 0.5}}}
  # At 7,500 rpm, the first three gears reach 59.7, 101.6 and 149.3 km/h.
  - steps: 300
    input: {throttle: 1}
    until: {gear: 2}
    expect: {speedKmh: {min: 45, max: 60}, max(rpm): {max: 7650}}
  - {steps: 480, input: {throttle: 1}, until: {gear: 3}, expect: {speedKmh: {min: 85, max: 102}, min(gear): 2}}
  - {steps: 720, input: {throttle: 1}, until: {gear: 4}, expect: {speedKmh: {min: 125, max: 150}, peak(heading): {max: 1}}}
  - {steps: 600, input: {brake: 1}, until: {fwdSpeed: {max: 0.3}}}
  - {steps: 60, input: {brake: 1}, expect: {gear: {min: 0, max: 1}}}
