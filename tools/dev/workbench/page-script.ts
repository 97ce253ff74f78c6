import { join } from 'node:path';
import { bundleExpression } from '../../shared/inject.ts';
import { packageRoot } from '../../shared/package-root.ts';

/** The workbench's browser half ships as source. */
export const pageFile = (name: string): string => join(packageRoot, 'tools', 'dev', 'workbench', 'page', name);

/** An expression whose value is the exports of one of its modules. */
export const pageScript = (name: string): Promise<string> => bundleExpression(pageFile(name));
