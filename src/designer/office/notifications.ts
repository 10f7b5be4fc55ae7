import type { ReadableAtom } from 'nanostores';
import type { NoticeChoices } from '../../contract/lead-endpoints';
import { LEAD_PATHS } from '../../contract/lead-paths';
import type { Pace, Topic } from '../../domain/events';
import { createCall, type Outcome } from '../account/calls';
import type { FlowContext } from '../account/flow-context';
import { createLoadable, type Loaded } from './loadable';

/** How soon the user is mailed of what happens in the office. */
export interface Notifications {
  $choices: ReadableAtom<Loaded<NoticeChoices>>;
  load: () => Promise<void>;
  choose: (topic: Topic, pace: Pace) => Promise<Outcome>;
}

export function createNotifications(context: FlowContext): Notifications {
  const call = createCall(context, LEAD_PATHS);
  const choices = createLoadable<NoticeChoices>(context);
  const load = (): Promise<void> => choices.load(call('GET', 'noticeChoices', { handles: 'all' }));
  /** Arrow keys change a choice several times in a moment, and the last must be the one stored. */
  let sending: Promise<unknown> = Promise.resolve();
  return {
    $choices: choices.$loaded,
    load,
    async choose(topic, pace) {
      const body = { [topic]: pace };
      choices.change((held) => ({ ...held, ...body }));
      const sent = sending.then(() => call('PATCH', 'chooseNotices', { body }));
      sending = sent;
      const outcome = await sent;
      if (!outcome.ok) await load();
      return outcome;
    },
  };
}
