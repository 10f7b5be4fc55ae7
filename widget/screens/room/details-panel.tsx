import { useLingui } from '@lingui/react/macro';
import { useStore } from '@nanostores/react';
import { X } from 'lucide';
import { useEffect, useId, useRef, type ReactNode } from 'react';

import type { RoomGroup } from '../../../src/designer/design/room-groups';
import type { Work } from '../../../src/designer/state';
import { useDesigner, useIsPhone, useText } from '../../app/context';
import { withPanelTexts } from '../../app/with-panel-texts';
import NoticeCard from '../../frame/notice-card';
import { Total } from '../../frame/total-bar';
import { bar } from '../../frame/total-bar.css';
import { Button } from '../../kit/button';
import { Dialog } from '../../kit/dialog';
import { Icon } from '../../kit/icon';
import { scrollBehavior } from '../../kit/scroll-behavior';
import { muted } from '../../theme/base.css';
import { Ask } from './ask';
import * as styles from './details-panel.css';
import { useChosen, useOptions, type OptionProps } from './option-radio';
import { PriceParts } from './price-parts';
import { Product } from './product';

const SCROLL_DELAY_MS = 500;

interface DetailsPanelProps {
  work: Work;
  roomGroup: RoomGroup;
  onClose: () => void;
}

/** Full screen on a phone. On a desktop it takes the groups' place, so the picture stays in view. */
export default withPanelTexts(DetailsPanel);

function DetailsPanel({ onClose, ...props }: DetailsPanelProps): ReactNode {
  const { t } = useLingui();
  const title = useText()(props.roomGroup.group.name);
  const notice = useStore(useDesigner().choosing.$notice);
  const heading = useRef<HTMLHeadingElement>(null);
  useEffect(() => heading.current?.focus({ preventScroll: true }), []);

  if (useIsPhone()) {
    return (
      <Dialog title={title} size="large" onClose={onClose}>
        <Products {...props} />
        {/* The dialog covers the screen's own notice and total. */}
        <div role="status">{notice && <NoticeCard work={props.work} notice={notice} />}</div>
        <div className={bar}>
          <Total work={props.work} />
        </div>
      </Dialog>
    );
  }
  return (
    <section
      part="details"
      className={styles.panel}
      aria-label={title}
      onKeyDown={(event) => event.key === 'Escape' && onClose()}
    >
      <div className={styles.header}>
        <h3 ref={heading} tabIndex={-1} className={styles.title}>
          {title}
        </h3>
        <Button look="icon" label={t`Close`} onClick={onClose}>
          <Icon shape={X} />
        </Button>
      </div>
      <Products {...props} />
    </section>
  );
}

function Products({ work, roomGroup }: Omit<DetailsPanelProps, 'onClose'>): ReactNode {
  const { group, options, choice } = roomGroup;
  const text = useText();
  const radios = useOptions(work.layout, roomGroup, useId());
  const chosenCode = useChosen(roomGroup);
  const list = useRef<HTMLDivElement>(null);

  useEffect(() => {
    const timer = setTimeout(() => {
      const chosen = list.current
        ?.querySelector(':checked')
        ?.closest<HTMLElement>('[part=product]');
      // A buyer who has begun to scroll is not pulled away.
      if (!chosen || list.current?.scrollTop !== 0) return;
      const isInView = chosen.offsetTop + chosen.offsetHeight <= list.current.clientHeight;
      if (!isInView) list.current.scrollTo({ top: chosen.offsetTop, behavior: scrollBehavior() });
    }, SCROLL_DELAY_MS);
    return () => clearTimeout(timer);
  }, []);

  return (
    <div ref={list} className={styles.list}>
      {text(group.description) && <p className={muted}>{text(group.description)}</p>}
      <div role="radiogroup" aria-label={text(group.name)}>
        {options.map((option, at) => (
          <Product
            key={option.material.code}
            {...(radios[at] as OptionProps)}
            isChosen={option.material.code === chosenCode}
          >
            <PriceParts work={work} slot={choice} option={option} />
          </Product>
        ))}
      </div>
      <Ask work={work} room={roomGroup.room} roomGroup={roomGroup} place="options" />
    </div>
  );
}
