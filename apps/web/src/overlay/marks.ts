import type { ElementAnchor } from '@workbench/shared/polish-anchor'
import { anchorOf, rectOf } from './anchor/index.ts'
import { host } from './host.ts'
import { now, type Tool } from './store.ts'

export type Point = {
  x: number
  y: number
}

/** Something that the person pointed at, pinned or drew on. */
export interface Mark {
  /** Such as `anchor_0001`, by which a model names it. */
  id: string
  kind: Tool
  anchor: ElementAnchor & { t: number }
  /** A pin's place or a stroke's path, in the viewport as it was. */
  points: Point[]
  /** Gone after a reload. */
  element?: Element
}

let count = 0

export async function markOn(
  element: Element,
  kind: Tool = 'pick',
  points: Point[] = [],
  t = now(),
): Promise<Mark> {
  const id = `anchor_${String(++count).padStart(4, '0')}`
  return { id, kind, anchor: { ...(await anchorOf(element)), t }, points, element }
}

export function describe({ kind, anchor: { tag, text, component } }: Mark): string {
  const what = `<${tag}>${text ? ` "${text.slice(0, 80)}"` : ''}${component ? ` in ${component}` : ''}`
  return kind === 'pick' ? what : `a ${kind === 'pin' ? 'pin' : 'drawing'} on ${what}`
}

/** A mark's outline where it is now, as an SVG path. It follows its element through a scroll. */
export function pathOf({ kind, anchor: { rect }, points, element }: Mark): string {
  const { x, y, width, height } = element?.isConnected ? rectOf(element) : rect
  const moved = points.map((point) => `${point.x + x - rect.x} ${point.y + y - rect.y}`)
  if (kind === 'pick') return `M${x - 2} ${y - 2}h${width + 4}v${height + 4}h${-width - 4}z`
  return kind === 'pin' ? `M${moved[0]}l-7 -14a8 8 0 1 1 14 0z` : `M${moved.join('L')}`
}

/** The innermost element of the page at a point: under our layer, and inside shadow roots and same-origin frames. */
export function elementAt({ x, y }: Point, scope: Document | ShadowRoot = document): Element | undefined {
  const found = scope.elementsFromPoint(x, y).find((each) => each !== host && each.getRootNode() === scope)
  const inFrame = (found as HTMLIFrameElement | undefined)?.contentDocument
  if (found && inFrame) {
    const box = found.getBoundingClientRect()
    return elementAt({ x: x - box.x - found.clientLeft, y: y - box.y - found.clientTop }, inFrame) ?? found
  }
  return (found?.shadowRoot && elementAt({ x, y }, found.shadowRoot)) || found
}

export function boundsOf(points: Point[]): { x: number; y: number; width: number; height: number } {
  const [xs, ys] = [points.map(({ x }) => x), points.map(({ y }) => y)]
  const [x, y] = [Math.min(...xs), Math.min(...ys)]
  return { x, y, width: Math.max(...xs) - x, height: Math.max(...ys) - y }
}
