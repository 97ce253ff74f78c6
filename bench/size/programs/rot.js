// What a roguelike takes from rot.js.
import { Display, FOV, Map as Maps, Path } from 'rot-js';

globalThis.program = [Display, Maps, FOV, Path];
