/** @import { PlayerInput } from './match.js' */

/**
 * A key, or a button on a touch screen, that adds to a field of the input while it is held.
 * @typedef {object} ControlBinding
 * @property {string} field
 * @property {number} [value] 1 by default.
 * @property {readonly string[]} [keys] As in `KeyboardEvent.code`.
 * @property {Element | null} [button]
 */

/** Turns keys and touches into input. It reports each change as it happens, so a slow frame loses no press. */
export class Controls {
  /** What is held, by key code or pointer id. @type {Map<string | number, ControlBinding>} */
  #held = new Map();
  #listening = new AbortController();

  /** @param {{setInput(input: PlayerInput): void}} client @param {readonly ControlBinding[]} bindings */
  constructor(client, bindings) {
    const held = this.#held;
    /** @param {EventTarget} target @param {string} type @param {(event: any) => unknown} change */
    const on = (target, type, change) => {
      const listener = (/** @type {Event} */ event) => {
        change(event);
        /** @type {Record<string, number>} */
        const input = {};
        for (const { field, value = 1 } of new Set(held.values())) input[field] = (input[field] ?? 0) + value;
        client.setInput(input);
      };
      target.addEventListener(type, listener, { signal: this.#listening.signal });
    };
    // A field that the rules lack throws now, and not at its first press.
    client.setInput(Object.fromEntries(bindings.map(({ field }) => [field, 0])));
    on(globalThis, 'keydown', (event) => {
      const binding = bindings.find(({ keys }) => keys?.includes(event.code));
      const isTyping = event.target.isContentEditable || event.target.matches?.('input, textarea, select');
      if (!binding || isTyping || event.ctrlKey || event.metaKey || event.altKey) return;
      event.preventDefault();
      held.set(event.code, binding);
    });
    on(globalThis, 'keyup', ({ code }) => held.delete(code));
    on(globalThis, 'blur', () => held.clear());
    for (const type of ['pointerup', 'pointercancel']) on(globalThis, type, ({ pointerId }) => held.delete(pointerId));
    for (const binding of bindings) {
      if (!binding.button) continue;
      // Without these, a long press scrolls, selects or opens a menu.
      binding.button.setAttribute(
        'style',
        `${binding.button.getAttribute('style') ?? ''};touch-action:none;user-select:none`,
      );
      on(binding.button, 'contextmenu', (event) => event.preventDefault());
      on(binding.button, 'pointerdown', ({ pointerId }) => held.set(pointerId, binding));
    }
  }

  /** @returns {void} */
  dispose() {
    this.#listening.abort();
  }
}
