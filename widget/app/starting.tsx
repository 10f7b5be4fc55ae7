import type { ReactNode } from 'react';
import { textIn, type Locale, type Text } from '../../src/domain/language';
import { Button } from '../kit/button';
import { Spinner } from '../kit/spinner';
import { StatusMessage } from '../screens/status/status-message';

/** Written in by the build, since they are shown before any catalogue has arrived. */
declare const LOADING_TEXT: Text;
declare const FAILED_TEXT: Text;
declare const RELOAD_TEXT: Text;

interface StartingProps {
  locale: Locale;
  messages: 'loading' | 'ready' | 'failed';
  hasData: boolean;
}

export function Starting({ locale, messages, hasData }: StartingProps): ReactNode {
  if (messages === 'failed') {
    return (
      <StatusMessage title={textIn(FAILED_TEXT, locale)}>
        <Button look="primary" onClick={() => location.reload()}>
          {textIn(RELOAD_TEXT, locale)}
        </Button>
      </StatusMessage>
    );
  }
  // Three downloads make a start: this script, the messages and the data.
  const done = 1 + Number(messages === 'ready') + Number(hasData);
  return <Spinner label={textIn(LOADING_TEXT, locale)} progress={{ done, total: 3 }} />;
}
