import { isDeepStrictEqual } from 'node:util';
import { normalEmail } from '../../domain/account';
import type { CalendarDate } from '../../domain/catalogue/catalogue';
import { shownEmail } from '../../domain/email-spelling';
import { rowsOf } from '../../workbook/merging/as-rows';
import { byKey, codesOf, withCells, type Rows } from '../../workbook/merging/cells';
import type { Database } from '../base/database/open';
import { ApiError } from '../base/http/api-error';
import type { StoredCatalogue } from '../catalogue/stored-catalogue';
import { planChange } from './plan';
import { refuseIfProblems, UNDECIDED, type Proposal } from './proposal';
import { publish } from './publish';

export interface ApartmentEdit {
  id: number;
  /** The whole new list. */
  buyers?: string[];
  /** Empties `buyer_names` and `phones`. */
  dropsContacts?: boolean;
  /** Null goes back to the one that it would have without its own. */
  deadline?: CalendarDate | null;
  /** The code of the stage that the deadline is for. By default the last. */
  stage?: string;
}

/**
 * Publishes what someone has asked for by name, which is their yes to it. `change` gives the
 * tables as they are to be. Gives whether anything changed.
 */
export async function editCatalogue(
  transaction: Database,
  today: StoredCatalogue,
  change: { author: string; publicUrl?: string; base: Rows; sent: Rows },
): Promise<boolean> {
  const { author, publicUrl, base, sent } = change;
  const { company, project, generation } = today;
  const codes = { company: company.code, project: project.code };
  const proposal: Proposal = { ...codes, base, sent, source: { kind: 'edit' } };
  const published = { company, generation, projects: [today] };
  const { version } = await publish(transaction, {
    ...{ proposal, author, publicUrl },
    planned: await planChange(transaction, published, proposal, UNDECIDED),
    approve({ problems, conflicts }) {
      if (conflicts.length > 0) throw new ApiError('preview-outdated');
      refuseIfProblems(problems);
    },
  });
  return version !== undefined;
}

/** The caller checks whose apartments they are. */
export function editApartments(
  transaction: Database,
  today: StoredCatalogue,
  edits: ApartmentEdit[],
  author: string,
): Promise<boolean> {
  const rows = rowsOf(today);
  const last = today.stages?.at(-1)?.code ?? '';
  const rowOf = new Map(today.apartments.map(({ id }, index) => [id, rows.apartments[index]]));
  const deadlines = byKey('deadlines', rows.deadlines);
  const pairs = edits.map(({ id, buyers, dropsContacts, deadline, stage = last }) => {
    const row = rowOf.get(id) ?? {};
    if (deadline !== undefined) {
      const own = withCells(
        {},
        { stage, deadline, building: row.building, apartment: row.apartment },
      );
      const key = JSON.stringify(codesOf('deadlines', own));
      // The last stage's stands on the apartments sheet, and may not be said twice.
      if (deadline && stage !== last) deadlines.set(key, own);
      else deadlines.delete(key);
    }
    const addresses = [...new Set(buyers?.map(normalEmail))].map(shownEmail);
    const cells = {
      ...(buyers && { buyers: addresses.length > 0 ? addresses : null }),
      ...(dropsContacts && { buyer_names: null, phones: null }),
      ...(deadline !== undefined && stage === last && { deadline }),
    };
    return { row, edited: withCells(row, cells) };
  });
  const base: Rows = { apartments: pairs.map(({ row }) => row) };
  const sent: Rows = { apartments: pairs.map(({ edited }) => edited) };
  if (!isDeepStrictEqual(rows.deadlines, [...deadlines.values()])) {
    [base.deadlines, sent.deadlines] = [rows.deadlines, [...deadlines.values()]];
  }
  return editCatalogue(transaction, today, { author, base, sent });
}
