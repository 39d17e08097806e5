import { basename } from 'node:path'
import { messageOf } from '@workbench/shared/errors'
import type { Training } from '@workbench/shared/learning-views'
import { phrase } from '@workbench/shared/phrases'
import { openGit } from '../../git/git.ts'
import { headOf } from '../../git/repository.ts'
import { isPaused } from '../../store/settings.ts'
import { clip, fenced } from '../../store/text.ts'
import type { Learning, Library } from '../context.ts'
import { parseExtracted } from '../extracted.ts'
import { shardsOf } from '../lessons/shards.ts'
import { findDuplicate } from '../recall/index.ts'
import { redactSecrets } from '../secrets.ts'
import { extractorFor } from './extractor.ts'
import { shardChanges, type TrainedLessons } from './shard-writer.ts'

const MAX_RUNS = 8
const MAX_RUN_CHARS = 12_000
const MAX_ITEMS = 30
const TIMEOUT_MS = 600_000

export interface TrainingRequest {
  /** The checkout whose `.recursive/memory` would get the shards. */
  root: string
  sessionId: string | null
  /** The runs that have locked their memory phase, the newest first. */
  runs: { id: string; text(): string }[]
  /** Begun by a lock and not by a request, so the pause switch stops it. */
  automatic: boolean
}

function report(
  { ledger, now }: Library,
  workspace: string,
  code: Training['code'],
  message: string,
): Training {
  const at = now().toISOString()
  const sql = 'INSERT OR REPLACE INTO trainings VALUES (?, ?, ?, ?)'
  ledger.change(['learning'], () => ledger.run(sql, workspace, code, message, at))
  return { workspace, code, message, at }
}

/** If another process is still at one, its own result replaces this. */
export function failInterruptedTrainings(library: Library): void {
  for (const { workspace, code } of trainingsOf(library)) {
    if (code === 'RUNNING')
      report(library, workspace, 'EXTRACTOR_FAILED', 'DSH stopped during it. Use /recursive train.')
  }
}

export function trainingsOf({ ledger }: Library): Training[] {
  return ledger.all('SELECT * FROM trainings ORDER BY at DESC LIMIT 20')
}

async function propose(learning: Learning, root: string, runs: string[], answer: string): Promise<Training> {
  const known = shardsOf(learning, root)?.index
  const fresh = parseExtracted(answer).filter((item) => !known || !findDuplicate([known], item))
  const items = fresh.slice(0, MAX_ITEMS).map((item) => ({
    ...item,
    title: redactSecrets(item.title),
    body: redactSecrets(item.body),
  }))
  const { commit } = await headOf(await openGit(root), root)
  const payload: TrainedLessons = {
    root,
    runs,
    commit,
    date: learning.now().toISOString().slice(0, 10),
    items,
  }
  if (shardChanges(payload).length === 0)
    return report(learning, root, 'NOTHING_NEW', phrase('training.nothingNew'))
  const title =
    runs.length === 1 ? phrase('name.oneRunsLessons') : phrase('name.runsLessons', { count: runs.length })
  const question = { scope: `training:${root}`, title, origin: basename(root), sessionId: null, payload }
  learning.decisions.ask({ kind: 'training', ...question })
  return report(learning, root, 'PROPOSED', phrase('training.proposed'))
}

/** Draws lessons from finished runs for the person to accept. `now` is a refusal or the start; `done`, the end. */
export function train(
  learning: Learning,
  request: TrainingRequest,
): { now: Training; done: Promise<Training> } {
  const { root, sessionId } = request
  const refuse = (code: Training['code'], message: string): ReturnType<typeof train> => {
    const now = report(learning, root, code, message)
    return { now, done: Promise.resolve(now) }
  }
  const { minRuns } = learning.settings.training
  if (request.runs.length < minRuns)
    return refuse(
      'INSUFFICIENT_EVIDENCE',
      phrase('training.tooFew', { needed: minRuns, count: request.runs.length }),
    )
  if (request.automatic && isPaused(learning.ledger))
    return refuse('EXTRACTOR_UNAVAILABLE', 'The workbench is paused. Use /recursive train later.')
  const extract = extractorFor(learning, root)
  if (typeof extract === 'string') return refuse('EXTRACTOR_UNAVAILABLE', extract)
  const runs = request.runs.slice(0, MAX_RUNS)
  const now = report(learning, root, 'RUNNING', phrase('training.running', { count: runs.length }))
  const done = learning.background.run(`training:${root}`, async (stop) => {
    try {
      const texts = runs.map(
        ({ id, text }) => `Run ${id}:\n${fenced(clip(text(), MAX_RUN_CHARS), 'markdown')}`,
      )
      const signal = AbortSignal.any([stop, AbortSignal.timeout(TIMEOUT_MS)])
      const answer = await extract({
        root,
        sessionId,
        signal,
        material: redactSecrets(texts.join('\n\n')),
      })
      return await propose(
        learning,
        root,
        runs.map(({ id }) => id),
        answer,
      )
    } catch (error) {
      return report(learning, root, 'EXTRACTOR_FAILED', redactSecrets(messageOf(error)))
    }
  })
  return { now, done }
}
