/** Every action that the audit trail records, under the kind that it is filtered by. */
export const AUDIT_ACTIONS = {
  imports: ['import', 'restore-version', 'archive-project', 'reopen-project', 'remove-project'],
  invitations: ['invite', 'remind', 'tell-deadline'],
  orders: [
    'confirm',
    'send-change',
    'send-substitution',
    'decline-change',
    'withdraw-change',
    'change-order',
    'close-out',
    'resell',
    'void-order',
    'mark-invoiced',
    'mark-paid',
    'unmark-invoiced',
    'unmark-paid',
  ],
  offers: ['make-offer', 'accept-offer', 'decline-offer', 'withdraw-offer'],
  buyers: ['add-buyer', 'remove-buyer', 'change-buyer-email', 'set-deadline', 'remove-lead'],
  staff: ['add-staff', 'change-role', 'remove-staff'],
  integrations: ['add-webhook', 'remove-webhook', 'add-api-key', 'revoke-api-key'],
  help: [
    'open-client',
    'save-package',
    'rename-package',
    'duplicate-package',
    'delete-package',
    'delete-layout',
    'create-special',
    'update-special',
    'change-special-files',
    'delete-special',
    'rename-room',
  ],
} as const;

export type AuditKind = keyof typeof AUDIT_ACTIONS;

export type AuditAction = (typeof AUDIT_ACTIONS)[AuditKind][number];

export const AUDIT_KINDS = Object.keys(AUDIT_ACTIONS) as AuditKind[];
