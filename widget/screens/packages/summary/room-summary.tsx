import { useLingui } from '@lingui/react/macro';
import { Ban, Check } from 'lucide';
import { useId, type ReactNode } from 'react';
import type { LineView } from '../../../../src/contract/saved-packages';
import { shownOrder } from '../../../../src/designer/design/unsaved';
import { lockedLines } from '../../../../src/designer/packages/held-layout';
import type { Summary } from '../../../../src/designer/packages/summary';
import { isBareSummary, type Work } from '../../../../src/designer/state';
import { findSlot } from '../../../../src/domain/design/design';
import { isListed } from '../../../../src/domain/design/lines';
import { useDesigner, useDesignerState, useIsPhone, useText } from '../../../app/context';
import { useFiguresFor } from '../../../app/use-figures';
import { Button } from '../../../kit/button';
import { Icon } from '../../../kit/icon';
import { LayerStack } from '../../../pictures/layer-stack';
import { RoomPicture } from '../../../pictures/room-picture';
import { isPictured, Swatch } from '../../../pictures/swatch';
import { AgreedTag } from '../agreed-line';
import { FileButton, SpecialWarning } from '../special-details';
import * as styles from './summary-screen.css';

interface RoomSummaryProps {
  work: Work;
  summary: Summary;
  room: Summary['rooms'][number];
}

export function RoomSummary({ work, summary, room }: RoomSummaryProps): ReactNode {
  const text = useText();
  const id = useId();
  return (
    <section className={styles.columns} aria-labelledby={id}>
      <div className={styles.lead}>
        <h3 id={id} className={styles.roomName}>
          <span className={styles.numbers}>{room.numbers.join(', ')} </span>
          {text(room.name)}
        </h3>
        <Picture work={work} room={room} />
      </div>
      <ul>
        {summary.lines
          .filter((line) => line.room === room.code && !line.hidden && isListed(line))
          .map((line) => (
            <Line key={line.group} work={work} summary={summary} line={line} />
          ))}
      </ul>
    </section>
  );
}

function Picture({ work, room }: Omit<RoomSummaryProps, 'summary'>): ReactNode {
  const { t } = useLingui();
  const name = useText()(room.name);
  // Printing does not scroll, which is what a lazy picture waits for.
  const isLazy = !isBareSummary(useDesignerState());
  // All rooms at once in the large size would take seconds to decode.
  const size = useIsPhone() || !isLazy ? 'phone' : 'desktop';
  const live = shownOrder(work)
    ? undefined
    : work.layout.rooms.find(({ code }) => code === room.code);
  if (!live && room.layers.length === 0) return null;
  return (
    <div part="picture" className={styles.picture}>
      {live ? (
        <RoomPicture work={work} room={live} size={size} isLazy={isLazy} />
      ) : (
        <LayerStack
          addresses={room.layers.map((layer) => layer[size])}
          label={t`${name} with the chosen finishes`}
          loadingLabel={t`Loading`}
          isLazy={isLazy}
        />
      )}
    </div>
  );
}

function Line({
  work,
  summary,
  line,
}: Omit<RoomSummaryProps, 'room'> & { line: LineView }): ReactNode {
  const { room, group, special, material: code } = line;
  const { t } = useLingui();
  const text = useText();
  const { router } = useDesigner();
  const { linePrice, quantity } = useFiguresFor(summary.vat, summary.included_package !== null);
  const id = useId();
  const isBare = isBareSummary(useDesignerState());
  const isAgreed = findSlot(lockedLines(work.layout), line) !== undefined;
  const finishing = text(line.finishing);
  const facts = [
    finishing && t`Finishing: ${finishing}`,
    t`Material ID: ${code}`,
    quantity(line.quantity, line.unit),
  ];
  return (
    <li part="line" className={styles.line}>
      {line.count > 0 && (special ?? isPictured(line)) ? (
        <Swatch material={line} className={styles.swatch} />
      ) : (
        <span className={styles.blank}>
          <Icon shape={line.count > 0 ? Check : Ban} />
        </span>
      )}
      <div className={styles.words}>
        <div className={styles.small}>
          <h4 id={id} className={styles.groupName}>
            {text(line.groupName)}
          </h4>{' '}
          {text(line.groupDescription)}
        </div>
        {line.isDropped ? (
          <p className={styles.materialName}>{t`Left out`}</p>
        ) : (
          <>
            <p className={styles.materialName}>
              {line.count > 1 && `${line.count} × `}
              {text(line.name) || t`Special solution`}
            </p>
            <p className={styles.description}>{text(line.description)}</p>
            {special ? (
              <SpecialWarning />
            ) : (
              <p className={styles.small}>{facts.filter(Boolean).join(' · ')}</p>
            )}
          </>
        )}
        {special?.files.map((file) => (
          <FileButton
            key={file.id}
            specialId={special.id}
            file={file}
            agreedIn={isAgreed ? work.layout.id : undefined}
          />
        ))}
      </div>
      <p part="line-price" className={styles.price}>
        {special?.isPriced === false ? t`Price to follow` : linePrice(line)}
      </p>
      {isAgreed && <AgreedTag className={styles.agreed} />}
      {!isBare && !isAgreed && findSlot(work.design.choices, line) && (
        <Button
          look="link"
          className={styles.change}
          aria-describedby={id}
          onClick={() => router.goTo({ name: 'room', room, group })}
        >
          {t`Change selection`}
        </Button>
      )}
    </li>
  );
}
