// The actions on shapes, moving bodies, joints and characters. They name things by tag, which outlasts a restore.
// Its twin is tests/driving/stage_game_test.go.

import { Character } from '../../out/js/jolt-world.js';

function tagged(list, tag) {
  const found = list.find((thing) => thing.tag === tag);
  if (!found) throw new Error(`nothing is tagged ${tag}`);
  return found;
}

function shapeOf(world, { kind, size, points, parts }) {
  if (kind === 'hull') return world.hullShape(points);
  if (kind === 'compound') return world.compoundShape([[0, 0, 0, ...size]], [[0, size[1], 0, size[0]]], [0, -0.1, 0]);
  if (kind !== 'combined') return world[`${kind}Shape`](...size);
  return world.combineShapes(parts.map((part) => ({ ...part, shape: shapeOf(world, part.shape) })));
}

const idOf = (body) => body?.GetID().GetIndexAndSequenceNumber() ?? -1;

const onBody = (call) => (args, world) => call(world, world.bodyByTag(args.tag), args);

const ops = {
  body({ as, shape, mass, ...body }, world) {
    world[`create${as}Shape`](shapeOf(world, shape), as === 'Dynamic' ? { ...body, mass } : body);
  },
  move: onBody((world, body, { position, rotation = [0, 0, 0, 1] }) => world.moveBody(body, { position, rotation })),
  teleport: onBody((world, body, { position, rotation = [0, 0, 0, 1] }) =>
    world.teleportBody(body, { position, rotation }),
  ),
  velocity: onBody((world, body, { vector, point }) => world.setBodyVelocity(body, vector, point)),
  impulse: onBody((world, body, { vector, point }) => world.applyImpulse(body, vector, point)),
  force: onBody((world, body, { vector, point }) => world.applyForce(body, vector, point)),
  torque: onBody((world, body, { vector }) => world.applyTorque(body, vector)),
  mass: onBody((world, body, { mass }) => world.setBodyMass(body, mass)),
  friction: onBody((world, body, { friction }) => world.setBodyFriction(body, friction)),
  group: onBody((world, body, { group }) => world.setBodyGroup(body, group)),
  remove: onBody((world, body) => world.removeBody(body ?? 'missing')),
  read: onBody((world, body) => {
    const { position, yaw } = world.bodyPose(body);
    const { velocity, spin } = world.bodyVelocity(body);
    return [...position, yaw, ...velocity, spin.y];
  }),
  cast({ shape, vector, ...pose }, world) {
    const hit = world.castShape(shapeOf(world, shape), pose, vector, 50);
    return hit && [hit.distance, hit.point.y, hit.normal.y, idOf(hit.body)];
  },
  overlap({ shape, ...pose }, world) {
    const bodies = world.overlapShape(shapeOf(world, shape), pose);
    return [bodies.length, ...bodies.map(idOf)];
  },

  joint({ a, b, settings }, world) {
    world.createJoint({ ...settings, a: world.bodyByTag(a), b: b ? (world.bodyByTag(b) ?? 'missing') : null });
  },
  motor: ({ tag, motor }, world) => tagged(world.joints, tag).setMotor(motor),
  unjoin: ({ tag }, world) => tagged(world.joints, tag).dispose(),
  readJoint({ tag }, world) {
    const joint = tagged(world.joints, tag);
    return [joint.position, joint.force, joint.torque, joint.id, idOf(joint.a), idOf(joint.b)];
  },

  character: ({ config }, world) => void new Character(world, config),
  enter: ({ tag, a }, world) => tagged(world.characters, tag).enter(tagged(world.vehicles, a)),
  exit: ({ tag }, world) => tagged(world.characters, tag).exit(),
  place: ({ tag, spawn }, world) => tagged(world.characters, tag).place(spawn, 0),
  leave: ({ tag }, world) => tagged(world.characters, tag).dispose(),
  readCharacter({ tag }, world) {
    const { pose, grounded, vehicle, ground, velocity } = tagged(world.characters, tag);
    return [...pose.position, pose.yaw, grounded, vehicle !== null, idOf(ground), velocity.y];
  },

  run({ steps, input, walk, tag, vector }, world) {
    const counts = [0, 0];
    for (let step = 0; step < steps; step++) {
      world.stepOnce((dt) => {
        const lift = tag && world.bodyByTag(tag);
        if (lift) {
          const { position: at, quaternion } = world.bodyPose(lift);
          world.moveBody(lift, { position: [at.x + vector[0], at.y + vector[1], at.z + vector[2]], quaternion });
        }
        for (const car of world.vehicles) car.update(dt, car.tag === 'parked' ? {} : input);
        for (const trailer of world.trailers) trailer.update(dt);
        for (const character of world.characters) character.update(dt, walk);
      });
      counts[0] += world.triggerEvents.length;
      counts[1] += world.brokenJoints.length;
    }
    return [...counts, world.joints.length, world.characters.length, world.physicsSystem.GetNumBodies()];
  },
  scenery: (_, world) => world.markScenery(),
  save() {},
  load: ({ bytes }, world) => world.restore(Buffer.from(bytes, 'base64')),
};

export const GAME_OPS = Object.fromEntries(Object.entries(ops).map(([name, op]) => [`game.${name}`, op]));
