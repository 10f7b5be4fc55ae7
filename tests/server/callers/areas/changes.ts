import { ADMIN_ONLY, ANY_VERIFIED, reaching, STAFF_ONLY, type Area } from '../area';

// Who may answer a change that exists is in changes.test.ts.
export default {
  rows: {
    changeableOrder: reaching(STAFF_ONLY, 'not-agreed'),
    previewChange: reaching(STAFF_ONLY, 'not-agreed'),
    drawUpChange: reaching(STAFF_ONLY, 'not-agreed'),
    apartmentChanges: STAFF_ONLY,
    withdrawChange: reaching(STAFF_ONLY, 'not-found'),
    waitingChanges: ANY_VERIFIED,
    acceptChange: reaching(ANY_VERIFIED, 'not-found'),
    declineChange: reaching(ANY_VERIFIED, 'not-found'),
    substitutions: STAFF_ONLY,
    substitute: reaching(ADMIN_ONLY, 'not-replaced'),
  },
  request: (name) => {
    const wishes = { follows: 1, choices: [{ room: 'living', group: 'floor' }] };
    const bodies: Record<string, object> = {
      previewChange: wishes,
      drawUpChange: wishes,
      acceptChange: {},
      substitute: { material: 'FL-001', reason: 'Discontinued' },
    };
    return { params: { id: 100, project: 'kalda' }, body: bodies[name] };
  },
} satisfies Area;
