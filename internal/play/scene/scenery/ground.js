// Colours the terrain by surface, for each pixel, by the rules of `surfaceAt` in land.js.

import {
  Color,
  DataTexture,
  LinearFilter,
  LinearMipmapLinearFilter,
  MeshStandardMaterial,
  RepeatWrapping,
} from 'three';
import { BEACH_LINE, hash, ROAD_HALF_WIDTH, SHOULDER, SNOW_LINE, WATER_LEVEL } from '../land.js';

/** Four channels of white noise. Sampled large, it is smooth noise for the price of one look-up. */
export function noiseTexture() {
  const side = 128;
  const bytes = Uint8Array.from({ length: side * side * 4 }, (_, i) => 256 * hash(i, i >> 7));
  const texture = new DataTexture(bytes, side, side);
  texture.wrapS = texture.wrapT = RepeatWrapping;
  texture.magFilter = LinearFilter;
  texture.minFilter = LinearMipmapLinearFilter;
  texture.generateMipmaps = texture.needsUpdate = true;
  texture.anisotropy = 4;
  return texture;
}

/** A colour as a GLSL constant. @param {number} hex */
export const rgb = (hex) => `vec3(${new Color(hex).toArray().join(', ')})`;

const SHARED = 'varying vec3 vDistances, vMap; varying float vUp;';

const HELPERS = /* glsl */ `
uniform sampler2D noiseMap;
vec4 grain(float size) { return texture2D(noiseMap, mat2(0.8, 0.6, -0.6, 0.8) * vMap.xz / (128.0 * size)); }
float inside(float d) { return clamp(0.5 - d / max(fwidth(d), 0.02), 0.0, 1.0); }
`;

const PAINT = /* glsl */ `
vec4 fine = grain(0.07), small = grain(0.6), medium = grain(4.5), large = grain(31.0);
float road = abs(vDistances.x), height = vMap.y, ragged = small.g + 0.5 * fine.g - 0.75;

vec3 paint = mix(${rgb(0x4a7a2c)}, ${rgb(0x9bab48)}, 0.6 * large.r + 0.28 * medium.r + 0.12 * small.r);
paint = mix(paint, mix(${rgb(0x7d5a3a)}, ${rgb(0xa78257)}, 0.6 * medium.g + 0.4 * small.b), 1.0 - smoothstep(-0.4, 0.4, vDistances.z + ragged));
paint = mix(paint, mix(${rgb(0x6d6a66)}, ${rgb(0x9a948a)}, medium.b), 1.0 - smoothstep(0.72, 0.8, vUp + 0.1 * (medium.g - 0.5)));

float snow = max(1.0 - smoothstep(2.7, 3.3, vDistances.y + ragged), smoothstep(-1.0, 1.0, height - float(${SNOW_LINE}) + 4.0 * medium.b - 2.0));
float ice = inside(vDistances.y);
float crack = 1.0 - smoothstep(0.0, 0.02, abs(medium.a + 0.08 * small.a - 0.54));
paint = mix(paint, ${rgb(0xf2f6fa)}, snow);
paint = mix(paint, mix(${rgb(0x6fb4d6)}, ${rgb(0xd5edf7)}, 0.6 * medium.b + 0.4 * crack), ice);

float asphalt = inside(road - float(${ROAD_HALF_WIDTH}));
float edgeLine = inside(abs(road - float(${ROAD_HALF_WIDTH - 0.4})) - 0.08);
float dash = inside(road - 0.08) * inside(abs(mod(vMap.z, 8.0) - 4.0) - 1.6);
float wear = 0.05 * cos(road * 3.3) + 0.1 * medium.r;
paint = mix(paint, mix(${rgb(0x857c6c)}, ${rgb(0xb8ad98)}, fine.b), inside(road - float(${SHOULDER}) + 0.6 * ragged));
paint = mix(paint, ${rgb(0x5f5c59)} * (0.95 + wear), asphalt);
paint = mix(mix(paint, ${rgb(0xe8e8e2)}, edgeLine), ${rgb(0xf0c040)}, dash);

paint = mix(paint, ${rgb(0xd2c092)}, 1.0 - smoothstep(-0.12, 0.12, height - float(${BEACH_LINE}) + 0.3 * ragged));
paint = mix(paint, ${rgb(0x0c4257)}, smoothstep(-0.2, 2.6, float(${WATER_LEVEL}) - height));
diffuseColor.rgb = paint * (1.0 + (fine.r - 0.5) * mix(0.36 - 0.14 * asphalt, 0.05, snow));
`;

export function groundMaterial() {
  const material = new MeshStandardMaterial();
  const noiseMap = { value: noiseTexture() };
  material.onBeforeCompile = (shader) => {
    shader.uniforms.noiseMap = noiseMap;
    shader.vertexShader = `attribute vec3 distances; ${SHARED}\n${shader.vertexShader}`.replace(
      '#include <begin_vertex>',
      '$&\nvDistances = distances; vMap = (modelMatrix * vec4(position, 1.0)).xyz; vUp = normal.y;',
    );
    shader.fragmentShader = `${SHARED}${HELPERS}${shader.fragmentShader}`
      .replace('#include <color_fragment>', PAINT)
      .replace('#include <roughnessmap_fragment>', 'float roughnessFactor = mix(1.0 - 0.2 * asphalt, 0.15, ice);');
  };
  return material;
}
