// The keyboard as a car's controls.

const KEYS = {
  throttle: ['KeyW', 'ArrowUp'],
  brake: ['KeyS', 'ArrowDown'],
  left: ['KeyA', 'ArrowLeft'],
  right: ['KeyD', 'ArrowRight'],
  handbrake: ['Space'],
  reset: ['KeyR'],
};

/** Returns a function that reads the controls. */
export function listenToKeys() {
  /** @type {Set<string>} */
  const down = new Set();
  addEventListener('keydown', (event) => {
    if (event.ctrlKey || event.metaKey || event.altKey || !Object.values(KEYS).flat().includes(event.code)) return;
    event.preventDefault();
    down.add(event.code);
  });
  addEventListener('keyup', ({ code }) => down.delete(code));
  addEventListener('blur', () => down.clear());
  const isHeld = (/** @type {string[]} */ codes) => codes.some((code) => down.has(code));
  return () => ({
    throttle: Number(isHeld(KEYS.throttle)),
    brake: Number(isHeld(KEYS.brake)),
    steer: Number(isHeld(KEYS.right)) - Number(isHeld(KEYS.left)),
    handbrake: isHeld(KEYS.handbrake),
    reset: isHeld(KEYS.reset),
  });
}
