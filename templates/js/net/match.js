// Matches, replays and the sync test, as a game sees them.

/** @import { Object3D } from 'three' */
/** @import { Game, Ground, MatchCore, Prop } from '#net' */
/** @import { AnyCharacter, AnyTrailer, AnyVehicle, KitPhysics, NetGame, NetJolt, NetWorld } from './physics.js' */
import { Vector3 } from 'three';
import { Body, findAsset, gameWithModel, gameWithNumbers, MAX_REPLAY_TICKS } from '#net';
import { newMatch, newPlayback, newRecorder, runSyncTest } from '#net';
import { placeScene } from './scenes.js';
import { must, resultOf } from './results.js';
import { physicsFor, rulesOf } from './physics.js';

/**
 * The fields of the rules' Input, by their JS names. One that is left out is 0.
 * @typedef {Record<string, number | boolean | undefined>} PlayerInput
 */

/** Each seat's input. An empty seat has none. @typedef {readonly (PlayerInput | null | undefined)[]} SeatInputs */

/** What the rules passed to Emit. @typedef {{tick: number, kind: string, player: number, value: number}} RulesEvent */

/** The first value that differed between two runs. @typedef {Error & {tick: number, field: string, ours: string, theirs: string}} DesyncReport */

/** A square of terrain, as `heightfieldGeometry` takes it. @typedef {{x: number, z: number, size: number, cells: number, heights: Float32Array}} MatchGround */

/** With no indices, each three vertices are a triangle. @typedef {{body: number, positions: Float32Array, indices: Uint32Array, tag: string}} MatchMesh */

/**
 * `createView` gives a copy of the model, where it is solid. Change no geometry of it: new matches are built from those.
 * @typedef {{body: number, model: string, createView(): Object3D}} MatchLevel
 */

/**
 * @typedef {object} MatchShape
 * @property {'box' | 'sphere' | 'cylinder' | 'capsule' | 'hull' | 'compound'} shape
 * @property {number} hx
 * @property {number} hy
 * @property {number} hz
 * @property {number} radius
 * @property {readonly {x: number, y: number, z: number}[]} points A hull's.
 * @property {(MatchShape & {position: {x: number, y: number, z: number}, rotation: {x: number, y: number, z: number, w: number}})[]} parts A compound's.
 */

/** @typedef {MatchShape & {body: number, mass: number, isKinematic: boolean, isTrigger: boolean, surface: string, tag: string}} MatchProp */

/**
 * Returns a game whose rules can read some numbers by a name. The server must have the same ones.
 * @param {NetGame} game @param {string} name @param {ArrayLike<number>} numbers @returns {NetGame}
 */
export function withAsset(game, name, numbers) {
  if (typeof name !== 'string' || typeof numbers !== 'object' || typeof numbers?.length !== 'number') {
    throw new TypeError('withAsset needs a game, a name and an array of numbers');
  }
  const rules = resultOf(gameWithNumbers(rulesOf(game), name, Float32Array.from(numbers)));
  return Object.assign({ ...game }, { rules });
}

/**
 * Returns a game whose rules can place a glTF file with AddLevel. The server must have the same file.
 * @param {NetGame} game @param {string} name @param {ArrayBuffer | Uint8Array} file The bytes of a .glb.
 * @param {{parseAsync(file: ArrayBuffer, path: string): Promise<{scene: Object3D}>}} loader A GLTFLoader.
 * @returns {Promise<NetGame>}
 */
export function withModel(game, name, file, loader) {
  if (typeof name !== 'string' || !(file?.byteLength > 0) || typeof loader?.parseAsync !== 'function') {
    throw new TypeError('withModel needs a game, a name, the bytes of a file and a GLTFLoader');
  }
  const [rules, bytes] = [rulesOf(game), new Uint8Array(file).slice()];
  return loader.parseAsync(bytes.buffer, '').then(
    ({ scene }) => Object.assign({ ...game }, { rules: resultOf(gameWithModel(rules, name, bytes, scene)) }),
    (cause) => Promise.reject(new Error(`the model ${name} cannot be read: ${cause?.message}`, { cause })),
  );
}

