import { constants, setPriority } from 'node:os';
import { keepHeapSmall } from '../../base/heap';

// Buyers' requests come first when both want the same core.
setPriority(constants.priority.PRIORITY_BELOW_NORMAL);
keepHeapSmall();

export { writeList as default, writeTables } from './write-list';
