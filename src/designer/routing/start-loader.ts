import type { CompanyReply } from '../../contract/company';
import type { StartQuery, StartReply } from '../../contract/start';
import type { Api, CallFailure } from '../api';

export type StartResult =
  { ok: true; start: StartReply } | { ok: false; failure: CallFailure; company?: CompanyReply };

export interface StartLoader {
  /** The reply already in hand, if it answers this query. */
  cached(query: StartQuery): StartReply | undefined;
  load(query: StartQuery): Promise<StartResult>;
}

export function createStartLoader(api: Api): StartLoader {
  let last: { query: StartQuery; start: StartReply } | undefined;

  return {
    cached(query) {
      if (!last || last.query.url !== query.url) return undefined;
      const { layout } = last.start;
      if (layout?.isFirstRoomOnly) return undefined;
      const namesSameLayout =
        layout !== null &&
        query.apartment === undefined &&
        query.layout === String(layout.id) &&
        [undefined, String(layout.project.id), layout.project.code].includes(query.project);
      const isSameQuery =
        JSON.stringify({ ...last.query, rooms: query.rooms }) === JSON.stringify(query);
      return namesSameLayout || isSameQuery ? last.start : undefined;
    },

    async load(query) {
      try {
        const { data: start } = await api.readPublic('start', query);
        last = { query, start };
        return { ok: true, start };
      } catch (error) {
        const failure = error as CallFailure;
        if (failure.code !== 'content-not-found') return { ok: false, failure };
        // Even the page that says so should wear the company's colours and speak its languages.
        const reply = await api.readPublic('company', { url: query.url }).catch(() => undefined);
        return { ok: false, failure, company: reply?.data };
      }
    },
  };
}
