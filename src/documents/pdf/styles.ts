import type { Color } from '../../domain/catalogue/catalogue';
import type { Weight } from './fonts';

/** A4, in points. The left margin leaves room for a binder's holes. */
export const PAGE = { width: 595.28, height: 841.89, left: 56, right: 553, top: 72 };

export const TEXT_WIDTH = PAGE.right - PAGE.left;

export const COLORS = {
  ink: '#1c1c1a',
  muted: '#5c5c58',
  rule: '#d6d6d1',
  blank: '#f4f4f2',
  paper: '#ffffff',
  confirmed: '#1e7a46',
  notConfirmed: '#b3261e',
  link: '#1f4e8c',
  special: '#8a5200',
  specialGround: '#fdf0d5',
} satisfies Record<string, Color>;

export interface Style {
  weight: Weight;
  size: number;
  /** A line's height. */
  leading: number;
  color: Color;
  /** Added after each letter. */
  tracking?: number;
}

export const STYLES = {
  title: { weight: 'semibold', size: 24, leading: 28, color: COLORS.ink },
  heading: { weight: 'semibold', size: 16, leading: 19, color: COLORS.ink },
  lead: { weight: 'regular', size: 11, leading: 15, color: COLORS.muted },
  strong: { weight: 'semibold', size: 9.5, leading: 12, color: COLORS.ink },
  body: { weight: 'regular', size: 9.5, leading: 12, color: COLORS.ink },
  detail: { weight: 'regular', size: 8, leading: 10, color: COLORS.ink },
  note: { weight: 'regular', size: 8, leading: 10, color: COLORS.muted },
  label: { weight: 'semibold', size: 6.5, leading: 9, color: COLORS.muted, tracking: 0.45 },
  small: { weight: 'regular', size: 7, leading: 9, color: COLORS.muted },
} satisfies Record<string, Style>;
