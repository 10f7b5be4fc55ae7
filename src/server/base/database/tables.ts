import type { Generated } from 'kysely';
import type { AccountTables } from './account-tables';
import type { Instant, Json } from './columns';
import type { EventTables } from './event-tables';
import type { MailTables } from './mail-tables';
import type { OrderTables } from './order-tables';
import type { PackageTables } from './package-tables';
import type { PaperTables } from './paper-tables';
import type { RequestTables } from './request-tables';
import type { WorkbookTables } from './workbook-tables';

/** A row that an import keeps in step with the workbook. Its id never changes. */
export interface CatalogueRow {
  id: Generated<number>;
  project_id: number;
  /** The workbook codes that identify it within the project. */
  key: string;
  position: number;
  /** 1 once it is gone from the workbook. It stays, because saved work may refer to it. */
  retired: number;
  details: Json;
}

export interface CatalogueTables {
  layouts: CatalogueRow;
  rooms: CatalogueRow & { layout_id: number };
  buildings: CatalogueRow;
  apartments: CatalogueRow & { building_id: number };
  apartment_layouts: CatalogueRow & { apartment_id: number; layout_id: number };
  groups: CatalogueRow;
  materials: CatalogueRow;
  options: CatalogueRow & { group_id: number; material_id: number };
  packages: CatalogueRow;
}

export interface Tables
  extends
    CatalogueTables,
    AccountTables,
    PackageTables,
    OrderTables,
    RequestTables,
    DownloadTables,
    WorkbookTables,
    MailTables,
    EventTables,
    PaperTables {
  companies: {
    id: Generated<number>;
    code: string;
    /** Grows with each change to the company or one of its projects. */
    generation: number;
    details: Json;
  };
  company_origins: { origin: string; company_id: number };
  projects: {
    id: Generated<number>;
    company_id: number;
    code: string;
    details: Json;
    archived_at: Instant | null;
  };
  jobs: {
    id: Generated<number>;
    kind: string;
    key: string;
    payload: Json;
    priority: number;
    attempts: number;
    /** Claiming a job moves this forward, which is its lease. Null once it has failed for good. */
    run_at: Instant | null;
    /** When `run_at` was last set. If that lies ahead, the clock has been set back since. */
    scheduled_at: Instant | null;
    /** Tells apart those who take turns at one kind of job. */
    company: Generated<string>;
    turn: Generated<number>;
    error: string | null;
  };
  /** One row. Its file store bears the same id. */
  installation: { id: string; is_demo: number; has_store: number; scrubs_due: number };
  short_links: { code: string; company_id: number; url: string; created_at: Instant };
  rate_counts: { key: string; count: number; expires_at: Instant };
}

export type CatalogueTable = keyof CatalogueTables;

/** `file` is a key in the file store. */
interface DownloadTables {
  signing_keys: { purpose: 'downloads'; secret: string };
  temporary_files: { file: string; expires_at: Instant };
  unused_files: { file: string; since: Instant };
}
