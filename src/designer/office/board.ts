import { atom, type ReadableAtom } from 'nanostores';
import type { BodyOf } from '../../contract/endpoints';
import type { Board as BoardReply, BoardApartment } from '../../contract/office';
import { OFFICE_PATHS } from '../../contract/office-paths';
import { createCall, type Outcome } from '../account/calls';
import type { FlowContext } from '../account/flow-context';
import { WHOLE_BOARD, type BoardView } from './board-view';
import { createLoadable, isSame, onUserChange, type Loaded } from './loadable';

export type ProjectBoard = BoardReply & { projectId: number };

/** One project's apartments, and all that staff do to them. */
export interface Board {
  $board: ReadableAtom<Loaded<ProjectBoard>>;
  /** Outlives a visit to a client's dashboard, but not a change of project. */
  $view: ReadableAtom<BoardView>;
  open: (projectId: number) => Promise<void>;
  /** If it fails, what is shown stays. */
  refresh: () => Promise<void>;
  look: (change: Partial<BoardView>) => void;
  /** Its failures are the form's to show, as are those of a new deadline. */
  addBuyer: (apartmentId: number, email: string) => Promise<Outcome>;
  removeBuyer: (apartmentId: number, email: string) => Promise<Outcome>;
  setDeadline: (apartmentId: number, deadline: string | null, stage?: string) => Promise<Outcome>;
  moveDeadlines: (move: BodyOf<'moveDeadlines'>) => Promise<Outcome<{ moved: number }>>;
  invite: (invitation: BodyOf<'inviteBuyers'>) => Promise<Outcome<{ invited: number }>>;
  remind: (buyers: BodyOf<'remindBuyers'>) => Promise<Outcome<{ reminded: number }>>;
  voidOrder: (orderId: number, reason: string) => Promise<Outcome>;
}

export function createBoard(context: FlowContext): Board {
  const call = createCall(context, OFFICE_PATHS);
  const board = createLoadable<ProjectBoard>(context);
  const $view = atom(WHOLE_BOARD);
  let opened = 0;
  onUserChange(context, () => (opened = 0));

  function open(projectId: number): Promise<void> {
    if (projectId !== opened) {
      board.clear();
      $view.set(WHOLE_BOARD);
    }
    opened = projectId;
    return board.load(fetchBoard(projectId));
  }

  async function fetchBoard(projectId: number): Promise<Outcome<ProjectBoard>> {
    const params = { project: String(projectId) };
    const outcome = await call('GET', 'board', { params, handles: 'all' });
    return outcome.ok ? { ok: true, data: { ...outcome.data, projectId } } : outcome;
  }

  /** Unchanged apartments stay the same objects, so their rows and open panel are left alone. */
  const refresh = (): Promise<void> =>
    board.renew(async ({ projectId, apartments }) => {
      const outcome = await fetchBoard(projectId);
      if (!outcome.ok) return outcome;
      const held = new Map(apartments.map((apartment) => [apartment.id, apartment]));
      const kept = outcome.data.apartments.map((fresh) => {
        const old = held.get(fresh.id);
        return old && isSame(old, fresh) ? old : fresh;
      });
      return { ok: true, data: { ...outcome.data, apartments: kept } };
    });

  function replace(changed: BoardApartment[]): void {
    const byId = new Map(changed.map((apartment) => [apartment.id, apartment]));
    board.change((held) => ({
      ...held,
      apartments: held.apartments.map((apartment) => byId.get(apartment.id) ?? apartment),
    }));
  }

  function keep(outcome: Outcome<BoardApartment>): Outcome {
    if (outcome.ok) replace([outcome.data]);
    // An import has retired it meanwhile.
    else if (outcome.code === 'content-not-found') void open(opened);
    return outcome;
  }

  function keepAll<Data extends { apartments: BoardApartment[] }>(
    outcome: Outcome<Data>,
  ): Outcome<Data> {
    if (outcome.ok) replace(outcome.data.apartments);
    return outcome;
  }

  const inProject = (): { project: string } => ({ project: String(opened) });

  return {
    $board: board.$loaded,
    $view,
    open,
    refresh,
    look: (change) => $view.set({ ...$view.get(), ...change }),

    addBuyer: (id, email) =>
      call('POST', 'addBuyer', {
        params: { id },
        body: { email },
        handles: 'all',
      }).then(keep),

    removeBuyer: (id, email) =>
      call('POST', 'removeBuyer', { params: { id }, body: { email } }).then(keep),

    setDeadline: (id, deadline, stage) =>
      call('PATCH', 'setDeadline', {
        params: { id },
        body: { deadline, stage },
        handles: deadline ? 'all' : [],
      }).then(keep),

    moveDeadlines: (body) =>
      call('POST', 'moveDeadlines', {
        params: inProject(),
        body,
        handles: body.deadline ? 'all' : [],
      }).then(keepAll),
    invite: (body) => call('POST', 'inviteBuyers', { params: inProject(), body }).then(keepAll),
    remind: (body) => call('POST', 'remindBuyers', { params: inProject(), body }).then(keepAll),
    async voidOrder(id, reason) {
      const outcome = await call('POST', 'voidOrder', { params: { id }, body: { reason } });
      if (outcome.ok || outcome.code === 'already-void') await open(opened);
      return outcome;
    },
  };
}
