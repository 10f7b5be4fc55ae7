import { visibleChoices } from '../../../domain/design/choose';
import { textIn, type Locale } from '../../../domain/language';
import { changePackages, type Acting } from '../../accounts/acting';
import { recordHelp } from '../../accounts/record-help';
import type { Answer } from '../../base/http/api';
import { priceListOf } from '../../catalogue/price-lists';
import type { CatalogueContext } from '../../context';
import { seenAccepted } from '../../orders/accepted-lines';
import { seenOrder } from '../../orders/seen-orders';
import { standingIn } from '../../orders/standings';
import { pictureAddresses } from '../../pictures/addresses';
import { cardOf } from '../dashboard/card';
import { findPackage, placeSaved, type FoundPackage } from '../find-package';
import { loadHeld } from '../held-packages';
import { choicesOf, designOf } from '../package-design';
import { nameOfCopy } from '../package-name';
import { checkRoomForPackage, createPackage, madeByRequest } from '../store-package';
import { withChosenSpecials, type StoredPackage } from '../stored-package';

export function answerDuplicate(answer: Answer, context: CatalogueContext): void {
  answer('duplicatePackage', ({ params, query, caller, locale, serverOrigin }) =>
    changePackages(context, caller, query.user_id, async (acting) => {
      const source = await findPackage(acting, params.id, query.apartment_layout_id);
      const { placement } = source;
      const copy =
        (await madeByRequest(acting, source, query.request_id)) ??
        (await duplicate(acting, source, locale ?? acting.user.locale, query.request_id));
      const standing = await standingIn(acting, placement);
      const order = await seenOrder(acting, placement);
      const accepted = await seenAccepted(acting, placement);
      return {
        data: cardOf(
          acting.user.id,
          placeSaved(placement, copy),
          { standing, order, accepted },
          pictureAddresses(serverOrigin),
        ),
      };
    }),
  );
}

async function duplicate(
  acting: Acting,
  source: FoundPackage,
  locale: Locale,
  requestId: string | undefined,
): Promise<StoredPackage> {
  const { placement, start, saved } = source;
  const { apartmentLayout, design, specials } = designOf(source);
  await checkRoomForPackage(acting);
  const held = await loadHeld(acting, placement.id);
  const name = nameOfCopy(
    saved?.name ?? textIn(start.name, locale),
    held.map((other) => other.name),
  );
  // Choices that the catalogue has lost are copied too, so that the copy also tells of them.
  const kept = saved ? withChosenSpecials(choicesOf(saved), specials) : [];
  const choices = kept.length > 0 ? kept : visibleChoices(priceListOf(apartmentLayout), design);

  const content = { name, design: { package: start.code, choices } };
  const copy = await createPackage(acting, source, content, requestId);
  const details = { package_id: copy.id, name, from_package_id: saved?.id ?? start.id };
  await recordHelp(acting, placement, 'duplicate-package', details);
  return copy;
}
