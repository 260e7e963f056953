export { type AccountRow, AccountStore } from './accounts/account-store.js';
export { worldFolder, writableFolder } from './folder.js';
export type { Shape, StoredObject } from './world/objects.js';
export type { Condition, Search } from './world/search.js';
export { WorldDatabase } from './world/world-database.js';
export type { Cause, StoredRules, WorldStore } from './world/world-store.js';
