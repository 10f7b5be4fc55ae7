import { anyOf } from './fold';

/** What most of a column's cells must look like for a rule to hold. */
export type Shape = 'number' | 'fraction' | 'text' | 'code' | 'email' | 'link' | 'color' | 'mark';

/** The first rule that fits a header says what its column is. */
export interface HeaderRule {
  /** Empty for one that we know, and have no use for. */
  column: string;
  words: RegExp;
  /** Must be in the header too. */
  and?: RegExp;
  unless?: RegExp;
  shape?: Shape;
  /** Of two columns that could be the same, the higher is. 1 unless it is given. */
  rank?: number;
}

/** In Estonian, English, German and Russian, as are all the lists here. */
export const RUNNING_NUMBER = anyOf(
  'jrk*, järjekorra*, pos, position*, positsioon, lfd*, line, row, seq, oz, п п, пп, поз, позиция',
);

export const NUMBER = anyOf('=nr, =no, =number, =nummer, =#, =id, =номер, =n');

export const DATE = anyOf(
  '*kuupäev*, kpv, kehti*, tähtaeg, date*, valid*, since, until, *datum*, *gültig*, *termin*',
  'am, seit, bis, *frist, дата, срок*, действ*',
);

export const REMARK = anyOf(
  'märkus*, märkm*, komment*, lisainfo, info, note*, comment*, remark*, *merkung*, hinweis*, notiz*',
  'примеч*, коммент*',
);

export const PRICE = anyOf('*hind, *hinnad, *hinna*, *price*, *preis*, цен*, *цена');

export const PICTURE = anyOf(
  'pilt, *foto*, picture*, image*, photo*, swatch, *bild, abbildung, фото*, изображ*, картинк*',
);

export const LINK = anyOf('url, link, *link, www, web*, veeb*, koduleht, ссылк*, сайт');