/** @param {MatchCore} core @param {Prop} prop @returns {MatchShape} */
function shapeOfProp(core, { shape, hx, hy, hz, radius }) {
  const { points = [], parts = [] } = core.shape(shape) ?? {};
  const placed = parts.map(({ prop, rotation }) => {
    return { ...shapeOfProp(core, prop), position: { x: prop.x, y: prop.y, z: prop.z }, rotation };
  });
  return { shape: /** @type {any} */ (shape.split(' ')[0]), hx, hy, hz, radius, points, parts: placed };
}

/** @param {Ground} ground @returns {MatchGround} */
function groundOf({ terrain: { x, z, size, cells }, heights }) {
  return { x, z, size, cells, heights };
}

/** @param {Game} rules @param {PlayerInput} input */
export function valuesOf({ inputs }, input) {
  const names = inputs.map(({ name }) => name);
  const unknown = Object.keys(input).find((name) => !names.includes(name));
  if (unknown) throw new TypeError(`the rules' Input has no field "${unknown}"; it has ${names.join(', ')}`);
  return names.map((name) => Number(input[name] ?? 0));
}

/** @param {Game} rules @param {SeatInputs} inputs */
function seatValues(rules, inputs) {
  return Array.from(inputs, (input) => (input ? valuesOf(rules, input) : []));
}

/** @param {MatchCore} core @returns {Match} */
export function matchOver(core) {
  return Object.assign(Object.create(Match.prototype), { core });
}

/** A world with a game's rules in it. It changes only by `step`, so inputs are all that it takes to repeat it. */
export class Match {
  /** @param {NetJolt} Jolt @param {NetGame} game @param {number} [seed] For the rules' random numbers. */
  constructor(Jolt, game, seed = 0) {
    /** It is not for games, and may change. @type {MatchCore} */
    this.core = resultOf(newMatch(rulesOf(game), seed | 0, physicsFor(Jolt, game)));
  }

  /** The number of the next tick. @returns {number} */
  get tick() {
    return this.core.tick;
  }

  /** The rules' Game. Only read it. @returns {any} */
  get state() {
    return this.core.state();
  }

  /** Only read it: a change causes a desync. Its own `snapshot` and `stateHash` leave out the rules' state. @returns {NetWorld} */
  get world() {
    return /** @type {KitPhysics} */ (this.core.physics).world;
  }

  /** What the rules emitted in the last tick. @returns {RulesEvent[]} */
  get events() {
    return this.core.events();
  }

  /** The terrain from AddTerrain. @returns {MatchGround[]} */
  get grounds() {
    return this.core.grounds().map(groundOf);
  }

  /**
   * Samples the streamed terrain that starts at a column and a row times the chunk size. It is null if the rules stream none.
   * @param {number} column @param {number} row @returns {MatchGround | null}
   */
  chunk(column, row) {
    const ground = this.core.chunk(column, row);
    return ground && groundOf(ground);
  }

  /** Each is in its own frame, which `poseBody` gives. @returns {MatchMesh[]} */
  get meshes() {
    return this.core.meshes().map(({ body, mesh: { positions, indices, tag } }) => ({ body, positions, indices, tag }));
  }

  /** The models from AddLevel. @returns {MatchLevel[]} */
  get levels() {
    return this.core.levels().map(({ body, model, position, rotation }) => {
      return { body, model, createView: () => placeScene(findAsset(this.core.game, model).model, position, rotation) };
    });
  }

  /** @returns {MatchProp[]} */
  get props() {
    return this.core.props().map(({ body, prop }) => {
      const { mass, isKinematic, isTrigger, surface, tag } = prop;
      return { body, ...shapeOfProp(this.core, prop), mass, isKinematic, isTrigger, surface, tag };
    });
  }

  /** The numbers of the cars. @returns {number[]} */
  get cars() {
    return this.core.cars();
  }

  /** The numbers of the characters. @returns {number[]} */
  get characters() {
    return this.core.characters();
  }

  /** Only read it, and do not keep it: a rollback may replace it. @param {number} number @returns {AnyVehicle | null} */
  car(number) {
    return /** @type {KitPhysics} */ (this.core.physics).vehicles.get(this.core.carBody(number)) ?? null;
  }

  /** The same for one of a car's trailers, which count from 0. @param {number} car @param {number} [index] @returns {AnyTrailer | null} */
  trailer(car, index = 0) {
    return /** @type {KitPhysics} */ (this.core.physics).trailer(this.core.trailerBody(car, index)) ?? null;
  }

