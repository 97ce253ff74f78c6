// Template tags that tell the compiler which language a string is in. Uncompiled, each gives the plain template's text.

/** What `glsl`, `svg`, `css` and `html` are. */
export type Tag = (parts: TemplateStringsArray, ...values: unknown[]) => string;

// A uniform's name is asked for at every draw, so text with no holes takes the short way.
const join: Tag = (parts, ...values) => (values.length ? String.raw({ raw: parts }, ...values) : parts[0]);

/** GLSL: a whole shader, a piece of one, or just the name of a uniform. All are minified and renamed together. */
export const glsl: Tag = join;

/** SVG markup, whole or in part. */
export const svg: Tag = join;

/** A style sheet, or a list of declarations. */
export const css: Tag = join;

/** HTML markup. Values are not escaped, so keep a player's text out of it. */
export const html: Tag = join;
