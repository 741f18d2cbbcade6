import { formatDollars, formatTokens } from "@tidemark/core";
import uPlot from "uplot";
import "uplot/dist/uPlot.min.css";
import { button, element } from "./dom.ts";

/** One conversation under one policy, with an entry for each request. */
export interface Line {
  label: string;
  /** Picks the colour: the style sheet has a `--line-` property for each. */
  tone: string;
  /** A baseline is dashed. */
  baseline: boolean;
  tokens: readonly number[];
  costsUsd: readonly number[];
  compactedAt: readonly number[];
}

/** What a plot shows of each line. */
interface Measure {
  title: string;
  height: number;
  values(line: Line): number[];
  tick(value: number): string;
  marks: boolean;
}

const COMPACT = new Intl.NumberFormat("en", { notation: "compact", maximumSignificantDigits: 3 });
const WHOLE_STEPS = [1, 2, 5, 10, 20, 50, 100, 200, 500, 1000, 2000, 5000, 10_000, 50_000];

function runningTotal({ costsUsd }: Line): number[] {
  let total = 0;
  return costsUsd.map((cost) => {
    total += cost;
    return total;
  });
}

const MEASURES: Measure[] = [
  {
    title: "Context, in tokens. A dot is a compaction.",
    height: 260,
    values: ({ tokens }) => [...tokens],
    tick: COMPACT.format,
    marks: true,
  },
  {
    title: "Cumulative cost",
    height: 200,
    values: runningTotal,
    tick: (value) => formatDollars(value).replace(/\.00$/, ""),
    marks: false,
  },
];

function color(name: string): () => string {
  return () => getComputedStyle(document.documentElement).getPropertyValue(`--${name}`);
}

export function swatch({ tone, baseline }: Pick<Line, "tone" | "baseline">): HTMLElement {
  const mark = element(baseline ? "i.swatch.dashed" : "i.swatch");
  mark.style.color = `var(--line-${tone})`;
  return mark;
}

function toSeries({ label, tone, baseline, compactedAt, tokens }: Line, { marks }: Measure): uPlot.Series {
  const stroke = color(`line-${tone}`);
  // One request makes no line, so it gets a dot too.
  const dots = tokens.length === 1 ? [0] : marks ? [...compactedAt] : [];
  return {
    label,
    stroke,
    width: baseline ? 1.5 : 2,
    dash: baseline ? [6, 5] : [],
    points: { show: dots.length > 0, filter: dots, size: dots.length > 20 ? 5.5 : 8, width: 0, fill: stroke },
  };
}

/** Context and cumulative cost by request. The legend gives the values under the cursor, and hides a line on a click. */
export class Chart {
  readonly element: HTMLElement = element("figure.chart");
  readonly #hidden = new Set<string>();
  #plots: uPlot[] = [];

  constructor() {
    new ResizeObserver(() => {
      for (const plot of this.#plots) plot.setSize({ width: this.element.clientWidth, height: plot.height });
    }).observe(this.element);
    matchMedia("(prefers-color-scheme: dark)").addEventListener("change", () => {
      for (const plot of this.#plots) plot.redraw(false, true);
    });
  }

  /** `times` has each request's time in milliseconds, or 0 where it is not known. */
  show(lines: readonly Line[], times: readonly number[]): void {
    for (const plot of this.#plots) plot.destroy();
    const caption = element("figcaption.muted");
    const readings = lines.map(() => element("span.muted"));
    const totals = lines.map(runningTotal);
    const read = (cursor: number | null | undefined): void => {
      const at = cursor ?? times.length - 1;
      const when = times[at]
        ? `, ${new Date(times[at]).toLocaleString([], { dateStyle: "medium", timeStyle: "short" })}`
        : "";
      caption.textContent = `At request ${formatTokens(at + 1)} of ${formatTokens(times.length)}${when}`;
      for (const [index, reading] of readings.entries())
        reading.textContent = `${formatTokens(lines[index]?.tokens[at] ?? 0)} · ${formatDollars(totals[index]?.[at] ?? 0)}`;
    };
    const legend = element("div.legend", ...lines.map((line, index) => this.#key(line, index, readings[index])));
    this.element.replaceChildren(caption, legend);
    this.#plots = MEASURES.map((measure) => this.#plot(measure, lines, times, read));
    read(undefined);
  }

  #key(line: Line, index: number, reading: HTMLElement | undefined): HTMLElement {
    const toggle = (): void => {
      const show = this.#hidden.delete(line.label);
      if (!show) this.#hidden.add(line.label);
      key.ariaPressed = String(show);
      for (const plot of this.#plots) plot.setSeries(plot.series.length - 1 - index, { show });
    };
    const key = button("key", toggle, element("span", swatch(line), line.label), reading);
    key.ariaPressed = String(!this.#hidden.has(line.label));
    return key;
  }

  #plot(measure: Measure, lines: readonly Line[], times: readonly number[], read: (at?: number | null) => void): uPlot {
    const axis = { stroke: color("muted"), font: "12px system-ui, sans-serif", ticks: { show: false } };
    // The first lines are drawn last, so that a dashed baseline shows on a line that follows it.
    const drawn = lines.toReversed();
    const options: uPlot.Options = {
      width: this.element.clientWidth,
      height: measure.height,
      legend: { show: false },
      cursor: { y: false, points: { show: false }, sync: { key: "requests" } },
      scales: { x: { time: false }, y: { range: (_, __, max) => [0, max * 1.05 || 1] } },
      axes: [
        { ...axis, size: 30, incrs: WHOLE_STEPS, grid: { show: false } },
        {
          ...axis,
          size: 54,
          grid: { stroke: color("rule"), width: 1 },
          values: (_, ticks) => ticks.map((tick) => measure.tick(tick)),
        },
      ],
      series: [{}, ...drawn.map((line) => ({ ...toSeries(line, measure), show: !this.#hidden.has(line.label) }))],
      hooks: { setCursor: [({ cursor }) => read(cursor.idx)] },
    };
    const plot = new uPlot(options, [times.map((_, index) => index + 1), ...drawn.map(measure.values)]);
    plot.root.role = "img";
    plot.root.ariaLabel = measure.title;
    this.element.append(element("h3", measure.title), plot.root);
    return plot;
  }
}
