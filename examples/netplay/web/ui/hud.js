// The panels of index.html.

/** @import { Client } from '../net/client.js' */
import { SEAT_COLOURS } from './models.js';

const byId = (/** @type {string} */ id) => /** @type {HTMLElement} */ (document.getElementById(id));

/** @param {string} id @param {string | number} value */
function show(id, value) {
  if (byId(id).textContent !== String(value)) byId(id).textContent = String(value);
}

/** @param {string} text Empty hides the notice. */
export function showNotice(text) {
  show('notice', text);
  byId('notice').hidden = !text;
}

/** @param {(milliseconds: number) => void} listener */
export function onDelayChange(listener) {
  const slider = /** @type {HTMLInputElement} */ (byId('delay'));
  slider.oninput = () => {
    show('added', `${slider.value} ms`);
    listener(slider.valueAsNumber);
  };
}

/** @param {number[]} roster @param {number} ownSeat */
function showPlayers(roster, ownSeat) {
  const list = byId('players');
  if (list.dataset.roster === roster.join()) return;
  list.dataset.roster = roster.join();
  const chips = roster.map((seat) => {
    const chip = document.createElement('li');
    chip.textContent = seat === ownSeat ? 'You' : `Player ${seat + 1}`;
    chip.style.background = SEAT_COLOURS[seat];
    return chip;
  });
  list.replaceChildren(...chips);
}

/** @param {Client} client */
export function showStatus({ session, corrections }) {
  if (!session) return;
  const { game, seat, predictor, pacer } = session;
  showPlayers(game.roster, seat);
  show('latency', `${Math.round(pacer.latency)} ms`);
  show('lead', `${game.world.stepCount - predictor.confirmed} ticks`);
  show('rollbacks', predictor.rollbacks);
  show('corrections', corrections);
  show('desyncs', predictor.desyncs);
  byId('desyncs').classList.toggle('bad', predictor.desyncs > 0);
  show('speed', Math.round(game.cars[game.roster.indexOf(seat)].vehicle.speedKmh));
}
