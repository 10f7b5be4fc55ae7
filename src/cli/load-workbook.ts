import { describeProblem, readWorkbook, type ReadWorkbook } from '../workbook/read-workbook';
import { Refusal } from './refusal';

/** Prints the workbook's warnings, and refuses it with all of its problems if it has any. */
export async function loadWorkbook(
  path: string,
  { showWarnings = true } = {},
): Promise<ReadWorkbook> {
  const result = await readWorkbook(path);
  const warnings = showWarnings ? result.warnings : [];
  for (const warning of warnings) console.error(`Warning: ${describeProblem(warning)}`);
  if (result.ok) return result;

  const { length } = result.problems;
  const heading = `The workbook has ${length} ${length === 1 ? 'problem' : 'problems'}:`;
  const lines = result.problems.map((problem) => `  ${describeProblem(problem)}`);
  throw new Refusal([heading, ...lines].join('\n'));
}
