import { isStaff } from '../../domain/account';
import { allows } from '../../domain/order/package-states';
import type { FlowContext } from '../account/flow-context';
import { pathOf } from '../routing/format-route';
import type { ParsedRoute } from '../routing/parse-route';
import { numberedPackage, type Resolution } from '../routing/resolve-route';
import { selectedUser, type Source, type Work } from '../state';
import { heldLayout } from './held-layout';
import { createPackageSync } from './package-sync';
import { rebase } from './rebase';

/** Finishes resolving a route whose design started from a save. It may add to the route's query. */
export async function openSaved(
  { session, part, navigation }: FlowContext,
  resolution: Resolution,
  route: ParsedRoute,
  isCarried: boolean,
): Promise<Resolution> {
  const { page, linked } = resolution;
  const held = resolution.work as Work & { source: Source };
  const { layout, source } = held;
  const sync = part(createPackageSync);
  const userId = selectedUser(route);
  const outcome = session.$session.get()?.user && (await sync.fetch(layout.id, userId));

  if (!outcome || !session.$session.get()) {
    if (isCarried || !numberedPackage(route)) return resolution;
    const path = pathOf({ ...navigation.$state.get(), page, work: undefined }, false);
    route.query.set('redirect', path.replace(/^\/\w+/, `/${source.id}`));
    return { work: held, page: { name: 'account', path: '/auth', handover: {} } };
  }
  if (!outcome.ok) {
    const isAway = ['network', 'internal', 'unavailable'].includes(outcome.code);
    return { page: isAway ? { name: 'failed' } : { name: 'not-found', missing: 'page' } };
  }

  const holdings = outcome.data;
  const saved = holdings.packages.find(({ id }) => id === source.id);
  // Choices are worth opening even if their package is gone, or someone else's.
  if (!saved && !linked && !isCarried) return { page: { name: 'not-found', missing: 'package' } };
  const state = saved?.order ? 'confirmed' : 'saved';
  const byStaff = isStaff(holdings.user.roles);
  if (saved && !allows('open', { state, isCustom: saved.custom, byStaff }))
    return { page: { name: 'confirmed', orderId: saved.order?.id } };

  const own = heldLayout(layout, holdings);
  // The route was read before the agreed lines were known, and they may allow what it lost.
  const read = own.order && linked ? undefined : resolution.notice;
  const { work, notice = read } = rebase(held, own, saved, { linked });
  sync.markFresh(layout.id, userId);
  // The dialog would cover the notice, and the buyer would order replacements unawares.
  const isConfirming = notice && page.name === 'summary' && page.modal === 'confirm';
  return { page: isConfirming ? { name: 'summary' } : page, work, holdings, notice };
}
