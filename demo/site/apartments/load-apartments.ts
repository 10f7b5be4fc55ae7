import { findElement } from '../find-element';
import type { Language } from '../language';

export const STATUSES = ['available', 'reserved', 'sold'] as const;

export type Status = (typeof STATUSES)[number];

/** Sales figures that the designer's API does not hold. Areas are in square metres. */
export const LAYOUT_FACTS: Record<string, { rooms: number; area: number }> = {
  '1A': { rooms: 1, area: 31.9 },
  '1B': { rooms: 1, area: 31.64 },
  '2A': { rooms: 2, area: 49.1 },
  '3A': { rooms: 3, area: 69 },
  '3B': { rooms: 2, area: 69.45 },
};

export interface Apartment {
  building: string;
  number: string;
  storey: number;
  status: Status;
  /** One for each planning variant. */
  layoutNames: string[];
  roomCounts: number[];
  area?: number;
}

/** The parts of the server's project list that this site reads. */
interface ListedProject {
  code: string;
  buildings: { building_number: string; apartments: ListedApartment[] }[];
}

interface ListedApartment {
  number: string;
  transaction_status: Status;
  layouts: { code: string; name: Partial<Record<Language, string>> }[];
}

const APARTMENTS_ON_A_STOREY = 8;

export async function loadApartments(language: Language): Promise<Apartment[]> {
  const loader = findElement('script[src$="/home-designer.js"]', HTMLScriptElement);
  const reply = await fetch(new URL('api/list/projects?company=pohjakodu', loader.src));
  if (!reply.ok) throw new Error(`The project list answered ${reply.status}.`);
  const { data } = (await reply.json()) as { data: ListedProject[] };
  const buildings = data.find(({ code }) => code === 'kalda')?.buildings ?? [];
  return buildings.flatMap(({ building_number, apartments }) =>
    apartments.map((listed) => toApartment(building_number, listed, language)),
  );
}

function toApartment(building: string, listed: ListedApartment, language: Language): Apartment {
  const facts = listed.layouts.flatMap(({ code }) => LAYOUT_FACTS[code] ?? []);
  return {
    building,
    number: listed.number,
    storey: Math.ceil(Number(listed.number) / APARTMENTS_ON_A_STOREY),
    status: listed.transaction_status,
    layoutNames: listed.layouts.map(({ code, name }) => name[language] ?? code),
    roomCounts: facts.map(({ rooms }) => rooms),
    area: facts[0]?.area,
  };
}
