import { posix } from 'node:path'
import type { ElementAnchor, SourcePlace } from '@workbench/shared/polish-anchor'
import { openGit, splitNul } from '../../git/git.ts'
import { realPath } from '../../store/files.ts'
import { projectFile } from './project-file.ts'
import { searchSource } from './search.ts'
import { SourceMaps } from './source-map.ts'

const MAX_SEARCHED_FILES = 20_000
const MARKUP =
  /\.([cm]?[jt]sx?|html?|vue|svelte|astro|mdx?|erb|haml|slim|php|twig|hbs|ejs|pug|njk|liquid|jinja2?|j2|heex|templ|tmpl|cshtml|razor)$/i
const NOT_THE_PAGE =
  /(^|\/)(node_modules|vendor|dist|__tests__|tests?|spec|e2e|\.[^/]*)\/|\.(test|spec|stories|min|d)\.|(^|\/)(README|CHANGELOG)\./i

export interface SourceRequest {
  root: string
  /** The dev server's own URL. Source maps are fetched from it and from nowhere else. */
  appUrl: string
  anchor: ElementAnchor
  /** The app's folder within `root`, where it is known. */
  cwd?: string | undefined
}

async function listFiles(root: string): Promise<string[]> {
  try {
    const git = await openGit(root)
    return [...new Set(splitNul(await git(['ls-files', '-z', '--cached', '--others', '--exclude-standard'])))]
  } catch {
    // Outside a repository there is no telling sources from build output.
    return []
  }
}

/** Where an element was written: always a source file of the project, or undefined where that cannot be told. */
export async function resolveSource(request: SourceRequest): Promise<SourcePlace | undefined> {
  const { anchor, cwd = '.' } = request
  const root = realPath(request.root)
  const maps = new SourceMaps(root, request.appUrl)
  let listing: Promise<string[]> | undefined
  const files = (): Promise<string[]> => (listing ??= listFiles(root))
  const bases = async (): Promise<string[]> => [
    cwd,
    ...(await files())
      .filter((file) => posix.basename(file) === 'package.json')
      .map((file) => posix.dirname(file)),
  ]

  // An element that a library renders was asked for by the nearest component of the project.
  const places: Omit<SourcePlace, 'via'>[] = []
  for (const origin of anchor.origins ?? []) {
    const named = origin.compiled ? await maps.original(origin).catch(() => undefined) : origin
    const file = named && (await projectFile(root, named.file, bases).catch(() => undefined))
    if (!file) continue
    places.push({
      file,
      ...(named.line && { line: named.line }),
      ...(origin.component && { component: origin.component }),
    })
    if (places.length === 2) break
  }
  const [place, user] = places
  if (place) {
    const usedAt = user && { file: user.file, ...(user.line && { line: user.line }) }
    const found = place.line ? undefined : await searchSource(root, [place.file], anchor)
    return { ...place, ...found, via: 'framework', ...(usedAt && { usedAt }) }
  }
  const searched = (await files()).filter((file) => MARKUP.test(file) && !NOT_THE_PAGE.test(file))
  const found = await searchSource(root, searched.slice(0, MAX_SEARCHED_FILES), anchor)
  const file = found && (await projectFile(root, posix.join(root, found.file), bases))
  return file ? { file, line: found.line, via: 'search' } : undefined
}
