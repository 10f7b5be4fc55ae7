import { useStore } from '@nanostores/react';
import { useEffect, type ReactNode } from 'react';
import { createBoard, type ProjectBoard } from '../../../../src/designer/office/board';
import { isLeaving } from '../../../../src/designer/office/mails';
import { createProjects } from '../../../../src/designer/office/projects';
import { usePart } from '../../account/account-provider';
import { useOffice } from '../office-context';
import { WhenLoaded } from '../states';
import { useRefresh } from '../use-refresh';

/** Loads the project's apartments, and keeps them fresh. */
export function WithBoard({ show }: { show: (board: ProjectBoard) => ReactNode }): ReactNode {
  const { id } = useOffice().project;
  const board = usePart(createBoard);
  const loaded = useStore(board.$board);
  const projects = usePart(createProjects);
  const buyers =
    loaded.status === 'ready' ? loaded.value.apartments.flatMap((one) => one.buyers) : [];
  useEffect(() => void board.open(id), [board, id]);
  useRefresh(
    board.refresh,
    buyers.some(({ last_mail }) => isLeaving(last_mail)),
  );
  useRefresh(projects.refresh);

  const isOtherProject = loaded.status === 'ready' && loaded.value.projectId !== id;
  return (
    <WhenLoaded
      loaded={isOtherProject ? { status: 'loading' } : loaded}
      retry={() => board.open(id)}
      show={show}
    />
  );
}
