import type { Color } from '../../domain/catalogue/catalogue';
import { confirmsAll } from '../order-words';
import type { Paper, PdfContent } from './paper';
import { COLORS } from './styles';
import { wordsIn } from './wording';

/** No buyer has confirmed a close-out or a resale, though both are binding. */
export function isImposed({ revision }: PdfContent): boolean {
  return revision?.kind === 'close-out' || revision?.kind === 'resale';
}

/** It is of an order, but not of one confirmation of everything. */
export function tellsOfRevisions({ order, revision }: PdfContent): boolean {
  return revision ? !confirmsAll(revision) : order !== undefined;
}

export function statusOf(paper: Paper): { text: string; color: Color } {
  const { order, words } = paper;
  if (!order || order.isVoid) {
    return { text: words(order ? 'void' : 'notConfirmed'), color: COLORS.notConfirmed };
  }
  return { text: words(isImposed(paper) ? 'settled' : 'confirmed'), color: COLORS.confirmed };
}

/** `Order no. 17`, or `Order no. 17, revision 2` */
export function numberOf(
  id: number,
  revision: Parameters<typeof confirmsAll>[0] | undefined,
  locale: PdfContent['locale'],
): string {
  return revision && !confirmsAll(revision)
    ? wordsIn(locale)('revisionNumber', { number: id, revision: revision.number })
    : wordsIn(locale)('orderNumber', { number: id });
}
