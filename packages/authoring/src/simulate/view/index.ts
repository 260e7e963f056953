// What a browser may import. Nothing in this folder needs Node.
export { ReportView } from './report-view.js';
export { describeRuns, figure } from './words.js';
