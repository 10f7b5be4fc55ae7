import { OK, STAFF_ONLY, type Area } from '../area';

export default {
  rows: {
    // The apartment has no order, which only staff get far enough to hear.
    drawUpChange: STAFF_ONLY.map((outcome) => (outcome === OK ? 'not-agreed' : outcome)),
  },
  request: () => ({
    params: { id: 100 },
    body: { follows: 1, choices: [{ room: 'living', group: 'floor' }] },
  }),
} satisfies Area;
