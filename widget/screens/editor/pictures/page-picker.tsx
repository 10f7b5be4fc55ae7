import { useLingui } from '@lingui/react/macro';
import { useEffect, useEffectEvent, useState, type ReactNode } from 'react';
import type { PdfPage } from '../../../../src/designer/editor/pdf-pages';
import { problem as problemText } from '../form/form.css';
import * as styles from './pictures.css';
import { Thumbnail } from './thumbnail';
import { useUploads } from './use-uploads';

interface Shown {
  thumbnail?: string;
  problem?: string;
}

/** Thumbnails fill in one by one, and a page can be picked before its own has come. */
export function PagePicker({
  pages,
  onPick,
}: {
  pages: PdfPage[];
  onPick: (page: PdfPage) => void;
}): ReactNode {
  const { t } = useLingui();
  const { show, isLeft } = useUploads();
  const [shown, setShown] = useState<Shown[]>([]);
  const showAll = useEffectEvent(async (onShown: (one: Shown, at: number) => void) => {
    for (const [at, page] of pages.entries()) {
      const one = await show(page);
      if (isLeft()) return;
      onShown(one, at);
    }
  });
  useEffect(() => void showAll((one, at) => setShown((held) => [...held.slice(0, at), one])), []);
  return (
    <div ref={reveal} className={styles.pages}>
      {pages.map((source, at) => {
        const { page } = source;
        return (
          <button
            key={page}
            type="button"
            className={styles.pageButton}
            onClick={() => onPick(source)}
          >
            <Thumbnail of={shown[at]?.thumbnail} shape="page" />
            {t`Page ${page}`}
            {shown[at]?.problem && <span className={problemText}>{shown[at].problem}</span>}
          </button>
        );
      })}
    </div>
  );
}

function reveal(element: HTMLElement | null): void {
  element?.scrollIntoView({ block: 'nearest' });
}
