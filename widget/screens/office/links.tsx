import type { ComponentProps, MouseEvent, ReactNode } from 'react';
import { createEntrance } from '../../../src/designer/office/entrance';
import { pathTo, type OfficePlace } from '../../../src/designer/office/places';
import { usePart } from '../account/account-provider';
import { useOffice } from './office-context';

type AnchorProps = Omit<ComponentProps<'a'>, 'href' | 'onClick'>;

/** A real link, so that it can be opened in another tab too. */
export function Link({ path, ...anchor }: AnchorProps & { path: string }): ReactNode {
  const entrance = usePart(createEntrance);
  function follow(event: MouseEvent): void {
    if (event.ctrlKey || event.metaKey || event.shiftKey || event.altKey) return;
    event.preventDefault();
    // The host page's router would follow it too, and Back would then take two presses.
    event.nativeEvent.stopPropagation();
    entrance.go(path, anchor['aria-current'] ? 'replace' : 'push');
  }
  return <a href={entrance.addressOf(path)} onClick={follow} {...anchor} />;
}

/** Stays in the project, unless `to` names another. */
export function OfficeLink({ to, ...anchor }: AnchorProps & { to: OfficePlace }): ReactNode {
  const { project } = useOffice();
  return <Link path={pathTo({ projectId: project.id, ...to })} {...anchor} />;
}

export function ClientLink({ userId, ...anchor }: AnchorProps & { userId: number }): ReactNode {
  return <Link path={`/dashboard/${userId}`} {...anchor} />;
}
