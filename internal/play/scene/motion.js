// Carries a car's and a trailer's motion over to new ones, since their options are fixed once built.

/** @import Jolt from 'jolt-physics' */
/** @import { TowHitch } from 'joltgen/towing' */
/** @import { WheeledVehicle } from 'joltgen/vehicle' */
/** @import { World } from './game.js' */
import { Euler, Vector3 } from 'three';

/** @param {Jolt.Vec3} v */
const toVector = (v) => new Vector3(v.GetX(), v.GetY(), v.GetZ());

/** @param {WheeledVehicle | TowHitch} part */
function readBody({ pose, body }) {
  return {
    position: pose.position.clone(),
    quaternion: pose.quaternion.clone(),
    velocity: toVector(body.GetLinearVelocity()),
    spin: toVector(body.GetAngularVelocity()),
  };
}

/** @param {World} world @param {Jolt.Body} body @param {ReturnType<typeof readBody>} motion */
function setVelocities({ Jolt, bodyInterface }, body, { velocity, spin }) {
  const [linear, angular] = [velocity, spin].map(({ x, y, z }) => new Jolt.Vec3(x, y, z));
  bodyInterface.SetLinearAndAngularVelocity(body.GetID(), linear, angular);
  Jolt.destroy(linear);
  Jolt.destroy(angular);
}

/** About how high the chassis centre stands. @param {WheeledVehicle['options']} o */
const standHeight = (o) => o.suspRest + o.wheelRadius - o.mountY;

/** The tow ball in the car's frame. A trailer that was just built has its coupler there. @param {WheeledVehicle} car @param {TowHitch} trailer */
export function ballOf(car, trailer) {
  const coupler = new Vector3(...trailer.options.hitchLocalOnTrailer);
  coupler.applyQuaternion(trailer.pose.quaternion).add(trailer.pose.position);
  return coupler.sub(car.pose.position).applyQuaternion(car.pose.quaternion.clone().invert());
}

/** @param {WheeledVehicle} car @param {TowHitch} trailer */
export function readMotion(car, trailer) {
  return {
    car: readBody(car),
    trailer: readBody(trailer),
    isHitched: trailer.save().attached,
    standHeight: standHeight(car.options),
    rpm: car.telemetry.rpm,
    layout: car.options.layout,
  };
}

/** @param {ReturnType<typeof readMotion>} motion @param {{world: World, car: WheeledVehicle, trailer: TowHitch, ball: Vector3}} game */
export function resumeMotion(motion, { world, car, trailer, ball }) {
  const { quaternion, velocity } = motion.car;
  const position = motion.car.position.clone();
  position.y += standHeight(car.options) - motion.standHeight;
  if (motion.layout === 'motorcycle' && car.options.layout !== 'motorcycle') {
    // At a motorcycle's lean, a car would be half in the ground.
    const angles = new Euler().setFromQuaternion(quaternion, 'YXZ');
    position.y += motion.standHeight * (1 - Math.cos(angles.z));
    quaternion.setFromEuler(angles.set(angles.x, angles.y, 0));
  }
  car.place(position, quaternion);

  // It is hitched while both stand still, because the kit refuses to at speed. If it is folded too far, it goes straight behind.
  for (const turn of [motion.trailer.quaternion, quaternion]) {
    const coupler = new Vector3(...trailer.options.hitchLocalOnTrailer).applyQuaternion(turn);
    const onBall = ball.clone().applyQuaternion(quaternion).add(position).sub(coupler);
    const { x, y, z } = motion.isHitched ? onBall : motion.trailer.position;
    trailer.restore({ x, y, z, qx: turn.x, qy: turn.y, qz: turn.z, qw: turn.w, attached: motion.isHitched });
    if (!motion.isHitched || trailer.attach()) break;
  }

  setVelocities(world, car.body, motion.car);
  setVelocities(world, trailer.body, motion.trailer);
  // Wheels and an engine that started from rest would brake the car.
  const rolling = velocity.dot(new Vector3(0, 0, 1).applyQuaternion(quaternion)) / car.options.wheelRadius;
  for (const i of car.wheelContacts.keys()) car.constraint.GetWheel(i).SetAngularVelocity(rolling);
  car.controller.GetEngine().SetCurrentRPM(motion.rpm);
}
