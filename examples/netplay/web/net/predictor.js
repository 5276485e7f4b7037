// Runs the game ahead of the server on guessed inputs, and rolls it back when a guess was wrong.

/** @import { Game } from '../game.js' */
/** @import { Frame, Input } from './protocol.js' */
import { decodeSnapshot, isSameInput } from './protocol.js';

export class Predictor {
  /** The first tick that the server has not confirmed. */
  confirmed = 0;
  rollbacks = 0;
  /** How often the same inputs gave another hash than the server's. It should stay 0. */
  desyncs = 0;
  /** From a desync until the server's next snapshot. */
  isDesynced = false;
  /** One for each tick from `confirmed` on. @type {{before: Uint8Array, inputs: Input[], hash: number}[]} */
  #guesses = [];
  /** The player's inputs that are not yet confirmed, by tick. @type {Map<number, Input>} */
  #own = new Map();
  /** Everyone's last confirmed input. @type {Input[]} */
  #known = [];
  #game;
  #seat;

  /** @param {Game} game @param {number} seat */
  constructor(game, seat) {
    this.#game = game;
    this.#seat = seat;
  }

  /** @param {number} tick @param {Input} input */
  setOwnInput(tick, input) {
    this.#own.set(tick, input);
  }

  /** Takes the server's next frame. It may leave the game in the past: call `predictTo` after a batch. @param {Frame} frame */
  confirm(frame) {
    if (frame.snapshot && (frame.roster || this.isDesynced)) this.#adopt(frame.snapshot, frame.roster);
    const guess = this.#guesses.shift();
    const wasRight = guess?.inputs.every((input, i) => isSameInput(input, frame.inputs[i]));
    if (guess && !wasRight) {
      this.#game.world.restore(guess.before);
      this.#guesses = [];
      this.rollbacks++;
    }
    const hash = guess && wasRight ? guess.hash : this.#step(frame.inputs);
    if (hash !== frame.hash && !this.isDesynced) {
      this.isDesynced = true;
      this.desyncs++;
    }
    this.confirmed = frame.tick + 1;
    this.#known = frame.inputs;
    this.#own.delete(frame.tick);
  }

  /** Steps until `tick` is the next to run. The guess is that everyone else holds their controls. @param {number} tick */
  predictTo(tick) {
    const { world, roster } = this.#game;
    const ownIndex = roster.indexOf(this.#seat);
    while (world.stepCount < tick) {
      const inputs = [...(this.#guesses.at(-1)?.inputs ?? this.#known)];
      inputs[ownIndex] = this.#own.get(world.stepCount) ?? inputs[ownIndex];
      const before = world.snapshot();
      this.#guesses.push({ before, inputs, hash: this.#step(inputs) });
    }
  }

  /** @param {string} snapshot @param {number[]} [roster] */
  #adopt(snapshot, roster) {
    // A snapshot adds and removes props, but the cars must be there already, in the server's order.
    if (roster) this.#game.setRoster(roster);
    this.#game.world.restore(decodeSnapshot(snapshot));
    this.#guesses = [];
    this.isDesynced = false;
  }

  /** @param {Input[]} inputs */
  #step(inputs) {
    this.#game.step(inputs);
    return this.#game.world.stateHash();
  }
}
