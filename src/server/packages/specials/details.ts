import { oneLine, type Locale, type Text } from '../../../domain/language';
import type { Decimal } from '../../../domain/money';
import { tidyText } from '../../../workbook/grids/grid';
import { changePackages } from '../../accounts/acting';
import type { Answer } from '../../base/http/api';
import type { CatalogueContext } from '../../context';
import { currentView, findEditable, recordEdit } from './edit-special';
import { typedPrice } from './typed-price';

export function answerSpecialDetails(answer: Answer, context: CatalogueContext): void {
  answer('updateSpecial', ({ params, body, caller }) =>
    changePackages(context, caller, undefined, async (acting) => {
      const found = await findEditable(acting, params.id);
      const { special } = found;
      const { selectedLocale: locale, label, description } = body;
      const details = {
        label: withText(special.label, locale, label && oneLine(label)),
        description: withText(special.description, locale, description),
        unit_price: priceOr(special.unitPrice, body.unit_price),
        install_price: priceOr(special.installPrice, body.install_price),
      };
      await acting.db
        .updateTable('special_solutions')
        .set({
          ...details,
          label: JSON.stringify(details.label),
          description: JSON.stringify(details.description),
        })
        .where('id', '=', special.id)
        .execute();
      await recordEdit(acting, found, special, 'update-special', details);
      return { data: await currentView(acting, special.id) };
    }),
  );
}

/**
 * A special solution has one text, which every language shows. A second could not be told from
 * a correction, and would go on describing something else at the new price.
 */
function withText(text: Text, locale: Locale, typed: string | undefined): Text {
  if (typed === undefined) return text;
  const words = tidyText(typed);
  return words ? { [locale]: words } : {};
}

function priceOr(kept: Decimal | null, typed: string | number | null | undefined): Decimal | null {
  return typed === undefined ? kept : typedPrice(typed);
}
