// The renderer's plain data, and the contract that render features are written against.

import type { Geometry } from '../math/geometry.ts';
import type { Matrix, Pose } from '../math/matrix.ts';
import type { TrackedPart } from '../math/tracking.ts';
import type { Vec } from '../math/vec.ts';
import type { Camera } from '../math/view.ts';

/** A thing in the scene. Keep the same object from tick to tick, since that is how its motion gets smoothed. */
export interface SceneNode extends Pose {
  geometry?: Geometry;
  /** Posed relative to this node. */
  children?: SceneNode[];
  /** Multiplies the node's colours. Needs the `nodeTints` feature. */
  tint?: Vec;
  /** Makes the node see-through, and shadowless: 0 to 1. Needs the `transparency` feature. */
  opacity?: number;
  /** The node gives off light of this linear colour, as strong as it is near by. Needs the `pointLights` feature. */
  lamp?: Vec;
  /** Set by `animate`. Needs the `morphing` feature. */
  animation?: Animation;
  /** Draws the geometry once for each of these, in one call. Needs the `instancing` feature. */
  instances?: Instances;
  /** In a headset the node is wherever this is, on every frame. Its own pose and its parent count only on a flat screen. */
  follows?: TrackedPart;
}

/** Made by `createInstances`. */
export interface Instances {
  /** Twelve numbers a copy: x, y, z, scale, yaw, pitch, roll, 0, red, green, blue, 0. */
  data: Float32Array;
  /** How many are drawn, from the first. */
  count: number;
  /** Set it after writing to `data` yourself. */
  changed: boolean;
  /** @internal Each copy's `axisScale` less 1, so that zero changes nothing. Made when one first has it. */
  stretches?: Float32Array;
  /** @internal */
  restretched?: boolean;
}

export type MeshNode = SceneNode & { geometry: Geometry };

/** Keyframes that loop. Bake each from one modelling function, so that they have the same vertices. */
export interface Clip {
  frames: Geometry[];
  /** Frames a second. */
  speed: number;
}

export interface Animation {
  clip: Clip;
  /** How many frames in. */
  phase: number;
  /** @internal What was showing before, and how much of it is left. */
  fading?: Animation;
  /** @internal */
  fade: number;
}

/** Change any of it at any time. The three lights are linear strengths, and may pass 1. */
export interface Light {
  /** Points at the sun. Any length but zero. */
  sunDirection: Vec;
  sunColor: Vec;
  /** Ambient light from above. */
  skyColor: Vec;
  /** Ambient light from below. */
  groundColor: Vec;
  /** The colour behind everything, and of fog, as on screen: 0 to 1. */
  background: Vec;
}

/** Finds a uniform in the program being drawn. Tag the name, as in uniform(glsl`wind`), so it is renamed with the shaders. */
export type Uniform = (name: string) => WebGLUniformLocation | null;

/** Shader pieces and hooks, all optional. Features apply in the order given to the renderer. */
export interface Feature {
  /** GLSL for both stages: uniforms and functions. */
  declarations?: string;
  /** GLSL for the vertex stage alone: attributes, from location 4 up. `morphing` takes 4 to 11, `instancing` 12 to 14, and `stretching` 15. */
  attributes?: string;
  /** May change `position`, `normal`, `transform`, `uv` and `tint`. It applies in shadow passes too. */
  vertex?: string;
  /** May change `gl_Position`, once the camera has set it. It does not apply in shadow passes. */
  project?: string;
  /** May change `albedo` (a vec4, as on screen) and `normal`, or discard. */
  surface?: string;
  /** May change `sunlight` (0 to 1) and add to `light` (linear). */
  light?: string;
  /** May change `color`: lit, linear, and not yet tone mapped. */
  shine?: string;
  /** May change `pixel`, as on screen. */
  finish?: string;
  /** @internal */
  kind?: 'lenses';
  /** @internal From `lenses`: corrects a particle's `gl_Position`. */
  lensProject?: string;
  /** @internal From `lenses`: corrects a screen pass's `ray`. */
  lensRay?: string;
  /** @internal Takes the place of `declarations` in a renderer with `lenses`. */
  lensDeclarations?: string;
  /** @internal Likewise for `light`. */
  lensLight?: string;
  /** @internal */
  stereo?: 'headset';
  /** @internal Takes the place of `declarations` in a renderer with `headset`. */
  stereoDeclarations?: string;
  /** In a headset, `before` is called once for both eyes, and not for each. What it draws must depend on `head`, not `camera`. */
  oncePerFrame?: boolean;
  /** `after` copies the picture, which a headset allows only without antialiasing. */
  readsPicture?: boolean;
  /** Called once, to make programs, textures and buffers. */
  setup?: (renderer: Renderer) => void;
  /** Called by each `setScene`. It may take nodes out of `renderer.nodes`, to draw them itself. */
  tick?: (renderer: Renderer) => void;
  /** Passes ahead of the scene, such as shadows. Leave the canvas bound. */
  before?: (renderer: Renderer) => void;
  /** Passes over the drawn scene, such as a sky or a glow. */
  after?: (renderer: Renderer) => void;
  /** Sets uniforms, once for each pass. */
  bind?: (renderer: Renderer, uniform: Uniform) => void;
  /** Sets uniforms or attributes for one node, just before it is drawn. */
  bindNode?: (renderer: Renderer, uniform: Uniform, node: MeshNode) => void;
}

/** A node's pose at one tick, and that of the node that it rides on. */
export type Placement = Pose &
  Record<'yaw' | 'pitch' | 'roll' | 'scale', number> & {
    parent?: Placement;
    /** Its `axisScale`, or that of the nearest parent with one. */
    stretched?: Vec;
    follows?: TrackedPart;
  };

/** One eye of a headset. Its rectangles are x, y, width and height, in the pixels of the headset's framebuffer. */
export interface Eye {
  /** Shaders get these two as `camera` and `lens`. */
  matrix: Matrix;
  lens: number[];
  /** The whole picture, with the line of sight in its middle. It may overhang the framebuffer, or the other eye. */
  viewport: [number, number, number, number];
  /** The part of it that is drawn. */
  scissor: [number, number, number, number];
}

export interface Renderer {
  gl: WebGL2RenderingContext;
  canvas: HTMLCanvasElement;
  features: Feature[];
  light: Light;
  /** The most pixels drawn across one CSS pixel, however dense the screen. Default 2. Change it at any time. */
  maxDensity?: number;
  program: WebGLProgram;
  /** @internal The vertex array of each geometry, and the buffer of each typed array, that has been drawn. */
  uploads: WeakMap<object, WebGLVertexArrayObject | WebGLBuffer>;
  /** @internal From `heldItem`: the nodes that cast no shadow. */
  held?: Set<SceneNode>;
  camera: Camera;
  /** The eye being drawn, in a headset. */
  eye?: Eye;
  /** @internal From `headset`, during a session: takes the place of drawing on the canvas. */
  drawEyes?: () => void;
  /** The scene's nodes that have geometry, children included. */
  nodes: MeshNode[];
  /** Those of them that the camera may see, if a feature has worked that out. */
  visible?: MeshNode[];
  /** @internal Each node's placement at the latest tick, and at the one before. */
  current: Map<SceneNode, Placement>;
  /** @internal */
  previous: Map<SceneNode, Placement>;
  /** How far the frame being drawn lies between those ticks. */
  blend: number;
}
