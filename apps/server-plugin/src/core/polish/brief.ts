import { basename } from 'node:path'
import { MAX_BRIEF_CHARS } from '@workbench/shared/polish'
import { type Git, splitNul } from '../git/git.ts'
import { changedSince } from '../git/repository.ts'
import { redactSecrets } from '../learning/secrets.ts'

const RECENT_COMMITS = 5
const MAX_NAMES = 30
const ROUTE = /(?:^|\/)(?:app|routes)((?:\/[^/]+)*)\/\+?page\.\w+$|(?:^|\/)pages(\/(?!api\/).+?)\.\w+$/
/** Helpers and tests that lie among the pages. */
const NO_ROUTE = /\/_|\.(test|spec)$/
const COMPONENT = /(?:^|\/)([A-Z]\w*)\.(?:[jt]sx|vue|svelte|astro)$/

function listed(title: string, names: (string | undefined)[]): string {
  const distinct = [...new Set(names.filter(Boolean))].slice(0, MAX_NAMES)
  return distinct.length > 0 ? `${title}: ${distinct.join(', ')}` : ''
}

function routeOf(path: string): string | undefined {
  const match = ROUTE.exec(path)
  const route = match?.[1] ?? match?.[2]
  if (route === undefined || NO_ROUTE.test(route)) return undefined
  return route.replace(/\/\([^/]*\)|\/index$/g, '') || '/'
}

/** What the interviewer is told of an app: names and recent commit subjects, and nothing from inside a file. */
export async function writeBrief(git: Git, root: string, folder = '.'): Promise<string> {
  // A monorepo's other apps would fill the brief with routes that this one does not have.
  const own = `:(literal)${folder}`
  const [files, changed, subjects, tokens] = await Promise.all([
    git(['ls-files', '-z', '--', own]).then(splitNul),
    changedSince(git, 'HEAD', [own]),
    git(['log', `-${RECENT_COMMITS}`, '--format=%s']),
    git(['grep', '-hoIE', '--no-textconv', '-e', '--[a-zA-Z][a-zA-Z0-9-]*:', '--', '*.css', '*.scss'], {
      allow: [1],
    }),
  ])
  const lines = [
    `Project: ${basename(root)}`,
    listed('Routes', files.map(routeOf)),
    listed(
      'Components',
      [...changed, ...files].map((path) => COMPONENT.exec(path)?.[1]),
    ),
    listed('Design tokens', tokens.split(/:\r?\n/)),
    listed('Recent changes', subjects.split('\n')),
  ]
  return redactSecrets(lines.filter(Boolean).join('\n')).slice(0, MAX_BRIEF_CHARS)
}
