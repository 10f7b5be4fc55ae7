import { createFetch, type FetchError } from 'ofetch';
import type {
  BodyOf,
  EndpointName,
  MethodOf,
  ParamsOf,
  QueryOf,
  ReplyOf,
} from '../../contract/endpoints';
import type { Failure } from '../../contract/errors';
import { CallFailure } from '../api';
import { TIMEOUT_MS } from '../public-url';
import { isHosted } from '../routing/is-hosted';
import type { ToastMessage } from '../toasts';
import type { AccountContext } from './context';

const UPLOAD_TIMEOUT_MS = 600_000;

type FailureCode = CallFailure['code'];

export type Outcome<Data = unknown> =
  { ok: true; data: Data } | { ok: false; code: FailureCode; message: string };

type DataOf<Called extends EndpointName> =
  ReplyOf<Called> extends { data: infer Data } ? Data : never;

interface Request<Called extends EndpointName> {
  params?: ParamsOf<Called>;
  query?: QueryOf<Called>;
  body?: BodyOf<Called> | FormData;
  /** Failures that the caller shows in its own place. Any other becomes a toast. */
  handles?: FailureCode[] | 'all';
  /** It may take as long as an upload. */
  isSlow?: boolean;
}

export type Call<Name extends EndpointName> = <Called extends Name>(
  method: MethodOf<Called>,
  name: Called,
  request?: Request<Called>,
) => Promise<Outcome<DataOf<Called>>>;

export function toastOf({ code, message }: { code: FailureCode; message: string }): ToastMessage {
  return code === 'network' ? 'offline' : { text: message };
}

/** The one place that sorts failures: the caller's to show, a toast, or the end of the session. */
export function createCall<Name extends EndpointName>(
  { environment, navigation, session, toasts }: AccountContext,
  paths: Record<Name, string>,
): Call<Name> {
  const send = createFetch({
    fetch: environment.fetch,
    // Some of these change things although they are GETs, so none is repeated unasked.
    defaults: { baseURL: environment.serverOrigin, responseType: 'json', retry: 0 },
  });
  return async <Called extends Name>(
    method: MethodOf<Called>,
    name: Called,
    { params, query, body, handles = [], isSlow }: Request<Called> = {},
  ) => {
    const token = session.$session.get()?.token;
    const path = paths[name].replace(/:(\w+)/g, (_, key: string) =>
      encodeURIComponent((params as Record<string, string>)[key] ?? ''),
    );
    const isUpload = body instanceof FormData;
    const headers = {
      ...(!isUpload && { 'Content-Type': 'application/json' }),
      Locale: navigation.$state.get().locale,
      ...(token && { Authorization: `Bearer ${token}` }),
    };
    try {
      const options = {
        method,
        query: query as object,
        body: body as object,
        headers,
        timeout: isUpload || isSlow ? UPLOAD_TIMEOUT_MS : TIMEOUT_MS,
      };
      return { ok: true, data: (await send<{ data: DataOf<Called> }>(path, options)).data };
    } catch (error) {
      const { code, message } = new CallFailure(error, (error as FetchError<Failure>).data);
      // On our own page, logging in again gives staff the session that the office wants.
      if (code === 'unauthenticated' || (code === 'hosted-page-only' && isHosted(environment))) {
        // A late answer about an earlier token must not end the session that replaced it.
        if (token && token === session.$session.get()?.token) {
          toasts.show('error', { text: message });
          session.set(undefined);
        }
      } else if (handles !== 'all' && !handles.includes(code)) {
        toasts.show('error', toastOf({ code, message }));
      }
      return { ok: false, code, message };
    }
  };
}
