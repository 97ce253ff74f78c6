// All of lil-gui, which comes with three.js. It is DOM code and CSS.
import { GUI } from 'three/addons/libs/lil-gui.module.min.js';

globalThis.program = GUI;
