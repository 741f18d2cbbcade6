// Plays `tidemark chat --demo` and draws its last screen as docs/images/chat.svg. Run `pnpm build` first.
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { REPOSITORY_ROOT, Terminal, tempHome } from "@tidemark/testing";

const [COLUMNS, ROWS] = [92, 38];
const CELL = { width: 8.4, height: 19 };
const PADDING = 18;
const [BACKGROUND, FOREGROUND] = ["#11161d", "#d5dbe3"];
const PALETTE = ["#11161d", "#f27983", "#7fd18b", "#e8c170", "#73b4f5", "#cf9bf2", "#62cfdb", "#d5dbe3"];

/** Neighbouring cells that look alike. */
interface Run {
  column: number;
  text: string;
  look: { color: string; bold: boolean; dim: boolean; inverse: boolean };
}

function readRuns(terminal: Terminal, row: number): Run[] {
  const line = terminal.emulator.buffer.active.getLine(row);
  const runs: Run[] = [];
  for (let column = 0; column < COLUMNS; column++) {
    const cell = line?.getCell(column);
    if (!cell) continue;
    const color = (cell.isFgPalette() && PALETTE[cell.getFgColor() % 8]) || FOREGROUND;
    const look = { color, bold: cell.isBold() !== 0, dim: cell.isDim() !== 0, inverse: cell.isInverse() !== 0 };
    const last = runs.at(-1);
    if (last && JSON.stringify(last.look) === JSON.stringify(look)) last.text += cell.getChars() || " ";
    else runs.push({ column, text: cell.getChars() || " ", look });
  }
  return runs;
}

function drawRun({ column, text, look }: Run, row: number): string {
  if (text.trim() === "") return "";
  const left = (offset: number): string => (PADDING + (column + offset) * CELL.width).toFixed(1);
  const top = PADDING + row * CELL.height;
  const box = (y: number, height: number, opacity: number): string =>
    `<rect x="${left(0)}" y="${top + y}" width="${(text.length * CELL.width).toFixed(1)}" height="${height}" fill="${look.color}" opacity="${opacity}"/>`;
  // Terminals draw these shapes themselves, as fonts leave gaps between them.
  if (/^─+$/.test(text)) return box(9, 1, 0.3);
  if (/^[█░]+$/.test(text)) return box(3, 13, text.startsWith("█") ? 1 : 0.15);
  const shown = text.trimEnd();
  const places = Array.from(shown, (_, offset) => left(offset)).join(" ");
  const style = `fill="${look.inverse ? BACKGROUND : look.color}"${look.bold ? ' font-weight="bold"' : ""}${look.dim ? ' opacity="0.6"' : ""}`;
  const escaped = shown.replace(/[&< ]/g, (character) =>
    character === " " ? "\u00a0" : `&#${character.charCodeAt(0)};`,
  );
  return `${look.inverse ? box(0, CELL.height, 1) : ""}<text x="${places}" y="${top + 14}" ${style}>${escaped}</text>`;
}

const terminal = new Terminal(["chat", "--demo"], { ...tempHome(), columns: COLUMNS, rows: ROWS });
await terminal.see(/That was the script[\s\S]+\/ for commands/);
const shapes = Array.from({ length: ROWS }, (_, row) => readRuns(terminal, row).map((run) => drawRun(run, row)));
await terminal.kill();

const [width, height] = [Math.ceil(COLUMNS * CELL.width + 2 * PADDING), ROWS * CELL.height + 2 * PADDING];
const svg = [
  `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}" viewBox="0 0 ${width} ${height}" font-family="Menlo, Consolas, 'DejaVu Sans Mono', monospace" font-size="14">`,
  "<title>tidemark chat --demo, after a compaction</title>",
  `<rect width="${width}" height="${height}" rx="10" fill="${BACKGROUND}"/>`,
  ...shapes.flat().filter(Boolean),
  "</svg>\n",
];
writeFileSync(join(REPOSITORY_ROOT, "docs/images/chat.svg"), svg.join("\n"));
