// Two browsers and two people do things at random. A plain model says what each last chose.
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { createPackages } from '../../src/designer/packages/packages';
import { startDesign } from '../../src/domain/design/choose';
import { flatOn } from '../support/packages';
import { openTestServer } from '../support/server';
import { Draft } from '../workbook/fixtures/draft';
import { useKalda } from './open-designer';
import { loggedIn, logIn } from './people';

/** Kalda with a counted, marked group and an optional one that applies to all rooms. */
const kalda = useKalda(async () => {
  const draft = new Draft('kalda');
  const rowOf = (code: string) => draft.rows('groups').findIndex(([one]) => one === code) + 1;
  draft.set('groups', rowOf('wall'), { optional: 'yes', max_count: '3', marks: 'yes' });
  draft.set('groups', rowOf('doors'), { optional: 'yes' });
  const server = await openTestServer();
  await server.import(draft);
  return server;
});
const PLACE = { apartment: '2' };
const WALLS = ['0017', '17', '0340', '0412'];
/** No rule touches these. The second bedroom is in the first variant only. */
const OPTIONS = {
  'living/wall': WALLS,
  'bedroom/wall': WALLS,
  'bedroom-2/wall': WALLS,
  'hall/doors': ['DR-W', 'DR-O'],
};
const SLOTS = Object.keys(OPTIONS);
const slotsIn = (variant: number) => SLOTS.filter((slot) => !variant || !slot.includes('-2'));
const at = (things, index: number) => things[index % things.length];
const pick = (materials, slots: string[]) =>
  Object.fromEntries(slots.map((slot) => [slot, materials[slot]]));
/** As text, so that the model can compare them. */
const textOf = ({ material, count, pins }) => JSON.stringify({ material, count, pins });
const materialsOf = (choices) =>
  Object.fromEntries(choices.map((choice) => [`${choice.room}/${choice.group}`, textOf(choice)]));

let runs = 0;

