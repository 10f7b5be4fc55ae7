import { atom, type ReadableAtom } from 'nanostores';
import type { TableReading } from '../../contract/table-endpoints';
import { TABLE_PATHS } from '../../contract/table-paths';
import { REPEATED_COLUMNS, type FilledTable, type Mapping } from '../../domain/catalogue/tables';
import { createCall } from '../account/calls';
import type { FlowContext } from '../account/flow-context';
import { createLoadable, type Loaded } from '../office/loadable';
import { createDrafting } from './drafting';

/** A foreign spreadsheet on its way into the draft. The server keeps nothing until it is taken. */
export interface Bringing {
  $reading: ReadableAtom<Loaded<TableReading>>;
  /** The manager's corrections. */
  $mapping: ReadableAtom<Mapping>;
  /** The reading has yet to catch up with them. */
  $isReading: ReadableAtom<boolean>;
  choose: (table: FilledTable, file: File) => Promise<void>;
  correct: (change: Mapping) => Promise<void>;
  /** Takes the role from any other column that was given it. */
  setColumn: (header: string, role: string) => Promise<void>;
  /** Gives whether it is in the draft. A published project's preview opens at once. */
  take: () => Promise<boolean>;
}

export function canBeTaken({ problems, vat }: TableReading): boolean {
  return problems.length === 0 && vat.every(({ source }) => source !== 'project');
}

export function createBringing(context: FlowContext): Bringing {
  const call = createCall(context, TABLE_PATHS);
  const drafting = context.part(createDrafting);
  const reading = createLoadable<TableReading>(context);
  const $mapping = atom<Mapping>({});
  const $isReading = atom(false);
  let chosen: { table: FilledTable; file: File } | undefined;

  function form(more: Record<string, string> = {}): FormData {
    const body = new FormData();
    const fields = { table: chosen?.table ?? '', mapping: JSON.stringify($mapping.get()), ...more };
    for (const [name, value] of Object.entries(fields)) body.append(name, value);
    if (chosen) body.append('file', chosen.file);
    return body;
  }

  async function read(mapping: Mapping): Promise<void> {
    const draft = drafting.$draft.get();
    if (draft.status !== 'ready') return;
    $mapping.set(mapping);
    $isReading.set(true);
    const params = { id: draft.value.id };
    await reading.load(call('POST', 'readTable', { params, body: form(), handles: 'all' }));
    if ($mapping.get() === mapping) $isReading.set(false);
  }

  return {
    $reading: reading.$loaded,
    $mapping,
    $isReading,
    choose(table, file) {
      chosen = { table, file };
      reading.clear();
      return read({});
    },
    correct: (change) => read({ ...$mapping.get(), ...change }),
    setColumn(header, role) {
      const isShared = !role || REPEATED_COLUMNS.includes(role);
      const others = Object.entries($mapping.get().columns ?? {}).map(
        ([other, held]) => [other, held === role && !isShared ? '' : held] as const,
      );
      return read({ ...$mapping.get(), columns: Object.fromEntries([...others, [header, role]]) });
    },
    async take() {
      const isTaken = await drafting.change(async ({ params, counter }) => {
        const body = form({ counter: String(counter) });
        const outcome = await call('POST', 'takeTable', { params, body });
        // A file that was saved again since it was chosen fails like the network, and for good.
        return outcome.ok ? outcome : { ...outcome, code: 'invalid-request' };
      });
      const draft = drafting.$draft.get();
      const { project_id: projectId, change_count: changes } =
        draft.status === 'ready' ? draft.value : {};
      if (isTaken && projectId && changes) await drafting.review();
      return isTaken;
    },
  };
}
