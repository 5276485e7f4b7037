// Draws the predicted world. It only reads the simulation, so it may use any maths.

/** @import { Match, NetClient, TimeTrial } from 'joltgen/net' */
import { Color, DirectionalLight, Fog, HemisphereLight, PerspectiveCamera, Scene, Vector3, WebGLRenderer } from 'three';
import { carModel, disposeModel, ghostModel, groundModel, levelModel, propModel } from './models.js';

const SKY = '#bcd7ec';
const CAMERA_TURN_TIME = 0.25;
const SUN = new Vector3(30, 50, -20);

export class View {
  #scene = new Scene();
  #camera = new PerspectiveCamera(60, 1, 0.3, 400);
  #sun = new DirectionalLight('#fff4e0', 2.2);
  /** Each model, by a key that names what it shows. @type {Map<string, {group: import('three').Object3D}>} */
  #models = new Map();
  /** The keys that this frame has drawn. */
  #drawn = new Set();
  #heading = new Vector3();
  #lastDrawn = -Infinity;
  #renderer;

  /** @param {HTMLCanvasElement} canvas */
  constructor(canvas) {
    this.#renderer = new WebGLRenderer({ canvas, antialias: true });
    this.#camera.position.set(0, 90, -110);
    this.#camera.lookAt(0, 0, 0);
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
      // A tall screen gets a wider view, so that it still shows the road.
      this.#camera.fov = this.#camera.aspect < 1 ? 85 : 60;
      this.#camera.updateProjectionMatrix();
    };
    addEventListener('resize', resize);
    resize();
  }

  /** @param {NetClient | TimeTrial} client @param {number} now In milliseconds. */
  draw(client, now) {
    const { match } = client;
    if (!match) return;
    const elapsed = (now - this.#lastDrawn) / 1000;
    this.#lastDrawn = now;
    // A spectator follows the first car.
    const followed = client.seat >= 0 ? client.seat : match.cars[0];
    for (const ground of match.grounds)
      this.#model(`ground ${ground.x} ${ground.z}`, () => ({ group: groundModel(ground) }));
    for (const level of match.levels) this.#model(`level ${level.body}`, () => ({ group: levelModel(level) }));
    for (const prop of match.props) {
      const { group } = this.#model(`${prop.tag} ${prop.body}`, () => ({ group: propModel(prop) }));
      client.poseBody(prop.body, group);
      group.visible = prop.tag !== 'gate' || prop.body === match.state.gates[match.state.racers[followed]?.nextGate];
    }
    for (const seat of match.cars) {
      const car = /** @type {NonNullable<ReturnType<Match['car']>>} */ (match.car(seat));
      const { body, wheels } = this.#model(`car ${seat}`, () => carModel(car.options, seat));
      client.poseCar(seat, body, wheels);
      if (seat !== followed) continue;
      this.#heading.lerp(car.renderFwd, 1 - Math.exp(-elapsed / CAMERA_TURN_TIME));
      this.#follow(body.position);
    }
    const ghost = 'ghost' in client && client.ghost?.car(0);
    if (ghost) {
      const { body, wheels } = this.#model('ghost', () => ghostModel(ghost.options));
      client.poseGhost(0, body, wheels);
    }
    for (const [key, { group }] of this.#models) {
      if (this.#drawn.delete(key)) continue;
      disposeModel(group);
      this.#models.delete(key);
    }
    this.#renderer.render(this.#scene, this.#camera);
  }

  /** @template {{group: import('three').Object3D}} T @param {string} key @param {() => T} make */
  #model(key, make) {
    const model = /** @type {T} */ (this.#models.get(key) ?? make());
    if (!this.#models.has(key)) this.#scene.add(model.group);
    this.#models.set(key, model);
    this.#drawn.add(key);
    return model;
  }

  /** @param {Vector3} target */
  #follow(target) {
    this.#camera.position.copy(target).addScaledVector(this.#heading, -9).y += 4.2;
    this.#camera.lookAt(target.x, target.y + 1.8, target.z);
    this.#sun.target.position.copy(target);
    this.#sun.position.addVectors(target, SUN);
  }
}
