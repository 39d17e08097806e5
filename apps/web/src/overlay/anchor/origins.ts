import type { Origin } from '@workbench/shared/polish-anchor'
import { chain } from './chain.ts'
import { reactOrigins } from './react.ts'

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

function nameOfFile(file: string): string | undefined {
  return /([^\\/]+)\.\w+$/.exec(file)?.[1]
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
    .map((origin) => ({
      ...origin,
      jsx: origin.jsx?.slice(0, 200),
      component: origin.component?.slice(0, 200),
    }))
}
