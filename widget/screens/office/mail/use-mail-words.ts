import { useLingui } from '@lingui/react/macro';
import type { MailKind, MailProblem, MailState } from '../../../../src/domain/mail';

interface MailWords {
  kind: (kind: MailKind) => string;
  states: Record<MailState, string>;
  problems: Record<MailProblem | 'no-server', string>;
}

export function useMailWords(): MailWords {
  const { t } = useLingui();
  const kinds: Partial<Record<MailKind, string>> = {
    invitation: t`Invitation`,
    reminder: t`Reminder`,
    'new-deadline': t`Notice of a new deadline`,
    receipt: t`Order confirmation`,
    'void-notice': t`Notice of a voided order`,
    change: t`Proposed change`,
    substitution: t`Proposed substitution`,
    request: t`News of a request`,
    'guest-link': t`Link to a design`,
    'sales-notice': t`Notice to the sales address`,
    'staff-notice': t`Notice to a colleague`,
    'daily-notice': t`Daily summary`,
    verify: t`Email verification`,
    reset: t`Password reset`,
    'set-up': t`Link for a new colleague`,
  };
  return {
    kind: (kind) => kinds[kind] ?? t`Account notice`,
    states: { waiting: t`Waiting`, sent: t`Sent`, failed: t`Failed`, outbox: t`Not sent` },
    problems: {
      'no-server': t`No mail server is set up.`,
      unreachable: t`The mail server cannot be reached.`,
      insecure: t`The connection to the mail server is not secure.`,
      login: t`The mail server refuses the login.`,
      sender: t`The mail server does not send for your address.`,
      recipient: t`The mail server refused this address. Check its spelling.`,
      message: t`The mail server refused this message.`,
      deferred: t`The mail server keeps putting it off.`,
      unanswered: t`The mail server took it and did not answer. It may have arrived.`,
      internal: t`The message could not be written.`,
    },
  };
}
