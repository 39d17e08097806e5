import type { Origin } from '@workbench/shared/polish-anchor'
import { chain } from './chain.ts'

interface ComponentType {
  displayName?: string
  name?: string
  render?: ComponentType
  type?: ComponentType
}

/** A fiber, or what React keeps of a server component, whose fields have no underscore. */
interface ReactNode {
  type?: ComponentType | string
  name?: string
  return?: ReactNode
  alternate?: ReactNode
  memoizedProps?: unknown
  _debugSource?: { fileName: string; lineNumber: number; columnNumber?: number }
  _debugStack?: Error
  debugStack?: Error
  _debugOwner?: ReactNode
  owner?: ReactNode
}

interface ReactElement {
  props?: { children?: unknown }
  _debugStack?: Error
  /** Holds an element that the server streamed. */
  _payload?: { value?: unknown }
}

const ANCESTORS_ASKED = 6
const MAX_NESTING = 6

function nameOf(type: ReactNode['type']): string | undefined {
  return typeof type === 'string'
    ? type
    : type && (type.displayName || type.name || nameOf(type.render ?? type.type))
}

function elementWith(props: unknown, within: unknown, depth = 0): ReactElement | undefined {
  if (!within || typeof within !== 'object' || depth > MAX_NESTING) return undefined
  const element = within as ReactElement
  if (element.props === props) return element
  const inside = Array.isArray(within) ? within : [element._payload?.value, element.props?.children]
  for (const each of inside) {
    const found = elementWith(props, each, depth + 1)
    if (found) return found
  }
  return undefined
}

/**
 * React 19 keeps the stack from a fiber's first render, which a hot reload makes stale. The element of the last
 * render has a true one, and is among the children of an ancestor unless a component returned it directly.
 */
function latestStack(fiber: ReactNode, props: unknown): string | undefined {
  const children = chain(fiber.return, (each) => each.return, ANCESTORS_ASKED)
    .flatMap((each) => [each.memoizedProps, each.alternate?.memoizedProps])
    // A fragment's props are its children.
    .map((given) => (given as ReactElement['props'])?.children ?? given)
  return (
    (props ? elementWith(props, children)?._debugStack : undefined) ??
    fiber._debugStack ??
    fiber.debugStack
  )?.stack
}

/** The frame that wrote the JSX. The one above it is React's own `jsxDEV`. */
export function callSite(stack = ''): Origin | undefined {
  const frames = stack.split('\n').filter((line) => /:\d+:\d+\)?$/.test(line))
  const [, file, line, column] = /([a-z][\w+-]*:\/\/.*):(\d+):(\d+)\)?$/.exec(frames[1] ?? '') ?? []
  return file ? { file, line: Number(line), column: Number(column), compiled: true } : undefined
}

export function reactOrigins(element: Element): Origin[] {
  const kept = (prefix: string): unknown =>
    Object.entries(element).find(([name]) => name.startsWith(prefix))?.[1]
  const props = kept('__reactProps$')
  // Each element has two fibers that take turns, and it points to either.
  let fiber = kept('__reactFiber$') as ReactNode | undefined
  if (fiber?.alternate && fiber.alternate.memoizedProps === props) fiber = fiber.alternate
  const ownerOf = (node: ReactNode): ReactNode | undefined => node._debugOwner ?? node.owner
  return chain(fiber, ownerOf).flatMap((node) => {
    const { _debugSource: source } = node
    const place = source
      ? { file: source.fileName, line: source.lineNumber, column: source.columnNumber }
      : callSite(latestStack(node, node.memoizedProps))
    const owner = ownerOf(node)
    return place
      ? { ...place, jsx: node.name ?? nameOf(node.type), component: owner?.name ?? nameOf(owner?.type) }
      : []
  })
}
