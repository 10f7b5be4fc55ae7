import { DEMO_LOGINS } from '../../../src/cli/demo-logins';
import type { Story } from '../story';

const [BUYER] = DEMO_LOGINS;

export const saving: Story = {
  async prepare({ open, field, page, option, part }) {
    await open('/auth');
    await field('Email').fill(BUYER.email);
    await field('Password').fill(BUYER.password);
    await page.keyboard.press('Enter');
    await part('picture').waitFor();
    await open('/standard/living');
    await option('Oak, wide plank').check();
  },
  steps: [
    {
      caption: {
        en: 'Once you have logged in, choose “Save as”.',
        et: 'Kui oled sisse loginud, vali „Salvesta nimega“.',
        de: 'Melden Sie sich an und wählen Sie „Speichern unter“.',
        ru: 'Войдите и нажмите «Сохранить как».',
      },
      act: ({ press, button, field }) => press(button('Save as'), field('Package name')),
    },
    {
      caption: {
        en: 'Name your package and save it. You can still change it.',
        et: 'Pane paketile nimi ja salvesta. Seda saab veel muuta.',
        de: 'Benennen und speichern Sie Ihr Paket. Es lässt sich noch ändern.',
        ru: 'Назовите пакет и сохраните его. Его ещё можно изменить.',
      },
      async act({ type, press, button, field }) {
        await type(field('Package name'), 'Our home');
        await press(button('Save'), button('Confirm package'));
      },
      isPoster: true,
    },
    {
      caption: {
        en: 'Check your choices and the total in the summary.',
        et: 'Vaata valikud ja kogusumma kokkuvõttes üle.',
        de: 'Prüfen Sie Auswahl und Gesamtsumme in der Übersicht.',
        ru: 'Проверьте материалы и итоговую сумму в сводке.',
      },
      async act({ reveal, pointAt, part, look }) {
        await reveal(part('line').nth(3));
        await look();
        await pointAt(part('total'));
      },
    },
    {
      caption: {
        en: 'When you are sure, choose “Confirm package”.',
        et: 'Kui oled kindel, vali „Kinnita pakett“.',
        de: 'Wenn Sie sicher sind, wählen Sie „Paket bestätigen“.',
        ru: 'Когда будете уверены, нажмите «Подтвердить пакет».',
      },
      act: ({ press, button }) => press(button('Confirm package'), button(/^Confirm with/)),
    },
    {
      caption: {
        en: 'Confirming is final. A receipt with a PDF comes by email.',
        et: 'Kinnitamine on lõplik. Kinnitus koos PDF-iga tuleb e-postiga.',
        de: 'Die Bestätigung ist endgültig. Den Beleg erhalten Sie per E-Mail.',
        ru: 'Подтверждение окончательно. Письмо с PDF придёт на почту.',
      },
      async act({ press, button, page, reveal, look }) {
        const confirmed = page.getByText('Confirmed on');
        await press(button(/^Confirm with/), confirmed);
        await reveal(confirmed);
        await look();
      },
    },
  ],
};
