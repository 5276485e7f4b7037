// This file and ../protocol/land.go are twins, and must give the same bits.

// The ground is level within CLEARING of the start, so that a trailer can be hitched there,
// and the hills reach their full height over the next FOOTHILLS metres.
const CLEARING = 12;
const FOOTHILLS = 30;

/** Takes whole turns. Math.sin and Go's math.Sin differ in their last bits. */
export function sine(turns) {
  let t = turns - Math.floor(turns + 0.25);
  if (t > 0.25) t = 0.5 - t;
  const x = t * 6.283185307179586;
  let sum = 1;
  for (let k = 18; k > 0; k -= 2) sum = 1 - (sum * x * x) / (k * (k + 1));
  return x * sum;
}

export const clamp = (value, low, high) => Math.min(Math.max(value, low), high);

function profileHeight(profile, z) {
  let before = profile[0];
  if (z <= before[0]) return before[1];
  for (const after of profile) {
    if (z < after[0]) return before[1] + ((after[1] - before[1]) * (z - before[0])) / (after[0] - before[0]);
    before = after;
  }
  return before[1];
}

export function heightAt(land, x, z) {
  const dx = x - land.start.x;
  const dz = z - land.start.z;
  const height = profileHeight(land.profile, z) + land.slope * dz;
  if (land.amplitude === 0) return height;
  const t = clamp((Math.sqrt(dx * dx + dz * dz) - CLEARING) / FOOTHILLS, 0, 1);
  const waves = sine(dx / land.wavelength) + sine(dz / land.wavelength);
  return height + t * t * (1.5 - t) * land.amplitude * waves;
}

export function heights(land, cx, cz) {
  const side = land.cells + 1;
  const result = new Float32Array(side * side);
  const along = (chunk, i) => ((chunk * land.cells + i) * land.chunkSize) / land.cells;
  for (let j = 0; j < side; j++) {
    for (let i = 0; i < side; i++) result[j * side + i] = heightAt(land, along(cx, i), along(cz, j));
  }
  return result;
}

export const areaAt = (areas, x, z) => areas.find((a) => x >= a.x[0] && x <= a.x[1] && z >= a.z[0] && z <= a.z[1]);
