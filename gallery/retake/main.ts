// `npm run pictures`: takes the pictures of the gallery, the games and the manual again, in Chromium.

import { basename, dirname, resolve } from 'node:path';
import { program } from 'commander';
import sharp from 'sharp';
import { packageRoot } from '../../tools/shared/package-root.ts';
import { writeFiles } from '../../tools/shared/write.ts';
import { launchBrowser } from '../../tools/testing.ts';
import { FILES, filesNamed, SUBJECTS } from './subjects.ts';

const encode = (png: Uint8Array, file: string, width?: number): Promise<Buffer> => {
  const image = sharp(png).resize(width);
  return (file.endsWith('.png') ? image.png({ palette: true }) : image.jpeg({ quality: 84, mozjpeg: true })).toBuffer();
};

const { out } = program
  .name('npm run pictures --')
  .argument('[names...]', "parts of a picture's path, such as keep, docs or examples-cube (default: all)")
  .option('--out <folder>', 'write under this folder, to compare with the committed pictures')
  .parse()
  .opts<{ out?: string }>();
const unknown = program.args.find(name => !filesNamed(name).length);
if (unknown !== undefined) program.error(`No picture is called "${unknown}". These exist:\n${FILES.join('\n')}`);
const wanted = new Set(program.args.length ? program.args.flatMap(filesNamed) : FILES);

const browser = await launchBrowser('chromium');
try {
  for (const { files, widthOf, take } of SUBJECTS.filter(({ files }) => files.some(file => wanted.has(file)))) {
    try {
      for (const [index, png] of (await take(browser)).entries()) {
        const file = files[index];
        if (!wanted.has(file)) continue;
        const path = resolve(out ?? packageRoot, file);
        writeFiles(dirname(path), { [basename(path)]: await encode(png, file, widthOf?.(file)) });
        console.log(file);
      }
    } catch (error) {
      // One broken project should not cost the pictures of the rest.
      console.error(`Could not take ${files.join(', ')}:`, error);
      process.exitCode = 1;
    }
  }
} finally {
  await browser.close();
}
