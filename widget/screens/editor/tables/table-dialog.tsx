import { useLingui } from '@lingui/react/macro';
import { useStore } from '@nanostores/react';
import { useLayoutEffect, type ReactNode } from 'react';
import { canBeTaken, createBringing } from '../../../../src/designer/editor/bringing';
import type { FilledTable } from '../../../../src/domain/catalogue/tables';
import type { Catalogue } from '../../../app/messages';
import { WithMessages } from '../../../app/with-messages';
import { Dialog } from '../../../kit/dialog';
import { usePart } from '../../account/account-provider';
import { ActionButton } from '../../office/action-button';
import { WhenLoaded } from '../../office/states';
import { TableFileButton } from './file-button';
import { Findings, Outcome } from './outcome';
import { Questions } from './questions';
import { SheetGrid } from './sheet-grid';
import * as styles from './tables.css';

const CATALOGUES = import.meta.glob<Catalogue>('./*.po', { base: '../../../messages/tables' });

interface TableDialogProps {
  table: FilledTable;
  title: string;
  file: File;
  onFile: (file: File) => void;
  onClose: () => void;
}

export default function TableDialog(props: TableDialogProps): ReactNode {
  return (
    <WithMessages catalogues={CATALOGUES}>
      <Dialog size="large" title={props.title} onClose={props.onClose}>
        <Content {...props} />
      </Dialog>
    </WithMessages>
  );
}

function Content({ table, file, onFile, onClose }: TableDialogProps): ReactNode {
  const { t } = useLingui();
  const bringing = usePart(createBringing);
  const loaded = useStore(bringing.$reading);
  const isReading = useStore(bringing.$isReading);
  // Before painting, or the last file would show for a moment.
  useLayoutEffect(() => void bringing.choose(table, file), [bringing, table, file]);
  const reading = loaded.status === 'ready' ? loaded.value : undefined;

  return (
    <>
      <div className={styles.content} aria-busy={isReading}>
        <WhenLoaded
          loaded={loaded}
          retry={() => bringing.correct({})}
          show={(value) => (
            <>
              <Questions table={table} fileName={file.name} reading={value} />
              <SheetGrid table={table} reading={value} />
              <Findings reading={value} />
            </>
          )}
        />
      </div>
      <div className={styles.footer}>
        <div role="status" className={styles.outcome}>
          {reading && <Outcome reading={reading} />}
        </div>
        <div className={styles.actions}>
          <TableFileButton onFile={onFile}>{t`Another file`}</TableFileButton>
          <ActionButton
            look="primary"
            disabled={!reading || isReading || !canBeTaken(reading)}
            act={async () => (await bringing.take()) && onClose()}
          >
            {t`Take the table`}
          </ActionButton>
        </div>
      </div>
    </>
  );
}
