import { useLingui } from '@lingui/react/macro';
import type { EditedSheet } from '../../../src/domain/catalogue/edits';

interface SheetWords {
  title: string;
  lead: string;
  /** The button that adds a row, and the title of its form until the row has a name. */
  add?: string;
}

export function useSheetWords(): Record<EditedSheet, SheetWords> {
  const { t } = useLingui();
  return {
    materials: {
      title: t`Materials`,
      lead: t`All that can be built in, with its price. Buyers see a material once a group offers it.`,
      add: t`Add a material`,
    },
    groups: {
      title: t`Groups`,
      lead: t`A group is one thing to decide, such as the floor or the taps.`,
      add: t`Add a group`,
    },
    options: {
      title: t`Options`,
      lead: t`The materials that each group offers, in the buyer's order. Tick the one that each package starts with.`,
      add: t`Add an option`,
    },
    packages: {
      title: t`Packages`,
      lead: t`Ready sets of choices to start from. Their contents are ticked under Options.`,
      add: t`Add a package`,
    },
    rules: {
      title: t`Rules`,
      lead: t`A rule narrows one group's options while something is chosen in another.`,
      add: t`Add a rule`,
    },
    apartments: {
      title: t`Apartments`,
      lead: t`Each apartment with its layout, and the buyers who may confirm for it.`,
      add: t`Add an apartment`,
    },
    layouts: {
      title: t`Layouts`,
      lead: t`A layout is a floor plan that many apartments share.`,
      add: t`Add a layout`,
    },
    rooms: {
      title: t`Rooms`,
      lead: t`Each layout's rooms, in the order in which buyers go through them.`,
      add: t`Add a room`,
    },
    quantities: {
      title: t`Quantities`,
      lead: t`Tick the rooms that each group is chosen in, and type how much of it a room takes. A price is that quantity times the material's.`,
    },
    roombook: {
      title: t`Room book`,
      lead: t`Each apartment's own measures. They replace the usual quantity in groups that are priced by a measure.`,
      add: t`Add a room's measures`,
    },
    stages: {
      title: t`Stages`,
      lead: t`Trades in building order, each with its own deadline. With none, buyers confirm everything at once.`,
      add: t`Add a stage`,
    },
    deadlines: {
      title: t`Other deadlines`,
      lead: t`For a building or an apartment that is ahead of the others, or behind them.`,
      add: t`Add a deadline`,
    },
    project: {
      title: t`Project`,
      lead: t`Its name, how prices are shown, and the last day to confirm.`,
    },
    company: { title: t`Company and look`, lead: t`These apply to all your projects.` },
  };
}
