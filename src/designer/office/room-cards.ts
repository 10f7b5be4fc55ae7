import { atom, type ReadableAtom } from 'nanostores';
import type { BodyOf } from '../../contract/endpoints';
import { PAPER_PATHS } from '../../contract/paper-paths';
import type { CardRun } from '../../contract/papers';
import { createCall, type Outcome } from '../account/calls';
import type { FlowContext } from '../account/flow-context';
import { onUserChange } from './loadable';

const POLL_MS = 500;

export interface RoomCards {
  /** The latest PDF that was asked for. */
  $run: ReadableAtom<CardRun | undefined>;
  /** Ends once the PDF is being downloaded, or has failed. It goes on while other pages are open. */
  print: (projectId: number, which: BodyOf<'printRoomCards'>) => Promise<void>;
}

export function createRoomCards(context: FlowContext): RoomCards {
  const { environment } = context;
  const call = createCall(context, PAPER_PATHS);
  const $run = atom<CardRun | undefined>();
  let latest = 0;
  onUserChange(context, () => {
    latest++;
    $run.set(undefined);
  });

  async function askAgain(project: string, run: CardRun): Promise<CardRun> {
    await new Promise<void>((resolve) => environment.after(POLL_MS, resolve));
    const params = { project, id: run.id };
    const reply: Outcome<CardRun> = await call('GET', 'roomCardsProgress', {
      params,
      handles: 'all',
    });
    if (reply.ok) return reply.data;
    // The server goes on printing while this device is offline.
    return reply.code === 'network' || reply.code === 'unavailable'
      ? run
      : { ...run, state: 'failed' };
  }

  return {
    $run,
    async print(projectId, body) {
      const [attempt, project] = [++latest, String(projectId)];
      $run.set(undefined);
      const begun = await call('POST', 'printRoomCards', { params: { project }, body });
      if (!begun.ok) return;
      for (let run = begun.data; attempt === latest; run = await askAgain(project, run)) {
        $run.set(run);
        if (run.url) environment.leaveTo(run.url);
        if (run.state !== 'printing') return;
      }
    },
  };
}
