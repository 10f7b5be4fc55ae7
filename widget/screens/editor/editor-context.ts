import { createContext, use } from 'react';
import type { Draft } from '../../../src/designer/editor/draft';
import type { Drafting } from '../../../src/designer/editor/drafting';
import type { EditedSheet } from '../../../src/domain/catalogue/edits';

export type Tab = EditedSheet | 'start';

export interface Editor {
  draft: Draft;
  drafting: Drafting;
  pathOf: (tab: Tab) => string;
  /** Goes to a sheet, and opens a row's form there. */
  show: (tab: Tab, row?: number) => void;
}

export const EditorContext = createContext<Editor | undefined>(undefined);

export function useEditor(): Editor {
  const editor = use(EditorContext);
  if (!editor) throw new Error('This view is outside the editor');
  return editor;
}
