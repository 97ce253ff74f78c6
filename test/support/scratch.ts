// A folder for `inject('scratch')`, which lasts until the run ends. Test files share a process, so a module that several
// import is loaded once, and cannot tidy up after each.

import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { TestProject } from 'vitest/node';

export default (project: TestProject) => {
  const scratch = mkdtempSync(join(tmpdir(), 'check test-'));
  project.provide('scratch', scratch);
  return () => rmSync(scratch, { recursive: true, force: true });
};
