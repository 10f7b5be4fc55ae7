import { expect, onTestFinished, test } from 'vitest';
import { DATABASES } from '../../support/databases';
import { readPdf } from '../../support/pdf';
import { openPapers, plainSadama, wanted } from './papers-site';

const LINK = 'https://paint.example/clay_(matt)';

const withProducts = (url: string) =>
  plainSadama()
    .change('materials', '0340', {
      product_code: 'NCS S 2010-Y50R',
      product_type: 'Wall matt 7',
      url,
    })
    .change('materials', 'FL-004', { product_code: 'SP-1', url: 'https://floors.example/sp-1' });

test.each(DATABASES)(
  'on %s, the hand-over folder has what was finally built, and no prices',
  async (database) => {
    const site = await openPapers(database, withProducts('https://paint.example/old'));
    onTestFinished(site.close);
    const a1 = await site.home('A-1');
    const { order } = (
      await a1.confirm('finishes', wanted('living/floor=FL-004', 'living/wall=0231'))
    ).data;
    const ask = ({ token } = a1.buyer) =>
      site.call('handOverPdf', { token, params: { id: order.id } });
    expect((await ask()).body.code).toBe('stages-open');
    expect((await ask((await site.home('A-2')).buyer)).body.code).toBe('not-found');

    await a1.confirm(undefined, wanted('living/worktop=WT-1*0'));
    await a1.change(2, wanted('living/wall=0340'));
    await site.server.import(
      withProducts(LINK).change('materials', 'FL-004', { product_code: 'SP-2' }),
    );
    const file = await site.download(await ask());
    const { text, title } = await readPdf(file.rawPayload);
    expect(title).toBe('Hand-over folder – Sadama majad, Building A, Apartment 1');
    expect(text).toMatch(
      /Clay https:\/\/paint\.example\/clay_\(matt\) \S+ Wall matt 7 NCS S 2010-Y50R/,
    );
    expect(text).toMatch(/Oak herringbone Saarepuu SP-1 Ordered as SP-2 .*Parquet adhesive/);
    expect(text).not.toMatch(/€|Included|Sage|WT-1|floors\.example/);

    const { getDocument } = await import('pdfjs-dist/legacy/build/pdf.mjs');
    const document = await getDocument({ data: new Uint8Array(file.rawPayload), verbosity: 0 })
      .promise;
    expect(await (await document.getPage(1)).getAnnotations()).toMatchObject([{ url: LINK }]);
  },
);
