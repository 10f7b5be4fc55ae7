import { useLingui } from '@lingui/react/macro';
import { Suspense, useState, type ReactNode } from 'react';
import type { FilledTable } from '../../../src/domain/catalogue/tables';
import { lazyView } from '../../app/lazy-view';
import { TableFileButton } from './tables/file-button';

const TableDialog = lazyView(() => import('./tables/table-dialog'));

/** Asks for a file straight away, and then shows how it is understood. */
export function BringTable({ table, look }: { table: FilledTable; look?: 'primary' }): ReactNode {
  const { t } = useLingui();
  const [file, setFile] = useState<File>();
  const title = {
    materials: t`Bring a price list`,
    apartments: t`Bring a sales table`,
    roombook: t`Bring a room book`,
  }[table];
  return (
    <>
      <TableFileButton look={look} onFile={setFile}>
        {title}
      </TableFileButton>
      {file && (
        <Suspense>
          <TableDialog
            {...{ table, title, file }}
            onFile={setFile}
            onClose={() => setFile(undefined)}
          />
        </Suspense>
      )}
    </>
  );
}
