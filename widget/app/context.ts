import { useLingui } from '@lingui/react';
import { useStore } from '@nanostores/react';
import { createContext, use, useCallback, useSyncExternalStore } from 'react';
import type { Designer } from '../../src/designer/designer';
import type { State, Work } from '../../src/designer/state';
import { textIn, type Locale, type Text } from '../../src/domain/language';
import type { Messages } from './messages';

export const DesignerContext = createContext<Designer | undefined>(undefined);

export const MessagesContext = createContext<Messages | undefined>(undefined);

/** Whether the element itself is narrow, however wide the window is. */
export const IsPhoneContext = createContext(false);

export function useDesigner(): Designer {
  const designer = use(DesignerContext);
  if (!designer) throw new Error('This view is outside a designer');
  return designer;
}

export function useDesignerState(): State {
  return useStore(useDesigner().$settled);
}

/** For the few views that show a tap in its very next paint. The others follow a paint later. */
export function useAhead<Part>(select: (work: Work | undefined) => Part): Part {
  const { $state } = useDesigner();
  return useSyncExternalStore(
    useCallback((onChange) => $state.listen(onChange), [$state]),
    () => select($state.get().work),
  );
}

/** The same work, with the last tap. */
export function useWorkAhead(work: Work): Work {
  return useAhead((ahead) => (ahead?.layout === work.layout ? ahead : work));
}

export function useIsStaff(): boolean {
  return useStore(useDesigner().$session)?.user?.isStaff === true;
}

export function useIsPhone(): boolean {
  return use(IsPhoneContext);
}

/** Puts a workbook's text in the language that the interface is in. */
export function useText(): (text: Text) => string {
  const { i18n } = useLingui();
  return (text) => textIn(text, i18n.locale as Locale);
}
