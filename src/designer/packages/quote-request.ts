import { quote } from '../../domain/design/quote';
import { centsToEuros } from '../../domain/money';
import type { FlowContext } from '../account/flow-context';
import { totalOf } from '../design/totals';
import type { QuoteSent } from '../prompts';
import type { Work } from '../state';

/** The route's parameter, or else the embedding page's own. */
function parameter({ navigation, environment }: FlowContext, name: string): string | undefined {
  return navigation.$state.get().query.get(name) ?? environment.pageParameter(name);
}

/** The company's site has sent the buyer here to come back with a quote request. */
export function isQuoteAskedFor(context: FlowContext): boolean {
  return ![undefined, '0', 'false'].includes(parameter(context, 'generate_quote'));
}

/** Time to read the dialog, which has a button for staying. docs/reference/routes.md states it. */
const LEAVE_AFTER_MS = 10_000;

/** Calls `onStay` if the embedding page takes the request over, or the buyer chooses to stay. */
export function leaveForQuote(
  context: FlowContext,
  work: Work,
  packageId: number,
  onStay: () => void,
): void {
  const { environment, identity, navigation, prompts, session } = context;
  const { apartment, project, id, priceList } = work.layout;
  const { company, holdings } = navigation.$state.get();
  const user = identity.$user.get();
  const url = new URL(apartment.url ?? project.url ?? company?.web ?? environment.pageOrigin);
  const email = holdings?.client?.email ?? user?.email ?? user?.pending_email;
  const parameters = {
    apartment_id: apartment.id,
    project_id: project.id,
    wpid: parameter(context, 'wpid'),
    layout: id,
    total_sum: centsToEuros(totalOf(work)),
    email_address: email,
  };
  for (const [name, value] of Object.entries(parameters)) {
    if (value) url.searchParams.set(name, String(value));
  }

  const detail = { ...quote(priceList, work.design), package_id: packageId, url: url.href };
  if (!environment.emit('quote', detail)) return onStay();
  const verified = session.$session.get()?.user;
  // Nobody is going to write to staff.
  if (verified?.isStaff) return environment.leaveTo(url.href);

  function close(then: () => void): void {
    if (prompts.$prompt.get() !== prompt) return;
    prompts.dismiss();
    then();
  }
  const prompt: QuoteSent = {
    name: 'quote-sent',
    email: email ?? '',
    isVerified: verified !== undefined,
    leave: () => close(() => environment.leaveTo(url.href)),
    stay: () => close(onStay),
  };
  prompts.$prompt.set(prompt);
  environment.after(LEAVE_AFTER_MS, prompt.leave);
}
