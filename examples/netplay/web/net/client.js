// One player's side of the game. It has no clock and draws nothing: the caller brings the time.

/** @import { Game } from '../game.js' */
/** @import { Link } from './link.js' */
/** @import { Input } from './protocol.js' */
import { Pacer } from './pacer.js';
import { Predictor } from './predictor.js';
import { IDLE, toInput } from './protocol.js';

export class Client {
  /** From the server's first frame on. @type {{game: Game, seat: number, predictor: Predictor, pacer: Pacer} | null} */
  session = null;
  /** How often news from the server moved the player's own car, by however little. */
  corrections = 0;
  /** How far the last update's news moved each seat's car, for the drawing to smooth over. @type {Map<number, number[]>} */
  jumps = new Map();
  /** For `applyPoseTo`. */
  alpha = 1;
  #nextTick = 0;
  #input = IDLE;
  #link;
  #createGame;

  /** @param {Link} link @param {(level: any) => Game} createGame */
  constructor(link, createGame) {
    this.#link = link;
    this.#createGame = createGame;
  }

  /** Call it once a frame. @param {number} now In milliseconds. @param {Partial<Input>} controls As for `toInput`. */
  update(now, controls) {
    this.#reconcile(now);
    if (!this.session) return;
    const { predictor, pacer } = this.session;
    const time = pacer.tickAt(now, predictor.confirmed);
    const newest = Math.floor(time) - 1;
    for (let tick = Math.max(this.#nextTick, predictor.confirmed); tick <= newest; tick++) {
      // A command that repeats the last one changes nothing if it is late. So the controls wait for
      // the first round trip, and skip the ticks that are only being caught up on.
      if (pacer.isReady && tick === newest) this.#input = toInput(controls);
      this.#link.send({ tick, input: this.#input }, now);
      pacer.noteSent(tick, now);
      predictor.setOwnInput(tick, this.#input);
      this.#nextTick = tick + 1;
    }
    this.#link.flush(now);
    predictor.predictTo(this.#nextTick);
    this.alpha = time - Math.floor(time);
  }

  /** Takes the frames that have arrived, and replays to the tick that was last drawn. @param {number} now */
  #reconcile(now) {
    this.jumps.clear();
    const drawn = this.session?.game.positions();
    for (const { message: frame, at } of this.#link.receive(now)) {
      if (frame.welcome) this.#join(frame.welcome);
      this.session?.pacer.noteFrame(frame, at);
      this.session?.predictor.confirm(frame);
    }
    if (!this.session || !drawn) return;
    const { game, seat, predictor } = this.session;
    predictor.predictTo(this.#nextTick);
    // After a long pause the server is past what was drawn, and there is nothing to compare.
    if (game.world.stepCount > this.#nextTick) return;
    for (const [carSeat, position] of game.positions()) {
      const jump = drawn.get(carSeat)?.map((was, axis) => position[axis] - was);
      if (jump?.some((distance) => distance !== 0)) this.jumps.set(carSeat, jump);
    }
    if (this.jumps.has(seat)) this.corrections++;
  }

  /** @param {{seat: number, level: unknown}} welcome */
  #join({ seat, level }) {
    const game = this.#createGame(level);
    this.session = { game, seat, predictor: new Predictor(game, seat), pacer: new Pacer(game.world.fixedDt * 1000) };
  }
}
