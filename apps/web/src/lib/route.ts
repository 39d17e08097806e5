import { create } from 'zustand'

/** The segments of a link after `#workbench/`, the area first. */
export type Path = readonly string[]

const PREFIX = '#workbench'

export function hrefOf(path: Path): string {
  return [PREFIX, ...path.map(encodeURIComponent)].join('/')
}

/** Null for a hash that is not ours. A mangled link opens the first area. */
export function pathOf(hash: string): Path | null {
  const [prefix, ...segments] = hash.split('/')
  if (prefix !== PREFIX) return null
  try {
    return segments.filter(Boolean).map(decodeURIComponent)
  } catch {
    return []
  }
}

/** `path` is null while the panel is closed; `last` is where it opens again. */
export const useRoute = create<{ path: Path | null; last: Path }>(() => ({ path: null, last: [] }))

export function readLocation(): void {
  const path = pathOf(location.hash)
  useRoute.setState(path ? { path, last: path } : { path })
}

export function navigate(path: Path | null, { replace = false } = {}): void {
  const url = location.pathname + location.search + (path ? hrefOf(path) : '')
  history[replace ? 'replaceState' : 'pushState'](history.state, '', url)
  readLocation()
}

export function openPanel(): void {
  const { path, last } = useRoute.getState()
  if (!path) navigate(last)
}

export function closePanel(): void {
  if (useRoute.getState().path) navigate(null)
}

/** `past` chooses the list that is shown beside it. */
export function decisionPath(id: string | undefined, past = false): Path {
  return ['review', ...(past ? ['past'] : []), ...(id ? [id] : [])]
}
