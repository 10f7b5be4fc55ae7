import { useLingui } from '@lingui/react/macro';
import { useStore } from '@nanostores/react';
import { atom, computed } from 'nanostores';
import { useMemo, useState, type ReactNode } from 'react';
import {
  changeableRooms,
  createDrawingUp,
  type Drawing,
} from '../../../src/designer/changes/drawing-up';
import type { Designer } from '../../../src/designer/designer';
import { pathTo } from '../../../src/designer/office/places';
import { firstOf } from '../../../src/domain/by-code';
import { apartmentLabel } from '../../../src/domain/catalogue/apartment-label';
import { DesignerContext, useDesigner, useIsPhone, useText } from '../../app/context';
import { Extra } from '../../app/extra';
import { lazyView } from '../../app/lazy-view';
import { screen } from '../../frame/design-frame.css';
import { RoomSwitcher } from '../../frame/room-switcher';
import { RoomTabs } from '../../frame/room-tabs';
import * as bar from '../../frame/total-bar.css';
import type { Steps } from '../../frame/use-steps';
import { Button } from '../../kit/button';
import { Spinner } from '../../kit/spinner';
import { useAccount, usePart } from '../account/account-provider';
import { ConfirmDialog } from '../account/confirm-dialog';
import { useLoad } from '../account/form/use-load';
import { LoadFailure } from '../office/states';
import { RoomScreen } from '../room/room-screen';
import { ChangesProvider } from './changes-provider';
import * as styles from './changes.css';
import { signed } from './comparison';
import { RemovableLines } from './removable-lines';
import { ReviewDialog } from './review-dialog';

const NoticeCard = lazyView(() => import('../../frame/notice-card'));

/** The room screen, on an order's agreed slots. */
export default function ChangeScreen({ apartmentId }: { apartmentId: number }): ReactNode {
  return (
    <ChangesProvider>
      <Loader apartmentId={apartmentId} />
    </ChangesProvider>
  );
}

function Loader({ apartmentId }: { apartmentId: number }): ReactNode {
  const { t } = useLingui();
  const { accountRouter } = useAccount();
  const open = usePart(createDrawingUp);
  const { loaded, retry } = useLoad(() => open(apartmentId), String(apartmentId));
  if (!loaded) return <Spinner label={t`Loading`} />;
  const outcome = loaded.value;
  if (outcome.ok) return <Frame drawing={outcome.data} />;
  return (
    <div className={styles.failed}>
      <LoadFailure failure={outcome} retry={retry} />
      <Button look="link" onClick={() => accountRouter.go('/office')}>
        {t`Back to the office`}
      </Button>
    </div>
  );
}

/** The room's views then choose in the change. They offer no staff tools, which need a package. */
function standIn(designer: Designer, { $work, $draft, choosing }: Drawing): Designer {
  const $state = computed([designer.$state, $work, $draft], (state, work, { room }) => ({
    ...{ ...state, work },
    page: { name: 'room' as const, room },
  }));
  return { ...designer, $state, $settled: $state, choosing, $session: atom(undefined) };
}

function Frame({ drawing }: { drawing: Drawing }): ReactNode {
  const { t } = useLingui();
  const text = useText();
  const designer = useDesigner();
  const inRoom = useMemo(() => standIn(designer, drawing), [designer, drawing]);
  const { accountRouter } = useAccount();
  const { room, changed, changeable } = useStore(drawing.$draft);
  const work = useStore(drawing.$work);
  const { outcome, isBusy } = useStore(drawing.$pricing);
  const notice = useStore(drawing.choosing.$notice);
  const [asked, ask] = useState<'review' | 'discard'>();

  const { apartment, project } = work.layout;
  const place = `${project.name} ${apartmentLabel(apartment)}`;
  const panel = { projectId: changeable.project_id, apartmentId: apartment.id };
  const leave = (): void => accountRouter.go(pathTo({ section: 'board', ...panel }));
  const all = changeableRooms(work).map(({ code, numbers, name }) => ({
    key: code,
    numbers: numbers.join(', '),
    name: text(name),
    go: () => drawing.goTo(code),
  }));
  const at = all.findIndex(({ key }) => key === room);
  const current = all[at] ?? firstOf(all);
  const steps: Steps = { all, current, previous: all[at - 1], next: all[at + 1] };

  return (
    <>
      <div className={styles.banner}>
        <h2 className={styles.title}>
          <strong>{t`A change for ${place}.`}</strong> {t`Only what is agreed can be changed here.`}
        </h2>
        <RemovableLines drawing={drawing} />
      </div>
      {useIsPhone() ? (
        <RoomSwitcher steps={steps} />
      ) : (
        <div className={styles.toolbar}>
          <RoomTabs steps={steps} />
        </div>
      )}
      <div className={screen}>
        <DesignerContext value={inRoom}>
          <RoomScreen work={work} room={room} />
          <div role="status">
            {notice && (
              <Extra>
                <NoticeCard work={work} notice={notice} />
              </Extra>
            )}
          </div>
        </DesignerContext>
      </div>
      <div part="total-bar" className={bar.bar}>
        <p className={bar.total} role="status" aria-busy={isBusy}>
          <span className={bar.label}>{t`This change`} </span>
          <span part="total" className={bar.amount}>
            {outcome?.ok === false ? '–' : signed(outcome?.data.amount_cents ?? 0)}
          </span>
        </p>
        <Button onClick={changed.length > 0 ? () => ask('discard') : leave}>{t`Cancel`}</Button>
        <Button look="primary" disabled={changed.length === 0} onClick={() => ask('review')}>
          {t`Review`}
        </Button>
      </div>
      {asked === 'review' && changed.length > 0 && (
        <ReviewDialog drawing={drawing} onSent={leave} onClose={() => ask(undefined)} />
      )}
      {asked === 'discard' && (
        <ConfirmDialog
          title={t`Discard this change?`}
          action={t`Discard`}
          onConfirm={() => {
            drawing.discard();
            return Promise.resolve(leave());
          }}
          onClose={() => ask(undefined)}
        >
          {t`It has not been sent, and is not saved.`}
        </ConfirmDialog>
      )}
    </>
  );
}
