import type { Generated } from 'kysely';
import type { Instant, Json } from './columns';

export interface WorkbookTables {
  /** One publish. The catalogue's tables hold the newest, and `undo` leads to the one before. */
  catalogue_versions: {
    id: Generated<number>;
    company_id: number;
    /** Null once its project is removed. What it did to the company's settings still counts. */
    project_id: number | null;
    number: number;
    /** The company's, after it. */
    generation: number;
    kind: 'file' | 'edit' | 'restore';
    at: Instant;
    /** A name, which outlives the account. Null if 0.1.0 did not note it. */
    author: string | null;
    summary: Json;
    renames: Json;
    /** Patches of the company's sheets, if it changed them. */
    company_undo: Json | null;
    company_redo: Json | null;
    undo: Json;
    /** An `Imports`. Null where that of the version before still holds. */
    imports: Json | null;
  };
  /** What a file held: the project at a generation, with a patch. */
  workbook_bases: {
    id: Generated<number>;
    project_id: number;
    /** The code that a downloaded workbook bears. */
    download: string | null;
    generation: number;
    patch: Json;
  };
  /** One admin's unpublished edits to one project. */
  catalogue_drafts: {
    id: Generated<number>;
    user_id: number;
    /** Null until the project is first published. */
    project_id: number | null;
    /** The company's, at which its patches apply. Null if they hold the whole project. */
    generation: number | null;
    name: string;
    /** Grows with each edit. */
    counter: number;
    content: Json;
    /** In the address that shows it as a buyer would see it. */
    secret: string;
  };
  /** What was said of a foreign spreadsheet, for the next with such headers. */
  table_mappings: {
    id: Generated<number>;
    company_id: number;
    filled_table: string;
    /** A `Memory`. */
    content: Json;
  };
  workbook_uploads: {
    id: Generated<number>;
    company_id: number;
    file_name: string;
    content: Json;
    expires_at: Instant;
    /** Null until it is published. */
    project_id: number | null;
    /** The keys of the pictures that publishing it queued. */
    pictures: Json;
    /** The admin's answers to its conflicts, and its renames. */
    decisions: Json | null;
  };
}
