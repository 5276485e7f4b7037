// The map, as pure functions of (x, z). The worker bakes them, and the tyres ask them what they are on.

export const CHUNK_SIZE = 128;
export const CHUNK_CELLS = 64;
export const WATER_LEVEL = 0;
/** The height of the valley floor, and of the road through it. */
export const VALLEY = 3;

export const ROAD_HALF_WIDTH = 4.6;
export const SHOULDER = 6;
export const BEACH_LINE = 1;
export const SNOW_LINE = 58;

export const BRIDGE = { from: 92, to: 176 };
export const RAMP = { x: 24, z: 42 };
const LAKE = { x: -12, z: 134, rx: 170, rz: 40 };
const BAY = { x: 88, z: 112, rx: 46, rz: 62 };
const RINK = { x: -39, z: 40, rx: 24, rz: 32 };

/** 0 at `from`, 1 at `to`, and smooth between. @param {number} from @param {number} to @param {number} value */
function ease(from, to, value) {
  const t = Math.min(Math.max((value - from) / (to - from), 0), 1);
  return t * t * (3 - 2 * t);
}

/** @param {number} a @param {number} b @param {number} t */
const mix = (a, b, t) => a + (b - a) * t;

/** A fixed number from 0 to 1 for each pair of integers. @param {number} i @param {number} j */
export function hash(i, j) {
  let h = Math.imul(i, 374761393) + Math.imul(j, 668265263);
  h = Math.imul(h ^ (h >>> 13), 1274126177);
  return ((h ^ (h >>> 16)) >>> 0) / 2 ** 32;
}

/** Smooth noise from 0 to 1, with features about `size` across. @param {number} x @param {number} z @param {number} size */
export function noise(x, z, size) {
  const u = (0.8 * x + 0.6 * z) / size + size;
  const v = (0.8 * z - 0.6 * x) / size;
  const i = Math.floor(u);
  const j = Math.floor(v);
  const s = ease(0, 1, u - i);
  return mix(mix(hash(i, j), hash(i + 1, j), s), mix(hash(i, j + 1), hash(i + 1, j + 1), s), ease(0, 1, v - j));
}

/** The road runs along Z for ever, and is straight and level through the valley. @param {number} z */
const winding = (z) => ease(140, 420, Math.abs(z - 60));

/** @param {number} z */
export const roadX = (z) => winding(z) * (62 * Math.sin(z / 120) + 18 * Math.sin(z / 53 + 1));

/** @param {number} z */
export const roadY = (z) => VALLEY + winding(z) * (11 + 8 * Math.sin(z / 170) + 3 * Math.sin(z / 61));

/** @param {number} z */
export const roadYaw = (z) => Math.atan(roadX(z + 0.5) - roadX(z - 0.5));

/** About how many metres outside an ellipse a point is. @param {typeof LAKE} e @param {number} x @param {number} z */
const outside = (e, x, z) => (Math.hypot((x - e.x) / e.rx, (z - e.z) / e.rz) - 1) * Math.min(e.rx, e.rz);

/**
 * The ground at a point. `road` is the distance to the side of the centre line; `ice` and `dirt`
 * are negative inside those. Distances blend across a triangle, so the shader can draw sharp edges.
 * @param {number} x @param {number} z
 */
export function groundAt(x, z) {
  const road = (x - roadX(z)) * Math.cos(roadYaw(z));
  const fromRoad = Math.abs(road);
  const rolling = 20 * noise(x, z, 130) + 6 * noise(x, z, 47) + 1.1 * noise(x, z, 15) - 7;
  const hills = rolling + 95 * ease(0.3, 1, noise(x, z, 230)) * ease(30, 260, fromRoad);
  const wild = ease(62, 190, Math.hypot(x + 8, (z - 40) * 0.8));
  const land = mix(roadY(z), mix(VALLEY, hills, wild), ease(SHOULDER + 2, 60, fromRoad));

  const shore =
    Math.min(outside(LAKE, x, z), outside(BAY, x, z)) + 12 * (noise(x, z, 38) - 0.5) * ease(10, 40, fromRoad);
  const height = mix(-3.5, land, ease(-24, mix(2, 22, ease(8, 70, fromRoad)), shore));

  const track = Math.hypot(x - RAMP.x, Math.max(Math.abs(z - 22) - 52, 0)) - 5;
  const patches = 40 * (0.83 - noise(x, z, 59)) + 30 * (1 - wild);
  const dirt = Math.min(track, patches) + 2 * (noise(x, z, 7) - 0.5);
  return { height, road, ice: outside(RINK, x, z) + 4 * (noise(x, z, 17) - 0.5), dirt };
}

/** @param {number} x @param {number} z */
export const heightAt = (x, z) => groundAt(x, z).height;

/** A surface of the spec. The terrain's shader draws by the same rules. @param {number} x @param {number} z */
export function surfaceAt(x, z) {
  const { height, road, ice, dirt } = groundAt(x, z);
  if (height < BEACH_LINE) return 'gravel';
  if (Math.abs(road) < SHOULDER) return Math.abs(road) < ROAD_HALF_WIDTH ? 'asphalt' : 'gravel';
  if (ice < 0) return 'ice';
  if (ice < 3 || height > SNOW_LINE) return 'snow';
  return dirt < 0 ? 'dirt' : 'grass';
}
