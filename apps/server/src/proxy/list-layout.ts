const [QUOTE, BACKSLASH, COMMA, COLON, OPEN_LIST, CLOSE_LIST, OPEN_OBJECT, CLOSE_OBJECT] = Buffer.from('"\\,:[]{}');

/** Where a list lies in the bytes of a JSON object. */
export interface ListLayout {
  /** Just after its opening bracket. */
  start: number;
  /** The comma after each element but the last. */
  commas: number[];
}

/** Finds the list under a top-level field of valid JSON. Of a field given twice the last counts, as in `JSON.parse`. */
export function locateList(json: Buffer, field: string): ListLayout | undefined {
  let layout: ListLayout | undefined;
  let [depth, stringAt, inField] = [0, 0, false];
  for (let at = 0; at < json.length; at++) {
    const byte = json[at];
    if (byte === QUOTE) {
      for (stringAt = at++; at < json.length && json[at] !== QUOTE; at++) if (json[at] === BACKSLASH) at++;
    } else if (byte === COLON && depth === 1) {
      inField = JSON.parse(json.toString("utf8", stringAt, at)) === field;
      if (inField) layout = undefined;
    } else if (byte === OPEN_LIST || byte === OPEN_OBJECT) {
      if (++depth === 2 && inField && byte === OPEN_LIST) layout = { start: at + 1, commas: [] };
    } else if (byte === CLOSE_LIST || byte === CLOSE_OBJECT) depth--;
    else if (byte === COMMA && depth === 2 && inField) layout?.commas.push(at);
  }
  return layout;
}
