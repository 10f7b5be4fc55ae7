import type { ReactNode } from 'react';
import { useDesignerState } from '../../app/context';
import { Extra } from '../../app/extra';
import { lazyView } from '../../app/lazy-view';
import type { AskingProps } from '../requests/asking';

const Asking = lazyView(() => import('../requests/asking'));

/** Only an apartment's buyers can ask, so nobody else sees or downloads anything of it. */
export function Ask(props: AskingProps): ReactNode {
  const { holdings } = useDesignerState();
  if (!holdings || holdings.standing.obstacle === 'not-buyer') return null;
  return (
    <Extra>
      <Asking {...props} />
    </Extra>
  );
}
