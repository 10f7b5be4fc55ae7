import type { ReplyOf } from '../../contract/endpoints';
import { normalEmail } from '../../domain/account';
import type { AuditAction } from '../../domain/audit';
import { firstOf } from '../../domain/by-code';
import { lookAlikeIn } from '../../domain/email-spelling';
import { LIST_SEPARATOR } from '../../workbook/writing/text-rows';
import { accountsOf, asClient } from '../accounts/accounts-of';
import { changePackages } from '../accounts/acting';
import { checkedEmail } from '../accounts/fields';
import { recordEvent } from '../audit/record-event';
import type { Answer } from '../base/http/api';
import { ApiError } from '../base/http/api-error';
import type { Caller } from '../base/http/caller';
import { findApartment, type FoundApartment } from '../catalogue/apartments';
import { editApartments, type ApartmentEdit } from '../publishing/edit';
import type { BuyerContext } from './context';
import { answerDeadlines } from './move-deadlines';

// docs/reference/limits.md states this.
const MOST_BUYERS = 20;

interface Change {
  edit: Omit<ApartmentEdit, 'id'>;
  action: AuditAction;
  details: { email: string };
}

export function answerApartmentEdits(answer: Answer, context: BuyerContext): void {
  answerDeadlines(answer, context);

  /** In the turn that confirmations take, so that neither acts on what the other is changing. */
  async function change(
    caller: Caller,
    id: number,
    plan: (found: FoundApartment) => Change,
  ): Promise<ReplyOf<'addBuyer'>> {
    const companyId = caller.company.id;
    const projectId = await changePackages(context, caller, null, async (acting) => {
      const { db, actor } = acting;
      const found = findApartment(acting.catalogues, id);
      const { edit, action, details } = plan(found);
      const place = { companyId, projectId: found.catalogue.project.id, apartmentId: id };
      if (await editApartments(db, found.catalogue, [{ id, ...edit }], actor.name)) {
        const { email } = details;
        const client = asClient(email, (await accountsOf(db, companyId, [email])).get(email));
        await recordEvent(db, { ...place, actor, client, action, details });
      }
      return place.projectId;
    });
    const catalogue = await context.catalogues.one({ companyId, project: String(projectId) });
    return { data: firstOf((await context.readBoard(catalogue, [id])).apartments) };
  }

  answer('addBuyer', ({ caller, params, body }) =>
    change(caller, params.id, ({ apartment }) => {
      const email = checkedEmail(body.email);
      // The project's workbook would read it as two buyers.
      if (email.includes(LIST_SEPARATOR)) throw new ApiError('invalid-email');
      const lookAlike = lookAlikeIn(email);
      if (lookAlike) throw new ApiError('look-alike-email', undefined, lookAlike);
      if (apartment.buyers.length >= MOST_BUYERS && !apartment.buyers.includes(email)) {
        throw new ApiError('too-many-buyers', undefined, { max: MOST_BUYERS });
      }
      const buyers = [...apartment.buyers, email];
      return { edit: { buyers }, action: 'add-buyer', details: { email } };
    }),
  );

  answer('removeBuyer', ({ caller, params, body }) =>
    change(caller, params.id, ({ apartment }) => {
      const email = normalEmail(body.email);
      const buyers = apartment.buyers.filter((buyer) => buyer !== email);
      // Nothing tells which are this buyer's, and left behind they would pass for another's.
      const dropsContacts = apartment.buyers.includes(email);
      return { edit: { buyers, dropsContacts }, action: 'remove-buyer', details: { email } };
    }),
  );
}
