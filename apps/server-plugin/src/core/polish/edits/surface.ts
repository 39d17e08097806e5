import { relative, resolve } from 'node:path'
import { WorkbenchError } from '@workbench/shared/errors'
import { contain, toPosix } from '../../store/files.ts'

/** What polish never edits, by its path from the project's root. */
const CLOSED: [RegExp, string][] = [
  [/(^|\/)\./, 'a dotfile, or in a dot folder'],
  [/(^|\/)(node_modules|bower_components)\//i, 'an installed dependency'],
  [
    /(\.lockb?|\.lockfile|-lock\.(json|ya?ml)|\.lock\.json|(^|\/)(npm-shrinkwrap\.json|go\.sum))$/i,
    'a lockfile',
  ],
  [
    /^ci\/|(^|\/)(jenkinsfile[^/]*|(azure|bitbucket)-pipelines[^/]*\.ya?ml|(appveyor|cloudbuild|buildspec|codemagic|bitrise)\.ya?ml)$/i,
    'a CI file',
  ],
]

export function closedBecause(path: string): string | undefined {
  return CLOSED.find(([pattern]) => pattern.test(path))?.[1]
}

/** The path from the root of the file that an edit of `path` would change. It throws where polish may not edit. */
export function onSurface(root: string, path: string): string {
  const real = toPosix(relative(root, contain(root, path)))
  const named = toPosix(relative(root, resolve(root, path)))
  // The root may itself be named through a link, and then only the real path says anything.
  const reason = closedBecause(real) ?? (named.startsWith('../') ? undefined : closedBecause(named))
  if (!reason) return real
  throw new WorkbenchError(
    'forbidden',
    `Polish does not edit ${real}: it is ${reason}. If the unit needs that, report it as blocked.`,
  )
}
