const BOUNDARY = ' >>> '
/** Names that a build or a framework made up, and that differ after a reload. */
const MADE_UP = /\d{3}|[:«_]|^(svelte|css|sc|jsx)-/

/** The element that holds this one's tree: a shadow root's host, or the frame of a same-origin document. */
function holderOf(element: Element): Element | null | undefined {
  // `instanceof` would fail for a node of another frame.
  const root = element.getRootNode()
  return root === element.ownerDocument
    ? element.ownerDocument.defaultView?.frameElement
    : (root as ShadowRoot).host
}

export function stableNames(names: Iterable<string>): string[] {
  return [...names].filter((name) => name && name.length < 60 && !MADE_UP.test(name))
}

function stepOf(element: Element): string {
  const tag = CSS.escape(element.localName)
  const testId = element.getAttribute('data-testid')
  // A form's `id` property may be one of its fields.
  const [id] = stableNames([element.getAttribute('id') ?? ''])
  const [name] = stableNames(element.classList)
  let step = name ? `${tag}.${CSS.escape(name)}` : tag
  if (id) step = `#${CSS.escape(id)}`
  else if (testId) step = `${tag}[data-testid="${CSS.escape(testId)}"]`
  const siblings = [...(element.parentNode?.children ?? [])]
  if (!siblings.some((each) => each !== element && each.matches(step))) return step
  return `${step}:nth-of-type(${siblings.filter((each) => each.localName === element.localName).indexOf(element) + 1})`
}

/** The shortest path from an ancestor that only this element matches in its own tree. */
function selectorInTree(element: Element): string {
  const root = element.getRootNode() as ParentNode
  let selector = ''
  for (let at: Element | null = element; at; at = at.parentElement) {
    selector = stepOf(at) + (selector && ` > ${selector}`)
    if (root.querySelectorAll(selector).length < 2) return selector
  }
  return `:host > ${selector}`
}

export function selectorOf(element: Element): string {
  const holder = holderOf(element)
  return (holder ? selectorOf(holder) + BOUNDARY : '') + selectorInTree(element)
}
