import { stagesUpTo } from './stages';

interface StageStanding {
  code: string;
  is_open: boolean;
  is_overdue: boolean;
}

/**
 * What a confirmation takes along: the open stages up to this one. By default that is the next
 * that is due, or the last if all are overdue.
 */
export function stagesToConfirm<Stage extends StageStanding>(
  stages: readonly Stage[],
  code?: string,
): Stage[] {
  const open = stages.filter(({ is_open }) => is_open);
  const last = open.find((one) => one.code === code) ?? open.find((one) => !one.is_overdue);
  return stagesUpTo(open, last?.code);
}
