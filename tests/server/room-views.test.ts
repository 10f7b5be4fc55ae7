import { describe, expect, test } from 'vitest';
import { shownOverlays } from '../../src/domain/design/overlays';
import { roomRecipes } from '../../src/server/pictures/room-recipes';
import { DATABASES } from '../support/databases';
import { draftOf } from '../support/drafts';
import { replaceCatalogue } from '../support/publishing';
import { Draft } from '../workbook/fixtures/draft';
import { catalogueOf, readDraft } from '../workbook/fixtures/reading';
import { house, withHouse } from './publishing/house';

const COLORS = { F1: '#aa0000', T1: '#00aa00', D1: '#0000aa' };

/** What room `a` shows, when its groups `floor`, `trim` and `door` have these surfaces. */
async function shown(scene: string, surfaces: Record<string, string>, dropped: string[] = []) {
  const draft = new Draft().set('rooms', 2, { scene });
  draft.rows('groups').forEach(([group], at) => {
    if (surfaces[group]) draft.set('groups', at + 1, { surface: surfaces[group], optional: 'yes' });
  });
  draft.rows('materials').forEach(([code], at) => {
    if (COLORS[code]) draft.set('materials', at + 1, { color: COLORS[code] });
  });
  const catalogue = catalogueOf(await readDraft(draft));
  const [layout] = catalogue.layouts;
  const { base, overlays } = roomRecipes(catalogue, layout, layout.rooms[0]);
  const choices = Object.entries({ floor: 'F1', trim: 'T1', door: 'D1' }).map(
    ([group, material]) => ({
      ...{ room: 'a', group, material, pins: [] },
      count: dropped.includes(group) ? 0 : 1,
    }),
  );
  const recipes = [base, ...shownOverlays(overlays, 'a', { choices }).map(({ recipe }) => recipe)];
  const inView = recipes.slice(recipes.findLastIndex(({ kind }) => kind === 'base'));
  expect(new Set(inView.map((recipe) => JSON.stringify(recipe.scene))).size).toBe(1);
  const nameOf = (finish) =>
    finish?.isLeftOut ? 'none' : Object.keys(COLORS).find((code) => COLORS[code] === finish?.color);
  return inView
    .slice(1)
    .map(({ surface, finish }) => [surface, nameOf(finish)].filter(Boolean).join('='))
    .join(' ');
}

describe('a room shows only what the buyer gets', () => {
  const KITCHEN = { floor: 'wall', trim: 'splashback', door: 'fronts' };

  test.each(['kitchen-living', 'kitchen-compact'])('%s loses a dropped kitchen', async (scene) => {
    expect(await shown(scene, KITCHEN)).toBe(
      'wall=F1 floor skirting=F1 splashback=T1 fronts=D1 worktop handles taps',
    );
    expect(await shown(scene, KITCHEN, ['door'])).toBe('wall=F1 floor skirting=F1');
  });

  test('a slot that the order has left out counts as dropped', () => {
    const overlays = [
      { shownFor: { group: 'wardrobe', material: 'oak', standsIn: true } },
      { shownFor: null, without: ['wardrobe'], covers: true },
    ];
    expect(shownOverlays(overlays, 'hall', { choices: [] })).toEqual([overlays[1]]);
  });

  test('the wall runs on where a splashback is dropped', async () => {
    expect(await shown('kitchen-compact', KITCHEN, ['trim'])).toContain(
      'splashback=none splashback=F1 fronts',
    );
  });

  test('a kitchen is there if any part of it is offered, but not for door handles', async () => {
    expect(await shown('kitchen-living', { door: 'worktop' })).toContain('fronts worktop=D1');
    expect(await shown('kitchen-living', { door: 'handles' })).toBe('wall floor skirting');
  });

  test('a wardrobe, a vanity and accent tiles that nobody offers are not there', async () => {
    expect(await shown('bedroom', { door: 'door' })).toBe('wall floor skirting door=D1 handles');
    expect(await shown('bathroom', { floor: 'wall-tile' })).toBe(
      'wall-tile=F1 floor-tile accent-tile=F1 taps',
    );
  });

  test('skirting that is dropped with the wardrobe is gone from the bare room too', async () => {
    const surfaces = { floor: 'wall', trim: 'skirting', door: 'wardrobe' };
    expect(await shown('hallway', surfaces, ['trim', 'door'])).toBe(
      'wall=F1 floor skirting=none skirting=F1 door handles',
    );
  });
});

describe.each(DATABASES)("a project with release 0.1.0's bedroom, on %s", (database) => {
  const { site, today, upload, publish } = withHouse(database);
  const withBedroom = () =>
    house().set('rooms', 2, { scene: 'bedroom' }).set('groups', 5, { surface: 'floor' });
  const EARLIER = {
    code: 'bedroom',
    surfaces: ['wall', 'floor', 'door', 'wardrobe'],
    files: { 'base.webp': '46a9cec0b99b9f41ccb3f444db1983cf' },
  };
  async function storeEarlier() {
    const workbook = await readDraft(withBedroom());
    catalogueOf(workbook).scenes = [EARLIER];
    await replaceCatalogue(site.server.storage.db, workbook);
  }
  const surfaces = async () => (await today()).scenes[0].surfaces;

  test('keeps it through a new file, until a group asks for skirting', async () => {
    await storeEarlier();
    await publish(upload(withBedroom().set('materials', 2, { name_en: 'Renamed' })));
    expect((await today()).scenes).toEqual([EARLIER]);
    await publish(upload(withBedroom().set('groups', 3, { surface: 'skirting' })));
    expect(await surfaces()).toContain('skirting');
  });

  test('keeps it through the editor, until a group asks for skirting', async () => {
    await storeEarlier();
    for (const [cells, hasSkirting] of [
      [{ name_en: 'Renamed' }, false],
      [{ surface: 'skirting' }, true],
    ] as const) {
      const draft = await draftOf(site.server, site.admin, { project_id: 1 });
      await draft.set('groups', 'trim', cells);
      await draft.publish();
      expect((await surfaces()).includes('skirting')).toBe(hasSkirting);
    }
  });
});
