import { domToCanvas, type Options } from 'modern-screenshot'

const MAX_WIDTH = 1280
const TIMEOUT_MS = 3000
const CONTROLS = /^(button|submit|reset|checkbox|radio|range|color|image)$/
const PRIVATE = 'textarea, select, [contenteditable]:not([contenteditable="false"]), [data-polish-mask]'
const BLANK_IMAGE = 'data:image/gif;base64,R0lGODlhAQABAAAAACH5BAEKAAEALAAAAAABAAEAAAICTAEAOw=='

/** Embedding fonts takes an inline style, which a strict CSP refuses. */
let embedsFonts = true

const masked = (text: string): string => text.replace(/\S/g, '•')

/** Works on the copy that is drawn, so what was typed is in no picture. */
function mask(node: Node): void {
  if (node.nodeType !== Node.ELEMENT_NODE) return
  const element = node as Element
  const value = element.getAttribute('value')
  if (value && element.matches('input, textarea') && !CONTROLS.test(element.getAttribute('type') ?? '')) {
    element.setAttribute('type', 'text')
    element.setAttribute('value', masked(value))
  }
  if (!element.matches(PRIVATE)) return
  const texts = document.createTreeWalker(element, NodeFilter.SHOW_TEXT)
  while (texts.nextNode()) texts.currentNode.nodeValue = masked(texts.currentNode.nodeValue!)
}

/** The library scrolls by a transform, which would take fixed bars and dialogs along. */
function scrollByOffset(copy: Node): void {
  const body = (copy as Element).querySelector('body')
  if (body)
    Object.assign(body.style, {
      transform: 'none',
      position: 'relative',
      inset: `${-scrollY}px auto auto ${-scrollX}px`,
    })
}

/** Leaving these out keeps a long page as quick as a short one. */
function isBelowView(node: Node): boolean {
  if (!(node instanceof Element)) return false
  const { top, height } = node.getBoundingClientRect()
  return top > innerHeight && height > 0 && !node.querySelector('dialog, [role=dialog], [popover]')
}

/** Draws the viewport without `overlay`, with every input masked. It fetches nothing from another origin. */
export function drawViewport(overlay: Element): Promise<HTMLCanvasElement> {
  const grounds = [document.documentElement, document.body].map(
    (each) => getComputedStyle(each).backgroundColor,
  )
  const options: Options = {
    width: innerWidth,
    height: innerHeight,
    scale: Math.min(1, MAX_WIDTH / innerWidth),
    backgroundColor: grounds.find((colour) => colour !== 'rgba(0, 0, 0, 0)') ?? '#fff',
    timeout: TIMEOUT_MS,
    features: { restoreScrollPosition: true },
    // The copy is drawn without scripts, so a noscript would show and push the page down.
    filter: (node) => node !== overlay && node.nodeName !== 'NOSCRIPT' && !isBelowView(node),
    fetchFn: async (url) => new URL(url, location.href).origin !== location.origin && BLANK_IMAGE,
    onCloneEachNode: mask,
    onCloneNode: scrollByOffset,
  }
  const draw = (): Promise<HTMLCanvasElement> =>
    domToCanvas(document.documentElement, embedsFonts ? options : { ...options, font: false })
  return draw().catch(() => {
    embedsFonts = false
    return draw()
  })
}
