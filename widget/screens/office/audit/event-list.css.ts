import { style } from '@vanilla-extract/css';
import { muted } from '../../../theme/base.css';
import { wrapping } from '../../../theme/layouts';
import { PHONE, space } from '../../../theme/tokens';
import { row, rowText } from '../page.css';

export const event = style([row, { alignItems: 'start', rowGap: 2 }]);

export const what = style([rowText, { '@container': { [PHONE]: { flexBasis: '100%' } } }]);

export const title = style({ fontWeight: 500 });

export const who = style([
  muted,
  {
    display: 'grid',
    columnGap: space.s,
    fontVariantNumeric: 'tabular-nums',
    textAlign: 'right',
    '@container': { [PHONE]: { ...wrapping, textAlign: 'left' } },
  },
]);
