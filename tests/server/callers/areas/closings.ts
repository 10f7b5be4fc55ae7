import { ADMIN_ONLY, OK, STAFF_ONLY, type Area } from '../area';

// The apartment has no order, which only an admin gets far enough to hear.
const UNORDERED = ADMIN_ONLY.map((outcome) => (outcome === OK ? 'not-agreed' : outcome));

export default {
  rows: {
    previewCloseOut: STAFF_ONLY,
    closeOut: STAFF_ONLY,
    previewResale: UNORDERED,
    resell: UNORDERED,
  },
  request: (name) => ({
    params: { project: 'kalda', id: 100 },
    ...(name !== 'previewResale' && { body: { follows: 1, apartments: [], apartment_ids: [100] } }),
  }),
} satisfies Area;
