import { orderOfApartment } from '../../../../src/server/orders/stored-order';
import { flatOn, PDF, person, upload, type Person } from '../../../support/packages';
import { editApartment } from '../../../support/publishing';
import { LOG_IN, OK, OWNER_OR_STAFF, SITE, VERIFY, type Area, type Site } from '../area';

type Served = Pick<Site, 'server' | 'kalda'>;

/** The order of the caller before is voided. */
async function vacantFlat({ server, kalda }: Served) {
  const flat = await flatOn(server, 'A-8');
  const params = { id: flat.layout.apartment.id };
  const { token } = await person(server, { role: 'admin' });
  const earlier = await orderOfApartment(server.storage.db, params.id);
  if (earlier)
    await kalda.call('voidOrder', { token, params: { id: earlier.id }, body: { reason: 'Off' } });
  return { flat, params, token };
}

async function ordered(customer: Person, { server, kalda }: Served, packageId?: number) {
  const { flat, params, token } = await vacantFlat({ server, kalda });
  await kalda.call('addBuyer', { token, params, body: { email: customer.email } });
  const { order } = (await flat.confirm(customer, packageId ?? flat.packageId('urban'))).data;
  await kalda.call('removeBuyer', { token, params, body: { email: customer.email } });
  return order;
}

export default {
  rows: {
    packagePdf: OWNER_OR_STAFF,
    designPdf: OWNER_OR_STAFF,
    // No job runs here, so the rightful get in only to hear that the PDF is still to be made.
    revisionPdf: OWNER_OR_STAFF.map((outcome) => (outcome === OK ? 'pdf-not-ready' : outcome)),
    standingPdf: OWNER_OR_STAFF,
    handOverPdf: OWNER_OR_STAFF,
    specialFile: [LOG_IN, VERIFY, OK, 'package-not-found', OK, OK, SITE],
    agreedFile: [LOG_IN, VERIFY, OK, 'package-not-found', OK, OK, SITE],
    deadlineCalendar: [LOG_IN, VERIFY, OK, 'not-buyer', OK, OK, SITE],
  },
  async request(name, customer, { server, kalda }) {
    const query = { user_id: customer.id };
    const isOfOrder = ['revisionPdf', 'standingPdf', 'handOverPdf'].includes(name);
    const order = isOfOrder && (await ordered(customer, { server, kalda }));
    // Nothing bakes here, and a PDF would wait for its pictures.
    await server.storage.db.deleteFrom('jobs').where('kind', '=', 'picture').execute();
    if (order) return { params: { id: order.id, number: 1 }, query };
    const flat =
      name === 'agreedFile'
        ? (await vacantFlat({ server, kalda })).flat
        : await flatOn(server, 'A-3');
    const place = { apartment_layout_id: flat.id };
    if (name === 'deadlineCalendar') {
      const { id, layout } = await flatOn(server, 'B-4');
      await editApartment(server.storage.db, { id: layout.apartment.id, buyers: [customer.email] });
      return { query: { apartment_layout_id: id } };
    }
    const { id } = await flat.saved(customer);
    if (name === 'packagePdf') return { params: { id }, query };
    if (name === 'designPdf') {
      return { body: { ...query, ...place, package_id: id } };
    }
    const staff = await person(server, { role: 'designer' });
    const { selection_id } = (await flat.addSpecial(staff, id)).data;
    const parts = { selectedLocale: 'en', 'Drawing.pdf': PDF };
    const { files } = (await upload(server, staff, selection_id, parts)).data;
    const params = { id: selection_id, fileId: files[0].id };
    if (name === 'specialFile') return { params };
    const body = { selectedLocale: 'en', label: 'Cork', unit_price: '900' };
    await kalda.call('updateSpecial', { token: staff.token, params, body });
    await ordered(customer, { server, kalda }, id);
    return { params, query: place };
  },
} satisfies Area;
