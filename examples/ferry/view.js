// Draws the game. It only reads it.

/** @import { Game } from './game.js' */
import {
  Color,
  DirectionalLight,
  Fog,
  HemisphereLight,
  MathUtils,
  PerspectiveCamera,
  Scene,
  Vector3,
  WebGLRenderer,
} from 'three';
import { BRIDGES, CRATES } from './level.js';
import { crateModel, ferryModel, leafModel, personModel, post, sceneryModel, vehicleModel } from './models.js';

const SKY = 0xbfe0f2;

export class View {
  /** Where the camera looks. On foot, W walks that way. */
  yaw = 0;
  #distance = 7;
  #isDragging = false;
  #scene = Object.assign(new Scene(), { background: new Color(SKY), fog: new Fog(SKY, 70, 260) });
  #camera = new PerspectiveCamera(55, 1, 0.5, 400);
  #sun = Object.assign(new DirectionalLight(0xfff1d6, 2.2), { castShadow: true });
  #person = personModel();
  #arrow = post(0xffd000, [0, 0, 0], 0, 0.8, 0.35);
  #rope = post(0x222222, [0, 0, 0], 0.025, 1);
  #props = [
    { tag: 'ferry', model: ferryModel() },
    ...BRIDGES.map(({ tag }) => ({ tag, model: leafModel() })),
    ...CRATES.map(({ tag }) => ({ tag, model: crateModel() })),
  ];
  #vehicles;
  #game;

  /** @param {HTMLCanvasElement} canvas @param {Game} game */
  constructor(canvas, game) {
    this.#game = game;
    this.renderer = new WebGLRenderer({ canvas, antialias: true });
    this.renderer.shadowMap.enabled = true;
    this.#sun.shadow.mapSize.set(2048, 2048);
    this.#sun.shadow.normalBias = 0.06;
    Object.assign(this.#sun.shadow.camera, { left: -40, right: 40, top: 40, bottom: -40 });
    this.#vehicles = game.world.vehicles.map((vehicle, i) => ({
      vehicle,
      ...vehicleModel(vehicle, [0x1f74c9, 0xd8402f, 0xf0c530][i]),
    }));
    this.#scene.add(new HemisphereLight(0xdcefff, 0x8a8468, 1.6), this.#sun, this.#sun.target, sceneryModel());
    this.#scene.add(this.#person.root, this.#arrow, this.#rope, ...this.#props.map(({ model }) => model));
    for (const { body, wheels } of this.#vehicles) this.#scene.add(body, ...wheels);

    addEventListener('pointermove', ({ buttons, movementX }) => {
      this.#isDragging = buttons > 0;
      if (buttons) this.yaw -= movementX / 200;
    });
    const fit = () => {
      this.renderer.setDrawingBufferSize(innerWidth, innerHeight, Math.min(devicePixelRatio, 2));
      this.#camera.aspect = innerWidth / innerHeight;
      this.#camera.updateProjectionMatrix();
    };
    addEventListener('resize', fit);
    fit();
  }

  /** @param {number} alpha What `world.step` returned. @param {number} seconds */
  update(alpha, seconds) {
    const game = this.#game;
    const { world } = game;
    for (const { vehicle, body, wheels } of this.#vehicles) vehicle.applyPoseTo(body, wheels, alpha);
    for (const { tag, model } of this.#props) {
      const { position, quaternion } = world.blendedBodyPose(game.body(tag), alpha);
      model.position.copy(position);
      model.quaternion.copy(quaternion);
    }
    const [from, to] = game.ropeEnds;
    this.#rope.visible = Boolean(game.joint('rope'));
    this.#rope.position.copy(from);
    this.#rope.scale.y = from.distanceTo(to);
    this.#rope.quaternion.setFromUnitVectors(new Vector3(0, 1, 0), to.sub(from).normalize());

    const time = (world.stepCount + alpha) * world.fixedDt;
    const { at } = game.goal;
    this.#arrow.visible = Boolean(at);
    if (at) this.#arrow.position.set(at.x, 2.4 + 0.2 * Math.sin(4 * time), at.z);
    this.#posePerson(alpha, time);
    this.#follow(seconds);
  }

  /** @param {number} alpha @param {number} time */
  #posePerson(alpha, time) {
    const { player, bike, pickup, world } = this.#game;
    const { root, legs, arms } = this.#person;
    const isRiding = player.vehicle === bike;
    if (player.vehicle) player.vehicle.applyPoseTo(root, null, alpha);
    else player.applyPoseTo(root, alpha);
    if (isRiding) root.translateZ(-0.6).translateY(-0.68).rotateX(0.4);
    root.visible = player.vehicle !== pickup;
    const speed = player.ground ? player.velocity.distanceTo(world.bodyVelocity(player.ground).velocity) : 0;
    for (const i of [0, 1]) {
      const swing = Math.min(speed / 5, 0.8) * Math.sin(11 * time + Math.PI * i);
      legs[i].rotation.set(isRiding ? -0.85 : swing, 0, isRiding ? 0.25 - 0.5 * i : 0);
      arms[i].rotation.x = this.#game.joint('grip') ? Math.PI : isRiding ? -1.3 : -swing;
    }
  }

  /** It swings in behind a vehicle. On foot, only the mouse turns it. @param {number} seconds */
  #follow(seconds) {
    const { player, pickup, stage } = this.#game;
    const { position } = this.#person.root;
    if (player.vehicle && !this.#isDragging) {
      // From straight behind, the pickup would hide its own winch.
      const wanted = Math.atan2(player.vehicle.renderFwd.x, player.vehicle.renderFwd.z) + (stage === 4 ? 0.5 : 0);
      const turn = MathUtils.euclideanModulo(wanted - this.yaw + Math.PI, 2 * Math.PI) - Math.PI;
      this.yaw = MathUtils.damp(this.yaw, this.yaw + turn, 3, seconds);
    }
    this.#distance = MathUtils.damp(this.#distance, player.vehicle === pickup ? 11 : 7, 3, seconds);
    const target = new Vector3(position.x, 2.1, position.z);
    this.#camera.position.setFromSphericalCoords(this.#distance, 1.3, this.yaw + Math.PI).add(target);
    this.#camera.lookAt(target);
    this.#sun.target.position.copy(target);
    this.#sun.position.set(30, 45, -18).add(target);
  }

  render() {
    this.renderer.render(this.#scene, this.#camera);
  }
}
