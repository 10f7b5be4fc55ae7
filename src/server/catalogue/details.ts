import type {
  Apartment,
  Catalogue,
  Group,
  Layout,
  Material,
  Option,
  Package,
  Room,
} from '../../domain/catalogue/catalogue';

/**
 * What each table keeps in its `details` column: the thing itself, less the parts that have
 * rows of their own. Stored databases hold these shapes, so changing one needs a migration.
 */
export interface Details {
  layouts: Omit<Layout, 'rooms'>;
  rooms: Room;
  buildings: { number: string };
  apartments: Omit<Apartment, 'building' | 'layouts'>;
  apartment_layouts: { layout: string };
  groups: Omit<Group, 'options'>;
  materials: Material;
  options: Option;
  packages: Package;
}

export type ProjectDetails = Pick<
  Catalogue,
  'project' | 'rules' | 'scenes' | 'symbols' | 'stages' | 'deadlines'
>;
