import type { ElementAnchor } from '@workbench/shared/polish-anchor'
import { originsOf } from './origins.ts'
import { selectorOf, stableNames } from './selector.ts'

const MAX_TEXT_CHARS = 120
const TYPED_INTO = 'input, textarea, select, [contenteditable]:not([contenteditable=false])'

/** The element's box in the top window's viewport, through any frames. */
export function rectOf(element: Element): ElementAnchor['rect'] {
  const { x, y, width, height } = element.getBoundingClientRect()
  const frame = element.ownerDocument === document ? null : element.ownerDocument.defaultView?.frameElement
  if (!frame) return { x, y, width, height }
  const outer = rectOf(frame)
  const { paddingLeft, paddingTop } = getComputedStyle(frame)
  const [left, top] = [frame.clientLeft + parseFloat(paddingLeft), frame.clientTop + parseFloat(paddingTop)]
  return { x: x + outer.x + left, y: y + outer.y + top, width, height }
}

/** The start of the element's text, without anything that was typed into it. */
function textOf(element: Element): string {
  let text = ''
  const walker = element.ownerDocument.createTreeWalker(element, NodeFilter.SHOW_TEXT)
  for (
    let seen = 0, last: Element | null = null;
    seen < 500 && text.length < MAX_TEXT_CHARS && walker.nextNode();
    seen++
  ) {
    const { parentElement: parent, nodeValue } = walker.currentNode
    if (parent!.closest(`${TYPED_INTO}, script, style, [hidden]`)) continue
    text = `${text}${parent === last ? '' : ' '}${nodeValue}`.replace(/\s+/g, ' ')
    last = parent
  }
  const label = ['aria-label', 'placeholder', 'alt', 'title']
    .map((name) => element.getAttribute(name))
    .find(Boolean)
  return (text.trim() || label || '').slice(0, MAX_TEXT_CHARS).toWellFormed()
}

/** A field is known by its label, and an icon by the button or link around it. */
function nameOf(element: Element): string {
  const namer = (element as HTMLInputElement).labels?.[0] ?? element.closest('a, button')
  return textOf(element) || (namer ? textOf(namer) : '')
}

/** Describes an element so that the server can find where it was written. Nothing runs between calls. */
export async function anchorOf(element: Element): Promise<ElementAnchor> {
  let origins = originsOf(element)
  // Raw HTML and a web component's insides come from the nearest element that a framework rendered.
  for (let at: Element | null | undefined = element; at && origins.length === 0;) {
    at = at.parentElement ?? (at.getRootNode() as Partial<ShadowRoot>).host
    if (at) origins = originsOf(at)
  }
  const marks = [
    element.getAttribute('id'),
    element.getAttribute('data-testid'),
    stableNames(element.classList).join(' '),
  ]
  return {
    // A fragment is a route only in a hash router. Elsewhere it may hold a token.
    route: (location.pathname + (/^#!?\/[^?]*/.exec(location.hash)?.[0] ?? '')).slice(0, 2000),
    selector: selectorOf(element).slice(0, 2000),
    rect: rectOf(element),
    tag: element.localName,
    text: nameOf(element),
    component: origins[0]?.component,
    origins,
    marks: marks.flatMap((mark) => mark?.slice(0, 300) || []),
  }
}
