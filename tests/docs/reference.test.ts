// The reference pages that the code already knows. `npm run docs:reference` writes them anew.
import { readFileSync } from 'node:fs';
import type { Command } from 'commander';
import { format, resolveConfig } from 'prettier';
import { expect, test } from 'vitest';
import { COMMANDS } from '../../src/cli/commands';
import { say } from '../../src/messages/wording';
import { SHEET_NAMES } from '../../src/workbook/sheet-names';
import type { Schema } from '../../src/workbook/sheets/field';
import { SCHEMAS } from '../../src/workbook/sheets/schemas';
import { GUIDE_TEXTS } from '../../src/workbook/starter/guide-texts';
import glossary from '../messages/glossary.json';

const code = (text: string) => `\`${text}\``;
const sentence = (text: string) => `${text[0].toUpperCase()}${text.slice(1)}.`;

function table(header: string[], rows: string[][]) {
  return [header, header.map(() => '---'), ...rows]
    .map((cells) => `| ${cells.map((cell) => cell.replaceAll('|', '\\|')).join(' | ')} |`)
    .join('\n');
}

function commandSection(command: Command): string[] {
  if (command.commands.length > 0) return command.commands.flatMap(commandSection);
  const name = [command.parent?.name(), command.name()].filter(Boolean).join(' ');
  const needed = command.options.filter(({ mandatory }) => mandatory).map(({ flags }) => flags);
  const usage = [name, ...command.registeredArguments.map((one) => `<${one.name()}>`), ...needed];
  const told = ({ description, argChoices }: { description: string; argChoices?: string[] }) =>
    [description, argChoices?.map(code).join(', ')].filter(Boolean).join(': ');
  const items = [
    ...command.registeredArguments.map((one) => `- ${code(`<${one.name()}>`)}: ${told(one)}`),
    ...command.options
      .filter(({ long, mandatory }) => !mandatory || !['--company', '--project'].includes(long))
      .map((one) => `- ${code(one.flags)}: ${told(one)}`),
  ];
  return [
    `## ${name}`,
    `${sentence(command.description())} ${code(usage.join(' '))}`,
    items.join('\n'),
  ];
}

function sheetSection(sheet: (typeof SHEET_NAMES)[number]) {
  const fields = SCHEMAS[sheet] as Schema;
  const rows = Object.entries(GUIDE_TEXTS.notes[sheet]).map(([name, note]) => {
    const { isExpected, isTranslated } = fields[name];
    const column = code(isTranslated ? `${name}_xx` : name);
    return [isExpected ? `**${column}**` : column, say(note, 'en')];
  });
  const heading = ['company', 'project'].includes(sheet) ? 'Setting' : 'Column';
  return [`## ${sheet}`, say(GUIDE_TEXTS.sheets[sheet], 'en'), table([heading, 'Holds'], rows)];
}

const PAGES: Record<string, () => Promise<string[]> | string[]> = {
  async commands() {
    const commands = await Promise.all(Object.values(COMMANDS).map((load) => load()));
    return [
      '# Commands',
      'Each follows `npx home-designer`. `--company` and `--project` take the ids of the workbook. A refusal exits 1, with its reason on standard error. `init`, `check` and `quote` need no database.',
      ...commands.flatMap(commandSection),
    ];
  },

  workbook: () => [
    '# The workbook: sheets and columns',
    '**Bold** columns are required. One that ends in `_xx` comes once for each language: `_et`, `_en`, `_de`, `_ru`. One language is enough, and buyers see Estonian, then English, where theirs is missing. They see things in the order of your rows.',
    '`company` and `project` have two columns, `setting` and `value`. [Choices and prices](../prices.md) has worked examples, and [file formats](files.md) says how cells may be written.',
    ...SHEET_NAMES.flatMap(sheetSection),
  ],

  element() {
    const manifest = JSON.parse(readFileSync('dist/custom-elements.json', 'utf8'));
    const [element] = manifest.modules[0].declarations;
    const listed = (heading: string, entries: { name: string; description: string }[]) =>
      table(
        [heading, 'Meaning'],
        entries.map(({ name, description }) => [code(name), description]),
      );
    return [
      '# The element',
      'The package has types for all of this: `HomeDesignerElement` from `home-designer`, the JSX tag from `home-designer/react` and `home-designer/preact`, and `home-designer/custom-elements.json` for editors.',
      '## Attributes',
      'Each is also a property, in camel case, and may be changed at any time.',
      listed('Attribute', element.attributes),
      listed(
        'Member',
        element.members.filter(({ attribute }) => !attribute),
      ),
      '## Events',
      'All bubble and are composed. After a tap, `hd-change` and `hd-navigate` wait for the paint.',
      listed('Event', element.events),
      'On a design, `detail` is its quote, as `quote --json` prints it: `{lines: [{room, group, material, count, cents, on_request}], total_cents}`. There is a line for every slot, also at count 0. One that is `on_request` has 0 cents, and the material of a special solution is `special`. `hd-save` adds `package_id` and `name`, `hd-confirm` `package_id` and `order_id`, and `hd-quote` `package_id` and `url`. `hd-navigate` has `{route, address, replace, lang, title}`.',
      '`hd-error` has `{code, message}`. The code is `company-not-found`, `content-not-found`, `not-found`, `damaged-link`, `origin-not-allowed`, `crash`, or that of the call that failed.',
      '## Theme',
      listed('Property', element.cssProperties),
      '## Parts',
      element.cssParts.map(({ name, description }) => `- ${code(name)}: ${description}`).join('\n'),
    ];
  },

  glossary: () => [
    '# Glossary',
    'Each thing has one word on screen, in mail and on paper. The translations are model-made.',
    table(
      ['English', 'Means', 'Estonian, German, Russian'],
      glossary.map(({ en, meaning, et, de, ru }) => [en, meaning, [et, de, ru].join(', ')]),
    ),
  ],
};

test.each(Object.keys(PAGES))('docs/reference/%s.md says what the code does', async (name) => {
  const filepath = `docs/reference/${name}.md`;
  const blocks = ['<!-- Written by `npm run docs:reference`. -->', ...(await PAGES[name]())];
  const page = await format(blocks.join('\n\n'), { ...(await resolveConfig(filepath)), filepath });
  await expect(page).toMatchFileSnapshot(`../../${filepath}`);
});
