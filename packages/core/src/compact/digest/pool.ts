import type { Ruler } from "../../measure/ruler.ts";
import type { Name } from "./names.ts";

/** A piece of text that competes for room in the digest. */
export interface Offer {
  text: string;
  /** What it is worth apart from its names. */
  worth: number;
  names: readonly Name[];
  /** How well the text explains its names, from 0 to 1. */
  clarity: number;
  /** The heading that it needs above it. */
  parent: Offer | undefined;
  taken: boolean;
  /** Measured when first needed. */
  tokens: number | undefined;
}

export interface OfferOptions {
  worth?: number;
  names?: readonly Name[];
  clarity?: number;
  parent?: Offer | undefined;
}

/** Each round lowers the bar by this factor. */
const BAR_STEP = 0.8;
/** Below this value per token, an offer is not worth its place even where there is room. */
const LOWEST_BAR = 2e-5;
/** A heading is shared by what follows it, so the first offer under it bears only a part of its cost. */
const HEADING_SHARE = 0.4;

function worthOf({ worth, names, clarity }: Offer): number {
  let value = 0;
  for (const { shown, weight } of names) if (!shown) value += 1 - Math.exp(-weight);
  return worth + value * clarity;
}

/** Spends a budget on the offers with the most value per token. A name has value only until it is shown once. */
export class Pool {
  readonly #offers: Offer[] = [];
  readonly #ruler: Ruler;

  constructor(ruler: Ruler) {
    this.#ruler = ruler;
  }

  offer(text: string, { worth = 0, names = [], clarity = 1, parent }: OfferOptions = {}): Offer {
    const offer = { text, worth, names, clarity, parent, taken: false, tokens: undefined };
    if (worth > 0 || names.length > 0) this.#offers.push(offer);
    return offer;
  }

  #cost(offer: Offer | undefined, parentShare: number): number {
    if (!offer || offer.taken) return 0;
    offer.tokens ??= this.#ruler.text(`${offer.text}\n`);
    return offer.tokens + parentShare * this.#cost(offer.parent, 1);
  }

  /** Takes offers until `tokens` are spent, and returns them in the order taken. */
  spend(tokens: number): Offer[] {
    const taken: Offer[] = [];
    const take = (offer: Offer | undefined): void => {
      if (!offer || offer.taken) return;
      take(offer.parent);
      offer.taken = true;
      for (const name of offer.names) name.shown = true;
      taken.push(offer);
    };
    let left = tokens;
    // No text is denser than this, which spares most offers from being measured at all.
    let waiting = this.#offers.map((offer) => ({ offer, atMost: worthOf(offer) / (1 + offer.text.length / 6) }));
    for (let bar = 1; bar > LOWEST_BAR && left > 8; bar *= BAR_STEP) {
      waiting = waiting.filter((entry) => {
        const { offer } = entry;
        if (entry.atMost < bar) return true;
        if (offer.taken || this.#cost(offer, 1) > left) return false;
        const worth = worthOf(offer);
        entry.atMost = worth / (offer.tokens as number);
        if (worth / this.#cost(offer, HEADING_SHARE) < bar) return worth > 0;
        left -= this.#cost(offer, 1);
        take(offer);
        return false;
      });
    }
    return taken;
  }
}
