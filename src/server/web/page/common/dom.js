// Builds and updates elements. Text only ever enters the page as text nodes, never as markup.

/** @typedef {Record<string, string | number | boolean | null | undefined>} Attributes */
/** @typedef {Node | string | number | false | null | undefined} Child */
/** @typedef {(Child | Child[])[]} Children */

const SVG = "http://www.w3.org/2000/svg";

/**
 * @template {Element} T
 * @param {string} id
 * @param {new () => T} type
 */
export function byId(id, type) {
  const element = document.getElementById(id);
  if (element instanceof type) return element;
  throw new Error(`the page has no ${type.name} #${id}`);
}

/**
 * @param {string} tag A name and any classes, as in `p.note.small`.
 * @param {Attributes} [attributes] False and null leave an attribute out.
 * @param {Children} children
 */
export function html(tag, attributes = {}, ...children) {
  const [name = "div", ...classes] = tag.split(".");
  return fill(document.createElement(name), classes, attributes, children);
}

/**
 * Like `html`, for a picture.
 * @param {string} tag
 * @param {Attributes} [attributes]
 * @param {Children} children
 */
export function svg(tag, attributes = {}, ...children) {
  const [name = "g", ...classes] = tag.split(".");
  return fill(document.createElementNS(SVG, name), classes, attributes, children);
}

/**
 * One of the symbols in art/symbols.svg, as decoration.
 * @param {string} name
 */
export function picture(name) {
  return svg("svg.picture", { "aria-hidden": "true" }, svg("use", { href: `#art-${name}` }));
}

/**
 * A button that types a command for the player.
 * @param {string} classes
 * @param {string} command
 * @param {Attributes} attributes
 * @param {Children} children
 */
export function commandButton(classes, command, attributes, ...children) {
  const own = { type: "button", class: classes, "data-command": command, "data-key": command };
  return html("button", { ...own, ...attributes }, ...children);
}

/**
 * Makes `parent` hold `children` by changing only what differs, so that focus, a click in
 * progress and animations all survive. Elements are matched by `data-key`, or else in order.
 * @param {Element} parent
 * @param {Children} children
 */
export function redraw(parent, ...children) {
  const hadFocus = parent.contains(document.activeElement);
  patchChildren(parent, nodes(children));
  if (hadFocus && !parent.contains(document.activeElement) && parent instanceof HTMLElement) {
    parent.focus({ preventScroll: true });
  }
}

/**
 * @param {Element} parent
 * @param {Node[]} wanted
 */
function patchChildren(parent, wanted) {
  // The old children, by what they could stand in for. Reversed, so that `pop` gives the first.
  /** @type {Map<string, ChildNode[]>} */
  const spare = new Map();
  for (const node of [...parent.childNodes].reverse()) {
    const alike = spare.get(identity(node)) ?? [];
    alike.push(node);
    spare.set(identity(node), alike);
  }
  const kept = wanted.map((node) => patch(spare.get(identity(node))?.pop(), node));
  for (const node of [...spare.values()].flat()) node.remove();
  // A node that is moved loses the focus, so those already in place are left alone.
  let next = parent.firstChild;
  for (const node of kept) {
    if (node === next) next = next.nextSibling;
    else parent.insertBefore(node, next);
  }
}

/**
 * @param {Node | undefined} old
 * @param {Node} wanted
 */
function patch(old, wanted) {
  if (!old) return wanted;
  if (old instanceof Element && wanted instanceof Element) {
    for (const name of old.getAttributeNames()) {
      if (!wanted.hasAttribute(name)) old.removeAttribute(name);
    }
    for (const { name, value } of wanted.attributes) {
      if (old.getAttribute(name) !== value) setAttribute(old, name, value);
    }
    patchChildren(old, [...wanted.childNodes]);
    // A choice that the user has made outlasts the `selected` attribute.
    if (old instanceof HTMLOptionElement) old.selected = old.defaultSelected;
  } else if (old.nodeValue !== wanted.nodeValue) {
    old.nodeValue = wanted.nodeValue;
  }
  return old;
}

/** @param {Node} node */
function identity(node) {
  const key = node instanceof Element ? node.getAttribute("data-key") : null;
  return `${node.nodeName} ${key ?? ""}`;
}

/**
 * @template {Element} T
 * @param {T} element
 * @param {string[]} classes
 * @param {Attributes} attributes
 * @param {Children} children
 */
function fill(element, classes, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) {
    if (value === false || value === null || value === undefined) continue;
    setAttribute(element, name, value === true ? "" : String(value));
  }
  if (classes.length > 0) element.classList.add(...classes);
  for (const node of nodes(children)) element.append(node);
  return element;
}

/**
 * @param {Element} element
 * @param {string} name
 * @param {string} value
 */
function setAttribute(element, name, value) {
  // The security policy forbids the style attribute, but not the style object.
  if (name === "style" && (element instanceof HTMLElement || element instanceof SVGElement)) {
    element.style.cssText = value;
  } else {
    element.setAttribute(name, value);
  }
}

/** @param {Children} children */
function nodes(children) {
  return children
    .flat()
    .filter((child) => child !== false && child !== null && child !== undefined)
    .map((child) => (child instanceof Node ? child : new Text(String(child))));
}
