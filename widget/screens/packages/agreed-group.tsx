import { useLingui } from '@lingui/react/macro';
import type { ReactNode } from 'react';
import type { LineView } from '../../../src/contract/saved-packages';
import type { RoomGroup } from '../../../src/designer/design/room-groups';
import type { Work } from '../../../src/designer/state';
import { useText } from '../../app/context';
import { useFigures } from '../../app/use-figures';
import { classNames } from '../../kit/class-names';
import { isPictured, Swatch } from '../../pictures/swatch';
import { figures, muted } from '../../theme/base.css';
import { Ask } from '../room/ask';
import { row, title } from '../room/group-options.css';
import * as styles from './agreed.css';
import { AgreedTag, useLineName } from './agreed-line';
import { PackagesProvider } from './packages-provider';
import { FileButton, SpecialWarning } from './special-details';

interface AgreedGroupProps {
  work: Work;
  roomGroup: RoomGroup;
}

/** In place of a group's options, once its slot is in the order. */
export default function AgreedGroup(props: AgreedGroupProps): ReactNode {
  return (
    <PackagesProvider>
      <Agreed {...props} />
    </PackagesProvider>
  );
}

function Agreed({ work, roomGroup }: AgreedGroupProps): ReactNode {
  const { layout } = work;
  const { t } = useLingui();
  const text = useText();
  const { linePrice, quantity } = useFigures(layout);
  const line = roomGroup.agreed as LineView;
  const { special } = line;
  const name = useLineName()(line);
  const { hasSurface, options } = roomGroup.group;
  const isGone = !options.some(({ material }) => material === line.material);
  const isUnpictured = hasSurface && isGone && line.count > 0 && !special;
  const Title = text(roomGroup.group.heading) ? 'h4' : 'h3';

  return (
    <div part="agreed" className={styles.group}>
      <div className={row}>
        <Title className={title}>{text(line.groupName)}</Title>
        <AgreedTag />
      </div>
      <div className={styles.card}>
        {line.count > 0 && isPictured(line) && <Swatch material={line} className={styles.swatch} />}
        <p className={styles.words}>
          <span className={styles.name}>{name} </span>
          {line.count > 0 && (
            <span className={muted}>
              {special ? text(line.description) : quantity(line.quantity, line.unit)}
            </span>
          )}
        </p>
        <span className={classNames(figures, styles.name)}>{linePrice(line)}</span>
      </div>
      {special && <SpecialWarning />}
      {isUnpictured && <p className={muted}>{t`The picture does not show this material.`}</p>}
      {special?.files.map((file) => (
        <FileButton key={file.id} specialId={special.id} file={file} agreedIn={layout.id} />
      ))}
      <Ask work={work} room={line.room} roomGroup={roomGroup} place="agreed" />
    </div>
  );
}
