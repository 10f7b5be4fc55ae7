import type { MailQueue } from '../domain/mail';
import { accountMailWriter } from './accounts/mail/write-mail';
import type { MailWriter } from './base/mail/sender';
import type { Storage } from './base/storage';
import { buyerMailWriter } from './buyers/write-mail';
import type { Catalogues } from './catalogue/catalogues';
import { noticeMailWriter } from './notices/write-mail';
import { changeMailWriter } from './ordering/write-change-mail';
import { orderMailWriter } from './orders/order-mails';
import { requestMailWriter } from './requests/write-mail';
import { guestMailWriter } from './sharing/guest-link';

/** Each feature writes its own mails for the one sender. `origin` is ours, from the settings. */
export function mailWriters(
  storage: Storage,
  catalogues: Catalogues,
  origin: string,
): Record<MailQueue, MailWriter> {
  const { db } = storage;
  return {
    account: accountMailWriter(db, origin),
    order: orderMailWriter(storage, catalogues),
    change: changeMailWriter({ db, catalogues }, origin),
    request: requestMailWriter({ db, catalogues }, origin),
    guest: guestMailWriter(db),
    staff: noticeMailWriter({ db, catalogues }, origin),
    bulk: buyerMailWriter({ db, catalogues }, origin),
  };
}
