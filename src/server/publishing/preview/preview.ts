import type { Preview, WorkbookProblem } from '../../../contract/workbook-preview';
import { vatOf } from '../../../domain/catalogue/build-price-list';
import type { Catalogue } from '../../../domain/catalogue/catalogue';
import type { Locale } from '../../../domain/language';
import { explain } from '../../../workbook/causes/cause';
import type { Problem } from '../../../workbook/problem';
import { hashOf } from '../../base/hash';
import type { Storage } from '../../base/storage';
import { missingPictures } from '../../pictures/queue-pictures';
import { hasChanges, type Plan } from '../plan';
import { affectedPackages } from './affected-packages';
import { gainedSlots } from './gained-slots';
import { differencesOf } from './summary';

const MOST_PROBLEMS = 1_000;

export function worded(problems: Problem[], locale: Locale | undefined): WorkbookProblem[] {
  return problems.slice(0, MOST_PROBLEMS).map(({ cause, ...place }) => ({
    ...place,
    message: explain(cause, locale ?? 'en'),
  }));
}

/** It leaves out saved packages: buyers at work must not keep an admin from publishing. */
export function digestOf(plan: Plan): string {
  return hashOf(JSON.stringify([differencesOf(plan), plan.problems]));
}

/** The plan in the words of the workbook, with what follows from it for buyers. */
export async function previewOf(
  { db, files }: Storage,
  plan: Plan,
  locale?: Locale,
): Promise<Preview> {
  const { catalogue, renames } = plan;
  const affected = [];
  for (const stored of hasChanges(plan) ? plan.projects : []) {
    if (!catalogue) break;
    const isChanged = stored === plan.today;
    // The company's VAT reaches into its other projects.
    const after = isChanged ? catalogue : { ...stored, company: catalogue.company };
    if (isChanged || vatOf(after) !== vatOf(stored)) {
      affected.push(await affectedPackages(db, stored, after, isChanged ? renames : []));
    }
  }
  return {
    ...differencesOf(plan),
    problems: worded(plan.problems, locale),
    untranslated: catalogue ? untranslatedIn(catalogue) : [],
    gained_slots: await gainedSlots(db, plan),
    saved_packages: affected.flat(),
    pictures_to_bake: catalogue ? (await missingPictures(files, catalogue)).length : 0,
    digest: digestOf(plan),
  };
}

/** Buyers who choose such a language get those names in another. */
function untranslatedIn(catalogue: Catalogue): Preview['untranslated'] {
  const { company, layouts, groups, materials, packages, stages = [] } = catalogue;
  const rooms = layouts.flatMap((layout) => layout.rooms);
  const named = Object.entries({ layouts, rooms, groups, materials, packages, stages });
  const total = named.reduce((sum, [, things]) => sum + things.length, 0);
  return company.locales.flatMap((locale) => {
    const lacking = named
      .map(([sheet, things]) => ({
        sheet,
        count: things.filter(({ name }) => !name[locale]).length,
      }))
      .filter(({ count }) => count > 0);
    const missing = lacking.reduce((sum, { count }) => sum + count, 0);
    return missing > 0 ? { locale, missing, total, sheets: lacking.map(({ sheet }) => sheet) } : [];
  });
}
