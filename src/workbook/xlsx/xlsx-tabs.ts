import { tidyText, type Tab } from '../grids/grid';
import { sheetNamed } from '../sheet-names';
import type { Archive } from '../storage/zip-folder';
import { readCellStyles } from './cell-styles';
import { readCellPictures } from './pictures';
import { readWorksheet } from './read-worksheet';
import { readRelationships, targetOfType } from './relationships';
import { readSharedStrings } from './strings';
import { damagedXlsx, isOn, relationshipId, walkXml } from './walk-xml';

/**
 * Reads the XML itself, because readers that give values alone turn `#REF!` and a formula
 * without a result into an empty cell, which would pass for a price of 0. They also lose
 * number formats, struck text, merged ranges, links and pictures.
 */
export async function xlsxTabs(parts: Archive): Promise<Tab[]> {
  const main = targetOfType(await readRelationships(parts, ''), 'officeDocument');
  if (main === undefined) throw damagedXlsx();
  const relationships = await readRelationships(parts, main);
  const tabs: { name: string; path?: string; isHidden: boolean }[] = [];
  const flags = { countsDaysFrom1904: false, asksForRecalculation: false };
  await walkXml(parts, main, {
    open(name, attributes) {
      if (isOn(attributes.date1904)) flags.countsDaysFrom1904 = true;
      if (isOn(attributes.fullCalcOnLoad)) flags.asksForRecalculation = true;
      if (name !== 'sheet') return;
      const path = relationships.get(relationshipId(attributes))?.target;
      tabs.push({
        name: attributes.name ?? '',
        path,
        isHidden: /hidden/i.test(attributes.state ?? ''),
      });
    },
  });
  if (tabs.length === 0) throw damagedXlsx();

  const stringsPath = targetOfType(relationships, 'sharedStrings');
  const stylesPath = targetOfType(relationships, 'styles');
  const lookups = {
    strings: stringsPath === undefined ? [] : await readSharedStrings(parts, stringsPath),
    ...(stylesPath === undefined
      ? { styles: [], striking: new Set<number>() }
      : await readCellStyles(parts, stylesPath)),
    pictures: await readCellPictures(parts, relationships),
    ...flags,
  };
  return tabs.map(({ name, path, isHidden }) => ({
    name,
    isHidden,
    sheet: sheetNamed(tidyText(name)),
    read: () => (path ? readWorksheet(parts, path, lookups) : Promise.reject(damagedXlsx())),
  }));
}
