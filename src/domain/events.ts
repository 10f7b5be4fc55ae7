import type { Role } from './account';
import type { Locale, Text } from './language';
import type { RevisionKind } from './order/order';

/** What an event says besides its apartment. Never a person's name, address or words. */
export interface EventData {
  'order.revised': {
    order_id: number;
    revision: number;
    kind: RevisionKind;
    amount_cents: number;
    total_cents: number;
  };
  'order.voided': { order_id: number };
  'change.accepted': { order_id: number; amount_cents: number };
  'change.declined': { order_id: number; amount_cents: number };
  'request.made': { request_id: number };
  /** The buyer has written again. */
  'request.replied': { request_id: number };
  'request.withdrawn': { request_id: number };
  'offer.accepted': { request_id: number; amount_cents: number };
  'offer.declined': { request_id: number };
  'lead.made': { lead_id: number; kind: LeadKind; total_cents: number };
}

export type EventType = keyof EventData;

export type Happening = { [Type in EventType]: { type: Type; data: EventData[Type] } }[EventType];

export const LEAD_KINDS = ['quote', 'design'] as const;

export type LeadKind = (typeof LEAD_KINDS)[number];

export const LEAD_STATES = ['open', 'handled'] as const;

export type LeadState = (typeof LEAD_STATES)[number];

/** Counted from the last time that its design was saved. */
export const LEAD_KEPT_DAYS = 365;

/** What mails and lists tell of a lead. */
export interface LeadFacts {
  kind: LeadKind;
  created_at: string;
  name: string;
  email: string | null;
  is_verified: boolean;
  is_subscribed: boolean;
  locale: Locale;
  apartment: { building: string; number: string };
  layout_name: Text;
  package_name: Text;
  design_url: string;
  total_cents: number;
  has_on_request: boolean;
  handled: { at: string; by: string } | null;
}

export const TOPICS = ['orders', 'changes', 'requests', 'leads'] as const;

/** What staff choose their mail by. */
export type Topic = (typeof TOPICS)[number];

export const TOPIC_OF: Record<EventType, Topic> = {
  'order.revised': 'orders',
  'order.voided': 'orders',
  'change.accepted': 'changes',
  'change.declined': 'changes',
  'request.made': 'requests',
  'request.replied': 'requests',
  'request.withdrawn': 'requests',
  'offer.accepted': 'requests',
  'offer.declined': 'requests',
  'lead.made': 'leads',
};

export const WEBHOOK_EVENTS = [
  'order.revised',
  'order.voided',
  'request.made',
  'offer.accepted',
  'lead.made',
] as const satisfies EventType[];

export type WebhookEvent = (typeof WEBHOOK_EVENTS)[number];

export const PACES = ['at-once', 'daily', 'never'] as const;

/** How soon a staff member is mailed of a topic. */
export type Pace = (typeof PACES)[number];

export function defaultPace(role: Role): Pace {
  return role === 'admin' ? 'daily' : 'never';
}

export const DELIVERY_STATES = ['waiting', 'delivered', 'failed'] as const;

export type DeliveryState = (typeof DELIVERY_STATES)[number];

export const DELIVERY_PROBLEMS = [
  'status',
  'redirect',
  'timeout',
  'unreachable',
  'private',
] as const;

export type DeliveryProblem = (typeof DELIVERY_PROBLEMS)[number];

export const MAX_KEY_NAME_LENGTH = 60;
