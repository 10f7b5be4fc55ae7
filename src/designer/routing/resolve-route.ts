import type { ApartmentLayoutView } from '../../contract/start';
import { firstOf } from '../../domain/by-code';
import { defaultPackage, restoreDesign } from '../../domain/design/choose';
import type { Choice } from '../../domain/design/design';
import { identifiedChoices } from '../../domain/design/identified-choices';
import { decodeDesign, encodeDesign } from '../../domain/design/link';
import { readSelections, type Selections } from '../../domain/design/selections';
import { carry } from '../design/carry';
import type { Notice } from '../design/choosing';
import type { Page, Source, State, Work } from '../state';
import { CUSTOM, SUMMARY, type ParsedRoute } from './parse-route';

export interface Resolution extends Pick<State, 'page' | 'work' | 'holdings'> {
  /** The choices that the route spells out, as it has them. */
  linked?: Choice[];
  notice?: Notice;
}

const NOT_FOUND: Page = { name: 'not-found', missing: 'page' };
const LOGIN: Page = { name: 'account', path: '/auth', handover: {} };
const DAMAGED: Resolution = { page: { name: 'damaged-link' } };

/** A custom design is nothing without its choices, so this link has lost its end. */
export function isCutShort({ target, query }: ParsedRoute): boolean {
  return target.name === 'design' && target.package === CUSTOM && !query.get('selections');
}

export function numberedPackage({ target }: ParsedRoute): number | undefined {
  return target.name === 'design' && /^\d+$/.test(target.package)
    ? Number(target.package)
    : undefined;
}

/** With `held`, the route only says where to go, and the design in progress comes along. */
export function resolveRoute(
  route: ParsedRoute,
  layout: ApartmentLayoutView | null,
  namesProject: boolean,
  held?: Work,
): Resolution {
  const { target } = route;
  if (isCutShort(route)) return DAMAGED;
  if (!layout) {
    // The access rule: a design's page that names no project is not for visitors.
    const isClosed = target.name === 'design' && !namesProject;
    return { page: pageWithoutDesign(route) ?? (isClosed ? LOGIN : { name: 'picker' }) };
  }

  const named =
    target.name === 'design'
      ? layout.packages.find(({ id, code }) => [code, String(id)].includes(target.package))
      : undefined;
  const isRoot = target.name === 'start' && route.language === undefined;
  const text = isRoot ? null : route.query.get('selections');
  const found = held
    ? carried(held, layout)
    : readWork(route, layout, named?.code, text, named ? undefined : numberedPackage(route));
  // A mailed link still does its job. The damage is told on the way back to the design.
  if (!found) return target.name === 'account' ? { page: target } : DAMAGED;

  const firstRoom: Page = { name: 'room', room: firstOf(layout.rooms).code };
  if (target.name !== 'design') return { ...found, page: pageWithoutDesign(route) ?? firstRoom };

  // A design with choices is worth opening even if its package or room is gone.
  const hasChoices = held ?? found.linked;
  if (!named && !found.work?.source && !hasChoices) return { ...found, page: NOT_FOUND };

  const { modal } = target;
  if (target.room === SUMMARY) return { ...found, page: { name: 'summary', modal } };
  const room = layout.rooms.find(({ code }) => code === target.room);
  if (room)
    return {
      ...found,
      page: { name: 'room', room: room.code, modal: modal === 'save' ? modal : undefined },
    };
  return { ...found, page: target.room === undefined || hasChoices ? firstRoom : NOT_FOUND };
}

/** Our own host has pages for a visitor who names no company, which no other site has. */
export function pageWithoutCompany(route: ParsedRoute): Page | undefined {
  const { query, target } = route;
  if (query.get('company') || /^\d+$/.test(query.get('project') ?? '')) return undefined;
  return (target.name !== 'account' && pageWithoutDesign(route)) || { name: 'landing' };
}

function pageWithoutDesign({ target }: ParsedRoute): Page | undefined {
  if (target.name === 'account') return target;
  if (target.name === 'debug') return { name: 'debug' };
  return target.name === 'not-found' || target.name === 'unknown' ? NOT_FOUND : undefined;
}

function carried(held: Work, layout: ApartmentLayoutView): Omit<Resolution, 'page'> {
  if (held.layout.id === layout.id && !held.layout.isFirstRoomOnly) return { work: held };
  const { work, lost } = carry(held, layout);
  if (lost.length > 0) return { work, notice: { kind: 'outdated', lost } };
  const hasMoved =
    work.design.choices.some(({ pins }) => pins.some(({ at }) => at)) &&
    JSON.stringify(held.layout.plans) !== JSON.stringify(layout.plans);
  return { work, notice: hasMoved ? { kind: 'pins' } : undefined };
}

/** Reads what `formatRoute` wrote. Nothing if the choices are damaged. */
function readWork(
  { query, target }: ParsedRoute,
  layout: ApartmentLayoutView,
  namedPackage: string | undefined,
  text: string | null,
  namedSave: number | undefined,
): Omit<Resolution, 'page'> | undefined {
  const selections: Selections | undefined =
    text === null ? { choices: [], unknown: 0 } : readSelections(text, identifiedChoices(layout));
  if (!selections) return undefined;
  const linked = layout.packages.find(({ code }) => code === selections.package);
  const packageCode = linked?.code ?? namedPackage ?? defaultPackage(layout.packages).code;
  const { design, lost } = restoreDesign(layout.priceList, packageCode, selections.choices);

  const saved = text === null ? undefined : query.get('saved')?.split('-').map(Number);
  // On the way through a login, the way back names the package.
  const wayBack = target.name === 'account' && /^\/(\d{10,})\b/.exec(query.get('redirect') ?? '');
  const id = namedSave ?? saved?.[0] ?? Number(wayBack && wayBack[1]);
  const asSaved = text === null ? encodeDesign(layout.priceList, design) : saved && text;
  const source: Source = {
    id,
    layoutId: (!namedSave && saved?.[1]) || layout.id,
    base: (saved && query.get('base')) ?? asSaved,
    specials: query.get('specials')?.split('-') ?? [],
  };
  return {
    work: {
      layout,
      design,
      source: id ? source : undefined,
      elsewhere: decodeDesign(query.get('elsewhere') ?? '')?.choices,
      waitingSave: query.get('save') ?? undefined,
    },
    linked: text === null ? undefined : selections.choices,
    notice: lost.length + selections.unknown > 0 ? { kind: 'outdated', lost } : undefined,
  };
}
