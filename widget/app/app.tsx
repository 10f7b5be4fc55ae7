import { I18nProvider } from '@lingui/react';
import { useStore } from '@nanostores/react';
import { useLayoutEffect, useRef, useState, type ReactNode } from 'react';
import type { Designer } from '../../src/designer/designer';
import { canvas, root } from '../theme/base.css';
import { companyColors } from '../theme/company-colors';
import { PHONE_BELOW_PX } from '../theme/tokens';
import { DesignerContext, IsPhoneContext, MessagesContext } from './context';
import type { Messages } from './messages';
import { Screens } from './screens';
import { Starting } from './starting';

export function App({ designer, messages }: { designer: Designer; messages: Messages }): ReactNode {
  const { company, locale, page } = useStore(designer.$settled);
  const messagesStatus = useStore(messages.$status);
  const ref = useRef<HTMLDivElement>(null);
  const [isPhone, setPhone] = useState<boolean>();

  useLayoutEffect(() => {
    const element = ref.current;
    if (!element) return undefined;
    const measure = (): void => setPhone(element.offsetWidth < PHONE_BELOW_PX);
    const observer = new ResizeObserver(measure);
    observer.observe(element);
    measure();
    return () => observer.disconnect();
  }, []);

  // Before it is measured, a room would fetch pictures of the wrong size.
  const isStarting = isPhone === undefined || messagesStatus !== 'ready' || page.name === 'loading';
  return (
    <div
      ref={ref}
      part="root"
      className={root}
      lang={locale}
      style={company && companyColors(company)}
    >
      <div className={canvas}>
        {isStarting ? (
          <Starting locale={locale} messages={messagesStatus} hasData={page.name !== 'loading'} />
        ) : (
          <DesignerContext value={designer}>
            <IsPhoneContext value={isPhone}>
              <I18nProvider i18n={messages.i18n}>
                <MessagesContext value={messages}>
                  <Screens />
                </MessagesContext>
              </I18nProvider>
            </IsPhoneContext>
          </DesignerContext>
        )}
      </div>
    </div>
  );
}
