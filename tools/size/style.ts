// The report's look. Each group has a hue, and `--heat`, from 0 to 1, says how costly a line is.

export const STYLE = `
:root { color-scheme: dark; --back: #12141a; --panel: #1a1d26; --edge: #2b303d; --text: #e6e9f0; --dim: #98a1b5;
  --mono: ui-monospace, "SF Mono", Menlo, Consolas, "DejaVu Sans Mono", monospace; }
* { box-sizing: border-box; }
body { margin: 0; padding: 18px 20px; height: 100vh; display: grid; gap: 14px; background: var(--back); color: var(--text);
  grid-template: auto minmax(0, 1fr) / minmax(0, 1fr) minmax(0, 1.05fr); font: 14px/1.4 system-ui, sans-serif;
  font-variant-numeric: tabular-nums; }
button { all: unset; box-sizing: border-box; cursor: pointer; }
button:focus-visible { outline: 2px solid #fff; outline-offset: -2px; }
.game { --hue: 32; --tone: 88%; } .engine { --hue: 192; --tone: 66%; }
.packages { --hue: 280; --tone: 55%; } .overhead { --hue: 224; --tone: 12%; }
.dim { color: var(--dim); font-weight: 400; } .good { color: #6fdc9b; } .bad { color: #ff7b7b; }

header { grid-column: 1 / -1; display: grid; gap: 9px; }
h1 { margin: 0; font-size: 22px; display: flex; flex-wrap: wrap; gap: 0 14px; align-items: baseline; }
h1 span { font-size: 15px; } h1 .total { margin-left: auto; font-size: 22px; }
.meter { position: relative; display: flex; height: 12px; border-radius: 6px; overflow: hidden; background: var(--edge); }
.meter div, .legend i { background: hsl(var(--hue) var(--tone) 55%); }
.meter .excess { position: absolute; inset: 0 0 0 auto; background: repeating-linear-gradient(135deg, #f33 0 4px, #400 4px 8px); }
.legend { display: flex; flex-wrap: wrap; gap: 2px 20px; font-size: 13px; }
.legend i { display: inline-block; width: 9px; height: 9px; margin-right: 7px; border-radius: 3px; }
.legend > :last-child { margin-left: auto; }

.map { position: relative; overflow: hidden; }
.tile { position: absolute; display: flex; overflow: hidden; font-size: 11px; line-height: 14px; }
.tile span { min-width: 0; max-width: 100%; overflow: hidden; white-space: nowrap; text-overflow: ellipsis; }
.tile small { flex: none; font-size: inherit; font-weight: 400; opacity: .75; }
.tile.file { gap: 5px; padding: 2px 5px; border-radius: 5px; font-weight: 600; background: hsl(var(--hue) calc(var(--tone) * .5) 15%);
  color: hsl(var(--hue) var(--tone) 80%); }
.tile.leaf { flex-direction: column; padding: 3px 4px; border-radius: 3px; color: #fff;
  background: hsl(var(--hue) var(--tone) calc(20% + var(--heat) * 21%)); }
.tile:empty { padding: 0; }
.tile:hover { filter: brightness(1.3); } .tile.open { box-shadow: inset 0 0 0 2px #fff; }

.panel { display: flex; flex-direction: column; overflow: hidden; border: 1px solid var(--edge); border-radius: 8px; background: var(--panel); }
h2 { margin: 0; padding: 10px 14px; display: flex; gap: 12px; font-size: 14px; border-bottom: 1px solid var(--edge); }
h2 > :last-child { margin-left: auto; } h2 button { color: var(--dim); } h2 button:hover { color: #fff; }
input { padding: 0 8px; width: 40%; border: 1px solid var(--edge); border-radius: 5px; background: var(--back); font: inherit; font-weight: 400; }
.scroll { flex: 1; overflow: auto; padding: 6px 0; } .scroll p { margin: 8px 14px; }
.row { display: flex; gap: 12px; width: 100%; padding: 4px 14px; white-space: nowrap; font: 12px/18px var(--mono);
  background: linear-gradient(90deg, hsl(var(--hue) var(--tone) 50% / .22) calc(var(--heat) * 100%), transparent 0); }
.row:hover { background-color: #fff1; } .row b { width: 5ch; flex: none; text-align: right; color: hsl(var(--hue) var(--tone) 70%); }
.row .dim { margin-left: auto; overflow: hidden; text-overflow: ellipsis; }
.source { min-width: max-content; font: 12px/18px var(--mono); tab-size: 2; }
.line { display: flex; border-left: 3px solid transparent; background: hsl(calc(44 - var(--heat) * 40) 95% 52% / calc(var(--heat) * .42)); }
.line.open { border-color: #fff; } .line.free code { opacity: .7; }
.line b, .line i { flex: none; text-align: right; user-select: none; font-style: normal; }
.line b { width: 6ch; color: #ffd9a0; } .line i { width: 7ch; padding-right: 2ch; color: #7b849a; }
code { font: inherit; white-space: pre; padding-right: 14px; }
.comment { color: var(--dim); font-style: italic; } .string { color: #b5e3a1; } .keyword { color: #c9b1ff; } .number { color: #8fd8ff; }

@media (max-width: 860px) { body { height: auto; grid-template: auto 70vh 85vh / minmax(0, 1fr); } }
`;
