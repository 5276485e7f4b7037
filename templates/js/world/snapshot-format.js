// The bytes of a snapshot, which the Go kit reads and writes too. A change here, or to a record
// that is stored, needs a new version and a way to read the old one.

/** @import { BodyRecord } from './bodies.js' */
/** @import { Core } from './core.js' */
/** @import { Rig } from './rig.js' */
/** @import { ShapeRecipe } from './shapes.js' */
/** @import { JoltModule } from './wasm.js' */
/** @import { BodyRecipe } from '#spec/BodyRecipe' */
/** @import { TyreLatches } from '#spec/TyreLatches' */
import { BODY_RECIPE_RULES } from '#spec/BodyRecipe';
import { BOX_SIZE_RULES } from '#spec/BoxSize';
import { COMPOUND_PARTS_RULES } from '#spec/CompoundParts';
import { JOLT_VERSION, SNAPSHOT_MAGIC, SNAPSHOT_VERSION } from '#spec/constants';
import { CYLINDER_SIZE_RULES } from '#spec/CylinderSize';
import { STATIC_COMPOUND_RULES } from '#spec/StaticCompound';
import { TRAILER_LATCHES_RULES } from '#spec/TrailerLatches';
import { TYRE_LATCHES_RULES } from '#spec/TyreLatches';
import { VEHICLE_LATCHES_RULES } from '#spec/VehicleLatches';
import { ByteReader, ByteWriter, crc32 } from '../shared/codec.js';

/**
 * `tractor` and `ring` count from 1, and 0 is none.
 * @typedef {{fingerprint: number, id: number, surface: string, tractor: number, isHitched: boolean, latches: object,
 *   tyres: TyreLatches[]}} SavedRig
 * @typedef {{id: number, surface: string, ring: number, bytes: Uint8Array}} SavedProp
 * @typedef {ReturnType<typeof readBody>} Saved
 */

const HEADER_BYTES = 16;
const SHAPE_KINDS = ['opaque', 'box', 'cylinder', 'compound', 'placed', 'mesh', 'chunk'];
/** What a constraint belongs to. */
export const OF_VEHICLE = 0;
export const OF_TRAILER = 1;
export const OF_JOINT = 2;

/** jolt-physics does not tell its version, but 1.1, which is the next Jolt, added this class. @param {JoltModule} Jolt */
function joltVersion(Jolt) {
  return 'AssertFailedHandlerJS' in Jolt ? JOLT_VERSION + 0x100 : JOLT_VERSION;
}

/** @param {number} version */
function versionText(version) {
  return `${version >>> 16}.${(version >>> 8) & 0xff}.${version & 0xff}`;
}

/** @param {BodyRecord} record */
export function recipeBytes(record) {
  if (record.bytes) return record.bytes;
  const { shape } = record;
  const writer = new ByteWriter();
  writer.record(BODY_RECIPE_RULES, record.recipe);
  writer.u8(SHAPE_KINDS.indexOf(shape.kind));
  if (shape.kind === 'box') writer.record(BOX_SIZE_RULES, shape.size);
  if (shape.kind === 'cylinder') writer.record(CYLINDER_SIZE_RULES, shape.size);
  if (shape.kind === 'compound') writer.record(COMPOUND_PARTS_RULES, shape.parts);
  if (shape.kind === 'placed') writer.record(STATIC_COMPOUND_RULES, shape.parts);
  if (shape.kind === 'mesh') writer.text(shape.key);
  if (shape.kind === 'chunk') for (const coordinate of [shape.cx, shape.cz]) writer.u32(coordinate >>> 0);
  record.bytes = writer.view().slice();
  return record.bytes;
}

/** @param {ByteReader} reader @returns {ShapeRecipe} */
function readShapeRecipe(reader) {
  switch (SHAPE_KINDS[reader.u8()]) {
    case 'opaque':
      return { kind: 'opaque' };
    case 'box':
      return { kind: 'box', size: reader.record(BOX_SIZE_RULES) };
    case 'cylinder':
      return { kind: 'cylinder', size: reader.record(CYLINDER_SIZE_RULES) };
    case 'compound':
      return { kind: 'compound', parts: reader.record(COMPOUND_PARTS_RULES) };
    case 'placed':
      return { kind: 'placed', parts: reader.record(STATIC_COMPOUND_RULES) };
    case 'mesh':
      return { kind: 'mesh', key: reader.text() };
    case 'chunk':
      return { kind: 'chunk', cx: reader.u32() | 0, cz: reader.u32() | 0 };
    default:
      throw new Error('a shape is of no known kind');
  }
}

/** @param {Uint8Array} bytes @returns {{recipe: BodyRecipe, shape: ShapeRecipe}} */
export function readRecipes(bytes) {
  return readWhole(bytes, (reader) => ({ recipe: reader.record(BODY_RECIPE_RULES), shape: readShapeRecipe(reader) }));
}

/** @template T @param {ByteWriter} writer @param {readonly T[]} items @param {(item: T) => void} write */
function writeList(writer, items, write) {
  writer.u32(items.length);
  for (const item of items) write(item);
}

/** @template T @param {ByteReader} reader @param {() => T} read */
function readList(reader, read) {
  const items = [];
  for (let left = reader.count(4); left > 0; left--) items.push(read());
  return items;
}

/** @param {Core} core @param {Rig} rig */
export function tractorNumber(core, rig) {
  return rig.coupling ? core.vehicles.indexOf(rig.coupling.tractor) + 1 : 0;
}

/** @param {Core} core @param {BodyRecord} record */
export function ringNumber(core, record) {
  return record.ring ? core.rings.indexOf(record.ring) + 1 : 0;
}

