import { act, type ReactElement } from "react";
import { create, type ReactTestInstance, type ReactTestRenderer } from "react-test-renderer";

Object.assign(globalThis, { IS_REACT_ACT_ENVIRONMENT: true, IS_REACT_NATIVE_TEST_ENVIRONMENT: true });

const ROWS = ["Section", "Card", "Row", "Switch", "Select", "Input", "Action"].map((name) => `Settings${name}`);
const NATIVE = ["View", "Text", "Pressable"];
const asElements = (names: string[]): object => Object.fromEntries(names.map((name) => [name, name]));

/** Each component renders as an element of its own name. */
export const UI_MODULES = { "@getpaseo/plugin/client/ui": asElements(ROWS), "react-native": asElements(NATIVE) };

const COLORS =
  "foreground foregroundMuted surface0 surface1 surface2 border accent statusSuccess statusWarning statusDanger";
export const THEME = { colors: Object.fromEntries(COLORS.split(" ").map((name) => [name, `theme.${name}`])) };

function wordsOf(node: ReactTestInstance | string): string[] {
  if (typeof node === "string") return [node];
  const { type, props, children } = node;
  if (typeof type !== "string") return children.flatMap(wordsOf);
  const name: string = type;
  if (!ROWS.includes(name) && !NATIVE.includes(name)) throw new Error(`<${name}> is not a React Native element`);
  if (name === "Text") {
    if (!Object.values(THEME.colors).includes(props.style?.color)) throw new Error("Text needs a theme colour");
    return [children.flatMap(wordsOf).join("")];
  }
  if (children.some((child) => typeof child === "string")) throw new Error("Text must be inside <Text>");
  return [props.title, props.info, props.label, props.hint, props.error, ...children.flatMap(wordsOf)].filter(Boolean);
}

/** A rendered screen or popover, used as a person would. */
export class View {
  /** Inputs are uncontrolled: each keeps its first value, or what was typed, until it is mounted anew. */
  private readonly typed = new WeakMap<ReactTestInstance, string>();

  private constructor(
    private readonly renderer: ReactTestRenderer,
    private readonly settle: (action?: () => unknown) => Promise<void>,
  ) {}

  static async render(element: ReactElement, settle: (action?: () => unknown) => Promise<void>): Promise<View> {
    const view = new View(await act(async () => create(element)), settle);
    await view.use();
    return view;
  }

  /** Everything that can be read, a line for each piece. */
  get text(): string {
    return wordsOf(this.renderer.root).join("\n");
  }

  /** The text of one row. */
  row(label: string): string {
    return wordsOf(this.find(label)).slice(1).join("\n");
  }

  value(label: string): unknown {
    const row = this.find(label);
    return this.typed.get(row) ?? row.props.value;
  }

  canPress(label: string): boolean {
    return !this.find(label).props.disabled;
  }

  type(label: string, text: string): Promise<void> {
    const input = this.find(label);
    this.typed.set(input, text);
    return this.use(() => input.props.onChangeText(text));
  }

  choose(label: string, value: string | boolean): Promise<void> {
    const { options, onValueChange } = this.find(label).props;
    if (options?.every((option: { value: string }) => option.value !== value)) throw new Error(`No option ${value}`);
    return this.use(() => onValueChange(value));
  }

  press(label: string): Promise<void> {
    if (!this.canPress(label)) throw new Error(`${label} is disabled`);
    return this.use(() => this.find(label).props.onPress());
  }

  private async use(action?: () => unknown): Promise<void> {
    await this.settle(action);
    for (const input of this.renderer.root.findAll(({ type }) => String(type) === "SettingsInput")) {
      if (!this.typed.has(input)) this.typed.set(input, input.props.initialValue ?? "");
    }
  }

  private find(label: string): ReactTestInstance {
    return this.renderer.root.find((node) => {
      if (typeof node.type !== "string") return false;
      return (
        (String(node.type) === "Pressable" ? wordsOf(node)[0] : (node.props.actionLabel ?? node.props.label)) === label
      );
    });
  }
}
