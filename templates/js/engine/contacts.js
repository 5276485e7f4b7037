// Passes Jolt's new contacts to the simulation, rounded at each operation as the Go kit's C++ rounds them.

/** @import Jolt from 'jolt-physics' */
/** @import { WasmEngine } from './engine.js' */
import { Contact, Vec3 } from '#sim';

/** The mean of a manifold's points along one axis. @param {Jolt.ContactManifold} manifold @param {number} axis */
function middleOf(manifold, axis) {
  const points = manifold.mRelativeContactPointsOn1;
  let sum = 0;
  for (let i = 0; i < points.size(); i++) sum = Math.fround(sum + points.at(i).GetComponent(axis));
  return Math.fround(manifold.mBaseOffset.GetComponent(axis) + Math.fround(sum / points.size()));
}

/** Jolt has room for one listener, so the kit's passes each call on to the game's. @param {WasmEngine} engine @param {boolean} hasEvents */
export function listenForContacts(engine, hasEvents) {
  const { Jolt, wasm, system } = engine;
  const contact = new Contact();
  const { point, velocity } = contact;
  const first = new Vec3();
  const listener = wasm.own(new Jolt.ContactListenerJS());
  /** @type {any} */
  let games = null;
  /** A throw through Jolt would leave its step half done, so it waits for the frame's end. @param {string} name @param {...number} args */
  const tell = (name, ...args) => {
    try {
      return games[name]?.(...args);
    } catch (error) {
      engine.thrown ??= { error };
    }
  };
  listener.OnContactValidate = (a, b, offset, hit) =>
    (games && tell('OnContactValidate', a, b, offset, hit)) ?? Jolt.ValidateResult_AcceptAllContactsForThisBodyPair;
  listener.OnContactPersisted = (a, b, manifold, settings) =>
    games && tell('OnContactPersisted', a, b, manifold, settings);
  listener.OnContactRemoved = (pair) => games && tell('OnContactRemoved', pair);
  listener.OnContactAdded = (address1, address2, manifoldAddress, settings) => {
    if (games) tell('OnContactAdded', address1, address2, manifoldAddress, settings);
    if (!hasEvents) return;
    const body1 = Jolt.wrapPointer(address1, Jolt.Body);
    const body2 = Jolt.wrapPointer(address2, Jolt.Body);
    const manifold = Jolt.wrapPointer(manifoldAddress, Jolt.ContactManifold);
    if (body1.IsSensor() || body2.IsSensor()) return;
    contact.body1 = body1.GetID().GetIndexAndSequenceNumber();
    contact.body2 = body2.GetID().GetIndexAndSequenceNumber();
    contact.subShape1 = manifold.mSubShapeID1.GetValue() >>> 0;
    contact.subShape2 = manifold.mSubShapeID2.GetValue() >>> 0;
    point.x = middleOf(manifold, 0);
    point.y = middleOf(manifold, 1);
    point.z = middleOf(manifold, 2);
    wasm.read(manifold.mWorldSpaceNormal, contact.normal);
    engine.readPointVelocity(contact.body1, point, first);
    engine.readPointVelocity(contact.body2, point, velocity);
    velocity.x = Math.fround(velocity.x - first.x);
    velocity.y = Math.fround(velocity.y - first.y);
    velocity.z = Math.fround(velocity.z - first.z);
    engine.world.touch(contact);
  };
  const install = system.SetContactListener.bind(system);
  system.SetContactListener = (given) => {
    games = given instanceof Jolt.ContactListenerJS && given !== listener ? given : null;
    install(games || hasEvents ? listener : given);
  };
  if (hasEvents) install(listener);
}
