import type { Layout, Rule } from '../domain/catalogue/catalogue';
import type { PriceList } from '../domain/catalogue/price-list';
import { choose, type Refusal as ChoiceRefusal, type Wish } from '../domain/design/choose';
import type { Design } from '../domain/design/design';
import { suggestNearest } from '../workbook/nearest';
import { Refusal } from './refusal';

export function requireCode<Thing extends { code: string }>(
  noun: string,
  written: string,
  things: readonly Thing[],
): Thing {
  const thing = things.find(({ code }) => code === written.normalize('NFC'));
  if (thing) return thing;
  const codes = things.map(({ code }) => code);
  throw new Refusal(`There is no ${noun} "${written}".${alternatives(noun, written, codes)}`);
}

/** One `--choose` or `--count`. */
export interface Step {
  sets: 'material' | 'count';
  written: string;
}

/** Takes one step, or refuses it with the reason. */
export function applyStep(
  layout: Layout,
  priceList: PriceList,
  design: Design,
  step: Step,
): Design {
  const wish = parseStep(layout, step);
  const result = choose(priceList, design, wish);
  if (result.ok) return result.design;
  const verb = step.sets === 'count' ? 'set the count' : 'choose';
  throw new Refusal(`Cannot ${verb} ${step.written}: ${explain(result.refusal, wish, layout)}`);
}

/** Any code may hold `/` or `=`, so the layout's own slots say where the parts end. */
function parseStep(layout: Layout, { sets, written }: Step): Wish {
  const text = written.normalize('NFC');
  const [known] = layout.slots
    .map(({ room, group }) => ({ room, group, start: `${room}/${group}=` }))
    .filter(({ start }) => text.startsWith(start))
    .sort((a, b) => b.start.length - a.start.length);
  const [room, group, value] = known
    ? [known.room, known.group, text.slice(known.start.length)]
    : (/^([^/]+)\/([^=]+)=(.+)$/.exec(text)?.slice(1) ?? []);
  if (room && group && value !== undefined) {
    if (sets === 'material') return { room, group, material: value };
    if (/^\d+$/.test(value)) return { room, group, count: Number(value) };
  }
  throw new Refusal(
    sets === 'material'
      ? `"${written}" is not a choice. Write it as ROOM/GROUP=MATERIAL.`
      : `"${written}" is not a count. Write it as ROOM/GROUP=N, with a whole number from 0.`,
  );
}

function explain(refusal: ChoiceRefusal, wish: Wish, layout: Layout): string {
  const { room, group, material = '' } = wish;
  switch (refusal.reason) {
    case 'no-such-slot': {
      const rooms = layout.rooms.map(({ code }) => code);
      const groups = layout.slots.filter((slot) => slot.room === room).map((slot) => slot.group);
      return rooms.includes(room)
        ? `room "${room}" has no group "${group}".${alternatives('group', group, groups)}`
        : `layout "${layout.code}" has no room "${room}".${alternatives('room', room, rooms)}`;
    }
    case 'hidden-group':
      return `group "${group}" is hidden, so only the package and the rules decide it.`;
    case 'no-such-option':
      return `group "${group}" has no option "${material}".${alternatives('option', material, refusal.options)}`;
    case 'no-such-count':
      return refusal.least === refusal.most
        ? `group "${group}" is not optional and has no max_count, so its count is always 1.`
        : `the count of group "${group}" runs from ${refusal.least} to ${refusal.most}.`;
    case 'agreed':
    case 'too-many-pins':
    case 'more-pins-than-pieces':
      throw new Error('The command line sets no pins, and knows no order');
    case 'not-offered':
      return `"${material}" is not offered, because of ${refusal.rules.map(describeRule).join(' and ')}. On offer: ${refusal.offered.join(', ')}.`;
  }
}

function describeRule({ ifGroup, ifMaterial, thenGroup, thenMaterials }: Rule): string {
  return `the rule that ${ifGroup} ${ifMaterial} limits ${thenGroup} to ${thenMaterials.join(' or ')}`;
}

function alternatives(noun: string, written: string, codes: string[]): string {
  if (codes.length === 0) return '';
  return `${suggestNearest(written, codes)} The ${noun}s are: ${codes.join(', ')}.`;
}
