/** Colours follow the text's, so that the report suits a light page and a dark one. */
export const STYLES = `
.report { --plot: #3f83d8; --rule: #8884; font-variant-numeric: tabular-nums; overflow-wrap: anywhere }
.report h2 { margin: 1.75rem 0 .5rem; font-size: 1.25rem }
.report h3 { margin: 0 0 .25rem; font-size: .9rem }
.report dl { display: flex; flex-wrap: wrap; gap: .5rem 2rem; margin: 0 0 1rem }
.report dt, .report th, .report figcaption { font-size: .8rem; font-weight: 400; opacity: .8 }
.report dd { margin: 0; font-size: 1.15rem; font-weight: 600 }
.report figure { margin: 0 0 1rem; max-width: 44rem }
.report .table { overflow-x: auto; margin-bottom: 1.25rem }
.report table { border-collapse: collapse; font-size: .9rem; white-space: nowrap }
.report th, .report td { padding: .25rem .75rem; text-align: right; border-bottom: 1px solid var(--rule) }
.report .cases { display: grid; grid-template-columns: repeat(auto-fill, minmax(min(18rem, 100%), 1fr)); gap: .5rem 1.5rem }
.report svg { display: block; width: 100%; overflow: visible; font-size: 11px }
.report .plot { padding: .5rem .75rem 1.5rem 3rem }
.report text { fill: currentColor; opacity: .8 }
.report line { stroke: var(--rule) }
.report .mark { fill: var(--plot); stroke: var(--plot) }
.report rect.mark { stroke: none }
.report .band { stroke: var(--plot); stroke-width: 10; opacity: .25 }
.report .shares { display: grid; grid-template-columns: fit-content(40%) 1fr auto; gap: .25rem .75rem; align-items: center; font-size: .9rem }
.report .shares i { height: 1rem; min-width: 1px; border-radius: 2px; background: var(--plot) }
`;
