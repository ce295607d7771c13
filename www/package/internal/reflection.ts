// A property for each attribute, so that a framework may set either.

const FLAGS = ["autoplay", "controls", "readonly", "follow", "trails", "backdrop"];
const NUMBERS = ["speed", "random", "loop", "seed", "cell-size"];

const propertyFor = (attribute: string): string => attribute.replace(/-(.)/, (_, letter) => letter.toUpperCase());

/** The attribute's text for a property's value, or `null` if the attribute is to be removed. */
function attributeText(name: string, value: unknown): string | null {
  if (FLAGS.includes(name)) return value === "" || (value && value !== "false") ? "" : null;
  if (name === "grid" && typeof value === "boolean") return value ? "on" : "off";
  if (value === null || value === undefined || value === false) return null;
  return Array.isArray(value) ? value.join(" ") : String(value);
}

export function reflect(prototype: HTMLElement, attributes: string[]): void {
  for (const name of attributes) {
    Object.defineProperty(prototype, propertyFor(name), {
      configurable: true,
      enumerable: true,
      get(this: HTMLElement): unknown {
        const text = this.getAttribute(name);
        if (FLAGS.includes(name)) return text !== null && text.trim() !== "false";
        return NUMBERS.includes(name) && text === String(Number(text)) ? Number(text) : text;
      },
      set(this: HTMLElement, value: unknown): void {
        const text = attributeText(name, value);
        if (text === null) this.removeAttribute(name);
        else this.setAttribute(name, text);
      },
    });
  }
}

/** Assigns again each property that was set before the element was defined, since it hides the class's own accessor. */
export function adoptProperties(element: HTMLElement): void {
  for (const [name, value] of Object.entries(element)) {
    if (!Object.getOwnPropertyDescriptor(Object.getPrototypeOf(element), name)?.set) continue;
    Reflect.deleteProperty(element, name);
    Reflect.set(element, name, value);
  }
}
