import type { Material } from '../../domain/catalogue/catalogue';
import type { Database } from '../base/database/open';

/** By code. Orders may hold one that has left the workbook, which is here as it last was. */
export async function materialsEver(
  db: Database,
  projectId: number,
): Promise<Map<string, Material>> {
  const rows = db.selectFrom('materials').select('details').where('project_id', '=', projectId);
  const materials = (await rows.execute()).map(({ details }) => JSON.parse(details) as Material);
  return new Map(materials.map((material) => [material.code, material]));
}
