/** The report's looks. In the app it takes the page's colours and faces; as a file it brings its own. */
export const REPORT_STYLES = `
body:has(.lab-file) {
  --surface: #f6efe2; --raised: #fffbf2; --ink: #29211b; --ink-soft: #64574a; --line: #cdbda2;
  margin: 0; background: var(--surface); color: var(--ink); font: 1rem / 1.4 system-ui, sans-serif;
}
.lab-file { max-width: 76rem; margin: auto; padding: 1rem min(2rem, 4vw) 3rem; }
.lab-file :is(h1, h2, h3) { font-family: Georgia, serif; line-height: 1.15; }

.lab-report {
  --lab-0: #1d4f91; --lab-1: #b0361d; --lab-2: #1e7352; --lab-3: #7b3f98; --lab-4: #8a6400; --lab-5: #0f7285;
  overflow-wrap: break-word;
}
[data-theme="dark"] .lab-report {
  --lab-0: #8fc0ff; --lab-1: #f08a63; --lab-2: #86d19c; --lab-3: #d3a5ee; --lab-4: #e3bd55; --lab-5: #6fd2df;
}
.lab-report h2 { margin: 2rem 0 0.4rem; font-size: 1.5rem; }
.lab-report > p { max-width: 54rem; margin: 0 0 1rem; }
.lab-report pre {
  margin: 0; padding: 0.8rem 1rem; border-radius: 0.6rem; background: var(--ink); color: var(--raised);
  white-space: pre-wrap;
}
.lab-report .lab-notes { margin: 0 0 1rem; padding: 0.2rem 1rem; border-left: 4px solid var(--lab-4); list-style: none; }
.lab-report .lab-key {
  display: flex; flex-wrap: wrap; gap: 0.3rem 1.2rem; margin: 0; padding: 0.6rem 0; background: var(--surface);
  font-size: 0.9rem; list-style: none;
}
@media (min-width: 48rem) {
  .lab-key { position: sticky; top: 0; z-index: 1; }
}

.lab-cards {
  display: grid; grid-template-columns: repeat(auto-fill, minmax(min(20rem, 100%), 1fr)); grid-auto-flow: dense;
  gap: 1rem;
}
.lab-variants { grid-template-columns: repeat(auto-fit, minmax(min(15.5rem, 100%), 1fr)); }
.lab-card {
  display: flex; flex-direction: column; gap: 0.5rem; min-width: 0; padding: 1rem min(1rem, 3vw);
  border: 1px solid var(--line); border-radius: 0.6rem; background: var(--raised); break-inside: avoid;
}
.lab-wide { grid-column: 1 / -1; }
.lab-card :is(h3, h4, p, ul) { margin: 0; }
.lab-card h3 { font-size: 1.15rem; }
.lab-card h4 { margin-top: 0.6rem; font: inherit; font-weight: 700; }
.lab-card p { color: var(--ink-soft); font-size: 0.9rem; }
.lab-card small { display: block; color: var(--ink-soft); font-size: 0.8rem; }
.lab-card summary { padding: 0.8rem 0; color: var(--lab-0); font-size: 0.9rem; cursor: pointer; }
.lab-badge {
  display: inline-block; width: 1.5em; margin-right: 0.45em; border-radius: 0.3em; color: var(--raised);
  font: 700 0.85em / 1.5 system-ui, sans-serif; text-align: center;
}
.lab-gist { display: grid; gap: 0.4rem; padding: 0 0 0.4rem; list-style: none; font-size: 0.9rem; }
.lab-gist span { color: var(--ink-soft); font-size: 0.8rem; white-space: nowrap; }
.lab-ways { display: flex; flex-wrap: wrap; gap: 0.5rem; margin-top: auto; }
.lab-ways a {
  padding: 0.7rem 1rem; border: 1px solid var(--ink); border-radius: 0.6rem; color: var(--ink); font-weight: 700;
  flex: auto; text-align: center; text-decoration: none;
}
.lab-ways a:first-child { background: var(--ink); color: var(--raised); }

.lab-card svg.lab-chart {
  width: 100%; max-width: 26rem; overflow: visible; font-family: inherit; font-size: 12px;
  font-variant-numeric: tabular-nums;
}
.lab-label { font-weight: 700; stroke: var(--raised); stroke-width: 4px; paint-order: stroke; }

.lab-scroll { overflow-x: auto; }
.lab-scroll table { width: 100%; border-collapse: collapse; font-size: 0.9rem; font-variant-numeric: tabular-nums; }
.lab-scroll :is(th, td) {
  padding: 0.3rem 0.4rem; border-bottom: 1px solid var(--line); text-align: left; vertical-align: top;
}
.lab-scroll td { white-space: nowrap; }
.lab-wide tbody th { position: sticky; left: 0; width: 1%; background: var(--raised); white-space: nowrap; }
.lab-wide td small { color: inherit; }
.lab-verdict { margin-top: 0.2rem; font-size: 0.8rem; }
.lab-verdict small { display: inline; margin-left: 0.4em; }
`;
