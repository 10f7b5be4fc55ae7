import { mapping as mappingSchema } from '../../../contract/table-endpoints';
import type { Mapping } from '../../../domain/catalogue/tables';
import { layOver } from '../../../workbook/foreign/lay-over';
import { projectOf, rolesIn } from '../../../workbook/foreign/project';
import type { TableResult } from '../../../workbook/foreign/read-table';
import { saidTogether } from '../../../workbook/foreign/said';
import { withCells } from '../../../workbook/merging/cells';
import type { Answer, Call } from '../../base/http/api';
import { ApiError } from '../../base/http/api-error';
import { storeSources } from '../../pictures/queue-pictures';
import { earlierFiles } from '../bases';
import { settleFiles } from '../drafts/draft-files';
import { draftView } from '../drafts/draft-view';
import { draftAt } from '../drafts/routes';
import { findDraft, storeDraft, withStep, type Draft } from '../drafts/stored-draft';
import { worded } from '../preview/preview';
import { refuseIfProblems } from '../proposal';
import { fileNameOf } from '../uploads';
import type { WorkbookContext } from '../workbook-worker';
import { remember, rememberedFor } from './mappings';

const PROBLEMS_NAMED = 5;

type TableCall = Pick<Call<'readTable'>, 'caller' | 'files' | 'body'>;

export function answerTables(answer: Answer, context: WorkbookContext): void {
  const { db, storage, worker } = context;

  async function read(
    call: TableCall,
    { rows }: Draft,
    skipsPictures: boolean,
  ): Promise<TableResult> {
    const {
      caller,
      files: [file],
      body: { table },
    } = call;
    if (!file) throw new ApiError('workbook-missing');
    return worker.table({
      ...{ table, rows, skipsPictures, isInOffice: true },
      file: { name: fileNameOf(file), bytes: file.bytes },
      mapping: mappingIn(call.body.mapping, rolesIn(table, projectOf(rows))),
      memories: await rememberedFor(db, caller.company.id, table),
    });
  }

  answer('readTable', async (call) => {
    const draft = await findDraft(context, call.caller, call.params.id);
    const result = await read(call, draft, true);
    const { tally } = layOver(draft, result.said, await earlierFiles(db, draft.today));
    const project = projectOf(draft.rows);
    const problems = result.problems.filter(({ cause }) => !cause.code.startsWith('vat-'));
    return {
      data: {
        ...tally,
        sheets: result.sheets,
        roles: rolesIn(call.body.table, project),
        vat: result.vat.map(({ withVat, source, words, rate, hasRowRates }) => ({
          ...{ with_vat: withVat, source, words, has_row_rates: hasRowRates },
          rate: (withVat ? rate : undefined) ?? String(project.settings.vat),
        })),
        prices_with_vat: result.pricesWithVat,
        offers: result.offers,
        needs_building: result.needsBuilding,
        is_remembered: result.memory?.id !== undefined,
        problems: worded(problems, call.locale),
        warnings: worded(result.warnings, call.locale),
        pictures: result.pictureCount,
      },
    };
  });

  answer('takeTable', async (call) => {
    const draft = await draftAt(context, call);
    const { problems, said, files, pricesWithVat, memory } = await read(call, draft, false);
    refuseIfProblems(problems, PROBLEMS_NAMED);
    await storeSources(storage.files, files);
    const { base, rows: laid } = layOver(draft, said, await earlierFiles(db, draft.today));
    if (pricesWithVat !== (laid.project?.[0]?.prices_with_vat === true))
      laid.project = laid.project?.map((row) =>
        withCells(row, { prices_with_vat: pricesWithVat || null }),
      );
    const rows = await settleFiles(context, draft.rows, laid);
    const step = withStep(draft, { base, rows, said: saidTogether(draft.said, said) });
    const stored = await storeDraft(db, step);
    await remember(db, call.caller.company.id, call.body.table, memory);
    return { data: await draftView(context, call, stored, draft.rows) };
  });
}

function mappingIn(json: string, roles: string[]): Mapping {
  try {
    const mapping = mappingSchema.parse(JSON.parse(json));
    if (Object.values(mapping.columns ?? {}).every((role) => !role || roles.includes(role)))
      return mapping;
  } catch {
    // It is refused below, like any other mapping that makes no sense.
  }
  throw new ApiError('invalid-request', 'mapping');
}
