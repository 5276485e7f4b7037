// Matches, replays and the sync test, as a game sees them.

/** @import { Object3D } from 'three' */
/** @import { Game, MatchCore } from '#net' */
/** @import { KitPhysics, NetGame, NetJolt } from './physics.js' */
import { Vector3 } from 'three';
import { Body, MAX_REPLAY_TICKS, newMatch, newPlayback, newRecorder, runSyncTest } from '#net';
import { must, resultOf } from './results.js';
import { physicsFor, rulesOf } from './physics.js';

/**
 * The fields of the rules' Input, by their JS names. One that is left out is 0.
 * @typedef {Record<string, number | boolean | undefined>} PlayerInput
 */

/** Each seat's input. An empty seat has none. @typedef {readonly (PlayerInput | null | undefined)[]} SeatInputs */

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

  /** The number of the next tick. */
  get tick() {
    return this.core.tick;
  }

  /** The rules' Game. Only read it. @returns {any} */
  get state() {
    return this.core.state();
  }

  /** Only read it: a change causes a desync. */
  get world() {
    return /** @type {KitPhysics} */ (this.core.physics).world;
  }

  /** What the rules emitted in the last tick. */
  get events() {
    return this.core.events();
  }

  /** The terrain. `heightfieldGeometry` takes each. */
  get grounds() {
    return this.core.grounds().map(({ terrain: { x, z, size, cells }, heights }) => ({ x, z, size, cells, heights }));
  }

  /** Every box, with its body id. */
  get boxes() {
    return this.core.props().map(({ body, box: { hx, hy, hz, mass, isTrigger, tag } }) => {
      return { body, hx, hy, hz, mass, isTrigger, tag };
    });
  }

  /** The numbers of the cars. */
  get cars() {
    return this.core.cars();
  }

  /** A car's vehicle, or null. Only read it, and do not keep it: a rollback may replace it. @param {number} number */
  car(number) {
    return /** @type {KitPhysics} */ (this.core.physics).vehicles.get(this.core.carBody(number)) ?? null;
  }

  /** Poses a model as `applyPoseTo` does a car's. @param {number} body @param {Object3D} model */
  poseBox(body, model, alpha = 1) {
    const found = new Body();
    if (!this.core.readBody(body, found)) return;
    const { x, y, z, w } = found.rotation;
    model.quaternion.set(x, y, z, w);
    model.position.copy(found.position);
    model.position.addScaledVector(new Vector3().copy(found.velocity), (alpha - 1) * this.world.fixedDt);
  }

  /** Runs one tick. @param {SeatInputs} inputs */
  step(inputs) {
    must(this.core.step(seatValues(this.core.game, inputs)));
  }

  /** The rules' state with the world's. The Go kit restores the same bytes. */
  snapshot() {
    return this.core.snapshot();
  }

  /** Restore only what a trusted peer sent. @param {Uint8Array} snapshot */
  restore(snapshot) {
    must(this.core.restore(snapshot));
  }

  /** A digest of the rules' state and of the world, equal in both kits. */
  stateHash() {
    return this.core.hash() >>> 0;
  }

  /** The whole state as bytes, for the `compare` of another match. */
  tape() {
    return this.core.tape();
  }

  /** The first value that differs from another match's `tape`, or null. @param {Uint8Array} tape */
  compare(tape) {
    return this.core.compare(tape);
  }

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

  /** The match's `step`, which also adds the tick to the replay. @param {SeatInputs} inputs */
  step(inputs) {
    must(this.#core.step(seatValues(this.#core.match.game, inputs)));
  }

  /** The file so far. */
  replay() {
    return this.#core.replay();
  }
}

/** Plays a replay in a match of its own. For a ghost car, draw a car of that match beside the live one. */
export class Playback {
  #core;

  /** @param {NetJolt} Jolt @param {NetGame} game @param {Uint8Array | ArrayBuffer} replay */
  constructor(Jolt, game, replay) {
    this.#core = resultOf(newPlayback(rulesOf(game), new Uint8Array(replay), MAX_REPLAY_TICKS, physicsFor(Jolt, game)));
    this.match = matchOver(this.#core.match);
    /** The replay's length. */
    this.ticks = this.#core.ticks;
  }

  /** Makes a tick the next to run, forward or back. It throws at a tick whose hash is wrong. @param {number} tick */
  seek(tick) {
    if (typeof tick !== 'number' || Number.isNaN(tick)) throw new TypeError(`seek.tick is ${tick}, want a number`);
    must(this.#core.seek(Math.floor(tick) + 0));
  }

  dispose() {
    this.match.dispose();
  }
}

/**
 * Plays a script twice: straight through, and with a rollback at every tick. It throws a desync's report if the two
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
