// A game for one player, with no server. It only keeps the clock, so it may use any maths.

/** @import { Object3D } from 'three' */
/** @import { PlayerInput, RulesEvent } from './match.js' */
/** @import { NetGame, NetJolt } from './physics.js' */
import { Match, Playback, Recorder, valuesOf } from './match.js';

/** The world runs for so many seconds, in which the car lands, and then waits for the first press. */
const SETTLE_TIME = 1;
/** A longer frame slows the game down. */
const MAX_FRAME_TIME = 0.25;

/**
 * @typedef {object} TimeTrialOptions
 * @property {number} [seed] For the rules' random numbers. It is 0 by default.
 * @property {(event: RulesEvent) => void} [onEvent] Hears of each event, just after its tick.
 * @property {() => number} [now] A clock in milliseconds, in place of `performance.now`.
 */

/** Plays seat 0 alone, records it, and runs a ghost beside it. A page draws and controls it as it does a NetClient. */
export class TimeTrial {
  /** @type {number} */
  seat = 0;
  /** The controls that are down, and those that went down since the last tick. @type {PlayerInput} */
  #held = {};
  /** @type {PlayerInput} */
  #tapped = {};
  #alpha = 0;
  #hasBegun = false;
  #run;
  #open;
  #onEvent;
  #now;
  #updatedAt;

  /** @param {NetJolt} Jolt @param {NetGame} game @param {TimeTrialOptions} [options] */
  constructor(Jolt, game, options = {}) {
    const { seed, onEvent, now, ...unknown } = options;
    for (const name in unknown) throw new TypeError(`TimeTrial has no option "${name}"`);
    this.#open = (/** @type {Uint8Array | ArrayBuffer | null | undefined} */ replay) => {
      const ghost = replay?.byteLength ? new Playback(Jolt, game, replay) : null;
      try {
        const match = new Match(Jolt, game, seed);
        return { match, ghost, recorder: new Recorder(match) };
      } catch (error) {
        ghost?.dispose();
        throw error;
      }
    };
    this.#run = this.#open(null);
    this.#onEvent = onEvent;
    this.#now = now ?? (() => performance.now());
    this.#updatedAt = this.#now();
  }

  /** Only read it. `restart` replaces it. @returns {Match} */
  get match() {
    return this.#run.match;
  }

  /** The ghost's match, or null if there is none or it has ended. @returns {Match | null} */
  get ghost() {
    const { ghost } = this.#run;
    return ghost && this.match.tick <= ghost.ticks ? ghost.match : null;
  }

  /** The run so far, as a file. @returns {Uint8Array<ArrayBuffer>} */
  replay() {
    return this.#run.recorder.replay();
  }

  /** Starts again, beside the ghost of a replay unless that is missing or empty. @param {Uint8Array | ArrayBuffer | null} [replay] @returns {void} */
  restart(replay) {
    const run = this.#open(replay);
    this.dispose();
    this.#run = run;
    this.#hasBegun = false;
  }

  /** Call it whenever a control changes: even the shortest press reaches a tick. @param {PlayerInput} input @returns {void} */
  setInput(input) {
    valuesOf(this.match.core.game, input);
    const down = Object.entries(input).filter(([, value]) => value);
    for (const [field, value] of down) if (!this.#held[field]) this.#tapped[field] = value;
    this.#held = Object.fromEntries(down);
  }

  /** Runs the match up to now. Call it once a frame, before drawing. @returns {void} */
  update() {
    const now = this.#now();
    const { fixedDt } = this.match.world;
    this.#alpha += Math.min((now - this.#updatedAt) / 1000, MAX_FRAME_TIME) / fixedDt;
    this.#updatedAt = now;
    for (; this.#alpha >= 1; this.#alpha--) {
      const { match, recorder, ghost } = this.#run;
      const input = { ...this.#tapped, ...this.#held };
      this.#tapped = {};
      this.#hasBegun ||= Object.keys(input).length > 0;
      if (!this.#hasBegun && match.tick * fixedDt >= SETTLE_TIME) {
        this.#alpha = 1;
        return;
      }
      recorder.step([input]);
      ghost?.seek(match.tick);
      for (const event of match.events) this.#onEvent?.(event);
    }
  }

  /** @param {number} car @param {Object3D} model @param {Object3D[]} [wheels] @returns {void} */
  poseCar(car, model, wheels) {
    this.match.car(car)?.applyPoseTo(model, wheels, this.#alpha);
  }

  /** The same for a car of the ghost's. @param {number} car @param {Object3D} model @param {Object3D[]} [wheels] @returns {void} */
  poseGhost(car, model, wheels) {
    this.ghost?.car(car)?.applyPoseTo(model, wheels, this.#alpha);
  }

  /** @param {number} car @param {number} index @param {Object3D} model @param {Object3D[]} [wheels] @returns {void} */
  poseTrailer(car, index, model, wheels) {
    this.match.trailer(car, index)?.applyPoseTo(model, wheels, this.#alpha);
  }

  /** @param {number} character @param {Object3D} model @returns {void} */
  poseCharacter(character, model) {
    this.match.character(character)?.applyPoseTo(model, this.#alpha);
  }

  /** @param {number} body @param {Object3D} model @returns {void} */
  poseBody(body, model) {
    this.match.poseBody(body, model, this.#alpha);
  }

  /** @returns {void} */
  dispose() {
    this.#run.match.dispose();
    this.#run.ghost?.dispose();
  }
}
