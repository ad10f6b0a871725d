// Keeps a long row of elements in blocks. The browser then lays out only the block that changed,
// where it would otherwise go through every line of the text for each key press.

import { html } from "../../common/dom.js";

const BLOCK_SIZE = 64;

/**
 * @param {HTMLElement} parent
 * @param {HTMLElement | undefined} previous What they are to follow, unless they come first.
 * @param {HTMLElement[]} elements
 */
export function addToBlocks(parent, previous, elements) {
  const block =
    previous?.parentElement ?? parent.firstElementChild ?? parent.appendChild(html("div"));
  const fragment = new DocumentFragment();
  for (const element of elements) fragment.append(element);
  block.insertBefore(fragment, previous ? previous.nextSibling : block.firstChild);
  const children = [...block.children];
  while (children.length > 2 * BLOCK_SIZE)
    block.after(html("div", {}, children.splice(-BLOCK_SIZE)));
}

/** @param {HTMLElement} element */
export function removeFromBlocks(element) {
  const block = element.parentElement;
  element.remove();
  if (!block?.hasChildNodes()) block?.remove();
}
