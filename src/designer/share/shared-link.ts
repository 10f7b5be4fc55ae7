import { atom, type ReadableAtom } from 'nanostores';
import { SHARING_PATHS } from '../../contract/sharing-paths';
import { createCall } from '../account/calls';
import type { FlowContext } from '../account/flow-context';
import { linkTo } from '../routing/link-to';

/** Longer than anyone waits at a dialog. The long link does the same job. */
const PATIENCE_MS = 5_000;

export interface Preview {
  url: string;
  title: string;
  image: string | null;
}

export interface SharedLink {
  /** Nothing while the link is being shortened. */
  $preview: ReadableAtom<Preview | undefined>;
  /** Never rejects: if shortening fails, it gives the long link. */
  ready: Promise<Preview>;
  /** False if the browser refused, so that the link has to be copied by hand. */
  copy: () => Promise<boolean>;
}

export interface Sharing {
  share: (route: string) => SharedLink;
}

export function createSharing(context: FlowContext): Sharing {
  const { navigation, environment } = context;
  const call = createCall(context, SHARING_PATHS);

  function shorten(route: string): Promise<Preview> {
    const state = navigation.$state.get();
    const url = linkTo(route, state, environment);
    const long = { url, title: state.company?.name ?? '', image: null };
    return new Promise((resolve) => {
      const cancel = environment.after(PATIENCE_MS, () => resolve(long));
      void call('POST', 'shortLink', { body: { url }, handles: 'all' }).then((outcome) => {
        cancel();
        resolve(outcome.ok ? outcome.data : long);
      });
    });
  }

  return {
    share(route) {
      const $preview = atom<Preview | undefined>();
      const ready = shorten(route);
      void ready.then((preview) => $preview.set(preview));
      return {
        $preview,
        ready,
        async copy() {
          // Some browsers allow the clipboard only in the very turn of the click.
          const { url } = $preview.get() ?? (await ready);
          return environment.copyText(url).then(
            () => true,
            () => false,
          );
        },
      };
    },
  };
}

// Plain links, so that neither network hears of the buyer before a click.

export function facebookLink({ url }: Preview): string {
  return `https://www.facebook.com/sharer/sharer.php?${new URLSearchParams({ u: url })}`;
}

export function pinterestLink({ url, image, title }: Preview): string {
  const query = new URLSearchParams({ url, ...(image && { media: image }), description: title });
  return `https://www.pinterest.com/pin/create/button/?${query}`;
}
