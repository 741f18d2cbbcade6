import { LOCAL_TENANT } from "@tidemark/node";
import { Counter, Gauge, Histogram, Registry } from "prom-client";

/** The server's Prometheus metrics. No label holds a session id, a model name or anything else that a client wrote. */
export class Metrics {
  readonly #registry = new Registry();
  readonly requests = this.#counter("requests_total", "Requests answered.", ["route", "status"]);
  readonly compactions = this.#counter("compactions_total", "Compactions and prunings.", ["trigger"]);
  readonly removed = this.#counter("removed_tokens_total", "Tokens that compactions removed.", []);
  readonly tokens = this.#counter("tokens_total", "Tokens that the providers reported.", ["kind"]);
  readonly retries = this.#counter("overflow_retries_total", "Requests sent again after an overflow.", []);
  readonly notices = this.#counter("notices_total", "Nudges and cost alerts.", ["type"]);
  readonly faults = this.#counter("faults_total", "Failures inside Tidemark or on the way upstream.", ["code"]);
  readonly prepare: Histogram = new Histogram({
    name: "tidemark_prepare_seconds",
    help: "Time from a proxied request's last byte until it is ready to send.",
    labelNames: ["tenant"],
    buckets: [0.001, 0.005, 0.025, 0.1, 0.5, 2.5, 15],
    registers: [this.#registry],
  });

  #counter(name: string, help: string, labels: string[]): Counter {
    return new Counter({
      name: `tidemark_${name}`,
      help,
      labelNames: ["tenant", ...labels],
      registers: [this.#registry],
    });
  }

  constructor() {
    this.watch("heap_bytes", "JavaScript heap in use.", () => process.memoryUsage().heapUsed);
    this.watch("resident_bytes", "Resident memory.", () => process.memoryUsage.rss());
  }

  /** Adds a figure of the whole process, read at each scrape. */
  watch(name: string, help: string, read: () => number): void {
    const gauge: Gauge = new Gauge({
      name: `tidemark_${name}`,
      help,
      registers: [this.#registry],
      collect: () => gauge.set(read()),
    });
  }

  /** The local tenant is the operator, and sees every series. Any other sees its own. */
  async render(tenant: string): Promise<string> {
    const text = await this.#registry.metrics();
    if (tenant === LOCAL_TENANT) return text;
    const visible = (line: string): boolean => /^(#|$)/.test(line) || line.includes(`tenant="${tenant}"`);
    return text.split("\n").filter(visible).join("\n");
  }
}
