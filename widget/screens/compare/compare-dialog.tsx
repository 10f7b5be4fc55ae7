import { useLingui } from '@lingui/react/macro';
import { useState, type ReactNode } from 'react';
import {
  createComparing,
  likeliestRival,
  type Candidate,
} from '../../../src/designer/compare/comparing';
import { differencesOf } from '../../../src/designer/compare/differences';
import { summaryOf, type Summary } from '../../../src/designer/packages/summary';
import type { Work } from '../../../src/designer/state';
import { firstOf } from '../../../src/domain/by-code';
import { formatCents } from '../../../src/domain/money';
import { useDesigner, useDesignerState, useText } from '../../app/context';
import type { Catalogue } from '../../app/messages';
import { WithMessages } from '../../app/with-messages';
import { Button } from '../../kit/button';
import { Dialog } from '../../kit/dialog';
import { SelectField } from '../../kit/select-field';
import { usePart } from '../account/account-provider';
import * as styles from './compare.css';
import { DifferenceList } from './difference-list';
import { PictureSlider } from './picture-slider';

const CATALOGUES = import.meta.glob<Catalogue>('./*.po', { base: '../../messages/compare' });

export default function CompareDialog({ work }: { work: Work }): ReactNode {
  return (
    <WithMessages catalogues={CATALOGUES}>
      <Comparison work={work} />
    </WithMessages>
  );
}

function Comparison({ work }: { work: Work }): ReactNode {
  const { t } = useLingui();
  const text = useText();
  const { prompts } = useDesigner();
  const { page } = useDesignerState();
  const nameOf = useCandidateName();
  const candidates = usePart(createComparing).candidates(work);
  const [keys, setKeys] = useState(() => ['open', likeliestRival(candidates)?.key]);
  const [left, right] = keys.map(
    (key) => candidates.find((one) => one.key === key) ?? firstOf(candidates),
  ) as [Candidate, Candidate];
  const summaries = [summaryOf(left.work), summaryOf(right.work)] as const;
  const differences = differencesOf(...summaries);
  const names = [nameOf(left), nameOf(right)] as const;

  const pictured = differences.rooms.filter(({ room }) => room.layers.length > 0);
  const [roomCode, setRoomCode] = useState(page.name === 'room' ? page.room : undefined);
  const { room } =
    pictured.find((one) => one.room.code === roomCode) ??
    pictured.find(({ lines }) => lines.length > 0) ??
    pictured[0] ??
    {};
  const layersIn = ({ rooms }: Summary): Summary['rooms'][number]['layers'] =>
    rooms.find(({ code }) => code === room?.code)?.layers ?? [];

  const side = (candidate: Candidate, at: 0 | 1): ReactNode => (
    <div className={styles.side}>
      <SelectField
        label={at === 0 ? t`On the left` : t`On the right`}
        value={candidate.key}
        options={candidates.map((one) => ({ value: one.key, label: nameOf(one) }))}
        onChange={(key) => setKeys(keys.with(at, key))}
      />
      <p className={styles.sideTotal}>
        <strong className={styles.amount}>{formatCents(summaries[at].total_cents)}</strong>
        {candidate.open && (
          <Button look="link" label={`${t`Choose`}: ${names[at]}`} onClick={candidate.open}>
            {t`Choose`}
          </Button>
        )}
      </p>
    </div>
  );
  return (
    <Dialog title={t`Compare`} size="large" onClose={prompts.dismiss}>
      <div part="comparison" className={room ? styles.body : styles.bodyWithoutPicture}>
        <div className={styles.sides}>
          {side(left, 0)}
          {side(right, 1)}
        </div>
        {room && (
          <div className={styles.pictureColumn}>
            <PictureSlider
              key={room.code}
              roomName={text(room.name)}
              names={names}
              layers={[layersIn(summaries[0]), layersIn(summaries[1])]}
            />
            <div role="group" aria-label={t`Rooms`} className={styles.rooms}>
              {pictured.map(({ room: { code, name }, lines }) => (
                <Button
                  key={code}
                  className={styles.room}
                  aria-pressed={code === room.code}
                  onClick={() => setRoomCode(code)}
                >
                  {text(name)}
                  {lines.length > 0 && <span className={styles.badge}>{lines.length}</span>}
                </Button>
              ))}
            </div>
          </div>
        )}
        <DifferenceList differences={differences} names={names} summary={summaries[0]} />
      </div>
    </Dialog>
  );
}

function useCandidateName(): (candidate: Candidate) => string {
  const { t } = useLingui();
  const text = useText();
  return ({ kind, name, coBuyer }) => {
    if (kind === 'open') return t`This design`;
    if (kind === 'draft') return t`Your unsaved design`;
    const own = typeof name === 'string' ? name : text(name);
    return coBuyer ? `${own} (${coBuyer})` : own;
  };
}
