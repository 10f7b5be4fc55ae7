import { useLingui } from '@lingui/react/macro';
import { Plus } from 'lucide';
import { useState, type FormEvent, type ReactNode } from 'react';
import type { OfferTerms } from '../../../src/contract/request-endpoints';
import type { Offerable, OfferEffect, OfficeRequest } from '../../../src/contract/requests';
import type { Outcome } from '../../../src/designer/account/calls';
import { blankLine, firstDraft, type DraftLine } from '../../../src/designer/requests/offer-draft';
import { createOfficeRequests } from '../../../src/designer/requests/office-requests';
import { formatDate } from '../../../src/domain/dates';
import { formatDecimal } from '../../../src/domain/money';
import { MAX_OFFER_LINES } from '../../../src/domain/order/request';
import { useText } from '../../app/context';
import { useFailureText } from '../../app/use-failure-text';
import { useUnitName } from '../../app/use-figures';
import { Button } from '../../kit/button';
import { Dialog } from '../../kit/dialog';
import { Icon } from '../../kit/icon';
import { SelectField } from '../../kit/select-field';
import { muted } from '../../theme/base.css';
import { usePart } from '../account/account-provider';
import { actions } from '../account/card.css';
import { Checkbox } from '../account/form/checkbox';
import { FormActions } from '../account/form/form-actions';
import { TextField } from '../account/form/text-field';
import { useAction } from '../account/form/use-action';
import { useSuccessToast } from '../account/use-success-toast';
import { useOffice } from '../office/office-context';
import { Effect } from './effect';
import { FileRow, MessageFields, TextArea, useDraft } from './message-fields';
import * as styles from './requests.css';

interface OfferDialogProps {
  request: OfficeRequest;
  offerable: Offerable;
  onClose: () => void;
}

/** Staff write an offer, and then see it as the buyer will before they send it. */
export function OfferDialog({ request, offerable, onClose }: OfferDialogProps): ReactNode {
  const { t } = useLingui();
  const requests = usePart(createOfficeRequests);
  const failureText = useFailureText();
  const showSuccess = useSuccessToast();
  const draft = useDraft();
  const [terms, setTerms] = useState(() => firstDraft(request, offerable));
  const [preview, setPreview] = useState<Outcome<OfferEffect>>();
  const { lines, kept_files: kept = [] } = terms;
  function change(changed: Partial<OfferTerms>): void {
    setTerms({ ...terms, ...changed });
    // Other terms are another offer, and no retry of the last.
    draft.change({});
  }

  const reviewing = useAction(() => requests.preview(request.id, terms).then(setPreview));
  const sending = useAction(async () => {
    if (!(await draft.send((message) => requests.offer(request.id, terms, message))).ok) return;
    onClose();
    showSuccess(t`Offer sent`);
  });
  function review(event: FormEvent): void {
    event.preventDefault();
    reviewing.onClick();
  }

  const date = terms.last_day && formatDate(terms.last_day);
  const back = (): void => setPreview(undefined);
  return (
    <Dialog title={t`Offer`} size="reading" onClose={onClose}>
      <form className={styles.reading} onSubmit={review}>
        <p className={muted}>
          {t`Type each line's whole price. What the apartment's price includes in its place is taken off.`}
        </p>
        {lines.map((line, at) => (
          <LineFields
            key={at}
            {...{ line, offerable, number: at + 1 }}
            onChange={(changed) =>
              change({ lines: lines.map((one) => (one === line ? { ...line, ...changed } : one)) })
            }
            onRemove={
              lines.length > 1
                ? () => change({ lines: lines.filter((one) => one !== line) })
                : undefined
            }
          />
        ))}
        {lines.length < MAX_OFFER_LINES && (
          <Button
            className={styles.start}
            onClick={() => change({ lines: [...lines, blankLine(offerable, lines.at(-1)?.room)] })}
          >
            <Icon shape={Plus} />
            {t`Add a line`}
          </Button>
        )}
        <TextField
          label={t`Last day to accept`}
          type="date"
          min={offerable.today}
          value={terms.last_day}
          onChange={(event) => change({ last_day: event.target.value })}
        />
        {offerable.has_fee && (
          <Checkbox
            label={t`No change fee if it changes an agreed stage`}
            checked={terms.waive_fee ?? false}
            onChange={(event) => change({ waive_fee: event.target.checked })}
          />
        )}
        <MessageFields label={t`Message to the buyer`} draft={draft} />
        {request.last_offer?.files
          .filter(({ id }) => kept.includes(id))
          .map(({ id, name }) => (
            <FileRow
              key={id}
              name={name}
              onRemove={() => change({ kept_files: kept.filter((one) => one !== id) })}
            />
          ))}
        <p role="alert" className={styles.problem}>
          {preview?.ok === false && failureText(preview)}
        </p>
        <FormActions label={t`Review`} canSubmit={!reviewing.disabled} onCancel={onClose} />
      </form>
      {preview?.ok && (
        <Dialog title={t`As the buyer will see it`} onClose={back}>
          <Effect effect={preview.data} />
          <p className={muted}>{t`Last day to accept: ${date}`}</p>
          <div className={actions}>
            <Button onClick={back}>{t`Back`}</Button>
            <Button look="primary" {...sending}>{t`Send the offer`}</Button>
          </div>
        </Dialog>
      )}
    </Dialog>
  );
}

