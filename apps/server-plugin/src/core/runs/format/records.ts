import { join } from 'node:path'
import { messageOf } from '@workbench/shared/errors'
import type { Check } from '@workbench/shared/evidence'
import { type Track, TRACK_NAMES } from '@workbench/shared/phases'
import { type Receipt, TIERS, type Witness } from '@workbench/shared/runs'
import { readText } from '../../store/files.ts'
import { plain } from '../../store/text.ts'
import { receiptHash } from './receipt.ts'
import { namesIn, stemOf } from './run-folder.ts'

export const META_FILE = 'locks/run.json'

export const recordPath = (kind: 'receipt' | 'witness' | 'skip', file: string): string =>
  `locks/${stemOf(file)}.${kind}.json`

/** Whether a path within a run folder is one of the records that say how the run stands. */
export function isStateRecord(path: string): boolean {
  return (
    path === META_FILE ||
    (/^locks\/[^/]+\.(receipt|witness|skip)\.json$/.test(path) && !path.includes('.closeout.'))
  )
}

export interface RunMeta {
  format: 1
  title: string
  request: string
  track: Track
  /** The `Workflow version` that the requirements must name; `legacy` names none. */
  profile: string
  unattended: boolean
  approvals: boolean
  abandoned: boolean
  baseline: string
  baseBranch: string
  /** The code tree when the run began, with whatever was uncommitted then. */
  startTree?: string
  /** The artifacts that were locked or passed over before the workbench took the run up. */
  inherited: string[]
}

export interface Skip {
  reason: string
  by: string
  at: string
}

// Plain tests rather than zod schemas: loading zod would make `runs verify` slower than the reference's.
type Test = (value: unknown) => boolean
type Shape<Value> = Record<keyof Value, Test>

const isObject = (value: unknown): value is Record<string, unknown> =>
  typeof value === 'object' && value !== null && !Array.isArray(value)
const wrongKey = (shape: Record<string, Test>, value: Record<string, unknown>): string | undefined =>
  Object.keys(shape).find((key) => !shape[key]!(value[key]))

const text: Test = (value) => typeof value === 'string'
const number: Test = (value) => typeof value === 'number'
const flag: Test = (value) => typeof value === 'boolean'
const like =
  (pattern: RegExp): Test =>
  (value) =>
    typeof value === 'string' && pattern.test(value)
const oneOf =
  (values: readonly unknown[]): Test =>
  (value) =>
    values.includes(value)
const orNull =
  (test: Test): Test =>
  (value) =>
    value === null || test(value)
const listOf =
  (test: Test): Test =>
  (value) =>
    Array.isArray(value) && value.every(test)
const shaped =
  (shape: Record<string, Test>): Test =>
  (value) =>
    isObject(value) && wrongKey(shape, value) === undefined
const gitHash = like(/^[0-9a-f]{40,64}$/)

const META: Shape<RunMeta> = {
  format: oneOf([1]),
  title: text,
  request: text,
  track: oneOf(TRACK_NAMES),
  profile: text,
  unattended: flag,
  approvals: flag,
  abandoned: flag,
  baseline: gitHash,
  baseBranch: text,
  startTree: (value) => value === undefined || gitHash(value),
  inherited: listOf(text),
}

const RECEIPT: Shape<Receipt> = {
  artifact: text,
  artifact_path: text,
  artifact_hash: text,
  locked_at: text,
  prerequisite_hashes: (value) => isObject(value) && Object.values(value).every(text),
  previous_receipt_hash: orNull(text),
  receipt_hash: text,
}

const CHECK: Shape<Check> = {
  id: text,
  command: text,
  exitCode: orNull(number),
  tree: gitHash,
  treeChanged: flag,
  startedAt: text,
  durationMs: number,
  log: like(/^evidence\/logs\/(red|green)\/[^/\\]+$/),
  logHash: text,
}

const WITNESS: Shape<Witness> = {
  artifact: text,
  artifactHash: text,
  tree: gitHash,
  unattended: flag,
  checks: listOf(shaped(CHECK)),
  decisions: listOf(shaped({ id: text, kind: text, option: text, by: text, at: text })),
  review: orNull(
    shaped({
      role: text,
      tier: oneOf(TIERS),
      passedOver: listOf(shaped({ tier: oneOf(TIERS), reason: text })),
      rounds: number,
      tree: gitHash,
    }),
  ),
}

const SKIP: Shape<Skip> = { reason: text, by: text, at: text }

/** What `locks/` holds. The maps go by the record's path. */
export interface RunRecords {
  meta: RunMeta | undefined
  receipts: Map<string, Receipt>
  witnesses: Map<string, Witness>
  skips: Map<string, Skip>
  /** The records that exist and are not valid, each with the cause. */
  damaged: Map<string, string>
}

function parse<Value>(shape: Shape<Value>, source: string): Value {
  const value: unknown = JSON.parse(plain(source))
  if (!isObject(value)) throw new Error('it is not a JSON object')
  const wrong = wrongKey(shape, value)
  if (wrong) throw new Error(`its ${wrong} is missing or wrong`)
  return value as Value
}

export function parseMeta(source: string): RunMeta {
  return parse(META, source)
}

function parseReceipt(source: string): Receipt {
  const receipt = parse(RECEIPT, source)
  if (receipt.receipt_hash !== receiptHash(receipt)) throw new Error('it does not match its own receipt_hash')
  return receipt
}

export function readRecords(dir: string): RunRecords {
  const records: RunRecords = {
    meta: undefined,
    receipts: new Map(),
    witnesses: new Map(),
    skips: new Map(),
    damaged: new Map(),
  }
  for (const path of namesIn(join(dir, 'locks'))
    .map((name) => `locks/${name}`)
    .filter(isStateRecord)) {
    try {
      const source = readText(join(dir, path)) ?? ''
      if (path === META_FILE) records.meta = parseMeta(source)
      else if (path.endsWith('.receipt.json')) records.receipts.set(path, parseReceipt(source))
      else if (path.endsWith('.witness.json')) records.witnesses.set(path, parse(WITNESS, source))
      else records.skips.set(path, parse(SKIP, source))
    } catch (error) {
      records.damaged.set(path, error instanceof SyntaxError ? 'it is not JSON' : messageOf(error))
    }
  }
  return records
}

export function recordText(record: object): string {
  return `${JSON.stringify(record, null, 2)}\n`
}
