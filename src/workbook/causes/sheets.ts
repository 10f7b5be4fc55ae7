import { wordings } from '../../messages/wording';

export const SHEET_CAUSES = wordings('problem', {
  'too-many-rows': 'The sheet goes on past the limit of {limit} rows.',
  'too-many-columns': 'The sheet goes on past the limit of {limit} columns.',
  'unknown-sheet': "{name} is not one of the workbook's sheets and is ignored.",
  'second-sheet': '{name} is a second sheet of this name. Keep one.',
  'mixed-encodings':
    'The file mixes UTF-8 with another encoding, so some letters would come out wrong. Mend them and save it as "CSV UTF-8".',
  'not-text': 'The file is not text. Open it in a spreadsheet and save it as "CSV UTF-8".',
  'open-quote':
    'A cell starts with a quotation mark that is not closed where the cell ends. Write a quotation mark inside a quoted cell twice.',
  'ragged-row':
    'The row has {count} cells, but the header has {width}. Put quotation marks around a cell that contains {separator}.',
  tab: 'a tab',
  garbled:
    '{text} has garbled letters, and other cells may too. The file was once opened in the wrong encoding.',
  'empty-sheet': 'The sheet is empty.',
  'missing-sheet': 'The sheet is missing.',
  'missing-column': 'The column is missing: the header needs {columns}.',
  or: '{first} or {rest}',
  'no-apartments': 'There are no apartments, so buyers have nothing to open.',
  'no-rows': 'The sheet has no rows below its header.',
  'nameless-setting': 'The row has a value, but does not name its setting.',
  'duplicate-setting': 'Duplicate setting {name}: row {row} has it too.',
  'missing-setting': 'The setting {name} is missing. Add a row for it.',
  'heading-row': 'The row is taken for a heading and is ignored.',
  'total-row': 'The row is taken for a total and is ignored.',
  'no-header': 'No row names the columns. The header should start like: {columns}.',
  'nameless-column': 'The column has no name and is ignored.',
  'duplicate-column': 'The column is there twice, as {first} and {second}. Keep one.',
  'unknown-column': 'The column is unknown and is ignored.',
  'unclear-encoding':
    'The file does not tell its encoding, so some letters could come out wrong. Save it as "CSV UTF-8".',
  'unknown-setting': 'The setting {name} is unknown.',
  'mark-row-as-note': 'If the row is only a note, begin its name with #.',
  'mark-column-as-note': 'If the column is only a note, begin its name with #.',
  'misnamed-sheet':
    '{name} looks like the sheet {meant}, which is missing. Give it that name, or begin its name with # if it is only a note.',
  'misnamed-column': 'The column is unknown. Did you mean {meant}?',
  'maybe-prices':
    'The column holds numbers that may be prices, and would not be read. If they are, name it {price}.',
  'with-vat':
    '{text} says that the prices include VAT, which would then be added twice. Give them without VAT, or set prices_with_vat on the project sheet if all prices include it.',
  'other-scale':
    '{text} in the header changes what the numbers mean. Give prices in euros per unit and lengths in metres, and remove the remark.',
  'above-header':
    'The row stands above the header in row {row}, where it would not be read. Move it below the header.',
  'struck-row':
    'The row is struck through. Delete it if it is withdrawn, or else remove the strikethrough.',
  'struck-by-rule':
    'A conditional format can strike this row through, and the file does not say whether it does. Delete what is withdrawn, and remove the rule.',
  'struck-cell':
    '{text} is struck through. Delete or replace it if it is withdrawn, or else remove the strikethrough.',
  'stray-picture': 'A picture here is ignored, since it is in no cell that takes one.',
  'second-picture':
    'The row has more than one picture. Keep one, and move each picture into its own row.',
  'picture-beside-path': 'The picture in this row is ignored, since the cell names a file.',
  repeated: 'This happens {count} times, down to row {last}.',
  'without-vat':
    '{text} says that the prices are without VAT, but the project has prices_with_vat, so none would be added.',
});
