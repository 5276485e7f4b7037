// Everything that travels with the camera: sky, far mountains, sunlight, fog and the water's surface.

/** @import { WebGLRenderer } from 'three' */
import {
  BackSide,
  DirectionalLight,
  Fog,
  HemisphereLight,
  Mesh,
  MeshStandardMaterial,
  PlaneGeometry,
  PMREMGenerator,
  Scene,
  ShaderMaterial,
  SphereGeometry,
  Vector3,
} from 'three';
import { WATER_LEVEL } from '../land.js';
import { noiseTexture, rgb } from './ground.js';

const HAZE = 0xb4cbdc;
const TO_SUN = new Vector3(-0.72, 0.56, -0.41).normalize();
const SHADOW_REACH = 70;
const SHADOW_PIXELS = 3072;

const SKY = /* glsl */ `
uniform sampler2D noiseMap;
uniform vec3 toSun;
varying vec3 vRay;

float smoothNoise(vec2 p) {
  vec2 f = fract(p);
  return textureLod(noiseMap, (floor(p) + f * f * (3.0 - 2.0 * f) + 0.5) / 128.0, 0.0).r;
}
float billows(vec2 p) {
  return 0.52 * smoothNoise(p) + 0.26 * smoothNoise(p * 2.1) + 0.14 * smoothNoise(p * 4.3) + 0.08 * smoothNoise(p * 9.1);
}

void main() {
  vec3 ray = normalize(vRay);
  float up = max(ray.y, 0.0), glare = max(dot(ray, toSun), 0.0);
  vec3 colour = mix(${rgb(0xdde8ee)}, ${rgb(0x3f86d8)}, 1.0 - exp(-4.5 * up));
  colour += ${rgb(0xffe2b0)} * (0.25 * pow(glare, 12.0) + 6.0 * smoothstep(0.9992, 0.9996, glare));

  float cloud = billows(1.9 * ray.xz / (up + 0.16) + 20.0);
  vec3 cloudColour = mix(vec3(1.0), ${rgb(0xd3dceb)}, smoothstep(0.62, 0.85, cloud));
  colour = mix(colour, cloudColour, smoothstep(0.53, 0.68, cloud) * smoothstep(0.03, 0.2, up));

  vec2 bearing = normalize(ray.xz + 1e-6);
  float far = 0.24 * billows(5.0 * bearing + 40.0), near = 0.15 * billows(6.5 * bearing + 70.0);
  colour = mix(colour, mix(${rgb(HAZE)}, ${rgb(0x93b2d3)}, up / far), smoothstep(0.0, 0.002, far - up));
  colour = mix(colour, mix(${rgb(HAZE)}, ${rgb(0x8eadc4)}, up * up / (near * near)), smoothstep(0.0, 0.002, near - up));
  gl_FragColor = vec4(mix(colour, ${rgb(0x55603f)}, smoothstep(0.1, 0.35, -ray.y)), 1.0);
  #include <colorspace_fragment>
}`;

function dome() {
  const material = new ShaderMaterial({
    uniforms: { noiseMap: { value: noiseTexture() }, toSun: { value: TO_SUN } },
    // It turns with the camera but never moves, and lies on the far plane.
    vertexShader: `varying vec3 vRay;
      void main() { vRay = position; gl_Position = (projectionMatrix * vec4(mat3(viewMatrix) * position, 1.0)).xyww; }`,
    fragmentShader: SKY,
    side: BackSide,
    depthWrite: false,
  });
  return Object.assign(new Mesh(new SphereGeometry(10), material), { frustumCulled: false, renderOrder: 1 });
}

const RIPPLES = /* glsl */ `
vec2 slope = texture2D(noiseMap, (vMap + 0.5 * time) / 190.0).rg + texture2D(noiseMap, (vMap.yx - 0.3 * time) / 70.0).ba - 1.0;
normal = normalize(mat3(viewMatrix) * vec3(0.14 * slope.x, 1.0, 0.14 * slope.y));`;

/** One sheet at the water level makes a lake of every hollow. @param {number} range @param {{value: number}} time */
function waterSheet(range, time) {
  const material = new MeshStandardMaterial({ color: 0x1f7f9c, roughness: 0.12, transparent: true, opacity: 0.72 });
  const noiseMap = { value: noiseTexture() };
  material.onBeforeCompile = (shader) => {
    Object.assign(shader.uniforms, { time, noiseMap });
    shader.vertexShader = `varying vec2 vMap;\n${shader.vertexShader}`.replace(
      '#include <begin_vertex>',
      '$&\nvMap = (modelMatrix * vec4(position, 1.0)).xz;',
    );
    shader.fragmentShader =
      `varying vec2 vMap; uniform float time; uniform sampler2D noiseMap;\n${shader.fragmentShader}`.replace(
        '#include <normal_fragment_maps>',
        RIPPLES,
      );
  };
  const sheet = new Mesh(new PlaneGeometry(2 * range, 2 * range, 8, 8).rotateX(-Math.PI / 2), material);
  return Object.assign(sheet, { receiveShadow: true });
}

export class Sky {
  #sun = new DirectionalLight(0xffeed6, 2.7);
  #time = { value: 0 };
  #water;

  /** @param {Scene} scene @param {WebGLRenderer} renderer @param {number} range @param {boolean} hasReflections */
  constructor(scene, renderer, range, hasReflections) {
    this.#water = waterSheet(range, this.#time);
    scene.fog = new Fog(HAZE, range * 0.15, range);
    scene.add(dome(), this.#water, this.#sun, this.#sun.target);
    scene.add(new HemisphereLight(0xd6e4f5, 0x6f7350, hasReflections ? 0.7 : 1.7));
    if (hasReflections) {
      const baker = new PMREMGenerator(renderer);
      scene.environment = baker.fromScene(new Scene().add(dome()), 0, 0.1, 100, { size: 128 }).texture;
      scene.environmentIntensity = 0.7;
      baker.dispose();
    }
    const { shadow } = this.#sun;
    this.#sun.castShadow = true;
    shadow.mapSize.setScalar(SHADOW_PIXELS);
    Object.assign(shadow, { bias: -0.0003, normalBias: 0.05, radius: 1.5 });
    Object.assign(shadow.camera, {
      left: -SHADOW_REACH,
      right: SHADOW_REACH,
      bottom: -SHADOW_REACH,
      top: SHADOW_REACH,
    });
    shadow.camera.far = 400;
    shadow.camera.lookAt(TO_SUN.clone().negate());
  }

  /** @param {Vector3} focus The middle of what should have shadows. @param {number} dt */
  update(focus, dt) {
    this.#time.value += dt;
    this.#water.position.set(focus.x, WATER_LEVEL, focus.z);
    // Moving by whole pixels of the shadow map keeps the shadows' edges from crawling.
    const pixel = (2 * SHADOW_REACH) / SHADOW_PIXELS;
    const { quaternion } = this.#sun.shadow.camera;
    const target = this.#sun.target.position.copy(focus).applyQuaternion(quaternion.clone().invert());
    target.divideScalar(pixel).round().multiplyScalar(pixel).applyQuaternion(quaternion);
    this.#sun.position.copy(target).addScaledVector(TO_SUN, 200);
  }
}
