export { type AccountRow, AccountStore } from './accounts/account-store.js';
export { worldFolder, writableFolder } from './folder.js';
export type { Held } from './world/kept.js';
export type { StoredObject } from './world/objects.js';
export type { Shape, StoredAttribute, StoredRules, StoredType } from './world/rule-versions.js';
export type { Condition, Search } from './world/search.js';
export { WorldDatabase } from './world/world-database.js';
export type { Cause, WorldStore } from './world/world-store.js';
