import { useLingui } from '@lingui/react/macro';
import { useEffect, useRef } from 'react';
import { MAX_PDF_PAGES, MAX_PICTURE_BYTES } from '../../../../src/contract/draft-paths';
import type { Outcome } from '../../../../src/designer/account/calls';
import { createPdfPages, type PdfPage } from '../../../../src/designer/editor/pdf-pages';
import { useFailureText } from '../../../app/use-failure-text';
import { usePart } from '../../account/account-provider';
import { useEditor } from '../editor-context';

type Or<Data> = Promise<Data | { problem: string }>;

interface Uploads {
  upload: (file: File) => Or<{ file: string } | { pages: PdfPage[] }>;
  show: (page: PdfPage) => Or<{ thumbnail: string; text: string }>;
  keep: (page: PdfPage) => Or<{ file: string }>;
  /** Once its view is gone, a run of uploads stops. */
  isLeft: () => boolean;
}

/** Whatever goes wrong with a file comes back as a sentence to show beside it. */
export function useUploads(): Uploads {
  const { t } = useLingui();
  const { drafting } = useEditor();
  const pdfPages = usePart(createPdfPages);
  const failureText = useFailureText();
  const isLeft = useRef(false);
  useEffect(() => {
    isLeft.current = false;
    return () => void (isLeft.current = true);
  }, []);
  const dataOf = <Data>(outcome: Outcome<Data>): Data | { problem: string } =>
    outcome.ok ? outcome.data : { problem: failureText(outcome) };

  return {
    async upload(file) {
      const { name } = file;
      const [megabytes, limit] = [MAX_PICTURE_BYTES / 2 ** 20, MAX_PDF_PAGES];
      if (file.size > MAX_PICTURE_BYTES)
        return { problem: t`${name} is larger than ${megabytes} MB.` };
      const data = dataOf(await drafting.uploadPicture(file));
      if (!('pdf' in data)) return data;
      const { pdf, page_count: length } = data;
      if (length > limit)
        return {
          problem: t`${name} has more than ${limit} pages. Save those that you need as a PDF of their own.`,
        };
      return { pages: Array.from({ length }, (_, at) => ({ pdf, name, page: at + 1 })) };
    },
    show: (page) => pdfPages.show(page).then(dataOf),
    keep: (page) => pdfPages.keep(page).then(dataOf),
    isLeft: () => isLeft.current,
  };
}
