import { useLingui } from '@lingui/react/macro';
import type { MouseEvent, ReactNode } from 'react';
import { changePath } from '../../../src/designer/changes/change-path';
import { createEntrance } from '../../../src/designer/office/entrance';
import { button } from '../../kit/button.css';
import { classNames } from '../../kit/class-names';
import { usePart } from '../account/account-provider';
import { ChangesProvider } from './changes-provider';
import { start } from './changes.css';

/** For staff. From the company's own site it leads to the office's page. */
export default function DrawUpLink({ apartmentId }: { apartmentId: number }): ReactNode {
  return (
    <ChangesProvider>
      <Link path={changePath(apartmentId)} />
    </ChangesProvider>
  );
}

function Link({ path }: { path: string }): ReactNode {
  const { t } = useLingui();
  const entrance = usePart(createEntrance);
  function follow(event: MouseEvent): void {
    if (!entrance.isHosted || event.ctrlKey || event.metaKey || event.shiftKey || event.altKey)
      return;
    event.preventDefault();
    // The host page's router would follow it too.
    event.nativeEvent.stopPropagation();
    entrance.go(path);
  }
  return (
    <a
      className={classNames(button.secondary, start)}
      href={entrance.addressOf(path)}
      target={entrance.isHosted ? undefined : '_top'}
      onClick={follow}
    >
      {t`Draw up a change`}
    </a>
  );
}
