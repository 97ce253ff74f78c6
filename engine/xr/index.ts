export { type Headset, headset } from './headset.ts';
export { headsetInput } from './headset-input.ts';
export { headsetPanel } from './panel.ts';
