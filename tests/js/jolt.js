// Loads a build of Jolt so that what it prints can be checked.

const BUILDS = {
  release: 'jolt-physics/wasm-compat',
  debug: 'jolt-physics/debug-wasm-compat',
  multithread: 'jolt-physics/wasm-compat-multithread',
};

/** The debug build prints its asserts and goes on, so `printed` is where they show. */
export async function loadJolt(build) {
  const printed = [];
  const print = (line) => printed.push(line);
  const { default: init } = await import(BUILDS[build]);
  const Jolt = await init({ print, printErr: print });
  return { Jolt, printed, freeBytes: () => Jolt.JoltInterface.prototype.sGetFreeMemory() };
}
