import { useLingui } from '@lingui/react/macro';
import { useStore } from '@nanostores/react';
import { useEffect, useRef, useState, type ReactNode } from 'react';
import { roomGroups } from '../../../src/designer/design/room-groups';
import type { Work } from '../../../src/designer/state';
import { byCode, underHeadings } from '../../../src/domain/by-code';
import { useDesigner, useDesignerState, useIsPhone, useText } from '../../app/context';
import { Extra } from '../../app/extra';
import { lazyView } from '../../app/lazy-view';
import { classNames } from '../../kit/class-names';
import { screenReaderOnly } from '../../theme/base.css';
import { Ask } from './ask';
import { GroupOptions } from './group-options';
import * as styles from './room-screen.css';
import { Stage } from './stage';

const DetailsPanel = lazyView(() => import('./details-panel'));

interface RoomScreenProps {
  work: Work;
  room: string;
  /** A group's code. */
  scrollTo?: string;
}

export function RoomScreen({ work, room: code, scrollTo }: RoomScreenProps): ReactNode {
  const room = byCode(work.layout.rooms, code);
  return (
    <div className={styles.screen}>
      <h2 className={screenReaderOnly}>{useText()(room.name)}</h2>
      <Stage work={work} room={room} />
      <Groups key={code} work={work} room={code} scrollTo={scrollTo} />
    </div>
  );
}

function Groups({ work, room, scrollTo }: RoomScreenProps): ReactNode {
  const { t } = useLingui();
  const text = useText();
  const isPhone = useIsPhone();
  const groups = roomGroups(work, room);
  const { holdings, isCutOff } = useDesignerState();
  // Any of these slots may turn out to be agreed.
  const isWaiting = useStore(useDesigner().$session)?.user && !holdings && !isCutOff;
  const list = useRef<HTMLDivElement>(null);
  const [details, setDetails] = useState<{ code?: string; opener?: HTMLElement }>({});
  const detailed = groups.find(({ group }) => group.code === details.code);

  const closeDetails = (): void => setDetails({ opener: details.opener });

  const sections = underHeadings(groups, ({ group }) => text(group.heading));
  const scrollIndex = sections
    .flatMap(([, some]) => some)
    .findIndex(({ group }) => group.code === scrollTo);
  useEffect(() => {
    const section = list.current?.querySelectorAll<HTMLElement>('[part=group]')[scrollIndex];
    if (!section) return;
    const heading = section.parentElement?.querySelector<HTMLElement>('[part=heading]');
    list.current?.scrollTo({ top: section.offsetTop - (heading?.offsetHeight ?? 0) });
    (section.querySelector<HTMLElement>(':checked') ?? section.querySelector('input'))?.focus({
      preventScroll: true,
    });
  }, [scrollIndex, isWaiting]);

  useEffect(() => {
    if (details.code === undefined) details.opener?.focus({ preventScroll: true });
  }, [details]);

  return (
    <div className={styles.side}>
      <div
        ref={list}
        part="groups"
        inert={isWaiting}
        className={classNames(styles.groups, detailed && !isPhone && styles.covered)}
      >
        {sections.map(([heading, some]) => (
          <div key={some[0]?.group.code}>
            {heading && (
              <h3 part="heading" className={styles.heading}>
                {heading}
              </h3>
            )}
            {some.map((roomGroup) => (
              <GroupOptions
                key={roomGroup.group.code}
                work={work}
                roomGroup={roomGroup}
                onDetails={setDetails}
              />
            ))}
          </div>
        ))}
        {groups.length === 0 && (
          <p className={styles.empty}>{t`There is nothing to choose in this room.`}</p>
        )}
        <Ask work={work} room={room} place="room" />
      </div>
      {detailed && (
        <Extra onFailed={closeDetails}>
          <DetailsPanel work={work} roomGroup={detailed} onClose={closeDetails} />
        </Extra>
      )}
    </div>
  );
}
