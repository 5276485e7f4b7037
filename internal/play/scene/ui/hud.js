// The gauges: speed, gear, revs, each wheel's surface and slip, and the cost of a step.

/** @import { Game } from '../game.js' */
import { MathUtils } from 'three';
import { sliding } from '../scenery/skid-marks.js';
import { byId, make, setText } from './dom.js';

const REMARK_SECONDS = 3;
const LETTERS_A_SECOND = 20;

/** @param {number} radians */
const degrees = (radians) => `${Math.abs(MathUtils.radToDeg(radians)).toFixed(0)}°`;

/** @param {Game} game */
function advice({ car, trailer, misfit }) {
  if (trailer.canAttach()) return 'Press E to hitch the trailer';
  if (car.inWater) return 'In the water. R puts you back on the road';
  const { x, z } = car.pose.quaternion;
  const isOnItsSide = 1 - 2 * (x * x + z * z) < 0.55;
  if (isOnItsSide && car.speed < 2) return 'Press F to get back on your wheels';
  return misfit && car.speed < 2 ? 'The trailer does not fit this vehicle. Press E to see why' : '';
}

export class Hud {
  #wheels = byId('wheels');
  /** Smoothed, so that they can be read. @type {{longSlip: number, latSlip: number}[]} */
  #slips = [];
  #remark = { text: '', secondsLeft: 0 };

  /** Shows an answer to a key for a moment, in place of the advice. @param {string} text */
  say(text) {
    this.#remark = { text, secondsLeft: text ? Math.max(REMARK_SECONDS, text.length / LETTERS_A_SECOND) : 0 };
  }

  /** @param {Game} game @param {number} dt @param {boolean} isPaused */
  update(game, dt, isPaused) {
    const { car, trailer } = game;
    const { rpm, gear, wheels: allWheels } = car.telemetry;
    const { layout } = car.options;
    // A track has too many wheels to show, and its ends tell enough.
    const wheels = layout === 'tracked' ? [...allWheels.slice(0, 2), ...allWheels.slice(-2)] : allWheels;
    setText(byId('speed'), car.speedKmh.toFixed(0));
    setText(byId('rpm'), `${Math.round(rpm / 10) * 10} rpm`);
    byId('revs').style.strokeDashoffset = String(1 - rpm / car.options.maxRPM);
    setText(byId('step'), `${game.stepMs.toFixed(2)} ms a step`);
    setText(byId('towing'), trailer.attached ? `hitch ${degrees(trailer.hitchAngle)}` : 'unhitched');
    this.#remark.secondsLeft -= dt;
    const remark = this.#remark.secondsLeft > 0 ? this.#remark.text : '';
    setText(byId('advice'), isPaused ? 'Paused' : remark || advice(game));
    setText(byId('gear'), gear < 0 ? 'R' : String(gear || 'N'));

    if (this.#slips.length !== wheels.length) {
      this.#slips = wheels.map(() => ({ longSlip: 0, latSlip: 0 }));
      this.#wheels.replaceChildren(...wheels.map(() => make('div', {}, make('b'), make('span'))));
    }
    for (const [i, wheel] of wheels.entries()) {
      // Slip is relative to the speed, so it is noise at a standstill.
      const isRolling = wheel.grounded && car.speed > 0.5;
      const slip = this.#slips[i];
      slip.longSlip = MathUtils.damp(slip.longSlip, isRolling ? Math.min(Math.abs(wheel.longSlip), 9) : 0, 8, dt);
      slip.latSlip = MathUtils.damp(slip.latSlip, isRolling ? Math.abs(wheel.latSlip) : 0, 8, dt);
      // A pair's first wheel is on the car's right.
      const tile = /** @type {HTMLElement} */ (this.#wheels.children[layout === 'motorcycle' ? i : i ^ 1]);
      tile.style.gridColumn = layout === 'motorcycle' ? 'span 2' : '';
      setText(tile.children[0], wheel.grounded ? wheel.surface : 'air');
      setText(tile.children[1], `${(slip.longSlip * 100).toFixed(0)}% · ${degrees(slip.latSlip)}`);
      tile.style.setProperty('--tyre', wheel.grounded ? `hsl(${140 * (1 - sliding(slip))} 70% 55%)` : '#fff3');
    }
  }
}
