import {
  SYMBOL_SETS,
  type Catalogue,
  type Project,
  type SymbolSet,
} from '../../domain/catalogue/catalogue';
import type { SheetLegend } from '../../domain/order/order';
import { sayInEveryLanguage } from '../../messages/wording';
import { BUILT_IN_SYMBOLS } from '../catalogue/legends/built-in-symbols';
import { nameOfSet } from '../catalogue/legends/legends';
import { fittedRecipe, recipeKey } from '../pictures/recipes';

export function sheetLegends({ project, symbols }: Catalogue): SheetLegend[] {
  return SYMBOL_SETS.filter((set) => isShown(project, set)).map((set) => {
    const own = symbols
      .filter((symbol) => symbol.set === set)
      .map(({ name, color, icon }) => ({
        name,
        color,
        picture: icon && recipeKey(fittedRecipe(icon, 'icon')),
      }));
    const builtIn = BUILT_IN_SYMBOLS.filter((symbol) => symbol.set === set).map(
      ({ name, color, svg }) => ({ name: sayInEveryLanguage(name), color, svg }),
    );
    return { set, name: nameOfSet(set), items: own.length > 0 ? own : builtIn };
  });
}

function isShown({ showPlanColors, showSymbols }: Project, set: SymbolSet): boolean {
  if (set === 'floor-finishes' || set === 'markings') return true;
  return set === 'colors' ? showPlanColors : showSymbols;
}
