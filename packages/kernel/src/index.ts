// What the host may import. The rest of this package runs only inside QuickJS.
export * from './call-names.js';
export * from './contract.js';
export * from './map-contract.js';
export type * from './tool-contract.js';
