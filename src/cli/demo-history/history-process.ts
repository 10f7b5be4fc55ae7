import { constants, setPriority } from 'node:os';
import { sql, type KyselyPlugin } from 'kysely';
import { createApp } from '../../server/app';
import type { Database } from '../../server/base/database/open';
import { DAY, HOUR, MINUTE, now } from '../../server/base/instants';
import { withStorage } from '../with-storage';
import { openCast } from './cast';
import { setSchedule } from './schedule';
import type { HistoryTask } from './start-history';
import { storyOf } from './story';

// The first visitor's room comes first when both want the same core.
setPriority(constants.priority.PRIORITY_BELOW_NORMAL);

/** Lives through the demo's past months, by the same calls that browsers make. */
export default function liveThrough({ settings, projectId }: HistoryTask): Promise<void> {
  return withStorage(settings, async ({ db: plain, files }) => {
    const [db, begunAt] = [plain.withPlugin(withoutJobs(plain)), now()];
    const catalogue = await setSchedule(db, projectId, settings.publicUrl);
    const app = await createApp(
      { ...settings, rateLimits: 'off' },
      { db, files },
      { log: { write: () => undefined } },
    );
    const cast = openCast(app, { db, settings }, catalogue);
    const morning = Math.floor(Date.now() / DAY) * DAY + 6 * HOUR;
    const setClock = takeOverClock();
    try {
      for (const [at, [day, act]] of storyOf(cast)
        .sort(([a], [b]) => a - b)
        .entries()) {
        setClock(morning + Math.floor(day) * DAY + at * 3 * MINUTE);
        await act();
      }
    } finally {
      await db
        .updateTable('mails')
        .set((mail) => ({ state: 'sent', tried_at: mail.ref('queued_at') }))
        .where('state', '=', 'waiting')
        .where('queued_at', '<', begunAt)
        .execute();
      await cast.logOut();
      await app.close();
    }
  });
}

/**
 * The past's mails must not go out today, perhaps through a real mail server, and a hundred PDFs
 * would hold up the baking. Each of those is made when it is first asked for.
 */
function withoutJobs(db: Database): KyselyPlugin {
  const none = db.selectFrom('jobs').select('kind').where(sql.lit(false));
  const nothing = db.insertInto('jobs').columns(['kind']).expression(none).toOperationNode();
  return {
    transformQuery: ({ node }) =>
      node.kind === 'InsertQueryNode' && node.into?.table.identifier.name === 'jobs'
        ? nothing
        : node,
    transformResult: ({ result }) => Promise.resolve(result),
  };
}

/** For this whole process. The clock runs on from wherever it is set. */
function takeOverClock(): (instant: number) => void {
  const RealDate = Date;
  let offset = 0;
  const time = (): number => RealDate.now() + offset;
  globalThis.Date = new Proxy(RealDate, {
    construct: (_, given: unknown[]) =>
      Reflect.construct(RealDate, given.length > 0 ? given : [time()]) as Date,
    get: (_, key) => (key === 'now' ? time : (Reflect.get(RealDate, key) as unknown)),
  });
  return (instant) => void (offset = instant - RealDate.now());
}
