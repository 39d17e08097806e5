import type { Origin } from '@workbench/shared/polish-anchor'

interface ComponentType {
  displayName?: string
  name?: string
  render?: ComponentType
  type?: ComponentType
}

/** A fiber, or what React keeps of a server component, whose fields have no underscore. */
interface ReactNode {
  type?: ComponentType
  name?: string
  _debugSource?: { fileName: string; lineNumber: number }
  _debugStack?: Error
  debugStack?: Error
  _debugOwner?: ReactNode
  owner?: ReactNode
}

interface SvelteBlock {
  type: string
  file: string
  line: number
  parent?: SvelteBlock
}

interface VueInstance {
  type: { __file?: string; __name?: string; name?: string }
  parent?: VueInstance
}

/** What frameworks leave on an element in development. */
interface Marked extends Element {
  __svelte_meta?: { loc: { file: string; line: number; char?: number }; parent?: SvelteBlock }
  __vueParentComponent?: VueInstance
  __vnode?: { ctx?: VueInstance }
}

const MAX_ORIGINS = 16

function chain<Link>(first: Link | undefined, next: (link: Link) => Link | undefined): Link[] {
  const links: Link[] = []
  for (let link = first; link && links.length < 100; link = next(link)) links.push(link)
  return links
}

function nameOf(type: ComponentType | undefined): string | undefined {
  return type && (type.displayName || type.name || nameOf(type.render ?? type.type))
}

function nameOfFile(file: string): string | undefined {
  return /([^\\/]+)\.\w+$/.exec(file)?.[1]
}

/** The frame that wrote the JSX. The one above it is React's own `jsxDEV`. */
function callSite(stack = ''): Origin | undefined {
  const frames = stack.split('\n').filter((line) => /:\d+:\d+\)?$/.test(line))
  const frame = frames[1]
  const [, file, line, column] = /([a-z][\w+-]*:\/\/.*):(\d+):(\d+)\)?$/.exec(frame ?? '') ?? []
  return file ? { file, line: Number(line), column: Number(column), compiled: true } : undefined
}

function reactOrigins(element: Element): Origin[] {
  const key = Object.keys(element).find((name) => name.startsWith('__reactFiber$'))
  const ownerOf = (node: ReactNode): ReactNode | undefined => node._debugOwner ?? node.owner
  return chain(key ? (Reflect.get(element, key) as ReactNode) : undefined, ownerOf).flatMap((node) => {
    const { _debugSource: source } = node
    const place = source
      ? { file: source.fileName, line: source.lineNumber }
      : callSite((node._debugStack ?? node.debugStack)?.stack)
    const owner = ownerOf(node)
    return place ? { ...place, component: owner?.name ?? nameOf(owner?.type) } : []
  })
}

function svelteOrigins({ __svelte_meta: meta }: Marked): Origin[] {
  if (!meta) return []
  // Svelte 4, which also gives `char`, counts lines from 0.
  const own = { file: meta.loc.file, line: meta.loc.line + (meta.loc.char === undefined ? 0 : 1) }
  const users = chain(meta.parent, ({ parent }) => parent).filter(({ type }) => type === 'component')
  return [own, ...users].map(({ file, line }) => ({ file, line, component: nameOfFile(file) }))
}

function vueOrigins(element: Marked): Origin[] {
  // Slot content belongs to the component that wrote it, not to the one that shows it.
  return chain(element.__vnode?.ctx ?? element.__vueParentComponent, ({ parent }) => parent).flatMap(
    ({ type }) =>
      type.__file
        ? { file: type.__file, component: type.name ?? type.__name ?? nameOfFile(type.__file) }
        : [],
  )
}

/** Where the element's framework says that it and the components around it were written. */
export function originsOf(element: Element): Origin[] {
  return [...reactOrigins(element), ...svelteOrigins(element), ...vueOrigins(element)]
    .filter(({ file }) => file.length <= 2000)
    .slice(0, MAX_ORIGINS)
    .map((origin) => ({ ...origin, component: origin.component?.slice(0, 200) }))
}
