import { basename, join } from 'node:path'
import { phrase } from '@workbench/shared/phrases'
import type { DecisionHandler } from '../../decisions/decisions.ts'
import { textDiff } from '../../evidence/text-diff.ts'
import { readBytes } from '../../store/files.ts'
import { readSetting, writeSetting } from '../../store/settings.ts'
import { plain } from '../../store/text.ts'
import type { Runs } from '../context.ts'

/** A file in the workspace that governs agents, though they can write it. */
export interface GovernedFile<Value> {
  /** From the workspace. The first that exists is read. */
  paths: string[]
  /** Throws when the text is not valid. */
  parse(text: string): Value
  /** The ways in which `present` allows more than `accepted`. Undefined is no file. */
  loosenings(present: Value | undefined, accepted: Value | undefined, runs: Runs): string[]
}

export interface Governed<Value> {
  /** The last version that only tightened, or that the person approved. */
  accepted: Value | undefined
  /** The version on disk. It is the accepted one unless it loosens something. */
  present: Value | undefined
  waiting: boolean
  /** Why the version on disk is not valid. */
  invalid: string | undefined
}

interface Payload {
  workspace: string
  file: string
  /** Null when the file was deleted. */
  text: string | null
  reasons: string[]
}

const settingKey = (workspace: string, file: string): string => `governed:${workspace}:${file}`
const acceptedText = (runs: Runs, workspace: string, file: string): string | null =>
  readSetting<string | null>(runs.ledger, settingKey(workspace, file)) ?? null

function textOf(workspace: string, paths: string[]): string | null {
  for (const path of paths) {
    const bytes = readBytes(join(workspace, path), 256 * 1024)
    // A file that was just created, and is still blank, says no more than none.
    const text = bytes && plain(bytes.toString('utf8'))
    if (text?.trim()) return text
  }
  return null
}

/** Reads a governed file. A version that tightens holds at once; one that loosens waits for the person. */
export function readGoverned<Value>(
  runs: Runs,
  workspace: string,
  spec: GovernedFile<Value>,
): Governed<Value> {
  const file = spec.paths[0]!
  const parse = (text: string | null): Value | undefined => (text === null ? undefined : spec.parse(text))
  const before = acceptedText(runs, workspace, file)
  const accepted = parse(before)
  let text: string | null
  let present: Value | undefined
  try {
    text = textOf(workspace, spec.paths)
    present = text === before ? accepted : parse(text)
  } catch (error) {
    return { accepted, present: undefined, waiting: false, invalid: (error as Error).message }
  }
  const scope = `workspace:${workspace}`
  const asked = runs.decisions.latest<Payload>(scope, 'config', file)
  const reasons = text === before ? [] : spec.loosenings(present, accepted, runs)
  if (reasons.length === 0) {
    if (text !== before) writeSetting(runs.ledger, 'runs', settingKey(workspace, file), text)
    if (asked?.status === 'open') runs.decisions.close(asked.id, phrase('closed.tightened'))
    return { accepted: present, present, waiting: false, invalid: undefined }
  }
  const settled =
    asked?.payload.text === text && (asked.status === 'open' || asked.answer?.option === 'refuse')
  if (!settled) {
    const payload: Payload = { workspace, file, text, reasons }
    runs.decisions.ask({
      kind: 'config',
      scope,
      key: file,
      title: `Allow ${basename(file)}`,
      origin: basename(workspace),
      sessionId: null,
      payload,
    })
  }
  return { accepted, present, waiting: true, invalid: undefined }
}

export function governedFileHandler(runs: Runs): DecisionHandler<'config', Payload> {
  return {
    async subject({ payload: { workspace, file, text, reasons } }) {
      const change = textDiff(file, acceptedText(runs, workspace, file) ?? undefined, text ?? undefined)
      return {
        subject: { workspace, file, reasons, changes: { from: 'accepted', to: 'present', files: [change] } },
      }
    },
    async apply({ payload: { workspace, file, text } }, { option }) {
      if (option === 'approve') writeSetting(runs.ledger, 'runs', settingKey(workspace, file), text)
      return undefined
    },
  }
}
