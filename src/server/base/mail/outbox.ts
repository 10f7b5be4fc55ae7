import { randomUUID } from 'node:crypto';
import { existsSync } from 'node:fs';
import { readdir, readFile, rm } from 'node:fs/promises';
import path from 'node:path';
import { domainToASCII } from 'node:url';
import nodemailer, { type SendMailOptions } from 'nodemailer';
import type { Company } from '../../../domain/catalogue/catalogue';
import { writeDurably } from '../files/durable-writes';
import { now } from '../instants';
import type { Settings } from '../settings';
import { failure } from './failures';
import type { Transport } from './smtp';

export function outboxFolder({ dataDir }: Settings): string {
  return path.join(dataDir, 'outbox');
}

/** Stands in for a mail server, with an .eml file for each mail. */
export function openOutbox(settings: Settings): Transport {
  const folder = outboxFolder(settings);
  const composer = nodemailer.createTransport({
    streamTransport: true,
    newline: 'windows',
    buffer: true,
  });

  async function write(mail: SendMailOptions): Promise<undefined> {
    const name = `${now().replace(/[:.]/g, '-')}-${randomUUID().slice(0, 8)}.eml`;
    const { message } = await composer.sendMail(mail);
    await writeDurably(path.join(folder, name), message as Buffer);
  }

  return {
    send: (mail) => write(mail).catch((error: unknown) => failure('internal', error)),
    check: () => Promise.resolve(undefined),
    close: () => undefined,
  };
}

/** Removes what a company has sent to these addresses, or about them for staff to reply to. */
export async function removeFromOutbox(
  settings: Settings,
  company: Pick<Company, 'name' | 'email'>,
  addresses: string[],
): Promise<void> {
  const folder = outboxFolder(settings);
  if (!existsSync(folder)) return;
  // Loaded here, since a server that sends its mail never needs it.
  const { simpleParser } = await import('mailparser');
  const wanted = addresses.map(comparable);
  for (const name of (await readdir(folder)).filter((name) => name.endsWith('.eml'))) {
    const file = path.join(folder, name);
    // Another deletion may just have removed it.
    const text = await readFile(file, 'utf8').catch(() => '');
    const { to, from, replyTo } = await simpleParser(text.slice(0, text.indexOf('\r\n\r\n') + 4));
    const recipients = [to ?? []].flat().flatMap(({ value }) => value);
    const named = replyTo?.value.filter(({ name }) => name !== company.name) ?? [];
    const isTheirs = [...recipients, ...named].some(({ address }) =>
      wanted.includes(comparable(address)),
    );
    const isCompanys = [...(from?.value ?? []), ...(replyTo?.value ?? [])].some(
      ({ name, address }) => name === company.name || address === company.email,
    );
    if (isTheirs && isCompanys) await rm(file, { force: true });
  }
}

function comparable(address = ''): string {
  return address.toLowerCase().replace(/[^@]*$/, (domain) => domainToASCII(domain));
}
