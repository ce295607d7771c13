import { computed, effect, type Signal, untracked } from "@preact/signals-core";
import { translated } from "./messages/messages.js";

type Tags = HTMLElementTagNameMap;

/** The element with an id. Naming its tag checks it, and gives its type. */
export function byId(id: string): HTMLElement;
export function byId<T extends keyof Tags>(id: string, tag: T): Tags[T];
export function byId(id: string, tag = ""): Element {
  const element = document.querySelector(`${tag}#${id}`);
  if (!element) throw new Error(`The page has no ${tag}#${id}`);
  return element;
}

export function all<E extends HTMLElement = HTMLElement>(selector: string, within: ParentNode = document): E[] {
  return [...within.querySelectorAll<E>(selector)];
}

/** A new element. Strings among the children become text, never markup. */
export function make<T extends keyof Tags>(
  tag: T,
  attributes: Record<string, string> = {},
  ...children: (Node | string)[]
): Tags[T] {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
  element.append(...children);
  return element;
}

/** For text that is set at every frame. It changes as little as it can, which spares style and layout. */
export function setText(element: Element, text: string): void {
  if (!(element.firstChild instanceof Text)) element.textContent = text;
  else if (element.firstChild.data !== text) element.firstChild.data = text;
}

export function onClick(element: HTMLElement, listener: (event: MouseEvent) => unknown): void {
  element.addEventListener("click", listener);
}

export function onSubmit(within: HTMLElement, listener: (event: SubmitEvent) => unknown): void {
  within.addEventListener("submit", (event) => {
    event.preventDefault();
    listener(event);
  });
}

/** A small picture of a pattern, drawn by the engine. */
export function thumbnail(pattern: string): Tags["life-board"] {
  return make("life-board", { class: "thumbnail", pattern, readonly: "", inert: "", "aria-hidden": "true" });
}

/** Calls `listener` each time that `read` comes to give another value, and not for its first. `read` uses signals. */
export function onChange<T>(read: () => T, listener: (value: T, before: T) => unknown): void {
  const watched = computed(read);
  let last = watched.peek();
  effect(() => {
    const [value, before] = [watched.value, last];
    last = value;
    if (value !== before) untracked(() => listener(value, before));
  });
}

/** Calls `draw` now, and again each time that `read` comes to give another value. Only `read` subscribes to signals. */
export function bind<T>(read: () => T, draw: (value: T) => unknown): void {
  const watched = computed(read);
  effect(() => {
    const { value } = watched;
    untracked(() => draw(value));
  });
}

export function bindText(element: Element, read: () => string): void {
  bind(read, (text) => setText(element, text));
}

/** Hides an element unless `read` gives something truthy. */
export function showWhile(element: HTMLElement, read: () => unknown): void {
  bind(
    () => !read(),
    (hidden) => (element.hidden = hidden),
  );
}

export function bindAttribute(element: Element, name: string, read: () => string | boolean): void {
  bind(read, (value) => element.setAttribute(name, String(value)));
}

export function bindClass(element: Element, name: string, read: () => boolean): void {
  bind(read, (has) => element.classList.toggle(name, has));
}

/** Keeps the radio buttons that have a name in step with a signal, whose values are theirs. */
export function bindRadios<T extends string>(name: string, choice: Signal<T>): void {
  for (const radio of all<HTMLInputElement>(`input[name=${name}]`)) {
    radio.addEventListener("change", () => (choice.value = radio.value as T));
    effect(() => void (radio.checked = radio.value === choice.value));
  }
}

export function messageOf(error: unknown): string {
  return translated(error instanceof Error ? error.message : String(error));
}

/** Selects the inputs that are typed into. */
export const TEXT_FIELD = "input:not([type=checkbox], [type=radio], [type=range], [type=file])";
