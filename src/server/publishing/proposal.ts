import type { Decisions } from '../../contract/workbook-preview';
import type { FileId } from '../../domain/catalogue/catalogue';
import type { Said } from '../../workbook/foreign/said';
import type { Rows } from '../../workbook/merging/cells';
import { describeProblem, type Problem } from '../../workbook/problem';
import type { ReadWorkbook } from '../../workbook/read-workbook';
import { ApiError } from '../base/http/api-error';

/** A change that someone asks for. It is plain JSON, since an upload keeps it. */
export interface Proposal {
  /** Workbook codes. */
  company: string;
  project: string;
  /** As the sender wants them. Tables and rows that the base lacks too are left alone. */
  sent: Rows;
  /** What the sender began with. A new project's file has none. */
  base?: Rows;
  source:
    | {
        kind: 'edit';
        /** As it was when it was previewed. */ draft?: { id: number; counter: number };
        /** What foreign tables have brought to it. */ said?: Said;
      }
    | { kind: 'restore'; number: number }
    | ({ kind: 'file'; name: string; paths: [string, FileId][] } & Pick<
        ReadWorkbook,
        'columns' | 'download'
      >);
}

export const UNDECIDED: Decisions = { conflicts: {}, renames: [] };

/** Refuses a change that has any, and names the first `most` of them. */
export function refuseIfProblems(problems: Problem[], most?: number): void {
  if (problems.length === 0) return;
  throw new ApiError('brings-problems', problems.slice(0, most).map(describeProblem).join(' '));
}