async function openWorld() {
  const flats = await Promise.all([0, 1].map((variant) => flatOn(kalda.server, 'A-2', variant)));
  const startOf = (code: string) =>
    pick(materialsOf(startDesign(flats[0].layout.priceList, code).choices), SLOTS);
  const people = ['a', 'b'].map((name) => `${name}-${++runs}@example.com`);
  /** What the server must hold, by package id. */
  const saves = new Map();

  async function openBrowser() {
    const stored = new Map();
    let designer = await kalda.open('/', PLACE, '', stored);
    /** `base` is what the open package held when this browser last saw it. */
    let model = { chosen: startOf('standard'), open: undefined, base: {} };
    let user: string | undefined;
    const variant = () => flats.findIndex(({ id }) => id === designer.state().work.layout.id);
    const openHere = () => saves.get(model.open)?.variant === variant() && saves.get(model.open);
    const startAt = (code: string) => (model = { chosen: startOf(code), base: {} });

    /** What the buyer has not changed follows the newest save. */
    function catchUp() {
      const { materials } = saves.get(model.open);
      for (const slot of Object.keys(materials))
        if (model.chosen[slot] === model.base[slot]) model.chosen[slot] = materials[slot];
      model.base = { ...materials };
    }

    async function enter(email: string) {
      if (designer.state().page.name !== 'account') designer.router.goToAccount('/auth');
      await logIn(kalda.server, designer, email);
      if (user && user !== email) startAt('standard');
      user = email;
    }

    /** A logout in the other browser ends this one's session too. */
    async function rest() {
      await designer.rest();
      if (user && !designer.$session.get()) await enter(user);
    }

    async function reopen(route: string, history = [route]) {
      designer.stop();
      designer = await kalda.open(route, PLACE, '', stored);
      designer.world.history.splice(0, 1, ...history.slice(0, -1), designer.route());
      await rest();
    }

    async function withFault(fault: string | undefined, act: () => Promise<unknown>) {
      if (!fault) return;
      designer.world[fault] = true;
      await act();
      await designer.rest();
      designer.world[fault] = false;
    }

    function change(slotAt: number, wishFor: (held, slot: string) => object) {
      const slot = at(slotsIn(variant()), slotAt);
      const [room, group] = slot.split('/');
      const held = JSON.parse(model.chosen[slot]);
      const wish = wishFor(held, slot);
      model.chosen[slot] = textOf({ ...held, ...wish });
      designer.choosing.choose({ room, group, ...wish });
    }

    const steps = {
      choose: (slotAt: number, materialAt: number) =>
        change(slotAt, ({ count, pins }, slot) => ({
          material: at(OPTIONS[slot], materialAt),
          count,
          pins,
        })),
      count: (slotAt: number, number: number) =>
        change(slotAt, (_, slot) => {
          if (slot.endsWith('doors')) return { count: number % 2 };
          const pins = Array(number % 4).fill({
            at: { x: number / 20, y: 0.5 },
            note: `${number}`,
          });
          return { count: pins.length, pins };
        }),
      goToRoom: (index) =>
        designer.router.goTo({ name: 'room', room: at(['living', 'hall', 'bedroom'], index) }),
      choosePackage(index) {
        const code = at(['standard', 'nordic', 'urban'], index);
        designer.choosing.choosePackage(code);
        startAt(code);
      },
      async switchVariant(fault) {
        const change = () => designer.router.switchVariant(flats[1 - variant()].id);
        if (fault % 2) return change();
        await withFault('isOffline', change);
        await designer.router.retry();
      },
      async back() {
        // A login page that is left behind would only lead on again.
        const { history } = designer.world;
        if (history.length > 1 && !history.at(-2).includes('/auth')) designer.back();
      },
      reload: () => reopen(designer.route(), designer.world.history),
      async logIn(index) {
        if (!user) await enter(at([...people, people[0]], index));
      },
      async logOut() {
        if (!user) return;
        await (await designer.loadAccount()).signingIn.logOut();
        user = undefined;
        startAt('standard');
      },
      async openSaved(index) {
        const [id, save] =
          at(
            [...saves].filter(([, { owner }]) => owner === user),
            index,
          ) ?? [];
        if (!id) return;
        await designer.router.openSavedPackage(id, flats[save.variant].id);
        const chosen = { ...startOf(save.package), ...save.materials };
        model = { chosen, open: id, base: { ...save.materials } };
      },
      async save(fault) {
        if (!user) return;
        const { saving } = (await designer.loadAccount()).part(createPackages);
        const isInPlace = Boolean(openHere());
        const save = () => (isInPlace ? saving.begin() : saving.saveAs('Mine'));
        const count = () => designer.eventsOf('save').length;
        const before = count();
        await withFault(at([undefined, 'isOffline', 'losesAnswers'], fault), save);
        // It may be refused once for an ended session, and once for another browser's save.
        for (let tries = 0; tries < 3 && count() === before; tries++) {
          await save();
          await designer.rest();
          if (!designer.$session.get()) saving.cancel();
          await rest();
        }
        expect(count()).toBe(before + 1);
        if (isInPlace) catchUp();
        const { id, revision, package: code } = designer.state().work.saved;
        expect(saves.has(id)).toBe(isInPlace);
        const materials = pick(model.chosen, slotsIn(variant()));
        saves.set(id, { owner: user, variant: variant(), package: code, revision, materials });
        Object.assign(model, { open: id, base: { ...materials } });
      },
    };

    return {
      async take(name: string, ...numbers: number[]) {
        await steps[name](...numbers);
        await rest();
        const { saved, design } = designer.state().work;
        expect(saved?.id).toBe(openHere() ? model.open : undefined);
        if (saved && saved.revision === openHere().revision) catchUp();
        const slots = slotsIn(variant());
        expect(pick(materialsOf(design.choices), slots)).toEqual(pick(model.chosen, slots));
      },
      stop: () => designer.stop(),
    };
  }

  async function expectSaved() {
    const found = new Map();
    for (const owner of people) {
      for (const [variant, flat] of flats.entries()) {
        const { packages } = await flat.holdings(await loggedIn(kalda.server, owner));
        for (const { id, choices, revision, package: code } of packages) {
          const materials = pick(materialsOf(choices), slotsIn(variant));
          found.set(id, { owner, variant, package: code, revision, materials });
        }
      }
    }
    expect(found).toEqual(saves);
  }

  return { browsers: [await openBrowser(), await openBrowser()], expectSaved };
}

const WEIGHTS = {
  ...{ choose: 4, count: 4, save: 3, switchVariant: 3, reload: 3, back: 2, logIn: 3, openSaved: 2 },
  ...{ goToRoom: 1, choosePackage: 1, logOut: 1 },
};
const step = fc.tuple(
  fc.nat(1),
  fc.constantFrom(...Object.entries(WEIGHTS).flatMap(([name, times]) => Array(times).fill(name))),
  fc.nat(11),
  fc.nat(11),
);

test('nobody loses a choice, or gets one that they did not make', async () => {
  const sequences = fc.array(step, { minLength: 1, maxLength: 60, size: 'max' });
  const property = fc.asyncProperty(sequences, async (sequence) => {
    const { browsers, expectSaved } = await openWorld();
    for (const [browser, name, ...numbers] of sequence)
      await browsers[browser].take(name, ...numbers);
    await expectSaved();
    for (const browser of browsers) browser.stop();
  });
  await fc.assert(property, { seed: 20_350_531, numRuns: 30 });
});
