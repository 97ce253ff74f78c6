// Types for what a game may import besides code. Name this file in tsconfig.json: "types": ["pinch3d/client"].
// It stands alone, so that a project with nothing installed has them too.

declare module '*.glsl' {
  const shader: string;
  export default shader;
}
declare module '*.vert' {
  const shader: string;
  export default shader;
}
declare module '*.frag' {
  const shader: string;
  export default shader;
}
declare module '*.level' {
  /** A `GridMap`. */
  const map: { cells: string[][] };
  export default map;
}
declare module '*.glb' {
  const shape: import('pinch3d').Shape;
  export default shape;
}
declare module '*.gltf' {
  const shape: import('pinch3d').Shape;
  export default shape;
}
declare module '*.obj' {
  const shape: import('pinch3d').Shape;
  export default shape;
}
declare module '*&model' {
  const shape: import('pinch3d').Shape;
  export default shape;
}
declare module '*?raw' {
  const text: string;
  export default text;
}
declare module '*?inline' {
  const text: string;
  export default text;
}
declare module '*?url' {
  const url: string;
  export default url;
}
declare module '*.png' {
  const url: string;
  export default url;
}
declare module '*.jpg' {
  const url: string;
  export default url;
}
declare module '*.jpeg' {
  const url: string;
  export default url;
}
declare module '*.gif' {
  const url: string;
  export default url;
}
declare module '*.webp' {
  const url: string;
  export default url;
}
declare module '*.avif' {
  const url: string;
  export default url;
}
declare module '*.svg' {
  const url: string;
  export default url;
}
declare module '*.ico' {
  const url: string;
  export default url;
}
declare module '*.mp3' {
  const url: string;
  export default url;
}
declare module '*.ogg' {
  const url: string;
  export default url;
}
declare module '*.wav' {
  const url: string;
  export default url;
}
declare module '*.opus' {
  const url: string;
  export default url;
}
declare module '*.mp4' {
  const url: string;
  export default url;
}
declare module '*.webm' {
  const url: string;
  export default url;
}
declare module '*.woff' {
  const url: string;
  export default url;
}
declare module '*.woff2' {
  const url: string;
  export default url;
}
declare module '*.ttf' {
  const url: string;
  export default url;
}
declare module '*.txt' {
  const url: string;
  export default url;
}
declare module '*?worker' {
  const worker: new (options?: { name?: string }) => Worker;
  export default worker;
}
declare module '*.module.css' {
  const classes: Readonly<Record<string, string>>;
  export default classes;
}
declare module '*.css' {}

// Patterns heed letter case, and some programs save files with their extensions in capitals.
declare module '*.GLSL' {
  export { default } from '*.glsl';
}
declare module '*.VERT' {
  export { default } from '*.vert';
}
declare module '*.FRAG' {
  export { default } from '*.frag';
}
declare module '*.LEVEL' {
  export { default } from '*.level';
}
declare module '*.GLB' {
  export { default } from '*.glb';
}
declare module '*.GLTF' {
  export { default } from '*.gltf';
}
declare module '*.OBJ' {
  export { default } from '*.obj';
}
declare module '*.PNG' {
  export { default } from '*.png';
}
declare module '*.JPG' {
  export { default } from '*.jpg';
}
declare module '*.JPEG' {
  export { default } from '*.jpeg';
}
declare module '*.GIF' {
  export { default } from '*.gif';
}
declare module '*.WEBP' {
  export { default } from '*.webp';
}
declare module '*.AVIF' {
  export { default } from '*.avif';
}
declare module '*.SVG' {
  export { default } from '*.svg';
}
declare module '*.ICO' {
  export { default } from '*.ico';
}
declare module '*.MP3' {
  export { default } from '*.mp3';
}
declare module '*.OGG' {
  export { default } from '*.ogg';
}
declare module '*.WAV' {
  export { default } from '*.wav';
}
declare module '*.OPUS' {
  export { default } from '*.opus';
}
declare module '*.MP4' {
  export { default } from '*.mp4';
}
declare module '*.WEBM' {
  export { default } from '*.webm';
}
declare module '*.WOFF' {
  export { default } from '*.woff';
}
declare module '*.WOFF2' {
  export { default } from '*.woff2';
}
declare module '*.TTF' {
  export { default } from '*.ttf';
}
declare module '*.TXT' {
  export { default } from '*.txt';
}
declare module '*.MODULE.CSS' {
  export { default } from '*.module.css';
}
declare module '*.CSS' {}

interface ImportMetaEnv {
  BASE_URL: string;
  MODE: string;
  DEV: boolean;
  PROD: boolean;
}

interface ImportMeta {
  readonly env: ImportMetaEnv;
}
