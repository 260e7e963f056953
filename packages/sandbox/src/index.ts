export { type Compiled, type CompiledRules, compileRules } from './compile/program.js';
export * from './sandbox.js';
