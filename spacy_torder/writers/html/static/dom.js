// Small helpers. Text only ever enters the page as text nodes.

const byId = (id) => document.getElementById(id);
const clamp = (value, least, most) => Math.min(Math.max(value, least), most);
const number = (count) => count.toLocaleString("en");
const counted = (count, one, many = `${one}s`) => `${number(count)} ${count === 1 ? one : many}`;
const onClick = (id, action) => byId(id).addEventListener("click", action);

function element(tag, className, ...children) {
  const node = document.createElement(tag);
  if (className) node.className = className;
  node.append(...children);
  return node;
}

function button(className, action, ...children) {
  const node = element("button", className, ...children);
  node.addEventListener("click", action);
  return node;
}

/** Like `replaceChildren`, but for more children than a call takes arguments. */
function fill(parent, children) {
  const fragment = document.createDocumentFragment();
  for (const child of children) fragment.append(child);
  parent.replaceChildren(fragment);
}

function placed(node, left, width) {
  node.style.left = `${left}px`;
  if (width !== undefined) node.style.width = `${width}px`;
  return node;
}

function setRelation(node, relation) {
  if (relation) node.dataset.relation = relation;
  else delete node.dataset.relation;
}

/** Show what is wrong with a field's value beside it, or else nothing. */
function complain(field, message = "") {
  field.setAttribute("aria-invalid", Boolean(message));
  byId(field.getAttribute("aria-errormessage")).textContent = message;
}

function tally(items) {
  const counts = new Map();
  for (const item of items) counts.set(item, (counts.get(item) ?? 0) + 1);
  return counts;
}
