import { byCode, firstOf } from '../../domain/by-code';
import type { CalendarDate, Catalogue } from '../../domain/catalogue/catalogue';
import type { CheckedRows } from '../sheets/sheet';
import { dayOf } from '../values/dates';
import { toGroup, toMaterial, toPackage, toRule } from './choices';
import { toApartments, toLayout } from './layouts';
import { fileId, type Lookups } from './lookups';
import { toCompany, toProject } from './settings';
import { unlessEmpty } from './unless-empty';

export function toCatalogue(rows: CheckedRows, lookups: Lookups): Catalogue {
  const layouts = rows.layouts.map((row) => toLayout(row, rows, lookups));
  const sceneCodes = new Set(
    layouts.flatMap(({ rooms }) => rooms.flatMap(({ scene }) => scene ?? [])),
  );
  const project = toProject(firstOf(rows.project), firstOf(rows.company));

  return {
    company: toCompany(firstOf(rows.company), rows.help, lookups),
    project,
    layouts,
    apartments: toApartments(rows, project.timezone),
    groups: rows.groups.map((row) => toGroup(row, rows.options)),
    materials: rows.materials.map((row) => toMaterial(row, lookups)),
    packages: rows.packages.map((row) => toPackage(row, lookups)),
    rules: rows.rules.map(toRule),
    scenes: [...sceneCodes].map((code) => byCode([...lookups.scenes.values()], code)),
    symbols: rows.symbols.flatMap(({ set, name, icon, color }) =>
      set ? { set, name, icon: fileId(lookups, icon), color } : [],
    ),
    stages: unlessEmpty(
      rows.stages.map(({ stage, name, deadline }) => ({
        code: stage,
        name,
        deadline: dayOf(deadline, project.timezone),
      })),
    ),
    deadlines: unlessEmpty(
      rows.deadlines.map(({ stage, deadline, building, apartment }) => ({
        stage,
        deadline: dayOf(deadline, project.timezone) as CalendarDate,
        building,
        apartment,
      })),
    ),
  };
}
