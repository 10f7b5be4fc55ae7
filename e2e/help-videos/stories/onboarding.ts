import type { Story } from '../story';

export const onboarding: Story = {
  async prepare({ page, part }) {
    await page.goto('/en?project=1');
    await part('picker').waitFor();
  },
  steps: [
    {
      caption: {
        en: 'Choose your building and apartment.',
        et: 'Vali oma maja ja korter.',
        de: 'Wählen Sie Ihr Haus und Ihre Wohnung.',
        ru: 'Выберите свой дом и квартиру.',
      },
      async act({ page, pick }) {
        await pick(page.getByRole('combobox', { name: 'Building' }), 'A');
        await pick(page.getByRole('combobox', { name: 'Apartment' }), '1');
      },
    },
    {
      caption: {
        en: '“Start designing” opens the first room.',
        et: '„Alusta valimist“ avab esimese ruumi.',
        de: '„Ausstattung wählen“ öffnet den ersten Raum.',
        ru: 'Кнопка «Выбрать отделку» открывает первое помещение.',
      },
      act: ({ press, button, part }) => press(button('Start designing'), part('picture')),
    },
    {
      caption: {
        en: 'Go through your home room by room.',
        et: 'Käi oma kodu ruumide kaupa läbi.',
        de: 'Gehen Sie Raum für Raum durch Ihr Zuhause.',
        ru: 'Пройдите по всем помещениям квартиры.',
      },
      async act({ press, button, isPhone }) {
        const next = button(isPhone ? 'Next room' : /^Next: /);
        await press(next);
        await press(next);
      },
      isPoster: true,
    },
    {
      caption: {
        en: 'The total is always in view at the bottom.',
        et: 'Kogusumma on all servas alati näha.',
        de: 'Die Gesamtsumme sehen Sie immer am unteren Rand.',
        ru: 'Итоговая сумма всегда видна внизу.',
      },
      act: ({ pointAt, part }) => pointAt(part('total')),
    },
    {
      caption: {
        en: '“Summary” lists every choice with its price.',
        et: '„Kokkuvõte“ näitab kõiki valikuid koos hindadega.',
        de: 'Die „Übersicht“ zeigt jede Auswahl mit ihrem Preis.',
        ru: 'В «Сводке» собраны все материалы и цены.',
      },
      async act({ page, isPhone, pick, press, part, look }) {
        const rooms = page.getByRole('navigation', { name: 'Rooms' });
        if (isPhone) await pick(rooms.getByRole('combobox'), 'Summary');
        else await press(rooms.getByRole('button', { name: 'Summary' }));
        await part('summary').waitFor();
        await look();
      },
    },
  ],
};
