// Keyboard and gamepad, read into the kit's input.

/** @typedef {'hitch' | 'fetch' | 'flip' | 'road' | 'restart' | 'pause'} Action */

/** By position on the keyboard, so that any layout works. @type {Record<string, Action>} */
const KEY_ACTIONS = { KeyE: 'hitch', KeyT: 'fetch', KeyF: 'flip', KeyR: 'road', KeyH: 'restart', KeyP: 'pause' };
const DRIVING_KEYS = {
  throttle: ['KeyW', 'ArrowUp'],
  brake: ['KeyS', 'ArrowDown'],
  left: ['KeyA', 'ArrowLeft'],
  right: ['KeyD', 'ArrowRight'],
  handbrake: ['Space'],
  shiftUp: ['KeyQ'],
  shiftDown: ['KeyZ'],
};

/** By index in the standard gamepad layout. @type {[number, Action][]} */
const BUTTON_ACTIONS = [
  [2, 'hitch'],
  [4, 'fetch'],
  [3, 'flip'],
  [1, 'road'],
  [8, 'restart'],
  [9, 'pause'],
];
const DRIVING_BUTTONS = { throttle: 7, brake: 6, handbrake: 0, shiftUp: 12, shiftDown: 13 };
const DEAD_ZONE = 0.1;

/** Elements that need every key while they have the focus. */
const TYPED_IN = 'input[type=text], input[type=search], select, dialog, dialog *';

/** Whether a key belongs to the focused element. @param {KeyboardEvent} event */
function isForPage({ target, code }) {
  if (!(target instanceof HTMLElement)) return false;
  if (target.matches(TYPED_IN)) return true;
  return !code.startsWith('Key') && target.matches('input, button, summary');
}

export class Controls {
  /** @type {Set<string>} */
  #keys = new Set();
  /** Keys that went down since the last frame. A quick tap is over before a slow frame reads it. @type {Set<string>} */
  #tapped = new Set();
  /** @type {Set<Action>} */
  #heldButtons = new Set();
  #actions;

  /** @param {Record<Action, () => void>} actions */
  constructor(actions) {
    this.#actions = actions;
    addEventListener('keydown', (event) => {
      if (event.ctrlKey || event.metaKey || event.altKey || isForPage(event)) return;
      if (Object.values(DRIVING_KEYS).flat().includes(event.code)) event.preventDefault();
      this.#keys.add(event.code);
      this.#tapped.add(event.code);
      if (!event.repeat) actions[KEY_ACTIONS[event.code]]?.();
    });
    addEventListener('keyup', ({ code }) => this.#keys.delete(code));
    // After a click on a button or a slider, the arrows and the space bar should drive again.
    addEventListener('pointerup', () => {
      const focused = document.activeElement;
      if (focused instanceof HTMLElement && !focused.matches(TYPED_IN)) focused.blur();
    });
    // A key that is let go in another window never comes up here.
    addEventListener('blur', () => this.#keys.clear());
  }

  /** Call it once a frame. It also runs the actions of gamepad buttons. */
  read() {
    // Only pages on localhost or HTTPS may have gamepads.
    const pads = (navigator.getGamepads?.() ?? []).filter((pad) => pad !== null);
    const pad = pads.find(({ mapping }) => mapping === 'standard');
    const button = (/** @type {number} */ index) => pad?.buttons[index]?.value ?? 0;
    for (const [index, action] of BUTTON_ACTIONS) {
      if (button(index) < 0.5) this.#heldButtons.delete(action);
      else if (!this.#heldButtons.has(action)) {
        this.#heldButtons.add(action);
        this.#actions[action]();
      }
    }
    const key = (/** @type {string[]} */ codes) => (codes.some((code) => this.#keys.has(code)) ? 1 : 0);
    const live = (/** @type {number} */ value) =>
      (Math.sign(value) * Math.max(Math.abs(value) - DEAD_ZONE, 0)) / (1 - DEAD_ZONE);
    const shift = (/** @type {'shiftUp' | 'shiftDown'} */ way) =>
      Number(this.#tapped.has(DRIVING_KEYS[way][0]) || key(DRIVING_KEYS[way]) + button(DRIVING_BUTTONS[way]) > 0.5);
    const input = {
      throttle: key(DRIVING_KEYS.throttle) || live(button(DRIVING_BUTTONS.throttle)),
      brake: key(DRIVING_KEYS.brake) || live(button(DRIVING_BUTTONS.brake)),
      steer: key(DRIVING_KEYS.right) - key(DRIVING_KEYS.left) || live(pad?.axes[0] ?? 0),
      handbrake: key(DRIVING_KEYS.handbrake) + button(DRIVING_BUTTONS.handbrake) > 0.5,
      shift: shift('shiftUp') - shift('shiftDown'),
    };
    this.#tapped.clear();
    return input;
  }
}
