/** The report's looks. In the app it takes the page's faces; as a file it needs none but the system's. */
export const REPORT_STYLES = `
body:has(.lab-file) { margin: 0; background: #f6efe2; color: #26211b; font: 16px/1.45 system-ui, sans-serif; }
.lab-file { max-width: 76rem; margin: auto; padding: 1rem min(2rem, 4vw) 3rem; }
.lab-file :is(h1, h2, h3) { font-family: Georgia, serif; line-height: 1.2; }
.lab-report { --lab-ink: #26211b; --lab-soft: #544c41; --lab-line: #ddd2bd; --lab-card: #fffdf8; overflow-wrap: anywhere; }
.lab-report h2 { margin: 2rem 0 0.4rem; font-size: 1.5rem; }
.lab-report > p { max-width: 48rem; margin: 0 0 1rem; }
.lab-report pre { margin: 0; padding: 0.8rem 1rem; border-radius: 0.6rem; background: var(--lab-ink); color: var(--lab-card); white-space: pre-wrap; }
.lab-notes { margin: 0 0 1rem; padding: 0.6rem 1rem 0.6rem 2rem; border-left: 4px solid #8a6400; }
.lab-cards { display: grid; grid-template-columns: repeat(auto-fill, minmax(min(20rem, 100%), 1fr)); grid-auto-flow: dense; gap: 1rem; }
.lab-card { display: flex; flex-direction: column; gap: 0.5rem; min-width: 0; padding: 1rem min(1rem, 3vw); border: 1px solid var(--lab-line); border-radius: 0.6rem; background: var(--lab-card); color: var(--lab-ink); break-inside: avoid; }
.lab-wide { grid-column: 1 / -1; }
.lab-card :is(h3, h4, p, ul) { margin: 0; }
.lab-card h3 { font-size: 1.15rem; }
.lab-card h4 { margin-top: 0.6rem; font: inherit; font-weight: 600; }
.lab-card p { color: var(--lab-soft); font-size: 0.9rem; }
.lab-card small { display: block; color: var(--lab-soft); font-size: 0.78rem; }
.lab-card details { margin-top: auto; }
.lab-card summary { padding: 0.3rem 0; color: #1d4f91; font-size: 0.9rem; cursor: pointer; }
.lab-badge { display: inline-block; width: 1.5em; margin-right: 0.45em; border-radius: 0.3em; color: #fff; font: 700 0.85em/1.5 system-ui, sans-serif; text-align: center; }
.lab-changes { display: grid; gap: 0.4rem; padding: 0; list-style: none; font-size: 0.9rem; }
.lab-change { display: inline-block; margin-left: 0.5em; color: var(--lab-soft); font-size: 0.78rem; }
.lab-card a.lab-play { align-self: start; margin-top: auto; padding: 0.55rem 1rem; border-radius: 0.5rem; background: var(--lab-ink); color: var(--lab-card); font-weight: 600; text-decoration: none; }
.lab-card svg.lab-chart { width: 100%; max-width: 26rem; font-family: inherit; font-size: 12px; font-variant-numeric: tabular-nums; }
.lab-label { font-weight: 600; stroke: var(--lab-card); stroke-width: 4px; paint-order: stroke; }
.lab-scroll { position: relative; overflow-x: auto; }
.lab-scroll table { width: 100%; border-collapse: collapse; font-size: 0.88rem; font-variant-numeric: tabular-nums; overflow-wrap: normal; }
.lab-scroll :is(th, td) { padding: 0.3rem 0.4rem; border-bottom: 1px solid var(--lab-line); text-align: left; vertical-align: top; }
.lab-scroll th { font-weight: 600; }
.lab-scroll td { white-space: nowrap; }
.lab-wide td small { color: inherit; }
.lab-verdict { margin-top: 0.2rem; font-size: 0.78rem; }
.lab-verdict small { display: inline; margin-left: 0.4em; }
`;
