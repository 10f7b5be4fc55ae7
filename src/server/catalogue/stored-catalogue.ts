import type {
  Apartment,
  Catalogue,
  Company,
  Group,
  Layout,
  Option,
  Package,
  Project,
  Room,
} from '../../domain/catalogue/catalogue';

export type Stored<Thing> = Thing & { id: number };

export type StoredCompany = Stored<Company>;

export interface StoredLayout extends Stored<Layout> {
  rooms: Stored<Room>[];
}

export interface StoredGroup extends Stored<Group> {
  options: Stored<Option>[];
}

export interface StoredApartment extends Stored<Apartment> {
  buildingId: number;
  /** Its apartment layouts. Each has the apartment's own quantities, unlike the catalogue's. */
  variants: { id: number; layout: StoredLayout }[];
}

/** A project's current catalogue with the ids that the database gave it. */
export interface StoredCatalogue extends Catalogue {
  /** Its company's, when it was read. */
  generation: number;
  isArchived: boolean;
  company: StoredCompany;
  project: Stored<Project>;
  layouts: StoredLayout[];
  apartments: StoredApartment[];
  groups: StoredGroup[];
  packages: Stored<Package>[];
}

/** One apartment in one of its layouts. */
export interface ApartmentLayout {
  id: number;
  catalogue: StoredCatalogue;
  apartment: StoredApartment;
  layout: StoredLayout;
}
