import { plural } from '@lingui/core/macro';
import { useLingui } from '@lingui/react/macro';
import type { AuditEntry } from '../../../../src/contract/office';
import type { AuditAction } from '../../../../src/domain/audit';
import { formatDate } from '../../../../src/domain/dates';
import { formatCents } from '../../../../src/domain/money';
import { useText } from '../../../app/context';
import { useRoles } from '../staff/use-roles';

/** What happened, and the facts that the event holds about it. */
export function useEventWords({ action, actor, client, details }: AuditEntry): {
  title: string;
  facts: (string | false | undefined)[];
} {
  const { t } = useLingui();
  const text = useText();
  const roles = useRoles();
  const titles: Record<AuditAction, string> = {
    import: t`Project published`,
    'restore-version': t`Earlier version brought back`,
    'archive-project': t`Project archived`,
    'reopen-project': t`Project taken out of the archive`,
    'remove-project': t`Project removed`,
    invite: t`Invitation queued`,
    remind: t`Reminder queued`,
    'tell-deadline': t`Notice of a new deadline queued`,
    confirm: client ? t`Order confirmed for a client` : t`Order confirmed`,
    'send-change': t`Change sent`,
    'send-substitution': t`Substitution sent`,
    'decline-change': t`Change declined`,
    'withdraw-change': t`Change withdrawn`,
    'change-order': t`Order changed`,
    'close-out': t`Closed out with the standard`,
    resell: t`Apartment resold`,
    'void-order': t`Order voided`,
    'mark-invoiced': t`Marked as invoiced`,
    'mark-paid': t`Marked as paid`,
    'unmark-invoiced': t`No longer marked as invoiced`,
    'unmark-paid': t`No longer marked as paid`,
    'make-offer': t`Offer sent`,
    'accept-offer': t`Offer accepted`,
    'decline-offer': t`Offer declined`,
    'withdraw-offer': t`Offer withdrawn`,
    'add-buyer': t`Buyer added`,
    'remove-buyer': t`Buyer removed`,
    'change-buyer-email': t`Buyer changed their email`,
    'set-deadline': t`Deadline changed`,
    'remove-lead': t`Lead erased`,
    'add-webhook': t`Webhook added`,
    'remove-webhook': t`Webhook removed`,
    'add-api-key': t`API key made`,
    'revoke-api-key': t`API key revoked`,
    'add-staff': t`Colleague added`,
    'change-role': t`Role changed`,
    'remove-staff': t`Colleague removed`,
    'open-client': t`Client's dashboard opened`,
    'save-package': t`Package saved for a client`,
    'rename-package': t`Client's package renamed`,
    'duplicate-package': t`Client's package duplicated`,
    'delete-package': t`Client's package deleted`,
    'delete-layout': t`Plan removed from a client's dashboard`,
    'create-special': t`Special solution added`,
    'update-special': t`Special solution changed`,
    'change-special-files': t`Special solution's files changed`,
    'delete-special': t`Special solution deleted`,
    'rename-room': t`Room renamed`,
  };
  const { added = 0, changed = 0, retired = 0, settings = 0, undone_edits: undone = 0 } = details;
  const { deadline, previous_deadline: previous, restored } = details;
  const common = details.stage_name ? t`the building's deadline` : t`the project's deadline`;
  const next = deadline ? formatDate(deadline) : common;
  return {
    title: titles[action],
    facts: [
      details.file_name,
      details.project_name,
      details.integration,
      details.invoice_number,
      restored !== undefined && t`Version ${restored}`,
      added + changed + retired > 0 && t`${added} added, ${changed} changed, ${retired} retired`,
      settings > 0 &&
        t`${plural(settings, { one: '# setting changed', other: '# settings changed' })}`,
      undone > 0 &&
        t`${plural(undone, { one: '# office edit undone', other: '# office edits undone' })}`,
      client?.id !== actor.id && client?.name !== details.email && client?.name,
      details.previous_email ? `${details.previous_email} → ${details.email}` : details.email,
      details.stage_name && text(details.stage_name),
      details.role && roles.names[details.role],
      details.total_cents !== undefined && formatCents(details.total_cents),
      action === 'set-deadline' && (previous ? `${formatDate(previous)} → ${next}` : next),
      details.reason,
    ],
  };
}
