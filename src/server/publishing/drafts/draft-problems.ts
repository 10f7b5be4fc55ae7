import { cause, type Cause } from '../../../workbook/causes/cause';
import { checkDraft } from '../../../workbook/editing/check-draft';
import { problemAt, quoted, type Findings, type Problem } from '../../../workbook/problem';
import type { StoredCompany } from '../../catalogue/stored-catalogue';
import type { ServerContext } from '../../context';
import { takenOrigins } from '../store-company';
import type { Draft } from './stored-draft';

/** Those of its rows, and where it clashes with what the server holds. */
export async function draftProblems(
  { db, settings }: ServerContext,
  company: StoredCompany,
  { base, rows, today }: Draft,
): Promise<Pick<Findings, 'problems' | 'warnings'>> {
  const at = (sheet: string, column: string, reason: Cause): Problem =>
    problemAt({ sheet, row: 1, column }, reason);
  const [settingsRow = {}, code] = [rows.company?.[0], String(rows.project?.[0]?.id ?? '')];
  const clashes: Problem[] = [];

  if (settingsRow.id !== company.code) clashes.push(at('company', 'id', cause('set-for-good')));
  if (today && code !== today.project.code)
    clashes.push(at('project', 'id', cause('set-for-good')));
  const namesake = db
    .selectFrom('projects')
    .select('id')
    .where((row) => row.and({ company_id: company.id, code }));
  if (!today && (await namesake.executeTakeFirst()))
    clashes.push(at('project', 'id', cause('project-taken', { code: quoted(code) })));

  for (const column of ['origins', 'german_origins']) {
    const listed = (settingsRow[column] ?? []) as string[];
    const origins = listed.filter((origin) => !company.origins.includes(origin));
    if (origins.length === 0) continue;
    for (const { origin, owner } of await takenOrigins(
      db,
      { ...company, origins },
      settings.publicUrl,
    ))
      clashes.push(
        at('company', column, cause(owner ? 'origin-taken' : 'origin-ours', { origin })),
      );
  }
  const { problems, warnings } = checkDraft(base, rows);
  return { problems: [...clashes, ...problems], warnings };
}
