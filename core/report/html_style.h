#pragma once

namespace carom::report {

/// The inks are those of the window.
inline constexpr const char* htmlStyle = R"(
:root { color-scheme: light dark; --page: #f3f4f6; --card: #fff; --paper: #fefefc; --ink: #20242c;
  --soft: #5b6472; --rule: #d9dde3; --solid: #dcdfe4; --edge: #4a5260; --error: #d1242f;
  --warning: #b35100; --note: #077c8c; --good: #1a7f43; --ball: #1d63d8; }
@media screen and (prefers-color-scheme: dark) {
  :root { --page: #14161b; --card: #20242c; --paper: #191c22; --ink: #e4e7ec; --soft: #9aa3b2;
    --rule: #343b47; --solid: #363c47; --edge: #aab2bf; --error: #ff7b80; --warning: #ffa94d;
    --note: #4fd1e0; --good: #5fd38d; --ball: #6ea8ff; } }
* { box-sizing: border-box; }
body { max-width: 1040px; margin: 0 auto; padding: 40px 20px; background: var(--page);
  color: var(--ink); font: 15px/1.5 system-ui, sans-serif; overflow-wrap: anywhere; }
h1 { margin: 0 0 4px; font-size: 28px; line-height: 1.2; }
h2 { margin: 0; font-size: 18px; }
h3 { margin: 0 0 6px; font-size: 16px; }
p { margin: 0 0 6px; }
a { color: inherit; text-decoration-color: var(--rule); text-underline-offset: 3px; }
code { font: 13px ui-monospace, monospace; }
small, .soft, summary, th, figcaption { color: var(--soft); }
section, nav { margin-top: 24px; padding: 20px; background: var(--card);
  border: 1px solid var(--rule); border-radius: 10px; }
nav { padding-block: 10px; }
table { width: 100%; border-collapse: collapse; font-variant-numeric: tabular-nums; }
th { font-size: 13px; font-weight: 500; white-space: nowrap; }
th, td { padding: 6px 0 6px 16px; text-align: right; }
tr > :first-child { width: 100%; padding-left: 0; text-align: left; }
td { border-top: 1px solid var(--rule); }
td + td { white-space: nowrap; }
.error { --tone: var(--error); } .warning { --tone: var(--warning); }
.note { --tone: var(--note); } .good { --tone: var(--good); }
b { color: var(--tone); font-weight: 600; }
figure { margin: 14px 0 0; }
figcaption { margin-top: 6px; font-size: 13px; }
figcaption span { margin-right: 16px; white-space: nowrap; }
figcaption i { display: inline-block; width: 10px; height: 10px; margin-right: 6px;
  border: 2px solid var(--good); border-radius: 50%; vertical-align: -1px; }
i.spawn { background: var(--good); }
figcaption i.ball { border: 1px solid var(--ball); }
figcaption i.route { width: 18px; height: 0; border: 0; border-top: 2px dashed var(--error);
  border-radius: 0; vertical-align: 3px; }
article { display: flex; gap: 12px 20px; flex-wrap: wrap; align-items: flex-start; margin-top: 16px;
  padding-top: 16px; border-top: 1px solid var(--rule); break-inside: avoid; }
article > div { flex: 1 1 280px; }
h3 span { display: inline-block; min-width: 22px; margin-right: 8px; padding: 0 5px;
  border-radius: 11px; background: var(--tone); color: var(--paper); font-size: 12px;
  line-height: 22px; text-align: center; vertical-align: 1px; }
h3 b { margin-left: 6px; font-size: 13px; }
details { margin-top: 14px; }
summary { cursor: pointer; }
ul { margin: 6px 0 0; padding-left: 20px; }
figure > svg, article > svg { display: block; width: 100%; background: var(--paper);
  border: 1px solid var(--rule); border-radius: 6px; }
article > svg { width: 300px; max-width: 100%; }
svg { fill: none; stroke-linejoin: round; stroke-linecap: round; }
svg .solid { fill: var(--solid); fill-rule: evenodd; stroke: var(--edge); }
svg .mosaic { fill: var(--edge); opacity: .5; }
svg .thin { stroke: var(--edge); stroke-width: 1.6; }
svg .ball { fill: var(--ball); fill-opacity: .14; stroke: var(--ball); stroke-width: 1.2; }
svg .ghost { stroke: var(--ball); stroke-dasharray: 3 4; }
svg .route { stroke: var(--error); stroke-width: 1.8; stroke-dasharray: 5 5; }
svg .spawn { fill: var(--good); stroke: var(--paper); }
svg .goal { fill: var(--paper); stroke: var(--good); stroke-width: 2; }
svg .error, svg .warning, svg .note { fill: var(--tone); }
svg .ring, svg .span { stroke: var(--tone); stroke-width: 1.8; }
svg .leader, svg .bar { stroke: var(--soft); }
svg .bar { stroke-width: 2; stroke-linecap: butt; }
svg .frame { stroke: var(--tone); stroke-width: 3; }
svg .paper { fill: var(--paper); }
svg .key, svg .measure { stroke: var(--paper); stroke-width: 3.5; paint-order: stroke; }
svg .key { fill: var(--soft); font-size: 11px; }
svg .measure { fill: var(--tone); font-size: 13px; font-weight: 600; }
svg .pin { fill: var(--paper); font-size: 11px; font-weight: 700; text-anchor: middle;
  dominant-baseline: central; }
)";

} // namespace carom::report
