export const REQUEST_STATES = [
  'asked',
  'answered',
  'offered',
  'accepted',
  'declined',
  'withdrawn',
  'lapsed',
] as const;

export type RequestState = (typeof REQUEST_STATES)[number];

/** All that can be said or done in a request. Each is one entry of its conversation. */
export const ENTRY_KINDS = [
  'question',
  'answer',
  'note',
  'offer',
  'refusal',
  'offer-withdrawn',
  'offer-accepted',
  'offer-declined',
  'request-withdrawn',
] as const;

export type EntryKind = (typeof ENTRY_KINDS)[number];

interface Step {
  from: readonly RequestState[];
  to: RequestState;
  /** It is allowed in these too, and leaves them as they are. */
  keeps?: readonly RequestState[];
}

const UNDECIDED = ['asked', 'answered', 'offered', 'lapsed'] as const;

const STEPS: Record<EntryKind, Step> = {
  question: {
    from: ['asked', 'answered', 'declined', 'withdrawn', 'lapsed'],
    to: 'asked',
    keeps: ['offered', 'accepted'],
  },
  answer: { from: ['asked'], to: 'answered', keeps: REQUEST_STATES },
  note: { from: [], to: 'asked', keeps: REQUEST_STATES },
  offer: { from: [...UNDECIDED, 'declined', 'withdrawn'], to: 'offered' },
  refusal: { from: UNDECIDED, to: 'declined' },
  'offer-withdrawn': { from: ['offered', 'accepted'], to: 'withdrawn' },
  'offer-accepted': { from: ['offered'], to: 'accepted' },
  'offer-declined': { from: ['offered'], to: 'declined' },
  'request-withdrawn': { from: UNDECIDED, to: 'withdrawn' },
};

/** Nothing if this cannot be done in that state. */
export function stateAfter(state: RequestState, kind: EntryKind): RequestState | undefined {
  const { from, to, keeps } = STEPS[kind];
  if (from.includes(state)) return to;
  return keeps?.includes(state) ? state : undefined;
}

export const MAX_MESSAGE_LENGTH = 5_000;

export const MAX_OFFER_LINES = 20;

/** The others are staff's. */
export const BUYERS_KINDS: EntryKind[] = [
  'question',
  'offer-accepted',
  'offer-declined',
  'request-withdrawn',
];
