// What a WebGL demo takes from twgl.js.
import {
  createBufferInfoFromArrays,
  createProgramInfo,
  drawBufferInfo,
  m4,
  primitives,
  setBuffersAndAttributes,
  setUniforms,
} from 'twgl.js';

globalThis.program = [
  createProgramInfo,
  createBufferInfoFromArrays,
  setBuffersAndAttributes,
  setUniforms,
  drawBufferInfo,
  m4,
  primitives,
];
