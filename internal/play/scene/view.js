// Draws a game: renderer, models and the chase camera.

/** @import { Game } from './game.js' */
import { MathUtils, NeutralToneMapping, PerspectiveCamera, Scene, Vector3, WebGLRenderer } from 'three';
import { heightAt, WATER_LEVEL } from './land.js';
import { carModel, scaleOf, switchLamps } from './models/car.js';
import { discard } from './models/parts.js';
import { trailerModel } from './models/trailer.js';
import { SkidMarks } from './scenery/skid-marks.js';
import { Sky } from './scenery/sky.js';

export class View {
  scene = new Scene();
  camera = new PerspectiveCamera(52, 1, 0.4, 2000);
  skidMarks = new SkidMarks();
  /** What the mouse adds to the chase camera: a turn and a tilt in radians, and a share of its distance. */
  orbit = { yaw: 0, pitch: 0, zoom: 1 };
  /** The camera's own heading, height and framing, which trail behind the car's. @type {{yaw: number, y: number, distance: number, pitch: number} | null} */
  #chase = null;
  /** @type {{of: Game['car'], car: ReturnType<typeof carModel>, trailer: ReturnType<typeof trailerModel>} | null} */
  #models = null;
  #renderer;
  #sky;

  /** @param {HTMLCanvasElement} canvas @param {boolean} isPlain Leaves out what a slow GPU cannot afford. */
  constructor(canvas, isPlain) {
    /** How far one sees, in metres. */
    this.range = isPlain ? 180 : 560;
    this.#renderer = new WebGLRenderer({ canvas, antialias: !isPlain });
    this.#renderer.setPixelRatio(isPlain ? 1 : Math.min(devicePixelRatio, 2));
    this.#renderer.shadowMap.enabled = !isPlain;
    this.#renderer.toneMapping = NeutralToneMapping;
    this.#sky = new Sky(this.scene, this.#renderer, this.range, !isPlain);
    this.scene.add(this.skidMarks.mesh);

    const { orbit } = this;
    canvas.addEventListener('pointerdown', ({ pointerId }) => canvas.setPointerCapture(pointerId));
    canvas.addEventListener('pointermove', ({ buttons, movementX, movementY }) => {
      if (!buttons) return;
      orbit.yaw -= movementX / 200;
      orbit.pitch = MathUtils.clamp(orbit.pitch + movementY / 300, -0.3, 1);
    });
    const zoom = (/** @type {WheelEvent} */ { deltaY }) => {
      orbit.zoom = MathUtils.clamp(orbit.zoom * Math.exp(deltaY / 1000), 0.5, 4);
    };
    canvas.addEventListener('wheel', zoom, { passive: true });
    this.#fit();
    addEventListener('resize', () => this.#fit());
  }

  #fit() {
    this.#renderer.setSize(innerWidth, innerHeight, false);
    this.camera.aspect = innerWidth / innerHeight;
  }

  /** Poses everything for a frame. @param {Game} game @param {number} alpha @param {number} dt */
  update(game, alpha, dt) {
    const { car, trailer } = game;
    if (this.#models?.of !== car) {
      if (this.#models) for (const { root } of [this.#models.car, this.#models.trailer]) discard(root);
      this.#models = {
        of: car,
        car: carModel(car, game.canTow ? game.ball : null, trailer.options.constraint.type === 'fifthWheel'),
        trailer: trailerModel(trailer.options),
      };
      this.scene.add(this.#models.car.root, this.#models.trailer.root);
    }
    const models = this.#models;
    car.applyPoseTo(models.car.body, models.car.wheels, alpha);
    trailer.applyPoseTo(models.trailer.root, models.trailer.wheels, alpha);
    models.trailer.jockey.visible = !trailer.attached;
    switchLamps(car);
    this.skidMarks.update(car, dt);
    this.#follow(game, models.car.body.position, dt);
    this.#sky.update(
      this.camera.getWorldDirection(new Vector3()).setY(0).multiplyScalar(45).add(this.camera.position),
      dt,
    );
  }

  /** Follows the blended pose, as the stepped one would judder. @param {Game} game @param {Vector3} position @param {number} dt */
  #follow({ car, trailer, canTow }, position, dt) {
    const { camera, orbit } = this;
    const yaw = Math.atan2(car.renderFwd.x, car.renderFwd.z);
    const scale = scaleOf(car.options);
    const isTrailerBehind = trailer.attached || (canTow && trailer.pose.position.distanceTo(position) < 9 * scale);
    const { isTall = false, length = 0 } = this.#models?.trailer ?? {};
    // It backs off from a trailer, and looks over a tall one.
    const [room, pitch] = !isTrailerBehind ? [0, 0.27] : isTall ? [Math.max(7, 1.3 * length), 0.36] : [3.5, 0.27];
    const distance = 4.5 * scale + 2 * car.options.halfExtents[2] + room;
    this.#chase ??= { yaw, y: position.y, distance, pitch };
    const chase = this.#chase;
    const turn = MathUtils.euclideanModulo(yaw - chase.yaw + Math.PI, 2 * Math.PI) - Math.PI;
    chase.yaw = MathUtils.damp(chase.yaw, chase.yaw + turn, 3.5, dt);
    chase.y = MathUtils.clamp(
      MathUtils.damp(chase.y, position.y, 6, dt),
      position.y - 3 * scale,
      position.y + 3 * scale,
    );
    chase.distance = MathUtils.damp(chase.distance, distance, 2, dt);
    chase.pitch = MathUtils.damp(chase.pitch, pitch, 2, dt);

    const target = new Vector3(position.x, chase.y + 0.7 * scale, position.z);
    const { x, y, z } = camera.position
      .setFromSphericalCoords(
        chase.distance * orbit.zoom,
        Math.PI / 2 - chase.pitch - orbit.pitch,
        chase.yaw + orbit.yaw + Math.PI,
      )
      .add(target);
    camera.position.y = Math.max(y, heightAt(x, z) + scale, WATER_LEVEL + scale);
    camera.near = 0.4 * Math.sqrt(scale);
    camera.lookAt(target);
    camera.fov = MathUtils.damp(camera.fov, 52 + Math.min(car.speed / 3, 14), 2, dt);
    camera.updateProjectionMatrix();
  }

  render() {
    this.#renderer.render(this.scene, this.camera);
  }
}
