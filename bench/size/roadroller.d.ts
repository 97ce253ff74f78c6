// The package's own typings are not reachable through its `exports`.
declare module 'roadroller' {
  export class Packer {
    constructor(inputs: { data: string; type: 'js'; action: 'eval' }[], options: object);
    optimize(level: number): Promise<unknown>;
    makeDecoder(): { firstLine: string; secondLine: string };
  }
}
