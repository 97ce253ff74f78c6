// A shape is clay: select some vertices, act on them, repeat. Verbs change the shape and return it, so they chain.
// They act about the shape's origin, so model a part at the origin, then move it into place and merge it.

import { check, DEV } from '../dev.ts';
import { multiply, poseMatrix, transformPoint } from '../math/matrix.ts';
import { add, length, scale, triangleNormal, type Vec, vec, ZERO } from '../math/vec.ts';

export interface Vertex extends Vec {
  /** Across the texture, left to right. */
  u: number;
  /** Down the texture, top to bottom. */
  v: number;
  /** An index into the renderer's textures, or -1 for plain white. */
  layer: number;
  color: Vec;
  /** Which side of its cube the vertex began on: 0 to 5 for +X, -X, +Y, -Y, +Z, -Z. */
  side: number;
  /** Vertices with the same slot share one normal. Always less than the shape's vertex count. */
  normalSlot: number;
  selected: boolean;
}

export class Shape {
  declare vertices: Vertex[];
  /** Three to a triangle, counter-clockwise seen from the front. */
  declare indices: number[];

  constructor(vertices: Vertex[], indices: number[]) {
    this.vertices = vertices;
    this.indices = indices;
  }

  /** Replaces the selection with the vertices that pass `test`. */
  select(test: (vertex: Vertex) => boolean): this {
    for (const vertex of this.vertices) vertex.selected = test(vertex);
    return this;
  }

  invert(): this {
    return this.select(vertex => !vertex.selected);
  }

  all(): this {
    return this.select(() => true);
  }

  /** Lets `change` edit each selected vertex. */
  each(change: (vertex: Vertex) => void): this {
    for (const vertex of this.vertices) if (vertex.selected) change(vertex);
    return this;
  }

  move(x: number, y: number, z: number): this {
    return place(this, vertex => vec(vertex.x + x, vertex.y + y, vertex.z + z));
  }

  /** An odd number of negative factors turns the shape inside out, as a room or a sky wants. */
  scale(x: number, y = x, z = x): this {
    return place(this, vertex => vec(vertex.x * x, vertex.y * y, vertex.z * z));
  }

  /** Turns about X, then Y, then Z, in radians. */
  rotate(x: number, y: number, z: number): this {
    const matrix = multiply(poseMatrix({ position: ZERO, roll: z }), poseMatrix({ position: ZERO, yaw: y, pitch: x }));
    return place(this, vertex => transformPoint(matrix, vertex));
  }

  /** Puts each selected vertex `radius` from the origin. */
  spherify(radius: number): this {
    return place(this, vertex => scale(vertex, radius / (length(vertex) || 1)));
  }

  /** Puts each selected vertex `radius` from an axis. */
  cylindrify(radius: number, axis: 'x' | 'y' | 'z' = 'y'): this {
    if (DEV) check(['x', 'y', 'z'].includes(axis), `cylindrify's axis is ${axis}. Give 'x', 'y' or 'z'.`);
    return place(this, vertex => {
      const outward = vec(axis === 'x' ? 0 : vertex.x, axis === 'y' ? 0 : vertex.y, axis === 'z' ? 0 : vertex.z);
      return add(vertex, outward, radius / (length(outward) || 1) - 1);
    });
  }

  /** Adds copies of other shapes, and selects all. */
  merge(...others: Shape[]): this {
    for (const other of others) {
      const offset = this.vertices.length;
      // `forEach` stops at the old length, which lets a shape merge with itself.
      other.indices.forEach(index => this.indices.push(index + offset));
      other.vertices.forEach(vertex => this.vertices.push({ ...vertex, normalSlot: vertex.normalSlot + offset }));
    }
    return this.all();
  }

  /** A separate shape with the same vertices and the same selection. */
  copy(): Shape {
    return new Shape(
      this.vertices.map(vertex => ({ ...vertex })),
      [...this.indices],
    );
  }

  /** Sets the selection's texture layer. Six layers go to the sides +X, -X, +Y, -Y, +Z, -Z. */
  paint(...layers: number[]): this {
    if (DEV) check([1, 6].includes(layers.length), `paint got ${layers.length} layers. Give one, or six: one a side.`);
    return this.each(vertex => (vertex.layer = layers[vertex.side % layers.length]));
  }

  /** Sets the selection's colour, as on screen: 0 to 1. It multiplies the texture. */
  tint(red: number, green = red, blue = red): this {
    return this.each(vertex => (vertex.color = vec(red, green, blue)));
  }

  /**
   * Lays the texture over the selection by position, one tile every `size` metres, so that parts meet without a seam.
   * Each triangle takes it along the axis that it faces most.
   */
  spreadUv(size: number, shiftU = 0, shiftV = 0): this {
    const { vertices, indices } = this;
    // A vertex keeps the first axis that it meets, and needs a copy for each other one.
    const axes: number[] = [];
    const copies: number[] = [];
    this.indices = indices.map((index, corner) => {
      const vertex = vertices[index];
      if (!vertex.selected) return index;
      const first = corner - (corner % 3);
      const normal = triangleNormal(
        vertices[indices[first]],
        vertices[indices[first + 1]],
        vertices[indices[first + 2]],
      );
      const most = Math.max(Math.abs(normal.x), Math.abs(normal.y), Math.abs(normal.z));
      const axis = Math.abs(normal.x) === most ? 0 : Math.abs(normal.y) === most ? 1 : 2;
      const copy =
        (axes[index] ??= axis) === axis ? index : (copies[index * 3 + axis] ??= vertices.push({ ...vertex }) - 1);
      vertices[copy].u = (axis ? vertex.x : vertex.z) / size + shiftU;
      vertices[copy].v = (axis === 1 ? vertex.z : -vertex.y) / size + shiftV;
      return copy;
    });
    return this;
  }

  /** Gives selected vertices that lie within 0.1 mm of each other one normal, so light flows across sides. */
  smooth(): this {
    const slots: Record<string, number> = {};
    return this.each(vertex => {
      vertex.normalSlot = slots[
        `${Math.round(vertex.x * 1e4)} ${Math.round(vertex.y * 1e4)} ${Math.round(vertex.z * 1e4)}`
      ] ??= vertex.normalSlot;
    });
  }

  /** Chains a free function: `shape.apply(carve, hole)` is `carve(shape, hole)`. */
  apply<Rest extends unknown[]>(operation: (shape: Shape, ...rest: Rest) => Shape, ...rest: Rest): Shape {
    return operation(this, ...rest);
  }
}

const place = <Target extends Shape>(shape: Target, to: (vertex: Vertex) => Vec): Target =>
  shape.each(vertex => {
    const moved = to(vertex);
    if (DEV)
      check(
        Number.isFinite(moved.x + moved.y + moved.z),
        'This verb moved a vertex to NaN or infinity. Give it finite numbers.',
      );
    vertex.x = moved.x;
    vertex.y = moved.y;
    vertex.z = moved.z;
  });
