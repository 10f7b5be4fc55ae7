import { useLingui } from '@lingui/react/macro';
import type { InvoiceRow } from '../../../../src/domain/order/invoice-rows';
import { useText } from '../../../app/context';

/** What a row is for. */
export function useRowName(): (row: InvoiceRow) => string {
  const { t } = useLingui();
  const text = useText();
  return ({ credits, kind, stage_names }) => {
    if (credits !== null) return t`Credit for invoice ${credits}`;
    return kind === 'change'
      ? t({ message: 'Change', context: 'revision' })
      : stage_names.map(text).join(' · ') || t`All finishes`;
  };
}
