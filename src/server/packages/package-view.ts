import type { Client, SavedPackage, SpecialSolutionView } from '../../contract/saved-packages';
import { addedVatOf } from '../../domain/catalogue/build-price-list';
import type { Acting } from '../accounts/acting';
import type { StoredCatalogue } from '../catalogue/stored-catalogue';
import { attachmentView, orderView } from '../orders/order-view';
import type { PictureAddresses } from '../pictures/addresses';
import { choicesOf } from './package-design';
import {
  priceSpecial,
  withChosenSpecials,
  type PricedSpecial,
  type StoredPackage,
} from './stored-package';

export function packageView(
  catalogue: StoredCatalogue,
  saved: StoredPackage,
  pictures: PictureAddresses,
): SavedPackage {
  const sheet = saved.order?.sheet;
  const vat = !sheet ? addedVatOf(catalogue) : sheet.pricesWithVat ? '0' : sheet.vat;
  const specials = saved.specials.map((special) => {
    const priced = priceSpecial(special, vat);
    // What was ordered stays as it was worded.
    return saved.order ? { ...special, cents: priced.cents } : priced;
  });
  return {
    id: saved.id,
    name: saved.name,
    custom: saved.name !== null,
    package: saved.design.package,
    revision: saved.saveCount,
    choices: withChosenSpecials(choicesOf(saved), specials),
    specials: specials.map(specialView),
    saved_at: saved.savedAt,
    co_buyer: saved.coBuyer ?? null,
    order: saved.order ? orderView(saved.order, pictures) : null,
  };
}

export function specialView(special: PricedSpecial): SpecialSolutionView {
  return {
    id: special.id,
    room: special.room,
    group: special.group,
    label: special.label,
    description: special.description,
    rival_texts: special.rivalTexts,
    unit_price: special.unitPrice,
    install_price: special.installPrice,
    cents: special.cents,
    files: special.files.map(attachmentView),
  };
}

export function clientView({ user, isHelped }: Acting): Client {
  return isHelped ? { id: user.id, name: user.name, email: user.email } : null;
}