interface LineFieldsProps {
  line: DraftLine;
  number: number;
  offerable: Offerable;
  onChange: (changed: Partial<DraftLine>) => void;
  onRemove?: () => void;
}

function LineFields({ line, number, offerable, onChange, onRemove }: LineFieldsProps): ReactNode {
  const { t } = useLingui();
  const text = useText();
  const unitName = useUnitName();
  const { isAdmin } = useOffice();
  const { rooms, stages } = offerable;
  const groups = rooms.find(({ code }) => code === line.room)?.groups ?? [];
  const group = groups.find(({ code }) => code === line.group);
  const option = group?.on_request.find(({ code }) => code === line.material);
  const kindOf = (of: Pick<DraftLine, 'group' | 'material'>): string =>
    JSON.stringify([of.group ?? '', of.material ?? '']);
  const kinds = [
    { value: kindOf({}), label: t`Something in addition` },
    ...groups.flatMap(({ code, on_request, ...one }) => {
      const name = text(one.name);
      return [
        { value: kindOf({ group: code }), label: t`In place of: ${name}` },
        ...on_request.map((material) => ({
          value: kindOf({ group: code, material: material.code }),
          label: `${name}: ${text(material.name)}`,
        })),
      ];
    }),
  ];
  function setKind(value: string): void {
    const [code, material] = JSON.parse(value) as string[];
    onChange({ group: code || undefined, material: material || undefined, count: undefined });
  }
  const typing = (
    name: 'name' | 'description' | 'price' | 'cost',
  ): { value: string | number; onChange: (event: { target: { value: string } }) => void } => ({
    value: line[name] ?? '',
    onChange: (event) => onChange({ [name]: event.target.value }),
  });
  const isCounted = option && group && group.max_count > 1;
  const quantity = group && option && `${formatDecimal(group.quantity)} ${unitName(option.unit)}`;

  return (
    <div role="group" aria-label={t`Line ${number}`} className={styles.line}>
      <div className={styles.fields}>
        <SelectField
          label={t`Room`}
          value={line.room}
          options={rooms.map(({ code, name }) => ({ value: code, label: text(name) }))}
          onChange={(room) => onChange({ room, group: undefined, material: undefined })}
        />
        <SelectField
          label={t`What is offered`}
          value={kindOf(line)}
          options={kinds}
          onChange={setKind}
        />
      </div>
      {!line.group && stages.length > 1 && (
        <SelectField
          label={t`Stage`}
          value={line.stage ?? stages.at(-1)?.code ?? ''}
          options={stages.map(({ code, name, is_open }) => {
            const stage = text(name);
            return { value: code, label: is_open ? stage : t`${stage} (agreed)` };
          })}
          onChange={(stage) => onChange({ stage })}
        />
      )}
      {!option && <TextField label={t`Name of the line`} maxLength={200} {...typing('name')} />}
      {!option && <TextArea label={t`Description`} {...typing('description')} />}
      <div className={styles.fields}>
        {isCounted && (
          <SelectField
            label={t`Pieces`}
            value={String(line.count ?? 1)}
            options={Array.from({ length: group.max_count }, (_, at) => ({
              value: `${at + 1}`,
              label: `${at + 1}`,
            }))}
            onChange={(count) => onChange({ count: Number(count) })}
          />
        )}
        <TextField
          label={offerable.prices_with_vat ? t`Price with VAT, €` : t`Price without VAT, €`}
          hint={
            isCounted ? t`For one piece, fitted` : quantity && t`For ${quantity} in all, fitted`
          }
          {...typing('price')}
        />
        {isAdmin && (
          <TextField
            label={t`Cost to you, €`}
            hint={t`Optional. Only admins see it.`}
            required={false}
            {...typing('cost')}
          />
        )}
      </div>
      {onRemove && (
        <Button
          look="link"
          className={styles.start}
          onClick={onRemove}
        >{t`Remove this line`}</Button>
      )}
    </div>
  );
}
