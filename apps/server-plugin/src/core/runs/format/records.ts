import { join } from 'node:path'
import { messageOf } from '@workbench/shared/errors'
import { TRACK_NAMES } from '@workbench/shared/phases'
import { type Receipt, TIERS, type Witness } from '@workbench/shared/runs'
// The small build of zod: the command line loads this file on every `runs` call.
import * as z from 'zod/mini'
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

const metaSchema = z.looseObject({
  format: z.literal(1),
  title: z.string(),
  request: z.string(),
  track: z.enum(TRACK_NAMES),
  /** The `Workflow version` that the requirements must name; `legacy` names none. */
  profile: z.string(),
  unattended: z.boolean(),
  approvals: z.boolean(),
  abandoned: z.boolean(),
  baseline: z.string().check(z.regex(/^[0-9a-f]{40,64}$/)),
  baseBranch: z.string(),
  /** The artifacts that were locked or passed over before the workbench took the run up. */
  inherited: z.array(z.string()),
})
export type RunMeta = z.infer<typeof metaSchema>

const receiptSchema = z
  .looseObject({
    artifact: z.string(),
    artifact_path: z.string(),
    artifact_hash: z.string(),
    locked_at: z.string(),
    prerequisite_hashes: z.record(z.string(), z.string()),
    previous_receipt_hash: z.nullable(z.string()),
    receipt_hash: z.string(),
  })
  .check(z.refine((receipt) => receipt.receipt_hash === receiptHash(receipt), { path: ['receipt_hash'] }))

const tier = z.enum(TIERS)
const witnessSchema: z.ZodMiniType<Witness> = z.object({
  artifact: z.string(),
  artifactHash: z.string(),
  tree: z.string().check(z.regex(/^[0-9a-f]{40,64}$/)),
  unattended: z.boolean(),
  checks: z.array(
    z.object({
      id: z.string(),
      command: z.string(),
      exitCode: z.nullable(z.number()),
      tree: z.string(),
      treeChanged: z.boolean(),
      startedAt: z.string(),
      durationMs: z.number(),
      log: z.string().check(z.regex(/^evidence\/logs\/(red|green)\/[^/\\]+$/)),
      logHash: z.string(),
    }),
  ),
  decisions: z.array(
    z.object({ id: z.string(), kind: z.string(), option: z.string(), by: z.string(), at: z.string() }),
  ),
  review: z.nullable(
    z.object({
      role: z.string(),
      tier,
      passedOver: z.array(z.object({ tier, reason: z.string() })),
      rounds: z.number(),
      tree: z.string(),
    }),
  ),
})

const skipSchema = z.object({ reason: z.string(), by: z.string(), at: z.string() })
export type Skip = z.infer<typeof skipSchema>

/** What `locks/` holds. The maps go by the record's path. */
export interface RunRecords {
  meta: RunMeta | undefined
  receipts: Map<string, Receipt>
  witnesses: Map<string, Witness>
  skips: Map<string, Skip>
  /** The records that exist and are not valid, each with the cause. */
  damaged: Map<string, string>
}

function parse<Value>(schema: z.ZodMiniType<Value>, text: string): Value {
  const result = schema.safeParse(JSON.parse(plain(text)))
  if (result.success) return result.data
  const field = result.error.issues[0]!.path.join('.')
  throw new Error(field ? `its ${field} is missing or wrong` : 'it is not a JSON object')
}

export function parseMeta(text: string): RunMeta {
  return parse(metaSchema, text)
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
      const text = readText(join(dir, path)) ?? ''
      if (path === META_FILE) records.meta = parseMeta(text)
      else if (path.endsWith('.receipt.json')) records.receipts.set(path, parse(receiptSchema, text))
      else if (path.endsWith('.witness.json')) records.witnesses.set(path, parse(witnessSchema, text))
      else records.skips.set(path, parse(skipSchema, text))
    } catch (error) {
      records.damaged.set(path, error instanceof SyntaxError ? 'it is not JSON' : messageOf(error))
    }
  }
  return records
}

export function recordText(record: object): string {
  return `${JSON.stringify(record, null, 2)}\n`
}
