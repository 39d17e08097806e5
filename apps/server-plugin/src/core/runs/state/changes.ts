import { join } from 'node:path'
import { PHASE_FILES } from '@workbench/shared/phases'
import { type FileHistory, openHistory, openOtherBranches } from '../../git/history.ts'
import { fileStamp, readBytes } from '../../store/files.ts'
import type { Ledger } from '../../store/ledger.ts'
import { textHash } from '../../store/text.ts'
import type { RunPlace } from '../format/location.ts'
import { readLock } from '../format/lock-fields.ts'
import { isStateRecord, META_FILE } from '../format/records.ts'
import { citation, namesIn } from '../format/run-folder.ts'
import { frozenText } from './frozen.ts'

/** A difference between a run's folder and what the host wrote there. */
export interface Change {
  path: string
  /** `forged` is a lock or a record that the host never made. */
  kind: 'changed' | 'deleted' | 'forged'
}

export interface Comparison {
  /** The differences that Git does not account for. */
  changes: Change[]
  /** The paths whose new state came with a pull. */
  pulled: string[]
  /** True while the checkout is on a branch that does not have the run. */
  away: boolean
}

interface Reading {
  stamp: string
  /** Null for a file that is absent. */
  hash: string | null
  locked: boolean
  /** What Git said of this very file against the frozen copy that `against` names. */
  excuse?: { against: string | undefined; cause: 'pull' | 'switch' }
}

const MAX_READINGS = 100_000
const readings = new Map<string, Reading>()

function read(path: string): Reading {
  const stamp = fileStamp(path)
  const known = readings.get(path)
  if (known?.stamp === stamp) return known
  let reading: Reading
  try {
    const text = readBytes(path)?.toString('utf8')
    const locked = text !== undefined && path.endsWith('.md') && readLock(text).state !== 'draft'
    reading = { stamp, hash: text === undefined ? null : textHash(text), locked }
  } catch {
    reading = { stamp, hash: 'unreadable', locked: false }
  }
  if (readings.size >= MAX_READINGS) readings.clear()
  readings.set(path, reading)
  return reading
}

/** Has Git asked again whether a run is on another branch. That branch may have been deleted since. */
export function forgetAway(place: RunPlace): void {
  delete readings.get(join(place.dir, META_FILE))?.excuse
}

/**
 * Finds with three Git calls which of a workspace's runs are on another branch, where comparing each takes eight.
 * Any that this does not account for is left to `compareWithLedger`.
 */
export async function noteRunsAway(
  ledger: Ledger,
  runs: readonly (RunPlace & { key: number })[],
): Promise<void> {
  const absent = runs
    .map((run) => ({ ...run, reading: read(join(run.dir, META_FILE)) }))
    .filter(({ reading }) => reading.hash === null && !reading.excuse)
  if (absent.length < 2) return
  try {
    const isElsewhere = await openOtherBranches(absent[0]!.workspace, citation('*', META_FILE))
    for (const { key, id, reading } of absent) {
      const text = frozenText(ledger, key, META_FILE)
      if (text && isElsewhere(citation(id, META_FILE), text))
        reading.excuse = { against: textHash(text), cause: 'switch' }
    }
  } catch {
    // Outside a repository, Git accounts for nothing.
  }
}

/** The files of a run folder that carry authority: locked artifacts, and the records in `locks/`. */
export function authorityIn(dir: string): string[] {
  const within = (folder: string): string[] => namesIn(join(dir, folder)).map((name) => `${folder}/${name}`)
  const artifacts = [...PHASE_FILES, ...within('addenda')].filter((file) => read(join(dir, file)).locked)
  return [...artifacts, ...within('locks').filter(isStateRecord)]
}

/**
 * A file that is just as HEAD has it was put there by Git, but an agent can commit too. So Git accounts for a
 * difference only when it still holds the frozen text, and the commit that replaced it was not made here.
 */
async function gitCause(
  history: FileHistory | undefined,
  frozen: string | undefined,
  seenBefore: boolean,
): Promise<'pull' | 'switch' | undefined> {
  if (!history) return undefined
  if (frozen === undefined) return seenBefore ? 'switch' : (await history.pulled()) ? 'pull' : undefined
  const held = await history.find(frozen)
  if (held === 'this-branch') return (await history.pulled()) ? 'pull' : undefined
  return held === 'other-branch' ? 'switch' : undefined
}

/** Compares a run's folder with the ledger's frozen copies. Line endings and a BOM make no difference. */
export async function compareWithLedger(ledger: Ledger, key: number, place: RunPlace): Promise<Comparison> {
  const rows = ledger.all<{ path: string; hash: string; current: number }>(
    'SELECT path, hash, current FROM run_files WHERE run = ?',
    key,
  )
  const frozen = new Map(rows.filter((row) => row.current).map((row) => [row.path, row.hash]))
  // Read in one go with the ledger, so that a lock made meanwhile cannot look like a change.
  const differing = [
    ...new Set([...(frozen.has(META_FILE) ? [META_FILE] : []), ...frozen.keys(), ...authorityIn(place.dir)]),
  ]
    .map((path) => ({ path, reading: read(join(place.dir, path)), against: frozen.get(path) }))
    .filter(({ reading, against }) => reading.hash !== against)

  const comparison: Comparison = { changes: [], pulled: [], away: false }
  let historyOf: Awaited<ReturnType<typeof openHistory>> | undefined
  for (const { path, reading, against } of differing) {
    let cause = reading.excuse?.against === against ? reading.excuse?.cause : undefined
    if (!cause) {
      // Outside a repository, Git accounts for nothing.
      historyOf ??= await openHistory(place.root, citation(place.id, '')).catch(() => async () => undefined)
      const seenBefore = rows.some((row) => row.path === path && row.hash === reading.hash)
      cause = await gitCause(
        await historyOf(citation(place.id, path), reading.hash !== null),
        against,
        seenBefore,
      )
      if (cause) reading.excuse = { against, cause }
    }
    // This file comes first. Once it shows the run to be on another branch, Git need not be asked about each other one.
    if (cause === 'switch' && path === META_FILE && reading.hash === null)
      return { ...comparison, away: true }
    if (cause === 'pull') comparison.pulled.push(path)
    else if (!cause)
      comparison.changes.push({
        path,
        kind: against === undefined ? 'forged' : reading.hash === null ? 'deleted' : 'changed',
      })
  }
  return comparison
}