  /** The same for a character. @param {number} number @returns {AnyCharacter | null} */
  character(number) {
    return /** @type {KitPhysics} */ (this.core.physics).character(this.core.characterBody(number)) ?? null;
  }

  /** Poses the model of a prop or a mesh. @param {number} body @param {Object3D} model @param {number} [alpha] @returns {void} */
  poseBody(body, model, alpha = 1) {
    const found = new Body();
    if (!this.core.readBody(body, found)) return;
    const { x, y, z, w } = found.rotation;
    model.quaternion.set(x, y, z, w);
    model.position.copy(found.position);
    model.position.addScaledVector(new Vector3().copy(found.velocity), (alpha - 1) * this.world.fixedDt);
  }

  /** Runs one tick. @param {SeatInputs} inputs @returns {void} */
  step(inputs) {
    must(this.core.step(seatValues(this.core.game, inputs)));
  }

  /** The rules' state with the world's. The Go kit restores the same bytes. @returns {Uint8Array} */
  snapshot() {
    return this.core.snapshot();
  }

  /** Restore only what a trusted peer sent. @param {Uint8Array} snapshot @returns {void} */
  restore(snapshot) {
    must(this.core.restore(snapshot));
  }

  /** A digest of the rules' state and of the world, equal in both kits. @returns {number} */
  stateHash() {
    return this.core.hash() >>> 0;
  }

  /** The whole state as bytes, for the `compare` of another match. @returns {Uint8Array} */
  tape() {
    return this.core.tape();
  }

  /** The first value that differs from another match's `tape`, or null. @param {Uint8Array} tape @returns {DesyncReport | null} */
  compare(tape) {
    return this.core.compare(tape);
  }

  /** @returns {void} */
  dispose() {
    this.core.close();
  }
}

/** Runs a match from its first tick, and writes its replay. */
export class Recorder {
  #core;

  /** @param {Match} match */
  constructor(match) {
    this.#core = newRecorder(match.core);
  }

  /** The match's `step`, which also adds the tick to the replay. @param {SeatInputs} inputs @returns {void} */
  step(inputs) {
    must(this.#core.step(seatValues(this.#core.match.game, inputs)));
  }

  /** The file so far. @returns {Uint8Array<ArrayBuffer>} */
  replay() {
    return /** @type {Uint8Array<ArrayBuffer>} */ (this.#core.replay());
  }
}

/** Plays a replay in a match of its own. For a ghost car, draw a car of that match beside the live one. */
export class Playback {
  #core;
  #match;

  /** @param {NetJolt} Jolt @param {NetGame} game @param {Uint8Array | ArrayBuffer} replay */
  constructor(Jolt, game, replay) {
    this.#core = resultOf(newPlayback(rulesOf(game), new Uint8Array(replay), MAX_REPLAY_TICKS, physicsFor(Jolt, game)));
    this.#match = matchOver(this.#core.match);
  }

  /** Only read it. @returns {Match} */
  get match() {
    return this.#match;
  }

  /** The replay's length. @returns {number} */
  get ticks() {
    return this.#core.ticks;
  }

  /** Makes a tick the next to run, forward or back. It throws at a tick whose hash is wrong. @param {number} tick @returns {void} */
  seek(tick) {
    if (typeof tick !== 'number' || Number.isNaN(tick)) throw new TypeError(`seek.tick is ${tick}, want a number`);
    must(this.#core.seek(Math.floor(tick) + 0));
  }

  /** @returns {void} */
  dispose() {
    this.match.dispose();
  }
}

/**
 * Plays a script straight through, with a rollback at every tick, and as a late joiner. It throws a desync's report if they
 * ever differ, and otherwise returns the replay.
 * @param {NetJolt} Jolt @param {NetGame} game @param {number} seed @param {number} ticks
 * @param {(match: Match) => SeatInputs} script
 * @returns {Uint8Array}
 */
export function syncTest(Jolt, game, seed, ticks, script) {
  const rules = rulesOf(game);
  const values = (/** @type {MatchCore} */ core) => seatValues(rules, script(matchOver(core)));
  return resultOf(runSyncTest(rules, seed | 0, ticks | 0, values, physicsFor(Jolt, game)));
}
