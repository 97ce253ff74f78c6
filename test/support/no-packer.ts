// Fails a test that runs the packer's model in a file that does not say so. Plain deflate is allowed.

import { vi } from 'vitest';
import { refuse } from './needs.ts';

vi.mock('../../tools/pack/model.ts', async original => ({ ...(await original()), encode: refuse('packer') }));
