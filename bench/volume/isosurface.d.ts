declare module 'isosurface' {
  const isosurface: {
    marchingCubes: (
      points: number[],
      potential: (x: number, y: number, z: number) => number,
    ) => { positions: number[][]; cells: number[][] };
  };
  export default isosurface;
}
