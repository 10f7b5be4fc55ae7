import { useLingui } from '@lingui/react/macro';
import type { ApartmentLayoutView } from '../../src/contract/start';
import {
  formatCents,
  formatDecimal,
  formatDifference,
  type Cents,
  type Decimal,
} from '../../src/domain/money';

export interface Figures {
  /** With an included package, prices are differences from it. */
  price: (cents: Cents) => string;
  /** Neither what is on request nor having none may read as "Included". */
  linePrice: (line: { cents: Cents; onRequest?: boolean; count?: number }) => string;
  perUnit: (cents: Cents, unit: string) => string;
  quantity: (amount: Decimal, unit: string) => string;
  totalLabel: string;
}

export function useFigures({ priceList, project }: ApartmentLayoutView): Figures {
  return useFiguresFor(project.vat, priceList.includedPackage !== null);
}

export function useFiguresFor(vat: Decimal, hasIncludedPackage: boolean): Figures {
  const { t } = useLingui();
  const unitName = useUnitName();
  function price(cents: Cents): string {
    if (!hasIncludedPackage) return formatCents(cents);
    return cents === 0 ? t`Included` : formatDifference(cents);
  }
  return {
    price,
    linePrice({ cents, onRequest, count }) {
      if (onRequest) return t`Price on request`;
      return count === 0 && cents === 0 ? formatCents(0) : price(cents);
    },
    perUnit: (cents, unit) => `${formatCents(cents)}/${unitName(unit)}`,
    quantity: (amount, unit) => `${formatDecimal(amount)} ${unitName(unit)}`,
    totalLabel: vat === '0' ? t`Total` : t`Total with VAT`,
  };
}

export function useUnitName(): (unit: string) => string {
  const { t } = useLingui();
  const units = new Map([
    ['m²', t({ message: 'm²', comment: 'Unit' })],
    ['m', t({ message: 'm', comment: 'Unit: metres' })],
    ['pcs', t({ message: 'pcs', comment: 'Unit: pieces' })],
    ['set', t({ message: 'set', comment: 'Unit' })],
  ]);
  return (unit) => units.get(unit) ?? unit;
}
