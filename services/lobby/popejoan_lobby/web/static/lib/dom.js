// Building and updating elements. Strings only ever become text nodes, so a player's name is never
// parsed as HTML.

/** @import { Part } from "../model/wording/format.js" */

/**
 * @typedef {Part | false | null | undefined} Leaf
 * @typedef {Leaf | Leaf[]} Child
 * @typedef {object} Special
 * @property {() => unknown} [onclick]
 * @property {Record<string, string | number>} [vars]  CSS custom properties.
 * @typedef {Record<string, unknown> & Special} Attributes
 */

/**
 * @param {string} spec  A tag and any classes: "li.seat".
 * @param {Attributes} [attributes]  Those that are false, null or undefined are left out.
 * @param {Child[]} children
 */
export function h(spec, { onclick, vars = {}, ...attributes } = {}, ...children) {
  const [tag, ...classes] = spec.split(".");
  const element = document.createElement(tag);
  if (classes.length) element.className = classes.join(" ");
  for (const [name, value] of Object.entries(vars)) {
    element.style.setProperty(`--${name}`, String(value));
  }
  element.onclick = onclick ?? null;
  return fill(element, attributes, children);
}

/**
 * @param {string} tag
 * @param {Record<string, unknown>} attributes
 * @param {Child[]} children
 */
export function svg(tag, attributes, ...children) {
  return fill(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);
}

/**
 * @param {Child} label
 * @param {() => unknown} onclick
 * @param {Attributes} [attributes]
 */
export function button(label, onclick, attributes) {
  return h("button", { type: "button", onclick, ...attributes }, label);
}

/** Text for screen readers only. @param {string} text */
export function screenReaderText(text) {
  return h("span.visually-hidden", {}, text);
}

/** @param {string} id */
export function $(id) {
  const element = document.getElementById(id);
  if (!element) throw new Error(`The page has no #${id}.`);
  return element;
}

/** @param {string} id */
export function field(id) {
  return /** @type {HTMLInputElement} */ ($(id));
}

/** @param {string} id */
export function dialog(id) {
  return /** @type {HTMLDialogElement} */ ($(id));
}

/** @param {string} id @param {() => unknown} act */
export function onSubmit(id, act) {
  $(id).addEventListener("submit", (event) => {
    event.preventDefault();
    act();
  });
}

/**
 * Make `parent` hold these children, changing only what differs, so that focus, scrolling and
 * animations survive. An element with a `data-key` is matched only with one of the same key.
 * @param {Element} parent
 * @param {Child[]} children
 */
export function draw(parent, ...children) {
  const wanted = nodes(children);
  const keys = new Set(wanted.map(keyOf));
  for (const old of [...parent.children]) if (keyOf(old) && !keys.has(keyOf(old))) old.remove();
  for (const [index, node] of wanted.entries()) {
    const old = parent.childNodes[index];
    if (old?.nodeName === node.nodeName && keyOf(old) === keyOf(node)) update(old, node);
    else parent.insertBefore(node, old ?? null);
  }
  while (parent.childNodes.length > wanted.length) parent.lastChild?.remove();
}

/** @type {WeakSet<HTMLElement>} */
const observedLists = new WeakSet();

/**
 * Draw a list that scrolls to its newest line, unless the reader has scrolled back.
 * @param {HTMLElement} list
 * @param {HTMLElement[]} items
 */
export function drawScrollingList(list, items) {
  const follow = () => list.scrollTo(0, list.scrollHeight);
  // A resize, such as rotating the phone, moves the end out of view without the reader scrolling.
  if (!observedLists.has(list)) new ResizeObserver(follow).observe(list);
  observedLists.add(list);
  const following = list.scrollHeight - list.scrollTop - list.clientHeight < 24;
  draw(list, items);
  if (following) follow();
}

/** @param {ChildNode} old @param {Node} node */
function update(old, node) {
  if (!(old instanceof HTMLElement && node instanceof HTMLElement)) {
    if (!old.isEqualNode(node)) old.replaceWith(node);
    return;
  }
  for (const name of new Set([...old.getAttributeNames(), ...node.getAttributeNames()])) {
    const value = node.getAttribute(name);
    if (value === old.getAttribute(name)) continue;
    // The content security policy allows styles through this interface only.
    if (name === "style") old.style.cssText = node.style.cssText;
    else if (value === null) old.removeAttribute(name);
    else old.setAttribute(name, value);
  }
  old.onclick = node.onclick;
  draw(old, ...node.childNodes);
}

/** @param {Node} node */
function keyOf(node) {
  return node instanceof HTMLElement ? node.dataset.key : undefined;
}

/** @param {Child[]} children */
function nodes(children) {
  return children
    .flat()
    .filter((child) => child || child === 0)
    .map((child) => (child instanceof Node ? child : document.createTextNode(String(child))));
}

/**
 * @template {Element} E
 * @param {E} element
 * @param {Record<string, unknown>} attributes
 * @param {Child[]} children
 */
function fill(element, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) {
    if (value === false || value === null || value === undefined) continue;
    element.setAttribute(name, value === true ? "" : String(value));
  }
  element.append(...nodes(children));
  return element;
}
