import fs from 'node:fs';
import { join } from 'node:path';
import { afterEach, expect, test, vi } from 'vitest';
import { temporaryFolder } from '../../test/support/project.ts';

// The library takes its functions from `fs` when it loads.
const rename = vi.spyOn(fs, 'renameSync');
const { writeFiles } = await import('./write.ts');
const failing = code => () => {
  throw Object.assign(new Error(code), { code });
};

afterEach(() => {
  rename.mockReset();
  vi.useRealTimers();
});

test.each(['EPERM', 'EBUSY', 'EACCES'])('a rename that meets %s is tried again', code => {
  const folder = temporaryFolder({ 'a.txt': 'old' });
  rename.mockImplementationOnce(failing(code)).mockImplementationOnce(failing(code));
  writeFiles(folder, { 'a.txt': 'new' });
  expect(rename).toHaveBeenCalledTimes(3);
  expect(fs.readFileSync(join(folder, 'a.txt'), 'utf8')).toBe('new');
});

test('a file that stays locked is named, and is left whole', () => {
  const folder = temporaryFolder({ 'a.txt': 'old' });
  vi.useFakeTimers();
  rename.mockImplementation(() => {
    vi.advanceTimersByTime(1000);
    failing('EPERM')();
  });
  expect(() => writeFiles(folder, { 'a.txt': 'new' })).toThrow(/a\.txt \(EPERM\)\. Close any program/);
  expect(fs.readdirSync(folder)).toEqual(['a.txt']);
  expect(fs.readFileSync(join(folder, 'a.txt'), 'utf8')).toBe('old');
});

test.skipIf(process.platform === 'win32').each([0o600, 0o666, 0o755, 0o444])('permissions %d are kept', mode => {
  const folder = temporaryFolder({ 'a.txt': 'old' });
  fs.chmodSync(join(folder, 'a.txt'), mode);
  writeFiles(folder, { 'a.txt': 'new' });
  expect(fs.statSync(join(folder, 'a.txt')).mode & 0o777).toBe(mode);
});
