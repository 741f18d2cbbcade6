import { COLOUR_CODE } from "./markup.ts";

export const MASK = "[secret]";

const PRIVATE_KEY =
  /-----BEGIN [A-Z ]{0,30}PRIVATE KEY[A-Z ]{0,10}-----(?:\s{0,4}[A-Z][\w-]{1,20}: [\w,-]{1,100}){0,4}[^-]*(?:-----END [A-Z ]{0,50}-----)?/g;
/** Something that every line with one of the secrets below holds. Few lines do, so the rest cost one pass. */
const CUE =
  /key|token|secret|passw|:\/\/|bearer |basic |curl |[sr]k[-_]|gh[pousr]_|_pat_|glpat|xox|a[ks]ia|aiza|npm_|hf_|eyj/gi;

/** Every repetition is bounded or cannot backtrack into another, so the time is linear in the text. */
const SECRETS: readonly (readonly [RegExp, string])[] = [
  [
    /\b(?:sk-[\w-]{16,400}|[sr]k_(?:live|test)_\w{10,200}|gh[pousr]_\w{20,255}|github_pat_\w{20,255}|glpat-[\w-]{16,100}|xox[abeprs]-[\w-]{10,200}|A[KS]IA[A-Z0-9]{16}|AIza[\w-]{30,50}|(?:npm|hf)_[A-Za-z0-9]{30,60}|(?<!-)eyJ[\w-]{10,500}\.eyJ[\w-]{10,4000}\.[\w-]{0,1000})/g,
    MASK,
  ],
  [/(:\/\/[^\s:/@]{0,100}:)[^\s/]{1,200}@/g, `$1${MASK}@`],
  [/\b(Bearer |Basic |Authorization: [Tt]oken )(?=[\w.~+/-]{0,40}[\d=])[\w.~+/=-]{16,4000}/g, `$1${MASK}`],
  [/(\bcurl [^\n]{0,200}?(?<= )(?:-u|--user) ["']?[^\s:]{1,100}:)[^\s"'$]{1,200}/g, `$1${MASK}`],
  // An environment variable or a flag: whatever follows is the value, unless it refers to another variable.
  [
    /((?:KEY|TOKEN|SECRET|PASSWORD|PASSWD|--(?:password|token|secret|api-key))=["']?)[^\s"'$`<{(][^\s"'`;&]{3,500}/g,
    `$1${MASK}`,
  ],
  // In code and data the value must look like a secret, so that `token = readToken(request)` stays as it is.
  [/((?:password|passwd|secret)["']? ?[:=] ?["'])[^\s"'$<{]{6,200}(?=["'])/gi, `$1${MASK}`],
  [
    /((?:api[_ -]?key|(?:access|secret|private)[_-]?key|token|secret|passw(?:or)?d)\\?["']?(?: {0,8}[:=] {0,8}| is |(?<=--[\w-]{5,20}) )\\?["']?)(?=[\w+/=-]{0,40}\d)[\w+/=-]{10,500}(?![\w(]|\.\w)/gi,
    `$1${MASK}`,
  ],
];

/** Masks API keys, tokens, passwords and private keys. Lines stay where they are. It knows the common shapes, and cannot know every secret. */
export function redact(text: string): string {
  // A colour code would hide the start of a key from the patterns.
  const plain = text.includes("\u001b") ? text.replace(COLOUR_CODE, "") : text;
  const source = plain.includes("PRIVATE KEY")
    ? plain.replace(PRIVATE_KEY, (key) => MASK + key.replace(/[^\n]+/g, ""))
    : plain;
  let result = "";
  let done = 0;
  for (CUE.lastIndex = 0; CUE.test(source); ) {
    const start = source.lastIndexOf("\n", CUE.lastIndex - 1) + 1;
    const end = source.indexOf("\n", CUE.lastIndex) + 1 || source.length;
    const line = source.slice(start, end);
    const masked = SECRETS.reduce((rest, [pattern, replacement]) => rest.replace(pattern, replacement), line);
    if (masked !== line) {
      result += source.slice(done, start) + masked;
      done = end;
    }
    CUE.lastIndex = end;
  }
  return result + source.slice(done);
}
