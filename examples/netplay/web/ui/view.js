// Draws the predicted world. It only reads the simulation, so it may use any maths.

/** @import { Game } from '../game.js' */
/** @import { Client } from '../net/client.js' */
import { Color, DirectionalLight, Fog, HemisphereLight, PerspectiveCamera, Scene, Vector3, WebGLRenderer } from 'three';
import { boxModel, carModel, disposeModel, groundModel } from './models.js';

const SKY = '#bcd7ec';
/** A car that a rollback moved glides to its new place in about this many seconds, unless that is far. */
const GLIDE_TIME = 0.1;
const MAX_GLIDE = 5;
const CAMERA_TURN_TIME = 0.25;
const SUN = new Vector3(30, 50, -20);

export class View {
  #scene = new Scene();
  #camera = new PerspectiveCamera(60, 1, 0.3, 400);
  #sun = new DirectionalLight('#fff4e0', 2.2);
  /** By seat. @type {Map<number, ReturnType<typeof carModel>>} */
  #cars = new Map();
  /** By body id. @type {Map<number, import('three').Mesh>} */
  #boxes = new Map();
  #heading = new Vector3();
  #scratch = new Vector3();
  #lastDrawn = -Infinity;
  #renderer;

  /** @param {HTMLCanvasElement} canvas */
  constructor(canvas) {
    this.#renderer = new WebGLRenderer({ canvas, antialias: true });
    this.#renderer.shadowMap.enabled = true;
    this.#sun.castShadow = true;
    this.#sun.shadow.mapSize.set(2048, 2048);
    this.#sun.shadow.normalBias = 0.06;
    Object.assign(this.#sun.shadow.camera, { left: -50, right: 50, top: 50, bottom: -50 });
    this.#scene.background = new Color(SKY);
    this.#scene.fog = new Fog(SKY, 60, 260);
    this.#scene.add(this.#sun, this.#sun.target, new HemisphereLight('#e3f0ff', '#7a7058', 1.4));
    const resize = () => {
      this.#renderer.setPixelRatio(Math.min(devicePixelRatio, 2));
      this.#renderer.setSize(innerWidth, innerHeight, false);
      this.#camera.aspect = innerWidth / innerHeight;
      this.#camera.updateProjectionMatrix();
    };
    addEventListener('resize', resize);
    resize();
  }

  /** @param {Client} client @param {number} now In milliseconds. */
  draw({ session, jumps, alpha }, now) {
    if (!session) return;
    const { game, seat } = session;
    if (this.#lastDrawn === -Infinity) this.#addLevel(game.level);
    const elapsed = (now - this.#lastDrawn) / 1000;
    this.#lastDrawn = now;
    this.#poseBoxes(game.world, alpha);
    for (const [carSeat, model] of this.#cars) {
      if (game.roster.includes(carSeat)) continue;
      disposeModel(model.group);
      this.#cars.delete(carSeat);
    }
    for (const car of game.cars) {
      const { body, wheels, group } = this.#modelOf(car);
      car.vehicle.applyPoseTo(body, wheels, alpha);
      group.position.sub(this.#scratch.fromArray(jumps.get(car.seat) ?? [0, 0, 0]));
      group.position.multiplyScalar(group.position.length() > MAX_GLIDE ? 0 : Math.exp(-elapsed / GLIDE_TIME));
      if (car.seat !== seat) continue;
      this.#heading.lerp(car.vehicle.renderFwd, 1 - Math.exp(-elapsed / CAMERA_TURN_TIME));
      this.#follow(this.#scratch.addVectors(body.position, group.position));
    }
    this.#renderer.render(this.#scene, this.#camera);
  }

  /** @param {Game['level']} level */
  #addLevel({ ground, boxes }) {
    for (const box of boxes) this.#boxes.set(box.id, boxModel(box));
    this.#scene.add(groundModel(ground), ...this.#boxes.values());
  }

  /** @param {Game['cars'][number]} car */
  #modelOf({ seat, vehicle }) {
    const model = this.#cars.get(seat) ?? carModel(vehicle.options, seat);
    if (!this.#cars.has(seat)) this.#scene.add(model.group);
    this.#cars.set(seat, model);
    return model;
  }

  /** Looks each body up by id, since a restore may replace it. @param {Game['world']} world @param {number} alpha */
  #poseBoxes(world, alpha) {
    for (const [id, mesh] of this.#boxes) {
      const body = world.bodyById(id);
      if (!body) continue;
      const at = body.GetPosition();
      mesh.position.set(at.GetX(), at.GetY(), at.GetZ());
      const turn = body.GetRotation();
      mesh.quaternion.set(turn.GetX(), turn.GetY(), turn.GetZ(), turn.GetW());
      // The cars are drawn partway through the last step, so the boxes go back to match.
      const velocity = body.GetLinearVelocity();
      this.#scratch.set(velocity.GetX(), velocity.GetY(), velocity.GetZ());
      mesh.position.addScaledVector(this.#scratch, (alpha - 1) * world.fixedDt);
    }
  }

  /** @param {Vector3} target */
  #follow(target) {
    this.#camera.position.copy(target).addScaledVector(this.#heading, -9).y += 4.2;
    this.#camera.lookAt(target.x, target.y + 1.8, target.z);
    this.#sun.target.position.copy(target);
    this.#sun.position.addVectors(target, SUN);
  }
}
