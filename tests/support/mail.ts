import { once } from 'node:events';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import type { AddressInfo } from 'node:net';
import { join } from 'node:path';
import { simpleParser, type AddressObject } from 'mailparser';
import { SMTPServer, type SMTPServerOptions } from 'smtp-server';

export type Mail = Awaited<ReturnType<typeof parseMail>>;

export async function parseMail(source: Buffer) {
  const parsed = await simpleParser(source);
  const text = parsed.text ?? '';
  return {
    source: source.toString(),
    from: parsed.from?.value[0],
    to: (parsed.to as AddressObject).value.map(({ address }) => address).join(),
    subject: parsed.subject ?? '',
    text,
    html: parsed.html || '',
    attachments: parsed.attachments,
    /** The one that its button leads to. */
    link: /:\n(https?:\S+)/.exec(text)?.[1] ?? '',
  };
}

/** Gives each mail in an outbox once, to whoever asks for its address. */
export function outboxReader(folder: string) {
  const seen = new Set<string>();
  const unread = new Set<Mail>();
  return async (to: string) => {
    const names = existsSync(folder) ? readdirSync(folder).sort() : [];
    for (const name of names.filter((name) => name.endsWith('.eml') && !seen.has(name))) {
      seen.add(name);
      unread.add(await parseMail(readFileSync(join(folder, name))));
    }
    const mails = [...unread].filter((mail) => mail.to === to);
    for (const mail of mails) unread.delete(mail);
    return mails;
  };
}

/** A refusal for a handler to give. Without a code in front, it has smtp-server's default. */
export function smtpReply(reply: string) {
  const [, code, text] = /^(?:(\d{3}) )?(.*)$/s.exec(reply) ?? [];
  return Object.assign(new Error(text), { responseCode: code && Number(code) });
}

const mailsByUrl = new Map<string | undefined, Mail[]>();

/** As `outboxReader`, if `startSmtpServer` has started a server at this address. */
export function smtpReader(url: string | undefined) {
  const mails = mailsByUrl.get(url);
  if (!mails) return undefined;
  return (to: string) => {
    const all = mails.splice(0);
    mails.push(...all.filter((mail) => mail.to !== to));
    return all.filter((mail) => mail.to === to);
  };
}

/** A real SMTP server on loopback. `refuse` may answer a mail with a reason not to take it. */
export async function startSmtpServer(
  options: {
    port?: number;
    refuse?: (mail: Mail) => string | undefined;
    onMail?: (mail: Mail) => void;
    /** In place of the plain server's. */
    server?: SMTPServerOptions;
  } = {},
) {
  const mails: Mail[] = [];
  const server = new SMTPServer({
    disabledCommands: ['AUTH', 'STARTTLS'],
    disableReverseLookup: true,
    closeTimeout: 100,
    onRcptTo: ({ address }, _session, done) =>
      done(address.startsWith('nobody@') ? new Error('5.1.1 No such mailbox') : undefined),
    async onData(stream, _session, done) {
      // A sender that is killed in the middle of a mail has not sent it.
      const parts = await stream.toArray().catch(() => undefined);
      if (!parts) return;
      const mail = await parseMail(Buffer.concat(parts));
      const reason = options.refuse?.(mail);
      if (!reason) {
        mails.push(mail);
        options.onMail?.(mail);
      }
      done(reason ? smtpReply(reason) : undefined);
    },
    ...options.server,
  });
  // A client that distrusts the certificate hangs up.
  server.on('error', () => undefined);
  server.listen(options.port ?? 0, '127.0.0.1');
  await once(server.server, 'listening');
  const { port } = server.server.address() as AddressInfo;
  const url = `smtp://127.0.0.1:${port}`;
  mailsByUrl.set(url, mails);
  return {
    port,
    url,
    mails,
    hangUp: () => server.connections.forEach((connection) => connection._socket.destroy()),
    stop: () => new Promise<void>((resolve) => server.close(() => resolve())),
  };
}
