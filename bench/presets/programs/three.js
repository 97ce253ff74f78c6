// What a game might take from three.js without its renderer: geometry, curves and picking.
import { BoxGeometry, CatmullRomCurve3, Mesh, Raycaster } from 'three/src/Three.Core.js';

globalThis.program = [BoxGeometry, CatmullRomCurve3, Mesh, Raycaster];
