import { wordings } from '../../messages/wording';

export const ARCHIVE_CAUSES = wordings('problem', {
  'too-many-bytes': '{name} is too large: {size}, and the limit is {limit}.',
  unpacked: 'Unpacked, {name}',
  'too-deep': '{name} has folders more than {limit} deep.',
  'not-in-archive': '{name} has no file {path}.',
  'in-archive': '{path} in {name}',
  'too-many-files': '{name} holds {count} files, and the limit is {limit}.',
  'damaged-archive': '{name} is damaged or cut short. Save or copy it again.',
  'symbolic-link': '{name} is a symbolic link. Pack the file itself.',
  encrypted: '{name} has a password. Pack it without one.',
  'unusual-packing': '{name} is packed in an unusual way. Use the Deflate method.',
  'damaged-entry': '{name} is damaged.',
  'several-folders': '{name} holds several workbooks.',
  'xlsx-ignored': '{name} is ignored: the CSV files beside it are the workbook.',
  'several-workbooks': 'There are several workbooks: {names}. Keep or name one.',
  'old-xls': '{name} is an old .xls file or has a password. Save it as .xlsx without one.',
  'not-an-archive':
    '{name} is not an .xlsx or .zip file. For CSV, give the folder that holds one file per sheet.',
  'no-workbook':
    '"{name}" holds no workbook: expected one .xlsx file, or CSV files named company.csv, project.csv and so on.',
  'damaged-xlsx':
    'The file is damaged or is no .xlsx workbook. Open it in a spreadsheet and save it as .xlsx.',
  'not-a-file': '{name} is not a file.',
  'cannot-read': '"{path}" cannot be read: {reason}.',
  'xlsx-beside-csv':
    "{name} lies beside CSV files of the workbook's sheets, such as {csv}, and either may be out of date. Keep only one of the two forms in the folder.",
});
