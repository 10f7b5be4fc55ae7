import type { BodyOf } from '../../../contract/endpoints';
import { visibleDesign } from '../../../domain/design/choose';
import { changeInApartment, type Acting } from '../../accounts/acting';
import { recordHelp } from '../../accounts/record-help';
import type { Answer } from '../../base/http/api';
import { ApiError } from '../../base/http/api-error';
import { findPlacement } from '../../catalogue/placements';
import { priceListOf } from '../../catalogue/price-lists';
import type { CatalogueContext } from '../../context';
import { pictureAddresses } from '../../pictures/addresses';
import { requireAction, requireOwner } from '../find-package';
import { checkedPackageName } from '../package-name';
import { packageView } from '../package-view';
import { requestedDesign, type RequestedDesign } from '../requested-design';
import {
  checkRoomForPackage,
  createPackage,
  holdsContent,
  madeByRequest,
  onDashboard,
  putOnDashboard,
  updatePackage,
  type PackageContent,
} from '../store-package';
import type { StoredPackage } from '../stored-package';

type SaveRequest = BodyOf<'savePackage'>;

interface Outcome {
  saved: StoredPackage;
  /** False when the request found its work done. */
  isWritten: boolean;
}

/** Called in the save's transaction, also if that found nothing to write. */
export type OnSaved = (
  acting: Acting,
  requested: RequestedDesign,
  saved: StoredPackage,
  wantsQuote: boolean,
) => Promise<void>;

export function answerSave(answer: Answer, context: CatalogueContext, onSaved: OnSaved): void {
  answer('savePackage', ({ body, caller, serverOrigin }) =>
    changeInApartment(
      context,
      caller,
      body.user_id,
      async (acting) => (await findPlacement(acting, body.apartment_layout_id)).apartment.id,
      async (acting) => {
        const requested = await requestedDesign(acting, body);
        const { placement, saved: source } = requested.source;
        const own = body.package_id !== 'custom' && source?.name ? source : undefined;
        const { saved, isWritten } = own
          ? await saveOver(acting, own, requested, body)
          : await saveNew(acting, requested, body);
        if (isWritten) {
          const details = { package_id: saved.id, name: saved.name, package: saved.design.package };
          await recordHelp(acting, placement, 'save-package', details);
        }
        await onSaved(acting, requested, saved, body.wants_quote === true);
        return {
          data: {
            new: own ? null : { package_id: saved.id },
            package: packageView(placement.catalogue, saved, pictureAddresses(serverOrigin)),
          },
        };
      },
    ),
  );
}

function saveOver(
  acting: Acting,
  saved: StoredPackage,
  requested: RequestedDesign,
  { revision = saved.saveCount, request_id }: SaveRequest,
): Promise<Outcome> {
  requireAction(acting, 'save', saved);
  requireOwner(acting, saved);
  const isCurrent = revision === saved.saveCount || request_id === saved.lastRequest;
  return overwrite(acting, saved, contentOf(requested, requested.name), isCurrent, request_id);
}

async function saveNew(
  acting: Acting,
  requested: RequestedDesign,
  { package_id, name, request_id }: SaveRequest,
): Promise<Outcome> {
  const { source } = requested;
  const made = await madeByRequest(acting, source, request_id);
  if (made) {
    const content = contentOf(requested, name || made.name);
    return overwrite(acting, made, content, request_id === made.lastRequest, request_id);
  }
  if (package_id === 'custom' || name || requested.isChanged) {
    const content = contentOf(requested, name ?? null);
    await checkRoomForPackage(acting);
    return { saved: await createPackage(acting, source, content, request_id), isWritten: true };
  }
  const kept = await onDashboard(acting, source);
  if (kept) return { saved: kept, isWritten: false };
  await checkRoomForPackage(acting);
  return { saved: await putOnDashboard(acting, source), isWritten: true };
}

/** `isCurrent`: nothing but this request's own earlier tries has changed it since it was read. */
async function overwrite(
  acting: Acting,
  saved: StoredPackage,
  content: PackageContent,
  isCurrent: boolean,
  requestId: string | undefined,
): Promise<Outcome> {
  if (holdsContent(saved, content)) return { saved, isWritten: false };
  requireAction(acting, 'save', saved);
  if (!isCurrent) throw new ApiError('changed-meanwhile');
  return { saved: await updatePackage(acting.db, saved, content, requestId), isWritten: true };
}

function contentOf(
  { apartmentLayout, asSent }: RequestedDesign,
  name: string | null,
): PackageContent {
  return {
    name: checkedPackageName(name),
    design: visibleDesign(priceListOf(apartmentLayout), asSent),
  };
}
