import { randomUUID } from 'node:crypto'
import { rmSync } from 'node:fs'
import { join } from 'node:path'
import { messageOf } from '@workbench/shared/errors'
import type { Outcome } from '@workbench/shared/polish'
import { commitMessage, type Git, openGit, splitNul } from '../../git/git.ts'
import { headOf, resolveCommits } from '../../git/repository.ts'
import { hasRoom, isDiskFull } from '../../store/disk.ts'
import type { Ledger } from '../../store/ledger.ts'
import type { Session } from '../records.ts'
import type { Unit } from '../units.ts'
import { type Content, transplant } from './merge.ts'
import { contentOf, type Edit, editsWhere, pathsOf, thaw } from './records.ts'
import { committedText } from './witness.ts'

const UNFINISHED = ['MERGE_HEAD', 'CHERRY_PICK_HEAD', 'REVERT_HEAD']
const MAX_SUBJECT_CHARS = 72

type Files = Map<string, Content>

/** HEAD's files with the units' edits and nothing else. A unit goes in whole or not at all. */
function replay(ledger: Ledger, head: Files, edits: Edit[], left: Map<number, string>): Files {
  const files = new Map(head)
  for (const { unit, path, before, after } of edits) {
    if (left.has(unit!)) continue
    const text = transplant(thaw(ledger, before), thaw(ledger, after), files.get(path) ?? null)
    if (text === undefined)
      return replay(ledger, head, edits, left.set(unit!, `it builds on uncommitted changes in ${path}`))
    files.set(path, text)
  }
  return new Map([...files].filter(([path, text]) => text !== head.get(path)))
}

async function stage(git: Git, files: Files, env: Record<string, string> = {}): Promise<void> {
  const prefix = (await git(['rev-parse', '--show-prefix'])).trim()
  let input = ''
  for (const [path, text] of files) {
    const mode =
      (await git(['ls-files', '--stage', '--', `:(literal)${path}`], { env })).slice(0, 6) || '100644'
    const hash = await git(['hash-object', '-w', '--stdin', '--path', path], { input: text ?? '' })
    input += `${text === null ? 0 : mode} ${hash.trim()}\t${prefix}${path}\0`
  }
  await git(['update-index', '-z', '--index-info'], { env, input })
}

function messageFor(session: Session, units: Unit[]): string {
  const lines = units.map(({ statement }) => statement.replace(/\s+/g, ' '))
  const only = `Polish: ${lines[0]}`
  const fits = lines.length === 1 && only.length <= MAX_SUBJECT_CHARS
  const list = lines.map((line) => `- ${line}`).join('\n')
  const count = `${lines.length} ${lines.length === 1 ? 'change' : 'changes'}`
  return `${fits ? only : `Polish the app: ${count}\n\n${list}`}\n\nPolish-Session: ${session.id}\n`
}

async function commitFiles(
  ledger: Ledger,
  git: Git,
  parent: string,
  files: Files,
  message: string,
): Promise<string> {
  const env = { GIT_INDEX_FILE: join(ledger.home, `${randomUUID()}.index`) }
  try {
    await git(['read-tree', parent], { env })
    await stage(git, files, env)
    const tree = (await git(['write-tree'], { env })).trim()
    const commit = (await git(['commit-tree', tree, '-p', parent], { input: commitMessage(message) })).trim()
    await git(['update-ref', '-m', 'commit: polish', 'HEAD', commit, parent])
    return commit
  } finally {
    rmSync(env.GIT_INDEX_FILE, { force: true })
  }
}

/** Brings a commit's changes into the person's index, beside whatever they had staged. */
async function followInIndex(git: Git, commit: string): Promise<void> {
  const changed = ['diff-tree', '-r', '-z', '--name-only', '--no-renames', '--relative', `${commit}^`, commit]
  const files: Files = new Map()
  for (const path of splitNul(await git(changed))) {
    const [before = null, after = null, staged = null] = await Promise.all(
      [`${commit}^`, commit, ':0'].map((revision) => committedText(git, revision, path)),
    )
    const text = transplant(before, after, staged)
    if (text !== undefined) files.set(path, text)
  }
  await stage(git, files)
}

/** The units whose edits the person has since taken out by hand, or that Git is told to ignore. */
async function unwanted(ledger: Ledger, git: Git, root: string, edits: Edit[]): Promise<Map<number, string>> {
  const input = pathsOf(edits).join('\0')
  const ignored = splitNul(await git(['check-ignore', '-z', '--stdin'], { input, allow: [1] }))
  const left = new Map<number, string>()
  const files: Files = new Map(pathsOf(edits).map((path) => [path, contentOf(root, path)]))
  for (const { unit, path, before, after } of edits.toReversed()) {
    const without = transplant(thaw(ledger, after), thaw(ledger, before), files.get(path) ?? null)
    if (ignored.includes(path)) left.set(unit!, `Git ignores ${path}`)
    else if (without === files.get(path)) left.set(unit!, `its edit is no longer in ${path}`)
    else if (without !== undefined) files.set(path, without)
  }
  return left
}

/** Commits the units' edits on the session's branch. What the person has changed stays uncommitted. */
export async function commitUnits(
  ledger: Ledger,
  session: Session,
  units: Unit[],
): Promise<Omit<Outcome, 'residual'>> {
  const edits = editsWhere(ledger, session.id, "state = 'made'").filter((edit) =>
    units.some(({ number }) => number === edit.unit),
  )
  const outcome: Omit<Outcome, 'residual'> = { commit: null, uncommitted: [] }
  if (edits.length === 0) return outcome
  try {
    const git = await openGit(session.workspace)
    const { commit: parent, branch } = await headOf(git, session.workspace)
    if (branch !== session.branch) throw new Error(`The branch is now ${branch}, and was ${session.branch}.`)
    if ((await resolveCommits(git, UNFINISHED)).size > 0) throw new Error('A merge is under way.')
    // A crash may have come between the commit and its record.
    const done = (await git(['log', '-1', '--format=%B'])).includes(`Polish-Session: ${session.id}`)
    const head: Files = new Map()
    for (const path of pathsOf(edits))
      head.set(path, await committedText(git, done ? `${parent}^` : parent, path))
    const left = await unwanted(ledger, git, session.workspace, edits)
    const files = replay(ledger, head, edits, left)
    outcome.uncommitted = [...left].map(([unit, reason]) => `#${unit} was not committed: ${reason}.`)
    if (files.size === 0) return outcome
    const included = units.filter(
      ({ number }) => !left.has(number) && edits.some(({ unit }) => unit === number),
    )
    outcome.commit = done
      ? parent
      : await commitFiles(ledger, git, parent, files, messageFor(session, included))
    await followInIndex(git, outcome.commit)
  } catch (error) {
    // The session stays open, and Done finds a commit that has been made.
    if (isDiskFull(error)) throw ledger.fullDisks.note(hasRoom(ledger.home) ? session.workspace : ledger.home)
    const state = outcome.commit
      ? "Git's index is behind the commit."
      : 'The edits are in your files, uncommitted.'
    outcome.uncommitted.push(`${state} ${messageOf(error)}`)
  }
  return outcome
}
