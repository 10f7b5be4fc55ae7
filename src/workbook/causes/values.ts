import { wordings } from '../../messages/wording';

export const VALUE_CAUSES = wordings('problem', {
  'no-result':
    'The formula has no stored result. Open the file in a spreadsheet, recalculate and save it.',
  'error-cell': 'The cell shows the error {value}. Mend its formula.',
  'invalid-number': 'The cell holds no valid number.',
  'error-text': "{text} is a formula's error. Mend it and save the file again.",
  'long-cell': 'The cell is longer than the limit of {limit} characters.',
  'empty-name': 'The name is empty. Give it in at least one language.',
  'empty-price':
    'The price is empty. Write 0 if the material costs nothing, or yes in on_request if buyers must ask.',
  'empty-merged': 'The cell is empty. Fill it in on every row: it does not repeat the cell above.',
  'empty-cell': 'The cell is empty, but a value is required.',
  'not-a-web-address': '{text} is not a web address that starts with https:// or http://.',
  wildcard: '{text} has a wildcard. List each site on its own.',
  'not-an-email': '{text} is not an e-mail address.',
  'code-lost-digits':
    '{text} is a damaged code: a spreadsheet took it for a number and dropped digits. Format the column as text and type the code again.',
  'code-with-decimals': '{text} is kept with its decimals. Is the column formatted as text?',
  'code-became-date':
    '{text} is a damaged code: a spreadsheet turned it into a date. Format the column as text and type the code again.',
  'day-count': "{text} is a spreadsheet's day count. Format the cell as a date.",
  'not-a-date': '{text} is not a date. Write it like 2035-05-31 or 31.05.2035.',
  'ambiguous-date': '{text} is ambiguous. Write {date} or {other}.',
  'not-a-time-zone': '{text} is not a time zone. Write it like Europe/Tallinn.',
  'ambiguous-percent': '{text} could mean {percent}% or {value}%. Write it with the percent sign.',
  'not-whole': '{text} is not a whole number.',
  'merged-number': '{text} is merged across columns and would count twice. Unmerge it.',
  'number-became-date':
    'The cell holds the date {text}, not a number. Format it as a number and type it again.',
  'not-a-number': '{text} is not a number.',
  'ambiguous-number':
    '{text} is ambiguous: its "{mark}" may mark thousands or decimals, and the other numbers do not tell which. Write {thousands} or {fraction}.',
  'inferred-number':
    '{text} is read as {value}, since other numbers have "{mark}" before their decimals.',
  'too-large': '{text} is too large: the limit is {limit}.',
  negative: '{text} may not be negative.',
  'too-small': '{text} is too small: the limit is {limit}.',
  'not-a-color': '{text} is not a colour. Write it like #2f5d50.',
  'unknown-word': '{text} is not one of: {known}.',
  'ignored-word': '{text} is ignored, since it is not one of: {known}.',
  'unknown-language': '{text} is not one of the languages: {known}.',
  'foreign-currency':
    '{text} names the currency {currency}, but all prices are in euros. Convert them, or show them as euros if they are.',
  'raised-digits':
    'The small digits in {text} may be cents or a footnote. Write the number without them, or with a decimal mark.',
  'maybe-centimetres':
    'The photo would show {value} metres of the material. Did you mean centimetres? Write "{value} cm", "{value} mm" or, if it is so, "{value} m".',
  'look-alike':
    'In {text}, character {position} is "{letter}" ({code}), which only looks like the usual one. Type the address again by hand.',
});
