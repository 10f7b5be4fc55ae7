import { useLingui } from '@lingui/react/macro';

/** What a workbook's sheet lists, in the reader's language. */
export function useSheetName(): (sheet: string) => string {
  const { t } = useLingui();
  const names: Partial<Record<string, string>> = {
    company: t`Company settings`,
    project: t`Project settings`,
    layouts: t`Layouts`,
    apartments: t`Apartments`,
    rooms: t`Rooms`,
    groups: t`Groups`,
    quantities: t`Quantities`,
    materials: t`Materials`,
    options: t`Options`,
    packages: t`Packages`,
    rules: t`Rules`,
    roombook: t`Room book`,
    stages: t`Stages`,
    deadlines: t`Deadlines`,
    layers: t`Picture layers`,
    symbols: t`Symbols`,
    scenes: t`Scenes`,
    help: t`Help videos`,
  };
  return (sheet) => names[sheet] ?? sheet;
}
