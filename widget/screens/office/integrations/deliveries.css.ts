import { style } from '@vanilla-extract/css';
import { space } from '../../../theme/tokens';
import { muted } from '../../../theme/base.css';
import { serverWords } from '../mail/mail.css';

export const details = style({ flexBasis: '100%', minWidth: 0 });

export const summary = style([
  muted,
  { width: 'fit-content', paddingBlock: space.xs, cursor: 'pointer' },
]);

export const message = style([serverWords, { margin: 0, whiteSpace: 'pre-wrap' }]);
