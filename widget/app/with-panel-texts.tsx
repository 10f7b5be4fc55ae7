import type { ComponentType, ReactNode } from 'react';
import type { Catalogue } from './messages';
import { WithMessages } from './with-messages';

export const PANEL_TEXTS = import.meta.glob<Catalogue>('./*.po', { base: '../messages/panels' });

/** For the small lazy views that `lingui.config.js` lists, which share one catalogue. */
export function withPanelTexts<Props extends object>(
  View: ComponentType<Props>,
): (props: Props) => ReactNode {
  return (props) => (
    <WithMessages catalogues={PANEL_TEXTS}>
      <View {...props} />
    </WithMessages>
  );
}
