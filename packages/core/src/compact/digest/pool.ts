import type { Ruler } from "../../measure/ruler.ts";
import { chanceOfUse, kindOfName, type Name, type NameKind, type Vocabulary } from "./names.ts";

/** A piece of text that competes for room in the digest. Value is counted in facts that the next steps will need. */
export interface Offer {
  text: string;
  value: number;
  /** The heading that it needs above it. */
  parent: Offer | undefined;
  /** Set where the offer is one entry in a list of names. Its value then comes from the names that nothing shows yet. */
  name: Name | undefined;
  children: number;
  taken: boolean;
  /** Measured when first needed. */
  tokens: number | undefined;
}

/** Each round lowers the bar by this factor. */
const BAR_STEP = 0.85;
/** Below this value per token, an offer is not worth its place even where there is room. */
const LOWEST_BAR = 1e-4;
/** A name is offered under at most this many headings. */
const MAX_LISTINGS = 3;
/** A longer list stops telling a reader anything. */
const MAX_LIST = 120;
const KINDS: readonly NameKind[] = ["files", "hashes", "identifiers"];
/** For turning a value per token into a value, before the text is measured. */
const CHARS_PER_TOKEN = 2.5;

/** The value of a text that is worth `density` per token. */
export function valueAt(density: number, text: string): number {
  return (density * (text.length + 3)) / CHARS_PER_TOKEN;
}

/** Spends a budget on the offers with the most value per token. */
export class Pool {
  readonly #offers: Offer[] = [];
  readonly #ruler: Ruler;
  readonly #vocabulary: Vocabulary;
  readonly #now: number;
  /** The names that the request shows, each with the list entry that shows it, if that is all that does. */
  readonly #shown = new Map<Name, Offer | undefined>();
  readonly #listings = new Map<Name, number>();
  #left = 0;

  constructor(ruler: Ruler, vocabulary: Vocabulary, now: number) {
    this.#ruler = ruler;
    this.#vocabulary = vocabulary;
    this.#now = now;
  }

  /** An offer without value is a heading, taken only with something under it. */
  offer(text: string, value = 0, parent?: Offer, name?: Name): Offer {
    const offer = { text, value, parent, name, children: 0, taken: false, tokens: undefined };
    if (parent) parent.children += 1;
    if (value > 0 || name) this.#offers.push(offer);
    return offer;
  }

  /** Offers names under a label that says what they are. Gives the line, if any of them was taken. */
  offerNames(label: string, names: readonly Name[], parent?: Offer): () => string[] {
    const heading = this.offer(`${label} identifiers`, 0, parent);
    const chance = (name: Name): number => chanceOfUse(name, this.#now);
    const open = names.filter((name) => !this.#shown.has(name));
    const least = open.length > MAX_LIST ? (open.map(chance).sort((a, b) => b - a)[MAX_LIST] as number) : 0;
    const entries = open
      .filter((name) => least === 0 || chance(name) >= least)
      .slice(0, MAX_LIST)
      .flatMap((name) => {
        const listings = this.#listings.get(name) ?? 0;
        if (listings === MAX_LISTINGS) return [];
        this.#listings.set(name, listings + 1);
        return [this.offer(name.text, 0, heading, name)];
      });
    return () => {
      const taken = heading.taken ? entries.flatMap((entry) => (entry.taken && entry.name ? [entry.name] : [])) : [];
      const groups = KINDS.map(
        (kind) => [kind, taken.filter((name) => kindOfName(name) === kind).map(({ text }) => text)] as const,
      );
      const listed = groups
        .filter(([, texts]) => texts.length > 0)
        .map(([kind, texts]) => `${kind} ${texts.join(", ")}`);
      return listed.length > 0 ? [`${label} ${listed.join("; ")}`] : [];
    };
  }

  /** Notes that the request shows this text, so its names need no listing. One already listed gives its room back. */
  show(text: string, by?: Offer): void {
    for (const name of this.#vocabulary.in(text)) {
      const listed = this.#shown.get(name);
      if (listed?.taken) {
        listed.taken = false;
        this.#left += listed.tokens ?? 0;
      }
      this.#shown.set(name, by?.name === name ? by : undefined);
    }
  }

  #value({ name, value }: Offer): number {
    if (!name) return value;
    if (this.#shown.has(name) || name.secret) return 0;
    return name.parts.reduce(
      (sum, part) => sum + (this.#shown.has(part) ? 0 : chanceOfUse(part, this.#now)),
      chanceOfUse(name, this.#now),
    );
  }

  /** With `shared`, a heading is paid for by all that might come under it. */
  #cost(offer: Offer | undefined, shared: boolean): number {
    if (!offer || offer.taken) return 0;
    offer.tokens ??= this.#ruler.text(offer.name ? `${offer.text}, ` : `${offer.text}\n`);
    const { parent, tokens } = offer;
    return tokens + this.#cost(parent, shared) / (shared && parent ? Math.sqrt(parent.children) : 1);
  }

  #take(offer: Offer | undefined, taken: Offer[]): void {
    if (!offer || offer.taken) return;
    this.#take(offer.parent, taken);
    this.#left -= offer.tokens ?? 0;
    this.show(offer.text, offer);
    offer.taken = true;
    taken.push(offer);
  }

  /** Takes offers worth at least `bar` per token until `tokens` are spent, and returns them in the order taken. */
  spend(tokens: number, bar: number = LOWEST_BAR): Offer[] {
    const taken: Offer[] = [];
    // Each offer waits in the round at which it could first pass the bar, so most are never measured.
    const rounds: Offer[][] = Array.from({ length: Math.ceil(Math.log(bar) / Math.log(BAR_STEP)) }, () => []);
    const roundOf = (density: number): number => Math.max(0, Math.ceil(Math.log(density) / Math.log(BAR_STEP)));
    for (const offer of this.#offers) rounds[roundOf(this.#value(offer) / (1 + offer.text.length / 5))]?.push(offer);
    this.#left = tokens;
    for (const [round, offers] of rounds.entries()) {
      if (this.#left < 8) break;
      for (const offer of offers) {
        if (offer.taken || this.#cost(offer, false) > this.#left) continue;
        const value = this.#value(offer);
        if (roundOf(value / this.#cost(offer, true)) <= round) this.#take(offer, taken);
        else rounds[Math.max(round + 1, roundOf(value / (offer.tokens as number)))]?.push(offer);
      }
    }
    return taken;
  }
}
