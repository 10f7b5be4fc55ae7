/** Every kind of mail, under its queue. An earlier queue is emptied first. */
export const MAIL_QUEUES = {
  account: ['verify', 'reset', 'set-up', 'email-changed', 'password-changed'],
  order: ['receipt', 'void-notice'],
  change: ['change', 'substitution'],
  request: ['request'],
  guest: ['guest-link'],
  staff: ['sales-notice', 'staff-notice', 'daily-notice'],
  bulk: ['invitation', 'reminder', 'new-deadline'],
} as const;

export type MailQueue = keyof typeof MAIL_QUEUES;

export type MailKind = (typeof MAIL_QUEUES)[MailQueue][number];

export const MAIL_KINDS = Object.values(MAIL_QUEUES).flat();

/** `outbox` is a file that was written for want of a mail server, which nobody has received. */
export const MAIL_STATES = ['waiting', 'sent', 'failed', 'outbox'] as const;

export type MailState = (typeof MAIL_STATES)[number];

/** What only the operator can mend. Mail waits for that. */
export const SETUP_PROBLEMS = ['unreachable', 'insecure', 'login', 'sender'] as const;

export const MAIL_PROBLEMS = [
  ...SETUP_PROBLEMS,
  'recipient',
  'message',
  'deferred',
  'unanswered',
  'internal',
] as const;

export type MailProblem = (typeof MAIL_PROBLEMS)[number];

export function queueOf(kind: MailKind): MailQueue {
  const queues = Object.entries(MAIL_QUEUES) as [MailQueue, readonly MailKind[]][];
  return queues.find(([, kinds]) => kinds.includes(kind))?.[0] as MailQueue;
}
