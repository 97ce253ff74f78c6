import { readdirSync } from 'node:fs';
import { expect, test } from 'vitest';
import { FILES, filesNamed } from '../gallery/retake/subjects.ts';

test('every committed picture can be taken again', () => {
  const folders = ['gallery/pictures', 'docs/images', ...readdirSync('games').map(name => `games/${name}/images`)];
  const pictures = folders.flatMap(folder => readdirSync(folder).map(name => `${folder}/${name}`));
  expect(FILES.toSorted()).toEqual(pictures.sort());
});

test("a name is whole parts of a picture's path", () => {
  expect(filesNamed('keep')).toEqual(FILES.filter(file => file.startsWith('games/keep/')));
  expect(filesNamed('materials')).toEqual(['docs/images/materials.jpg']);
  expect(filesNamed('games/keep/images/hall.jpg')).toEqual(['games/keep/images/hall.jpg']);
  expect([...filesNamed('kee'), ...filesNamed('')]).toEqual([]);
});
