import type { Environment } from '../environment';
import type { State } from '../state';

/** In the order of a manager's work. */
export const MENU = {
  project: ['edit', 'workbook', 'embed'],
  buyers: ['board', 'requests', 'leads', 'customers', 'mail'],
  site: ['orders', 'purchases', 'cards'],
  money: ['invoices', 'insights'],
  company: ['staff', 'integrations', 'audit', 'notifications'],
} as const;

const SECTIONS = Object.values(MENU).flat();

export type Section = (typeof SECTIONS)[number];

const FOR_ADMINS: Section[] = ['insights', 'edit', 'workbook', 'staff', 'integrations'];

/** Where in the office someone is. No project means the company's first. */
export interface OfficePlace {
  section: Section;
  projectId?: number;
  /** The apartment whose panel is open over the board. */
  apartmentId?: number;
  /** The uploaded workbook whose preview is shown. */
  uploadId?: number;
  requestId?: number;
  /** That of a project which is not published yet. */
  draftId?: number;
  /** A part of the editor. */
  tab?: string;
}

/** What an id after a section names. */
const OPENED: Partial<Record<Section, 'apartmentId' | 'uploadId' | 'requestId' | 'draftId'>> = {
  edit: 'draftId',
  board: 'apartmentId',
  workbook: 'uploadId',
  requests: 'requestId',
};

const PATH = /^\/office(?:\/(\d{1,9}))?(?:\/([a-z]+)(?:\/(\d{1,9}))?(?:\/([a-z]+))?)?\/?$/;

export function placeAt(path: string): OfficePlace | undefined {
  const [whole, project, name = 'board', id, tab] = PATH.exec(path) ?? [];
  const section = SECTIONS.find((known) => known === name);
  const opened = section && OPENED[section];
  if (!whole || !section || (id && !opened) || (tab && section !== 'edit')) return undefined;
  return {
    section,
    projectId: project ? Number(project) : undefined,
    ...(id && opened && { [opened]: Number(id) }),
    ...(tab && { tab }),
  };
}

export function pathTo({ section, projectId, tab, ...ids }: OfficePlace): string {
  const opened = OPENED[section];
  return ['/office', projectId, section, opened && ids[opened], tab].filter(Boolean).join('/');
}

export function mayOpen(section: Section, isAdmin: boolean): boolean {
  return isAdmin || !FOR_ADMINS.includes(section);
}

export function hostedAddress(
  path: string,
  { locale, company }: State,
  { serverOrigin }: Environment,
): string {
  return `${serverOrigin}/${locale}${path}?company=${encodeURIComponent(company?.origin ?? '')}`;
}
