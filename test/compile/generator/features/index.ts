import type { Feature } from '../feature.ts';
import { asynchrony } from './asynchrony.ts';
import { builtIns } from './built-ins.ts';
import { classes } from './classes.ts';
import { collections } from './collections.ts';
import { control } from './control.ts';
import { conversions } from './conversions.ts';
import { errors } from './errors.ts';
import { functions } from './functions.ts';
import { host } from './host.ts';
import { iteration } from './iteration.ts';
import { names } from './names.ts';
import { properties } from './properties.ts';
import { sloppy } from './sloppy.ts';

export const FEATURES: Record<string, Feature> = {
  ...asynchrony,
  ...builtIns,
  ...classes,
  ...collections,
  ...control,
  ...conversions,
  ...errors,
  ...functions,
  ...host,
  ...iteration,
  ...names,
  ...properties,
  ...sloppy,
};
