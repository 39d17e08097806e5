import type { ElementAnchor, Origin, SourcePlace } from '@workbench/shared/polish-anchor'
import { confirmedLine, definitionOf, lineInComponent } from './jsx-line.ts'
import { Project, type SourceText } from './project.ts'
import { searchSource } from './search.ts'
import { SourceMaps } from './source-map.ts'

export interface SourceRequest {
  root: string
  /** The dev server's own URL. Source maps are fetched from it and from nowhere else. */
  appUrl: string
  anchor: ElementAnchor
  /** The app's folder within `root`, where it is known. */
  cwd?: string | undefined
}

const LIBRARY = /node_modules/

async function onlyDefinition(project: Project, component: string): Promise<SourceText | undefined> {
  const definition = definitionOf(component)
  const found: SourceText[] = []
  for await (const source of project.markup()) if (definition.test(source.text)) found.push(source)
  return found.length === 1 ? found[0] : undefined
}

async function placeOf(
  project: Project,
  maps: SourceMaps,
  origin: Origin,
  marks: string[],
): Promise<SourcePlace | undefined> {
  if (LIBRARY.test(origin.file)) return undefined
  const named = origin.compiled ? await maps.original(origin) : origin
  if (named && LIBRARY.test(named.file)) return undefined
  const file = named && (await project.fileOf(named.file))
  if (named && !file) return undefined
  const { component, jsx } = origin
  const place = (at: string, line: number | undefined, via: SourcePlace['via']): SourcePlace => ({
    file: at,
    ...(line && { line }),
    ...(component && { component }),
    via,
  })
  if (!jsx) return file ? place(file, named.line, 'framework') : undefined

  const lines = file ? (await project.read(file)).text.split('\n') : []
  const confirmed = confirmedLine(lines, { ...origin, ...named })
  if (file && confirmed) return place(file, confirmed, 'framework')
  const nearby = lineInComponent(lines, origin, marks)
  if (file && nearby) return place(file, nearby, 'search')
  // In a script of many modules, a stale position can fall into another module or into none.
  const defining = origin.compiled && component ? await onlyDefinition(project, component) : undefined
  const elsewhere = defining && lineInComponent(defining.text.split('\n'), origin, marks)
  if (elsewhere) return place(defining.file, elsewhere, 'search')
  return file ? place(file, named.line! <= lines.length ? named.line : undefined, 'framework') : undefined
}

/** Where an element was written: always a source file of the project, or undefined where that cannot be told. */
export async function resolveSource({
  root,
  appUrl,
  anchor,
  cwd = '.',
}: SourceRequest): Promise<SourcePlace | undefined> {
  const project = new Project(root, cwd)
  const maps = new SourceMaps(project.root, appUrl)
  // An element that a library renders was asked for by the nearest component of the project.
  const places: SourcePlace[] = []
  for (const origin of anchor.origins ?? []) {
    const found = await placeOf(project, maps, origin, anchor.marks ?? [])
    if (found && places.push(found) === 2) break
  }
  const [place, user] = places
  if (!place) {
    const found = await searchSource(project.markup(), anchor)
    return found && { ...found, via: 'search' }
  }
  const inFile = place.line ? undefined : await searchSource([await project.read(place.file)], anchor)
  return {
    ...place,
    ...inFile,
    ...(user && { usedAt: { file: user.file, ...(user.line && { line: user.line }) } }),
  }
}
