import { existsSync } from 'node:fs';
import { readdir, readFile } from 'node:fs/promises';
import path from 'node:path';
import type { FastifyInstance } from 'fastify';
import { Markup, markup } from '../../documents/markup';
import { sendPage } from './page';

export const MAILBOX_PATH = '/demo/mailbox';

const STYLE = new Markup(`
header { display: flex; gap: 16px; align-items: center; justify-content: space-between;
  padding: 16px 24px; border-bottom: 1px solid #dededa; background: #fff; }
.mailbox { display: grid; grid-template-columns: 340px minmax(0, 1fr); min-height: calc(100vh - 84px); }
nav { border-right: 1px solid #dededa; background: #fff; }
nav a { display: grid; gap: 2px; padding: 14px 24px; border-bottom: 1px solid #ececea;
  color: inherit; text-decoration: none; overflow-wrap: anywhere; outline-offset: -2px; }
nav a:hover, nav [aria-current='true'] { background: #f4f4f2; }
nav [aria-current='true'] { box-shadow: inset 3px 0 #1c1c1a; }
main { padding: 32px 12px; }
main > p { max-width: 560px; margin: 0 auto 12px; }
.empty { padding: 20vh 24px; text-align: center; }
@media (max-width: 767px) { .mailbox { display: flex; flex-direction: column-reverse; min-height: 0; } }
`);

/** Shows everyone's mail to anyone, so only the demo has it. */
export function serveMailbox(app: FastifyInstance, folder: string): void {
  app.get<{ Querystring: { mail?: string } }>(
    MAILBOX_PATH,
    { schema: { hide: true } },
    async (request, reply) => {
      const mails = await readOutbox(folder);
      const shown = mails.find(({ file }) => file === request.query.mail) ?? mails[0];
      const body = markup`<header>
<div><h1>Demo mailbox</h1><p class="quiet">The demo sends no mail. All that it would send is here.</p></div>
<a class="button" href="${MAILBOX_PATH}">Refresh</a>
</header>
${shown ? panes(mails, shown) : EMPTY}`;
      return sendPage(reply, { title: 'Demo mailbox', style: STYLE, body });
    },
  );
}

const EMPTY = markup`<main class="empty"><h2>No mail yet</h2>
<p class="quiet">Create an account or ask for a new password in the designer, then refresh.</p></main>`;

function panes(mails: OutboxMail[], shown: OutboxMail): Markup {
  const entries = mails.map(
    (
      mail,
    ) => markup`<a href="?mail=${encodeURIComponent(mail.file)}" aria-current="${String(mail === shown)}">
<strong>${mail.to}</strong><span>${mail.subject}</span>
<span class="quiet">${mail.date?.toLocaleString('en-GB', { dateStyle: 'medium', timeStyle: 'short' })}</span></a>`,
  );
  // The server wrote this HTML itself, and the page's policy would stop any script in it.
  const content = new Markup(/<body[^>]*>(.*)<\/body>/s.exec(shown.html)?.[1] ?? '');
  return markup`<div class="mailbox"><nav aria-label="Mails">${entries}</nav>
<main><p class="quiet">To ${shown.to}</p>${content}</main></div>`;
}

const MAX_MAILS = 50;

interface OutboxMail {
  file: string;
  to: string;
  subject: string;
  date: Date | undefined;
  html: string;
}

/** The newest mails, newest first. */
async function readOutbox(folder: string): Promise<OutboxMail[]> {
  // Loaded here, so that no other command waits for it.
  const { simpleParser } = await import('mailparser');
  const names = existsSync(folder) ? await readdir(folder) : [];
  const files = names.filter((name) => name.endsWith('.eml')).sort();
  const newest = files.slice(-MAX_MAILS).reverse();
  return Promise.all(
    newest.map(async (file) => {
      const {
        to,
        subject = '',
        date,
        html,
      } = await simpleParser(await readFile(path.join(folder, file)));
      return { file, to: [to].flat()[0]?.text ?? '', subject, date, html: html || '' };
    }),
  );
}
