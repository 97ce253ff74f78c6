export interface ModelSettings {
  selectors: string[];
}
