import type { Story } from '../story';

export const sharing: Story = {
  prepare: ({ open }) => open('/urban/living'),
  steps: [
    {
      caption: {
        en: 'Choose “Share” in any room. You need no account for it.',
        et: 'Vali ükskõik millises ruumis „Jaga“. Kontot pole selleks vaja.',
        de: 'Wählen Sie in einem Raum „Teilen“. Ein Konto brauchen Sie nicht.',
        ru: 'В любом помещении нажмите «Поделиться». Входить не нужно.',
      },
      act: ({ press, button, page }) => press(button('Share'), page.getByText('Link is ready!')),
    },
    {
      caption: {
        en: 'Copy the link, and paste it into a message.',
        et: 'Kopeeri link ja kleebi see sõnumisse.',
        de: 'Kopieren Sie den Link und fügen Sie ihn in eine Nachricht ein.',
        ru: 'Скопируйте ссылку и вставьте её в сообщение.',
      },
      act: ({ press, button, page }) =>
        press(button('Copy link'), page.getByText('Link copied!').first()),
    },
    {
      caption: {
        en: 'Or post it on Facebook or Pinterest.',
        et: 'Või postita see Facebooki või Pinteresti.',
        de: 'Oder teilen Sie ihn auf Facebook oder Pinterest.',
        ru: 'Или опубликуйте её в Facebook или Pinterest.',
      },
      async act({ pointAt, page }) {
        await pointAt(page.getByRole('link', { name: 'Facebook' }));
        await pointAt(page.getByRole('link', { name: 'Pinterest' }));
      },
    },
    {
      caption: {
        en: 'Whoever opens the link sees your choices, but nothing about you.',
        et: 'Lingi avaja näeb sinu valikuid, kuid mitte sinu andmeid.',
        de: 'Wer den Link öffnet, sieht Ihre Auswahl, aber nicht Ihre Daten.',
        ru: 'По ссылке виден ваш выбор, но не ваши личные данные.',
      },
      async act({ page, field, part, look }) {
        await page.goto(new URL(await field('Link').inputValue()).pathname);
        await part('picture').waitFor();
        await look();
      },
      isPoster: true,
    },
  ],
};
