// This file and ../runner/record.go are twins. ../trace.go names the columns.
import { jointOf } from './game.js';

const DEGREES_PER_RADIAN = 57.29577951308232;
const HASH_SEED = 2166136261;
const STATE_HASH_COLUMN = 1;
const bits = new DataView(new ArrayBuffer(8));

/** Folds numbers into a digest, with -0 as 0. */
function hash(digest, values) {
  for (const value of values) {
    bits.setFloat64(0, value === 0 ? 0 : value, true);
    for (let offset = 0; offset < 8; offset += 4) {
      digest = Math.imul(digest ^ bits.getUint32(offset, true), 0x9e3779b1);
      digest ^= digest >>> 15;
    }
  }
  return digest >>> 0;
}

/** Digests a row, but for the kit's own stateHash. */
export const hashRow = (row) =>
  hash(hash(HASH_SEED, row.slice(0, STATE_HASH_COLUMN)), row.slice(STATE_HASH_COLUMN + 1));

/** Reads one row of the trace. Events count only in the row of the step that gave them. */
export function record({ plan, world, cars, hitches, characters }, stepped) {
  const row = [world.stepCount, world.stateHash(), world.origin.x, world.origin.z];
  recordEvents(row, stepped ? world.collisions : [], stepped ? world.triggerEvents : []);
  for (const car of cars) recordVehicle(row, car, plan.surfaces);
  for (const hitch of hitches) {
    recordMotion(row, hitch);
    row.push(+hitch.asleep, +hitch.attached, hitch.hitchAngle * DEGREES_PER_RADIAN);
  }
  for (const { name } of plan.bodies) {
    const body = name && world.bodyByTag(name);
    if (body) recordMotion(row, { pose: world.bodyPose(body), body });
  }
  for (const { name } of plan.joints) {
    const joint = jointOf(world, name);
    const scale = joint?.type === 'slider' || joint?.type === 'distance' ? 1 : DEGREES_PER_RADIAN;
    row.push(joint ? 1 : 0, joint ? joint.position * scale : 0);
  }
  for (const { pose, grounded, vehicle } of characters) row.push(...pose.position, +grounded, vehicle ? 1 : 0);
  return row;
}

const idOf = (body) => body.GetID().GetIndexAndSequenceNumber() >>> 0;

function recordEvents(row, collisions, triggerEvents) {
  let digest = HASH_SEED;
  let hardest = 0;
  let entered = 0;
  for (const { bodyA, bodyB, point: p, normal: n, speed, impulse } of collisions) {
    digest = hash(digest, [idOf(bodyA), idOf(bodyB), p.x, p.y, p.z, n.x, n.y, n.z, speed, impulse]);
    hardest = Math.max(hardest, speed);
  }
  for (const event of triggerEvents) {
    digest = hash(digest, [idOf(event.trigger), idOf(event.body), +event.entered]);
    entered += +event.entered;
  }
  row.push(collisions.length, hardest, entered, triggerEvents.length - entered, digest);
}

function recordMotion(row, { pose, body }) {
  const { position: p, quaternion: q } = pose;
  row.push(p.x, p.y, p.z, q.x, q.y, q.z, q.w);
  const velocity = body.GetLinearVelocity();
  row.push(velocity.GetX(), velocity.GetY(), velocity.GetZ());
  const spin = body.GetAngularVelocity();
  row.push(spin.GetX(), spin.GetY(), spin.GetZ());
}

function recordVehicle(row, car, surfaces) {
  const { rpm, gear, steerAngle, wheels } = car.telemetry;
  recordMotion(row, car);
  row.push(car.speedKmh, car.fwdSpeed, rpm, gear, steerAngle * DEGREES_PER_RADIAN);
  row.push(+car.airborne, +car.inWater, +car.braking, +car.reversing, +car.towing, +car.asleep);
  for (const [i, contact] of car.wheelContacts.entries()) {
    const { suspension, load, longSlip, latSlip, spinRate } = wheels[i];
    row.push(+contact.grounded, surfaces.indexOf(contact.surface), suspension, load, longSlip);
    row.push(latSlip * DEGREES_PER_RADIAN, spinRate, contact.x, contact.y, contact.z);
  }
}
