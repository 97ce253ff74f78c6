// All of kontra, a 2D game library.
import * as kontra from 'kontra';

globalThis.program = Object.values(kontra);
