import { termsDigest } from '../../src/documents/terms/terms';
import { restoreDesign } from '../../src/domain/design/choose';
import { describeLines } from '../../src/domain/design/lines';
import { quote } from '../../src/domain/design/quote';
import { digestOf } from '../../src/domain/order/digest';
import { openSession } from '../../src/server/accounts/sessions';
import { createUser } from '../../src/server/accounts/users';
import { companyWithId } from '../../src/server/catalogue/find-company';
import { accountsOn } from './accounts';
import type { TestServer } from './server';

export const PDF = Buffer.from('%PDF-1.4\n1 0 obj\n<<>>\nendobj\n%%EOF\n');

export interface Person {
  id: number;
  email: string;
  token: string;
}

let people = 0;

/** A verified customer with a session, made without hashing a password. */
export async function person(server: TestServer, fields: object = {}): Promise<Person> {
  const { settings, storage } = server;
  const user = await createUser(storage.db, {
    ...{ company_id: 1, name: `Person ${++people}`, locale: 'en' },
    ...{ email: `person-${people}@example.com`, email_verified_at: new Date().toISOString() },
    ...fields,
  });
  const { token } = await openSession({ settings }, storage.db, user, { isHosted: true });
  return { id: user.id, email: user.email ?? '', token };
}

/** The package calls for one apartment layout, such as `A-1`, as a browser makes them. */
export async function flatOn(server: TestServer, apartment: string, variant = 0) {
  const { call } = accountsOn(server);
  const { id, project } = await server
    .layout(apartment)
    .then((first) => ({ ...first, id: first.variants[variant].id }));
  const load = async () =>
    (await server.get(`/api/start?company=1&project=${project.id}&layout=${id}`)).data.layout;
  const layout = await load();
  const coded = (things, code) => things.find((thing) => thing.code === code);
  const packageId = (code: string) => coded(layout.packages, code).id;
  const roomId = (code: string) => coded(layout.rooms, code).id;

  /** From `room/group=material`. */
  function pick(choice: string) {
    const [room, group, material] = choice.split(/[/=]/);
    const option = coded(layout.groups, group).options.find((one) => one.material === material);
    return { tab_id: roomId(room), selection_id: option.id };
  }

  const save = ({ token }: Person, body: object = {}) =>
    call('savePackage', {
      token,
      body: { apartment_layout_id: id, package_id: 'custom', name: 'Mine', ...body },
    });
  const holdings = async ({ token }: Person, query = {}) =>
    (await call('holdings', { token, query: { apartment_layout_id: id, ...query } })).data;

  return {
    ...{ id: id as number, layout, packageId, roomId, pick, save, holdings },
    async saved(owner: Person, ...choices: string[]) {
      return (await save(owner, { selections: choices.map(pick) })).data.package;
    },
    confirm: ({ token }: Person, package_id: number, body: object = {}) =>
      call('confirmPackage', {
        token,
        body: {
          ...{ apartment_id: layout.apartment.id, apartment_layout_id: id },
          ...{ package_id, selected_locale: 'en', ...body },
        },
      }),
    addSpecial({ token }: Person, package_id: number, slot = 'living/floor') {
      const [room, group] = slot.split('/');
      const place = { tab_id: roomId(room), selection_group_id: coded(layout.groups, group).id };
      return call('createSpecial', { token, body: { package_id, ...place } });
    },
    /** What a browser that loads the summary now would show, from the public reply. */
    async shown(owner: Person, savedId: number) {
      const view = await load();
      const saved = (await holdings(owner)).packages.find((one) => one.id === savedId);
      const { design } = restoreDesign(view.priceList, saved.package, saved.choices);
      return {
        expected_total_cents: quote(view.priceList, design).total_cents,
        expected_digest: digestOf({
          lines: describeLines(view, design, saved.specials),
          vat: view.project.vat,
          note: view.project.orderNote,
          termsDigest: termsDigest(await companyWithId(server.storage.db, 1)),
        }),
      };
    },
  };
}

type Parts = Record<string, Buffer | string>;

export function upload(
  server: TestServer,
  by: Person,
  specialId: number,
  parts: Parts,
  headers = {},
) {
  return postForm(server, by, `/api/selections/special/${specialId}?_method=PATCH`, parts, headers);
}

/** A part that is a `Buffer` is a file of that name. */
export async function postForm(
  server: TestServer,
  { token }: Person,
  url: string,
  parts: Parts,
  headers: Record<string, string> = {},
) {
  const form = new FormData();
  for (const [name, content] of Object.entries(parts)) {
    if (typeof content === 'string') form.append(name, content);
    else form.append('files[]', new Blob([new Uint8Array(content)]), name);
  }
  const encoded = new Response(form);
  return server.send({
    method: 'POST',
    url,
    headers: {
      authorization: `Bearer ${token}`,
      'content-type': encoded.headers.get('content-type') ?? '',
      ...headers,
    },
    payload: Buffer.from(await encoded.arrayBuffer()),
  });
}
