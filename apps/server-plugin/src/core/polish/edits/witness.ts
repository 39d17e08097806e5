import { readdirSync } from 'node:fs'
import { basename, extname, join, relative } from 'node:path'
import { WorkbenchError } from '@workbench/shared/errors'
import { type Git, openGit, splitNul } from '../../git/git.ts'
import { changedSince, headOf } from '../../git/repository.ts'
import { realPath, toPosix, writeAtomic } from '../../store/files.ts'
import { changeFiles } from '../../store/journal.ts'
import type { Ledger } from '../../store/ledger.ts'
import type { ToolCall } from '../../tool-call.ts'
import type { Polish } from '../context.ts'
import { isHeld } from '../loop/release.ts'
import { logDirOf, type Session } from '../records.ts'
import { saveUnit, unitsOfAgent } from '../units.ts'
import type { Content } from './merge.ts'
import { addEdit, contentOf, editsWhere, freeze } from './records.ts'
import { closedBecause, onSurface } from './surface.ts'

/** Runs once the tool has, and returns what the agent must be told. */
export type AfterCall = () => Promise<string[]>

/** Undefined for what is not a regular text file, or is reached through a link. */
function textAt(root: string, path: string): Content | undefined {
  try {
    return toPosix(relative(root, realPath(join(root, path)))) === path ? contentOf(root, path) : undefined
  } catch {
    return undefined
  }
}

/** Records how the writes that have begun came out. After a crash, that is all of them. */
export function closeWrites(ledger: Ledger, session: Session, only?: number): void {
  for (const { id, path, before } of editsWhere(ledger, session.id, "unit IS NULL AND state = 'begun'")) {
    if (only !== undefined && id !== only) continue
    const text = textAt(session.workspace, path)
    const after = text === undefined ? before : freeze(ledger, text)
    if (after === before) ledger.run('DELETE FROM polish_edits WHERE id = ?', id)
    else ledger.run("UPDATE polish_edits SET after = ?, state = 'made' WHERE id = ?", after, id)
  }
}

function watchWrite(ledger: Ledger, session: Session, agentId: string, target: string): AfterCall {
  const path = onSurface(session.workspace, target)
  const before = freeze(ledger, contentOf(session.workspace, path))
  const id = addEdit(ledger, session.id, {
    agent_id: agentId,
    unit: null,
    path,
    before,
    after: null,
    state: 'begun',
  })
  return async () => {
    closeWrites(ledger, session, id)
    return []
  }
}

export async function committedText(git: Git, revision: string, path: string): Promise<Content> {
  const name = `${revision}:./${path}`
  const exists = await git(['rev-parse', '--verify', '--quiet', name], { allow: [1] })
  return exists ? git(['cat-file', '--filters', name]) : null
}

/** The person may save a file while a command runs, and undoing or committing that would do harm. */
function isNamedIn(script: string, path: string): boolean {
  return script.includes(basename(path)) || script.includes(`*${extname(path)}`)
}

/** A command can write anything, so the files are compared around it. Those off the surface are put back. */
async function watchShell(
  ledger: Ledger,
  session: Session,
  agentId: string,
  script: string,
): Promise<AfterCall> {
  const root = session.workspace
  const git = await openGit(root)
  const { commit } = await headOf(git, root)
  const suspects = async (): Promise<string[]> => [
    ...(await changedSince(git, commit)),
    // Git ignores the likes of `.env`.
    ...readdirSync(root).filter((name) => name.startsWith('.env')),
  ]
  const earlier = new Map((await suspects()).map((path) => [path, textAt(root, path)]))
  const ignored = new Set(
    splitNul(await git(['ls-files', '-z', '--others', '--ignored', '--exclude-standard', '--directory'])),
  )
  const texts = (): Set<string | null> =>
    new Set(
      editsWhere(ledger, session.id, 'true').flatMap(({ path, before, after }) => [
        path + before,
        path + after,
      ]),
    )
  return async () => {
    const notices: string[] = []
    const known = texts()
    for (const path of new Set([...earlier.keys(), ...(await suspects())])) {
      // What a changed ignore file has uncovered was there all along.
      if (!earlier.has(path) && [...ignored].some((each) => path.startsWith(each))) continue
      const after = textAt(root, path)
      const before = earlier.has(path) ? earlier.get(path) : await committedText(git, commit, path)
      if (before === after) continue
      const closed = closedBecause(path)
      if (before === undefined || after === undefined) {
        notices.push(`${path} is not a regular text file, so polish can neither undo nor commit it.`)
      } else if (closed) {
        // It may have been the person who saved it just then, so what is replaced is kept.
        if (after !== null) writeAtomic(join(logDirOf(ledger, session.id), 'put-back', path), after)
        changeFiles(ledger, root, [{ path, content: before }])
        notices.push(`${path} was put back: it is ${closed}, which polish does not edit.`)
      } else {
        const hashes = { before: freeze(ledger, before), after: freeze(ledger, after) }
        // Another agent's edit, or an undo, may have landed while the command ran.
        if (known.has(path + hashes.before) && known.has(path + hashes.after)) continue
        if (isNamedIn(script, path))
          addEdit(ledger, session.id, { agent_id: agentId, unit: null, path, ...hashes, state: 'made' })
        else
          notices.push(
            `${path} changed while the command ran. The command does not name it, so it counts as the person's change.`,
          )
      }
    }
    return notices
  }
}

/** Holds a tool call of an agent that is polishing to the edit surface, and records what it changes. */
export async function witnessCall(
  { ledger, turns }: Polish,
  session: Session,
  agentId: string,
  call: ToolCall,
): Promise<AfterCall | undefined> {
  const units = unitsOfAgent(ledger, session.id, agentId)
  // A turn without units is the person's own chat with the agent, and no part of the polish.
  if (units.length === 0 && !turns.has(agentId)) return undefined
  const next = units.find((unit) => !isHeld(session, unit))
  if (next?.status === 'triaging') saveUnit(ledger, next, { status: 'working' })
  if (call.kind === 'shell') return watchShell(ledger, session, agentId, call.script)
  if (call.kind !== 'write') return undefined
  if (!next && (units.length > 0 || session.mode === 'collect'))
    throw new WorkbenchError(
      'refused',
      'In Collect nothing is edited yet. Report each clear unit as accepted.',
    )
  return watchWrite(ledger, session, agentId, call.path)
}
