// What a sheet promises: a point mass that is pushed by the best gear, and held by grip, air and rolling tyres.
// It shares no code or constant with the kit.

const G = 9.81;
const HALF_AIR = 0.6;
/** Parts that spin add to the mass that the engine moves, but not to what the tyres must hold. */
const SPINNING = 1.04;

function radiusOf(code) {
  const [a, b, rim] = code.match(/[\d.]+/g).map(Number);
  if (code.includes('x')) return (a * 0.0254) / 2;
  return b > 200 ? b / 2000 : (rim * 0.0254) / 2 + (a * b) / 1e5;
}

function torqueAt({ torque, power = Infinity }, rpm) {
  const next = torque.findIndex(([at]) => at >= rpm);
  if (next < 0) return 0;
  const [[r0, t0], [r1, t1]] = [torque[Math.max(next - 1, 0)], torque[next]];
  return Math.min(next === 0 ? t1 : t0 + ((t1 - t0) * (rpm - r0)) / (r1 - r0), power / ((rpm * Math.PI) / 30));
}

/** Gives the time to `target` m/s, and the top speed. */
export function pointMass(sheet, target) {
  const { mass, tyreGrip, wheelbase, frontShare, gears, finalDrive, dragArea, liftArea = 0, torque } = sheet;
  const radius = radiusOf(sheet.tyre);
  const transfer =
    (tyreGrip * Math.min(0.38 * sheet.size[1], (0.36 * (sheet.track ?? wheelbase)) / tyreGrip)) / wheelbase;
  const drivenShare = { front: frontShare / (1 + transfer), rear: (1 - frontShare) / (1 - transfer), all: 1 }[
    sheet.drive
  ];
  // The clutch lets the engine pull away a quarter of the way up its range.
  const launchRpm = torque[0][0] && torque[0][0] + (torque.at(-1)[0] - torque[0][0]) / 4;
  const dt = 0.005;
  let [speed, gear, time] = [0, 0, 0];
  const pull = (index) => {
    const leverage = (gears[index] * finalDrive) / radius;
    return 0.88 * leverage * torqueAt(sheet, Math.max((speed * leverage * 30) / Math.PI, index ? 0 : launchRpm));
  };
  for (let [now, shifted] = [0, 0]; now < 200; now += dt) {
    if (gear + 1 < gears.length && pull(gear + 1) > pull(gear)) [gear, shifted] = [gear + 1, now + 0.2];
    const load = mass * G + HALF_AIR * liftArea * speed ** 2;
    const push = now < shifted ? 0 : Math.min(pull(gear), SPINNING * tyreGrip * drivenShare * load);
    speed += ((push - HALF_AIR * dragArea * speed ** 2 - 0.012 * load) / (SPINNING * mass)) * dt;
    if (!time && speed >= target) time = now;
  }
  return { time, topSpeed: speed };
}
