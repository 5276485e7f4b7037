// What each step calls for each car. jolt-physics wraps every result in an object that it looks
// up by address, which costs several times the call. The functions under its wrappers take and give addresses.

/** @import { JoltModule } from './wasm.js' */

/** @param {JoltModule} module */
export function directCalls(module) {
  /** @param {string} name @returns {(address: number, ...values: number[]) => number} */
  const exported = (name, argumentCount = 0) => {
    const found = /** @type {any} */ (module)[`_emscripten_bind_${name}_${argumentCount}`];
    if (typeof found !== 'function') throw new TypeError(`this build of jolt-physics does not export ${name}`);
    return found;
  };
  return {
    isActive: exported('Body_IsActive'),
    position: exported('Body_GetPosition'),
    rotation: exported('Body_GetRotation'),
    velocity: exported('Body_GetLinearVelocity'),
    suspension: exported('WheelWV_GetSuspensionLength'),
    spinRate: exported('WheelWV_GetAngularVelocity'),
    contactBodyId: exported('WheelWV_GetContactBodyID'),
    contactPosition: exported('WheelWV_GetContactPosition'),
    setDriverInput: exported('WheeledVehicleController_SetDriverInput', 4),
  };
}
