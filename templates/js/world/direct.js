// The getters that each step calls for each car. jolt-physics wraps every result in an object that it looks
// up by address, which costs several times the call. The functions under its wrappers take and give addresses.

/** @import { JoltModule } from './wasm.js' */

/** @param {JoltModule} module */
export function directGetters(module) {
  /** @param {string} name @returns {(address: number) => number} */
  const getter = (name) => {
    const found = /** @type {any} */ (module)[`_emscripten_bind_${name}_0`];
    if (typeof found !== 'function') throw new TypeError(`this build of jolt-physics does not export ${name}`);
    return found;
  };
  return {
    isActive: getter('Body_IsActive'),
    position: getter('Body_GetPosition'),
    rotation: getter('Body_GetRotation'),
    velocity: getter('Body_GetLinearVelocity'),
    suspension: getter('WheelWV_GetSuspensionLength'),
    spinRate: getter('WheelWV_GetAngularVelocity'),
    contactBodyId: getter('WheelWV_GetContactBodyID'),
    contactPosition: getter('WheelWV_GetContactPosition'),
  };
}
