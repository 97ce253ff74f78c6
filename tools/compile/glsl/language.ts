// The words of GLSL ES 1.00 and 3.00 that a program cannot rename, or be renamed to.

const words = (list: string): Set<string> => new Set(list.trim().split(/\s+/));

export const isBuiltinType = (word: string): boolean =>
  /^(void|bool|u?int|float|[biu]?vec[234]|mat[234](x[234])?|[iu]?sampler(2D|3D|Cube|2DArray)(Shadow)?|samplerExternalOES)$/.test(
    word,
  );

export const QUALIFIERS = words(
  'const uniform attribute varying in out inout centroid flat smooth invariant lowp mediump highp',
);

const KEYWORDS = words(`
  break continue discard do else for if return while switch case default struct layout precision true false main defined
  asm`);

export const BUILTIN_FUNCTIONS = words(`
  radians degrees sin cos tan asin acos atan sinh cosh tanh asinh acosh atanh pow exp log exp2 log2 sqrt inversesqrt
  abs sign floor trunc round roundEven ceil fract mod modf min max clamp mix step smoothstep isnan isinf
  floatBitsToInt floatBitsToUint intBitsToFloat uintBitsToFloat packSnorm2x16 unpackSnorm2x16 packUnorm2x16
  unpackUnorm2x16 packHalf2x16 unpackHalf2x16 length distance dot cross normalize faceforward reflect refract
  matrixCompMult outerProduct transpose determinant inverse lessThan lessThanEqual greaterThan greaterThanEqual equal
  notEqual any all not dFdx dFdy fwidth texture textureSize textureProj textureLod textureOffset texelFetch
  texelFetchOffset textureProjOffset textureLodOffset textureProjLod textureProjLodOffset textureGrad textureGradOffset
  textureProjGrad textureProjGradOffset texture2D texture2DProj texture2DLod texture2DProjLod textureCube textureCubeLod`);

export const isReserved = (word: string): boolean =>
  KEYWORDS.has(word) ||
  QUALIFIERS.has(word) ||
  isBuiltinType(word) ||
  /^(gl_|GL_|webgl_|__)|^texture\w+EXT$/.test(word);

export const isSwizzle = (word: string): boolean => /^([xyzw]{1,4}|[rgba]{1,4}|[stpq]{1,4})$/.test(word);

/** Members that the language itself defines: swizzles, an array's `length` and those of `gl_DepthRange`. */
export const isBuiltinMember = (word: string): boolean => isSwizzle(word) || /^(length|near|far|diff)$/.test(word);
