import { phrase } from '@workbench/shared/phrases'
import { figure, type Gain, type ResearchDetail, RESUMABLE, type Try } from '@workbench/shared/research'
import { clip, fenced } from '../store/text.ts'

const SHOWN_TRIES = 12

export function gainText({ value, low, high }: Gain): string {
  return low === high
    ? figure(value)
    : phrase('reason.interval', { value: figure(value), low: figure(low), high: figure(high) })
}

export function titleOf({ objective }: { objective: string }): string {
  const line = objective.replace(/\s+/g, ' ')
  return line.length > 100 ? `${line.slice(0, 99)}…` : line
}

/** A run as an agent or a slash command is told of it. */
export function statusText(run: ResearchDetail): string {
  const { id, state, reason, metric, baseline, best, gain, spent, budget, tries, outcome } = run
  const line = ({ n, state: result, value, hypothesis }: Try): string =>
    `#${n} ${result}${value === null ? '' : ` ${figure(value)}`} ${clip(hypothesis, 120)}`.trim()
  const recent = tries.filter(({ n }) => n > 0).slice(-SHOWN_TRIES)
  return [
    `Research run ${id}: ${state}. ${reason}`.trim(),
    baseline !== null &&
      `${metric}: baseline ${figure(baseline)}, ${best && gain ? `best ${figure(best.value)} (try ${best.n}, commit ${best.commit.slice(0, 12)}), a gain of ${gainText(gain)}` : 'no gain kept'}.`,
    `Spent ${spent.tries} of ${budget.tries} tries, ${figure(spent.minutes)} of ${budget.minutes} minutes, ${spent.tokens} of ${budget.tokens} tokens.`,
    run.uncommitted.length > 0 &&
      `It started from HEAD, without the uncommitted edits to ${clip(run.uncommitted.join(', '), 300)}.`,
    recent.length > 0 && fenced(recent.map(line).join('\n')),
    outcome?.answer === null &&
      `The person decides in Review whether to take the best onto a branch (${outcome.decisionId}).`,
    outcome?.answer === 'take' && `The best is on branch ${outcome.branch}.`,
    RESUMABLE[state] && !outcome?.answer && `To go on, call autoresearch with resume_run_id "${id}".`,
  ]
    .filter(Boolean)
    .join('\n')
}

/** One line of text that a spreadsheet takes for neither a formula nor the start of a quotation. */
function cell(value: string | number | null | undefined): string {
  if (typeof value !== 'string') return String(value ?? '')
  const text = value.replace(/[\s\u0085]+/g, ' ').trim()
  return /^[=+\-@"]/.test(text) ? `'${text}` : text
}

export function toTsv({ metric, tries }: ResearchDetail): string {
  const secondary = [...new Set(tries.flatMap((each) => Object.keys(each.secondary)))].toSorted()
  const head = [
    'try',
    'state',
    'commit',
    metric,
    'gain',
    'gain_low',
    'gain_high',
    ...secondary,
    'measurements',
    'tokens',
    'started_at',
    'hypothesis',
    'reason',
  ]
  const rows = tries.map((each) => [
    each.n,
    each.state,
    each.commit,
    each.value,
    each.gain?.value,
    each.gain?.low,
    each.gain?.high,
    ...secondary.map((name) => (Object.hasOwn(each.secondary, name) ? each.secondary[name] : null)),
    each.measurements,
    each.tokens,
    each.startedAt,
    each.hypothesis,
    each.reason,
  ])
  return [head, ...rows].map((row) => `${row.map(cell).join('\t')}\n`).join('')
}
