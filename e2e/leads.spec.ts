import { Webhook } from 'standardwebhooks';
import { startReceiver } from '../tests/support/receiver';
import { sadamaWith, screensOn } from './support/building';
import { expect, test } from './support/fixtures';
import { MANAGER, startCompany } from './support/office';

test.use({ actionTimeout: 30_000 });

test("a visitor's quote request reaches sales, the office and a CRM", async ({
  page,
  otherBrowser,
}) => {
  test.slow();
  const crm = await startReceiver();
  const company = await startCompany(sadamaWith('A-3').setting('project', 'show_quote', 'yes'), {
    WEBHOOKS_ALLOW_PRIVATE: '1',
  });
  try {
    const [office, visitor] = [screensOn(page), screensOn(await otherBrowser())];
    const copied = async () => {
      await office.inDialog('Copy').click();
      await office.inDialog('Done').click();
      return page.evaluate(() => navigator.clipboard.readText());
    };
    await office.setPassword(company.setUpLink, MANAGER.email);
    await office.open('My notifications');
    await office.element.getByRole('combobox', { name: 'Leads' }).selectOption('At once');
    await office.expectToast('Your choice is saved');
    await office.stop('Notifications', office.element.getByText('Answers to changes').first());
    await office.open('Integrations');
    await office.button('Add a webhook').click();
    await office.field('Address of the receiver').fill(crm.url);
    await office.stop('Adding a webhook', office.field('Address of the receiver'));
    await office.inDialog('Add').click();
    await office.stop("A webhook's secret", office.inDialog('Copy'));
    const secret = await copied();
    await office.button('Make a key').click();
    await office.field('Name of the key').fill('Our CRM');
    await office.inDialog('Make the key').click();
    const key = await copied();

    await visitor.page.goto(
      `${company.address('/standard/living')}&project=1&apartment_layout_id=1`,
    );
    await visitor.element.getByRole('radio', { name: /USB/ }).check();
    await visitor.goTo('Summary');
    await visitor.button('Request a quote').click();
    await visitor.inDialog('Register').click();
    await visitor.field('Full name').fill('Jaan Näidis');
    await visitor.field('Email').fill('visitor@example.com');
    await visitor.field('Password').fill(MANAGER.password);
    await visitor.element.getByLabel('I agree to the terms').check();
    // The dialog would otherwise leave while it is being inspected.
    await visitor.page.evaluate(() => {
      const later = setTimeout;
      window.setTimeout = ((act, ms) => later(act, ms === 10_000 ? 1e8 : ms)) as typeof later;
    });
    await visitor.button('Create account').click();
    await visitor.nameAndSave('With a socket');
    await expect(visitor.dialog).toContainText('will write to you at visitor@example.com');
    await visitor.stop('A quote request was sent', visitor.inDialog('Stay here'));
    await visitor.inDialog('Stay here').click();
    await visitor.expectPage('Verify your email');

    await company.nextMail(MANAGER.email, 'Jaan Näidis');
    const { link } = await company.nextMail('info@pohjakodu.example', 'Jaan Näidis');
    const sales = screensOn(await otherBrowser());
    await sales.page.goto(link);
    await sales.expectTotal('117,39 €');

    await expect.poll(() => crm.received).toHaveLength(1);
    const [{ body, headers }] = crm.received;
    const { data } = new Webhook(secret).verify(body, headers) as { data: { lead_id: number } };
    const lead = await fetch(`${company.origin}/api/office/leads/${data.lead_id}`, {
      headers: { authorization: `Bearer ${key}` },
    });
    expect((await lead.json()).data).toMatchObject({ kind: 'quote', total_cents: 11_739 });
    await office.button('Send a test').click();
    const deliveries = office.panel('Deliveries').getByRole('listitem');
    await expect(deliveries).toHaveText([/^Test event.*Delivered/, /^New lead.*Delivered/]);
    await office.stop('Integrations', deliveries);

    await office.open('Leads');
    await office.stop('Leads', office.link('With a socket'));
    await office.button('Mark as dealt with').click();
    await expect(office.button('Reopen')).toBeVisible();
    const { bytes } = await office.download(office.button('Export as CSV'));
    expect(bytes.toString()).toMatch(
      /Jaan Näidis,visitor@example.com,no,no,en,quote,A,3,.*117\.39/,
    );
  } finally {
    crm.stop();
    await company.stop();
  }
});
