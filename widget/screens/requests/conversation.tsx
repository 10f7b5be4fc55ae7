import { useLingui } from '@lingui/react/macro';
import { Paperclip } from 'lucide';
import type { ReactNode } from 'react';
import type { EntryView, RequestView } from '../../../src/contract/requests';
import type { Outcome } from '../../../src/designer/account/calls';
import { createDownloads } from '../../../src/designer/packages/downloads';
import { formatDate } from '../../../src/domain/dates';
import type { Attachment } from '../../../src/domain/design/lines';
import { formatCents } from '../../../src/domain/money';
import type { EntryKind } from '../../../src/domain/order/request';
import { useText } from '../../app/context';
import { Button } from '../../kit/button';
import { Icon } from '../../kit/icon';
import { muted } from '../../theme/base.css';
import { usePart } from '../account/account-provider';
import { useLoad } from '../account/form/use-load';
import { price } from '../changes/changes.css';
import { file as fileButton, fileName } from '../packages/special.css';
import { Effect } from './effect';
import * as styles from './requests.css';

type FileLink = (fileId: number) => Promise<Outcome<{ url: string }>>;

interface ConversationProps {
  request: RequestView;
  fileLink: FileLink;
  moment: (instant: string) => string;
  /** The buttons of the offer that can be accepted. */
  answers: ReactNode;
}

/** A request's entries, as both its buyers and staff see them. */
export function Conversation({ request, fileLink, moment, answers }: ConversationProps): ReactNode {
  const { t } = useLingui();
  const { entries, subject, open_offer: open } = request;
  const titles: Partial<Record<EntryKind, string>> = {
    note: t`Note, which buyers never see`,
    offer: t`Offer`,
    refusal: t`Request declined`,
    'offer-withdrawn': t`Offer withdrawn`,
    'offer-accepted': t`Offer accepted`,
    'offer-declined': t`Offer declined`,
    'request-withdrawn': t`Request withdrawn`,
  };
  function lookOf({ id, kind, accepted }: EntryView): keyof typeof styles.entry {
    if (id === open?.id || accepted) return 'offer';
    if (kind === 'question' || kind === 'note') return kind === 'note' ? kind : 'buyer';
    return ['answer', 'offer', 'refusal'].includes(kind) ? 'staff' : 'event';
  }
  return (
    <ol part="conversation" className={styles.stack}>
      {entries.map((entry, at) => {
        const { id, kind, author, helper, files, offer, accepted } = entry;
        const text = entry.text || (at === 0 && subject.is_price && t`What would this cost?`);
        return (
          <li key={id} part="entry" className={styles.entry[lookOf(entry)]}>
            <p className={muted}>
              {titles[kind] && <strong className={styles.strong}>{titles[kind]} · </strong>}
              {helper ? t`${helper} for ${author}` : author} ·{' '}
              <time dateTime={entry.at}>{moment(entry.at)}</time>
            </p>
            {text && <p className={styles.words}>{text}</p>}
            {offer && <OfferLines offer={offer} />}
            {files.length > 0 && (
              <div className={styles.files}>
                {files.map((file) => (
                  <Attached key={file.id} file={file} link={() => fileLink(file.id)} />
                ))}
              </div>
            )}
            {id === open?.id && <Effect effect={open} />}
            {id === open?.id && answers}
            {accepted && <Effect effect={accepted} />}
          </li>
        );
      })}
    </ol>
  );
}

function OfferLines({ offer }: { offer: NonNullable<EntryView['offer']> }): ReactNode {
  const { t } = useLingui();
  const text = useText();
  const date = formatDate(offer.last_day);
  return (
    <>
      {offer.lines.map(({ room_name, name, description, count, ...line }, at) => {
        const included = formatCents(line.included_cents);
        return (
          <div key={at}>
            <p className={styles.priced}>
              <span>
                <span className={styles.strong}>
                  {count > 1 && `${count} × `}
                  {text(name)}{' '}
                </span>
                <span className={muted}>{text(room_name)} </span>
              </span>
              <span className={price}>{formatCents(line.price_cents)}</span>
            </p>
            <p className={styles.words}>{text(description)}</p>
            {line.included_cents > 0 && (
              <p className={muted}>{t`Your apartment's price includes ${included} for this.`}</p>
            )}
          </div>
        );
      })}
      <p className={muted}>{t`Last day to accept: ${date}`}</p>
    </>
  );
}

const SHOWN_TYPES = ['image/jpeg', 'image/png', 'image/webp'];

function Attached({
  file,
  link,
}: {
  file: Attachment;
  link: () => ReturnType<FileLink>;
}): ReactNode {
  const { follow } = usePart(createDownloads);
  const isShown = SHOWN_TYPES.includes(file.type);
  const shown = useLoad(async () => (isShown ? link() : undefined)).loaded?.value;
  return (
    <div className={styles.file}>
      {isShown &&
        (shown?.ok ? (
          <img className={styles.photo} src={shown.data.url} alt="" />
        ) : (
          <span className={styles.photo} />
        ))}
      <Button look="link" className={fileButton} onClick={() => void link().then(follow)}>
        <Icon shape={Paperclip} />
        <span className={fileName}>{file.name}</span>
      </Button>
    </div>
  );
}
