import type { ModelSettings } from './settings.ts';

export interface Tuning {
  model?: ModelSettings;
  compiler?: Record<string, number>;
}

export const readTuning = (_projectDir: string): Tuning | undefined => undefined;
