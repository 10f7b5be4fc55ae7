import { packageOrDefault, restoreDesign } from '../../domain/design/choose';
import { isSameDesign } from '../../domain/design/design';
import { decodeDesign } from '../../domain/design/link';
import type { Text } from '../../domain/language';
import type { FlowContext } from '../account/flow-context';
import { workOn } from '../packages/rebase';
import { parseRoute } from '../routing/parse-route';
import type { Work } from '../state';

/** A design that can be put beside another. */
export interface Candidate {
  key: string;
  /** `draft` is the buyer's own unsaved design, while someone else's link is open. */
  kind: 'open' | 'draft' | 'saved' | 'package';
  /** A saved package's own, or else the company's package's. */
  name: Text | string;
  /** Whose it is, if not the user's. */
  coBuyer?: string;
  work: Work;
  /** Puts it in the open design's place, after asking if that would lose anything. */
  open?: () => void;
}

export interface Comparing {
  /** The open design first, and then what it is most likely to be compared with. */
  candidates: (work: Work) => Candidate[];
}

export function createComparing(context: FlowContext): Comparing {
  const { navigation, drafts, router, choosing, prompts } = context;
  const opening = (action: () => unknown) => (): void => {
    prompts.dismiss();
    prompts.beforePackageChange(() => void action());
  };

  function draftOf({ layout, design: open }: Work): Candidate[] {
    const route = drafts.find();
    const { query, target } = route === undefined ? {} : parseRoute(route);
    const stored = decodeDesign(query?.get('selections') ?? '');
    const variant = query?.get('apartment_layout_id') ?? String(layout.id);
    if (!route || !stored || variant !== String(layout.id)) return [];
    const { code } = packageOrDefault(layout.packages, stored.package);
    const { design } = restoreDesign(layout.priceList, code, stored.choices);
    // Its route leaves a saved package's special solutions, and so their prices, to that package.
    const ids = [query?.get('saved')?.split('-')[0], target?.name === 'design' && target.package];
    const mayHoldSpecials = navigation.$state
      .get()
      .holdings?.packages.some(({ id, specials }) => specials.length > 0 && ids.includes(`${id}`));
    if (mayHoldSpecials || isSameDesign(design, open)) return [];
    const resume = opening(() => router.resumeDraft(route));
    return [{ key: 'draft', kind: 'draft', name: '', work: { layout, design }, open: resume }];
  }

  return {
    candidates(work) {
      const { layout } = work;
      const saved = (navigation.$state.get().holdings?.packages ?? [])
        .filter((one) => one.custom || one.order)
        .map((one): Candidate => ({
          key: `saved-${one.id}`,
          kind: 'saved',
          name: one.name ?? packageOrDefault(layout.packages, one.package).name,
          coBuyer: one.co_buyer ?? undefined,
          work: workOn(layout, one).work,
          open: opening(() => router.openSavedPackage(one.id)),
        }));
      const packages = layout.packages.map(({ code, name }): Candidate => ({
        key: `package-${code}`,
        kind: 'package',
        name,
        work: workOn(layout, code).work,
        open: opening(() => choosing.choosePackage(code)),
      }));
      return [
        { key: 'open', kind: 'open', name: '', work },
        ...draftOf(work),
        ...saved,
        ...packages,
      ];
    },
  };
}

/** The first that differs from the open design, since comparing with the same shows nothing. */
export function likeliestRival([open, ...others]: Candidate[]): Candidate | undefined {
  const differs = ({ work }: Candidate): boolean =>
    !open || !isSameDesign(work.design, open.work.design);
  return others.find(differs) ?? others[0];
}
