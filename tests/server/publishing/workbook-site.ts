import { afterEach, beforeAll, beforeEach, vi } from 'vitest';
import type { ApartmentEdit } from '../../../src/server/publishing/edit';
import { person } from '../../support/packages';
import { editApartment } from '../../support/publishing';
import { openTestServer, type TestServer } from '../../support/server';
import { officeOn } from '../../support/workbooks';
import { Draft } from '../../workbook/fixtures/draft';

export const kalda = (): Draft => new Draft('kalda');

export const SVG =
  '<svg xmlns="http://www.w3.org/2000/svg" width="8" height="8"><rect width="8" height="8"/></svg>';

/** One server with two companies. Each test finds the sample project as its workbook has it. */
export function withOffice(database: string) {
  const site = {
    ...({} as { server: TestServer } & Record<'office' | 'foreign', ReturnType<typeof officeOn>>),
    async edit(apartment: string, edit: Omit<ApartmentEdit, 'id'>) {
      const { id } = (await site.server.layout(apartment)).apartment;
      return editApartment(site.server.storage.db, { id, ...edit });
    },
    imports() {
      const events = site.server.storage.db.selectFrom('audit_events').selectAll().orderBy('id');
      return events.where('action', '=', 'import').execute();
    },
    /** All that is stored but the uploads themselves. */
    async published() {
      const { workbook_uploads, ...rest } = await site.server.dump();
      return rest;
    },
  };
  beforeAll(async () => {
    site.server = await openTestServer(database);
    await site.server.import(kalda());
    await site.server.import(new Draft());
    site.office = officeOn(site.server, await person(site.server, { role: 'admin', name: 'Aadu' }));
    site.foreign = officeOn(
      site.server,
      await person(site.server, { role: 'admin', company_id: 2 }),
    );
    return () => site.server.close();
  });
  beforeEach(() => site.server.import(kalda()).then(() => undefined));
  afterEach(() => void vi.useRealTimers());
  return site;
}
