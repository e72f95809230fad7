// Building and updating elements. Strings only ever become text nodes, so a player's name is never
// parsed as HTML.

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

/** A name or a chat line: it keeps its own direction, and is not translated. @param {Child} text */
export function verbatim(text) {
  return h("bdi", { translate: "no" }, text);
}

/**
 * A sentence in which each of these names is `verbatim`.
 * @param {string | undefined} sentence
 * @param {({name: string} | null)[]} players
 */
export function markNames(sentence = "", players) {
  const names = players
    .flatMap((player) => player?.name.replace(/[$()*+.?[\\\]^{|}]/g, "\\$&") ?? [])
    .sort((a, b) => b.length - a.length);
  if (!names.length) return [sentence];
  const name = new RegExp(`(?<![\\p{L}\\p{N}])(${names.join("|")})(?![\\p{L}\\p{N}])`, "u");
  return sentence.split(name).map((piece, index) => (index % 2 ? verbatim(piece) : piece));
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

// What was last written to each element. A browser that translates the page rewrites its text, so
// a change is found by comparing with these, and not with the page.
/** @type {WeakMap<Element, (string | Element)[]>} */
const writtenChildren = new WeakMap();
/** @type {WeakMap<Element, Record<string, string | null>>} */
const writtenAttributes = new WeakMap();

/**
 * Make `parent` hold these children, changing only what differs, so that focus, scrolling,
 * animations and a translation survive. An element with a `data-key` is matched only with one of
 * the same key.
 * @param {Element} parent
 * @param {Child[]} children
 */
export function draw(parent, ...children) {
  const [before, wanted] = [writtenChildren.get(parent), flatten(children)];
  const sameText =
    before?.length === wanted.length &&
    before.every((old, index) => canStay(parent, old, wanted[index]));
  if (sameText) {
    for (const [index, old] of before.entries()) update(old, wanted[index]);
    return;
  }
  const keys = new Set(wanted.map(keyOf));
  for (const old of [...parent.childNodes]) {
    const reusable = old instanceof Element && before?.includes(old) && keys.has(keyOf(old));
    if (!reusable) old.remove();
  }
  const written = wanted.map((child, index) => {
    const old = parent.childNodes[index];
    if (old instanceof Element && canStay(parent, old, child)) return update(old, child);
    parent.insertBefore(child instanceof Element ? child : new Text(child), old ?? null);
    return child;
  });
  while (parent.childNodes.length > wanted.length) parent.lastChild?.remove();
  writtenChildren.set(parent, written);
}

/** @type {WeakMap<Element, string>} */
const drawnFrom = new WeakMap();

/**
 * `draw`, for a part that is costly to build and seldom changes. It is built only when its inputs,
 * which must be plain data, differ from the last time.
 * @template {unknown[]} Inputs
 * @param {Element} parent
 * @param {(...inputs: Inputs) => Child[]} build
 * @param {Inputs} inputs
 */
export function drawIfChanged(parent, build, ...inputs) {
  const key = JSON.stringify(inputs);
  if (drawnFrom.get(parent) !== key) draw(parent, ...build(...inputs));
  drawnFrom.set(parent, key);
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

/**
 * Whether `old` can be updated to `wanted` where it is.
 * @param {Element} parent
 * @param {string | Element} old
 * @param {string | Element} wanted
 */
function canStay(parent, old, wanted) {
  if (typeof old === "string" || typeof wanted === "string") return old === wanted;
  // A clone is not updated piece by piece. Nor is an element that a translation has replaced.
  if (!writtenChildren.has(wanted) || !parent.contains(old)) return old.isEqualNode(wanted);
  return old.nodeName === wanted.nodeName && keyOf(old) === keyOf(wanted);
}

/** @param {string | Element} old @param {string | Element} wanted */
function update(old, wanted) {
  if (typeof old === "string" || typeof wanted === "string" || !writtenChildren.has(wanted))
    return old;
  const [before = {}, after] = [writtenAttributes.get(old), attributesOf(wanted)];
  for (const name in { ...before, ...after }) {
    const value = after[name];
    if (value === before[name]) continue;
    // The content security policy allows styles through this interface only.
    if (name === "style" && old instanceof HTMLElement) old.style.cssText = value ?? "";
    else if (value === null || value === undefined) old.removeAttribute(name);
    else old.setAttribute(name, value);
  }
  writtenAttributes.set(old, after);
  if (old instanceof HTMLElement && wanted instanceof HTMLElement) old.onclick = wanted.onclick;
  draw(old, writtenChildren.get(wanted));
  return old;
}

/** @param {Element} element */
function attributesOf(element) {
  /** @type {Record<string, string | null>} */
  const attributes = {};
  // Not `element.attributes`, which makes a node of each.
  for (const name of element.getAttributeNames()) attributes[name] = element.getAttribute(name);
  return attributes;
}

/** @param {string | Element} child */
function keyOf(child) {
  return child instanceof HTMLElement ? child.getAttribute("data-key") : null;
}

/** @param {Child[]} children */
function flatten(children) {
  return children
    .flat()
    .filter((child) => child || child === 0)
    .map((child) => (child instanceof Element ? child : String(child)));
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
  const written = flatten(children);
  element.append(...written);
  writtenChildren.set(element, written);
  writtenAttributes.set(element, attributesOf(element));
  return element;
}
