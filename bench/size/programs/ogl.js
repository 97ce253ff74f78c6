// What a small 3D scene takes from ogl.
import { Box, Camera, Mesh, Program, Renderer, Sphere, Texture } from 'ogl';

globalThis.program = [Renderer, Camera, Program, Mesh, Box, Sphere, Texture];
