export type Child = Node | string | false | null | undefined;

/** Makes an element. Strings become text, never markup, so players' names are safe in it. */
export type Make = (tag: string, attributes: Readonly<Record<string, string>>, ...children: Child[]) => HTMLElement;

export function makerFor(document: Document): Make {
  return (tag, attributes, ...children) => {
    const element = document.createElement(tag);
    for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
    for (const child of children) if (child) element.append(child);
    return element;
  };
}
