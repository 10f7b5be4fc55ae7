import { flatOn, PDF, person, postForm } from '../../../support/packages';
import { editApartment } from '../../../support/publishing';
import { ANY_VERIFIED, LOG_IN, OK, SITE, STAFF_ONLY, VERIFY, type Area } from '../area';

const GONE = 'not-found';
const NOT_BUYER = 'only-buyers-ask';
const BUYER = [LOG_IN, VERIFY, OK, GONE, GONE, GONE, SITE];
const BUYER_OR_STAFF = [LOG_IN, VERIFY, OK, GONE, OK, OK, SITE];

// Neighbours and former buyers are in requests/conversation.test.ts.
export default {
  rows: {
    requests: ANY_VERIFIED,
    ask: [LOG_IN, VERIFY, OK, NOT_BUYER, NOT_BUYER, NOT_BUYER, SITE],
    writeInRequest: BUYER,
    withdrawRequest: BUYER,
    declineOffer: BUYER,
    acceptOffer: BUYER_OR_STAFF,
    requestFile: BUYER_OR_STAFF,
    projectRequests: STAFF_ONLY,
    unansweredRequests: STAFF_ONLY,
    officeRequest: STAFF_ONLY,
    answerRequest: STAFF_ONLY,
    previewOffer: STAFF_ONLY,
    makeOffer: STAFF_ONLY,
    withdrawOffer: STAFF_ONLY,
  },
  servesClients: true,
  async request(name, customer, { server, kalda }) {
    const flat = await flatOn(server, 'B-7');
    await editApartment(server.storage.db, {
      id: flat.layout.apartment.id,
      buyers: [customer.email],
    });
    const question = { apartment_layout_id: String(flat.id), room: 'living', text: 'A niche?' };
    if (name === 'ask') return { body: question };

    const asked = await postForm(server, customer, '/api/requests', {
      ...question,
      'niche.pdf': PDF,
    });
    const params = {
      project: 'kalda',
      id: asked.data.id,
      fileId: asked.data.entries[0].files[0].id,
    };
    const terms = {
      lines: [{ room: 'living', name: 'Niche', price: '90' }],
      last_day: '2099-01-01',
    };
    const offering = { params, body: { terms: JSON.stringify(terms) } };
    const { token } = await person(server, { role: 'designer' });
    const { id, digest } = (await kalda.call('makeOffer', { ...offering, token })).data.open_offer;
    const bodies: Record<string, object> = {
      writeInRequest: { text: 'Deeper, please' },
      answerRequest: { kind: 'answer', text: 'We can' },
      previewOffer: terms,
      makeOffer: offering.body,
      acceptOffer: { offer_id: id, expected_digest: digest },
      declineOffer: { offer_id: id },
      withdrawOffer: { offer_id: id },
    };
    return { params, body: bodies[name] };
  },
} satisfies Area;
