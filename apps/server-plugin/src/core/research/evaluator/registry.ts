import { WorkbenchError } from '@workbench/shared/errors'
import type { EvaluatorView } from '@workbench/shared/research'
import type { Foundations } from '../../foundations.ts'
import { redactSecrets } from '../../learning/secrets.ts'
import { sha256 } from '../../store/text.ts'
import type { Evaluator } from '../config.ts'
import { datasetFiles, type Hashes } from './frozen.ts'

export interface Registered {
  evaluator: Evaluator
  /** For one that an agent drafted: its files as the person approved them. */
  approved?: Hashes
}

/** The evaluators of the configuration, then those approved for this repository. */
export function evaluatorsOf({ config, ledger }: Foundations, repository: string): Registered[] {
  const rows = ledger.all<{ record: string }>(
    'SELECT record FROM research_evaluators WHERE repository = ? ORDER BY id',
    repository,
  )
  return [
    ...config.evaluatorRegistrations.map((evaluator) => ({ evaluator })),
    ...rows.map(({ record }) => JSON.parse(record) as Registered),
  ]
}

export function findEvaluator(foundations: Foundations, repository: string, id: string): Registered {
  const all = evaluatorsOf(foundations, repository)
  const found =
    all.find(({ evaluator }) => evaluator.id === id) ??
    all.find(({ evaluator }) => evaluator.id.toLowerCase() === id.toLowerCase())
  if (found) return found
  const known = all.map(({ evaluator }) => evaluator.id).join(', ')
  throw new WorkbenchError(
    'not-found',
    `There is no evaluator "${id}" here${known && `, only ${known}`}. An agent can draft one with autoresearch_evaluator, for the person to approve in Review.`,
  )
}

export function saveApproved({ ledger }: Foundations, repository: string, registered: Registered): void {
  ledger.change(['research'], () =>
    ledger.run(
      'INSERT OR REPLACE INTO research_evaluators VALUES (?, ?, ?)',
      repository,
      registered.evaluator.id,
      JSON.stringify(registered),
    ),
  )
}

/** Stands for the definition in a run's record, which must not hold its environment. The order of keys is ignored. */
export function fingerprintOf(evaluator: Evaluator): string {
  const sorted = (_key: string, value: unknown): unknown =>
    value?.constructor === Object
      ? Object.fromEntries(Object.entries(value).toSorted(([a], [b]) => (a < b ? -1 : 1)))
      : value
  return sha256(JSON.stringify(evaluator, sorted))
}

/**
 * Takes secrets out of free text: logs and what agents write. Never call it on a commit, path, time or number,
 * which must stay exact whatever the environment holds.
 */
export async function scrub({ environment }: Evaluator, text: string): Promise<string> {
  const hidden = Object.entries(environment)
    .filter(([name, value]) => value.length >= (/KEY|PASS|SECRET|TOKEN|CREDENTIAL|AUTH/i.test(name) ? 4 : 12))
    .toSorted(([, a], [, b]) => b.length - a.length)
  return redactSecrets(
    hidden.reduce((rest, [name, value]) => rest.replaceAll(value, () => `[redacted ${name}]`), text),
  )
}

export async function viewOf({ evaluator, approved }: Registered): Promise<EvaluatorView> {
  const shown = ({ command, args }: { command: string; args: string[] }): Promise<string[]> =>
    Promise.all([command, ...args].map((word) => scrub(evaluator, word)))
  return {
    id: evaluator.id,
    source: approved ? 'approved' : 'config',
    argv: await shown(evaluator),
    check: evaluator.check ? await shown(evaluator.check) : null,
    metric: evaluator.metricName,
    direction: evaluator.metricDirection,
    bounds: evaluator.bounds,
    files: evaluator.evaluatorFiles,
    dataset: datasetFiles(evaluator),
  }
}
