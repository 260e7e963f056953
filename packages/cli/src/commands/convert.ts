import { type ConvertOptions, convertTemplates } from '@drudge/authoring/convert/convert';
import { DrudgeError, messageOf } from '@drudge/protocol';
import { Command } from 'commander';
import writeFileAtomic from 'write-file-atomic';
import { notEmpty } from '../options.js';

export function convertCommand(): Command {
  return new Command('convert')
    .description('turn text templates that inherit by use: into XML types')
    .argument('<file>', 'the templates', notEmpty)
    .option('--ruleset <ruleset>', 'the ruleset that they will join, whose types they may use', notEmpty)
    .option('--out <file>', 'write this .xml file, and only if all is well, instead of printing', notEmpty)
    .action(async (file: string, options: ConvertOptions) => {
      const { out } = options;
      if (out && !/\.xml$/i.test(out)) throw new DrudgeError('bad_request', `--out must name an .xml file, not ${out}`);
      const xml = convertTemplates(file, options);
      if (!out) process.stdout.write(xml);
      else
        await writeFileAtomic(out, xml).catch((error: unknown) => {
          throw new DrudgeError('bad_request', `cannot write ${out}: ${messageOf(error)}`);
        });
    });
}
