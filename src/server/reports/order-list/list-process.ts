import { constants, setPriority } from 'node:os';

// Buyers' requests come first when both want the same core.
setPriority(constants.priority.PRIORITY_BELOW_NORMAL);

export { writeList as default, writeTables } from './write-list';
