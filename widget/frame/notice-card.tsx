import { useLingui } from '@lingui/react/macro';
import { X } from 'lucide';
import type { ReactNode } from 'react';
import type { Notice } from '../../src/designer/design/choosing';
import type { Work } from '../../src/designer/state';
import { useDesigner, useDesignerState } from '../app/context';
import { withPanelTexts } from '../app/with-panel-texts';
import { Button } from '../kit/button';
import { classNames } from '../kit/class-names';
import { Icon } from '../kit/icon';
import * as styles from './notice-card.css';
import { EarlierWork, FixedVariant, LostChoices, RuleNews } from './notice-details';
import { useClosingAction } from './use-closing-action';
import { useTappedInView } from './use-tapped-in-view';

export default withPanelTexts(NoticeCard);

function NoticeCard({ work, notice }: { work: Work; notice: Notice }): ReactNode {
  const { t } = useLingui();
  const { choosing } = useDesigner();
  const { page } = useDesignerState();
  const { ref, closing } = useClosingAction(notice);
  useTappedInView(ref, notice);
  const hasChanges = notice.kind === 'rules' && notice.changes.length > 0;
  const heading = {
    rules: hasChanges ? t`This choice also changed` : t`Your earlier choice is available again`,
    package: t`The package replaced your own choices`,
    outdated: t`Some choices are not available here and were replaced`,
    merged: t`This package was saved elsewhere meanwhile`,
    deleted: t`This package has been deleted, or belongs to another account`,
    pins: t`This planning variant has another plan`,
    variant: t`Your order is for another planning variant`,
    earlier: t`You have already made choices for this apartment`,
  }[notice.kind];

  return (
    <div
      ref={ref}
      part="notice"
      className={classNames(styles.card, page.name === 'room' && styles.overPicture)}
    >
      <div className={styles.header}>
        <p className={styles.heading}>{heading}</p>
        {(hasChanges || notice.kind === 'package') && (
          <Button look="link" className={styles.undo} onClick={closing(choosing.undo)}>
            {t`Undo`}
          </Button>
        )}
        <Button look="icon" label={t`Dismiss`} onClick={closing(choosing.dismissNotice)}>
          <Icon shape={X} />
        </Button>
      </div>
      <div className={styles.content} {...(notice.kind !== 'package' && { tabIndex: 0 })}>
        {notice.kind === 'rules' && <RuleNews work={work} notice={notice} closing={closing} />}
        {notice.kind === 'outdated' && <LostChoices work={work} lost={notice.lost} />}
        {notice.kind === 'earlier' && <EarlierWork work={work} draft={notice.draft} />}
        {notice.kind === 'variant' && <FixedVariant work={work} />}
        {notice.kind === 'merged' && <p>{t`You now see those changes together with your own.`}</p>}
        {notice.kind === 'pins' && (
          <p>{t`Your pins have come along. Check that they are still where you want them.`}</p>
        )}
        {notice.kind === 'deleted' && (
          <p>{t`You can save the choices that you see as a new package.`}</p>
        )}
      </div>
    </div>
  );
}