/** @param {Core} core @param {ByteWriter} writer @param {Rig} rig */
function writeRig(core, writer, rig) {
  writer.u32(rig.fingerprint);
  writer.u32(rig.record.id);
  writer.text(rig.record.surface ?? '');
  writer.u32(tractorNumber(core, rig));
  writer.bool(rig.coupling !== null && rig.partner !== null);
  writer.record(rig.plan.latchRules, rig.plan.latches);
  writeList(writer, rig.wheels, (wheel) => writer.record(TYRE_LATCHES_RULES, wheel));
}

/** @param {ByteReader} reader @param {Rig['plan']['latchRules']} latchRules @returns {SavedRig} */
function readRig(reader, latchRules) {
  return {
    fingerprint: reader.u32(),
    id: reader.u32(),
    surface: reader.text(),
    tractor: reader.u32(),
    isHitched: reader.bool(),
    latches: /** @type {object} */ (reader.record(latchRules)),
    tyres: readList(reader, () => reader.record(TYRE_LATCHES_RULES)),
  };
}

/** Writes the world. @param {Core} core @param {ByteWriter} writer @param {() => void} writeJoltState */
export function writeSnapshot(core, writer, writeJoltState) {
  const { bodies } = core;
  writer.reset();
  for (const word of [SNAPSHOT_MAGIC, SNAPSHOT_VERSION, joltVersion(core.Jolt), 0, core.tuning]) writer.u32(word);
  for (const number of [core.stepCount, core.origin.x, core.origin.z, core.steppedOrigin.x, core.steppedOrigin.z])
    writer.f64(number);
  writeList(writer, core.rings, (ring) => writer.u32(ring.fingerprint));
  writeList(writer, core.vehicles, (rig) => writeRig(core, writer, rig));
  writeList(writer, core.trailers, (rig) => writeRig(core, writer, rig));
  writeList(writer, bodies.ids.sequences, (sequence) => writer.u8(sequence));
  const props = bodies.ids.all().filter((record) => !record.rig);
  writeList(writer, props, (record) => {
    writer.u32(record.id);
    writer.text(record.surface ?? '');
    writer.u32(ringNumber(core, record));
    writer.u32(recipeBytes(record).length);
    writer.raw(recipeBytes(record));
  });
  writeList(writer, [...bodies.retired], (record) => writer.u32(record.id));
  writeList(writer, core.constraints, ({ rig, isJoint }) => {
    writer.u8(isJoint ? OF_JOINT : rig.coupling ? OF_TRAILER : OF_VEHICLE);
    writer.u32((rig.coupling ? core.trailers : core.vehicles).indexOf(rig));
  });
  writeList(writer, core.events.overlaps, ([trigger, inside]) => {
    writer.u32(trigger);
    writer.u32(inside);
  });
  const lengthAt = writer.reserve(4);
  writeJoltState();
  writer.data.setUint32(lengthAt, writer.length - lengthAt - 4, true);
  writer.data.setUint32(HEADER_BYTES - 4, crc32(writer.view().subarray(HEADER_BYTES)), true);
}

/** @param {ByteReader} reader */
function readBody(reader) {
  return {
    tuning: reader.u32(),
    stepCount: reader.f64(),
    origin: [reader.f64(), reader.f64()],
    steppedOrigin: [reader.f64(), reader.f64()],
    rings: readList(reader, () => reader.u32()),
    vehicles: readList(reader, () => readRig(reader, VEHICLE_LATCHES_RULES)),
    trailers: readList(reader, () => readRig(reader, TRAILER_LATCHES_RULES)),
    sequences: reader.raw(reader.count(1)),
    props: readList(reader, () => ({
      id: reader.u32(),
      surface: reader.text(),
      ring: reader.u32(),
      bytes: reader.raw(reader.count(1)),
    })),
    retired: readList(reader, () => reader.u32()),
    constraints: readList(reader, () => ({ owner: reader.u8(), index: reader.u32() })),
    overlaps: readList(reader, () => /** @type {[number, number]} */ ([reader.u32(), reader.u32()])),
    joltState: reader.raw(reader.count(1)),
  };
}

/** @param {string} reason */
export function badSnapshot(reason) {
  return new Error(`bad snapshot: ${reason}`);
}

/** @template T @param {Uint8Array} bytes @param {(reader: ByteReader) => T} read */
function readWhole(bytes, read) {
  const reader = new ByteReader(bytes);
  try {
    const value = read(reader);
    if (reader.remaining > 0) throw new Error(`${reader.remaining} bytes are left over`);
    return value;
  } catch (error) {
    throw badSnapshot(/** @type {Error} */ (error).message);
  }
}

/** Refuses bytes that are foreign, damaged or of another version. @param {JoltModule} Jolt @param {Uint8Array} bytes */
export function readSnapshot(Jolt, bytes) {
  if (bytes.length < HEADER_BYTES) throw badSnapshot(`${bytes.length} bytes are too few`);
  const header = new ByteReader(bytes);
  const [magic, version, jolt, checksum] = [header.u32(), header.u32(), header.u32(), header.u32()];
  if (magic !== SNAPSHOT_MAGIC) throw badSnapshot('these bytes are not a snapshot');
  if (version !== SNAPSHOT_VERSION)
    throw badSnapshot(`it is of format ${version}, and this kit reads format ${SNAPSHOT_VERSION}`);
  if (jolt !== joltVersion(Jolt))
    throw badSnapshot(`it is from Jolt ${versionText(jolt)}, and this is Jolt ${versionText(joltVersion(Jolt))}`);
  const body = bytes.subarray(HEADER_BYTES);
  if (crc32(body) !== checksum) throw badSnapshot('the checksum is wrong, so it is cut short or damaged');
  return readWhole(body, readBody);
}
