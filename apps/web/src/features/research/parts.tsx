import {
  type EvaluatorView,
  figure,
  type Gain,
  type ResearchState,
  type ResearchSummary,
  TRY_KINDS,
  type TryState,
} from '@workbench/shared/research'
import type { ReactNode } from 'react'
import { useHost } from '../../lib/host.ts'
import { Badge, type Tone } from '../../ui/badge.tsx'
import { Spinner } from '../../ui/icon.tsx'
import { formatDuration } from '../../ui/time.tsx'
import { t } from './messages.ts'

export const RUN_TONES: Record<ResearchState, Tone> = {
  running: 'info',
  paused: 'warn',
  held: 'warn',
  interrupted: 'warn',
  'baseline-blocked': 'bad',
  blocked: 'bad',
  'round-failed': 'bad',
  'target-reached': 'good',
  'budget-limited': 'neutral',
  cancelled: 'neutral',
}

export function tryTone(state: TryState): Tone {
  if (state === 'kept') return 'good'
  if (state === 'check-failed' || state === 'out-of-bounds') return 'warn'
  return ({ open: 'info', failed: 'warn', judged: 'neutral', free: 'neutral' } as const)[TRY_KINDS[state]]
}

export function RunBadge({ state }: { state: ResearchState }): ReactNode {
  return <Badge tone={RUN_TONES[state]}>{t(`run.${state}`)}</Badge>
}

export function TryBadge({ state }: { state: TryState }): ReactNode {
  return (
    <Badge tone={tryTone(state)}>
      {TRY_KINDS[state] === 'open' && state !== 'waiting' && <Spinner />}
      {t(`try.${state}`)}
    </Badge>
  )
}

/** With the digits grouped, as a size in bytes needs. */
export function figureText(value: number): string {
  return Math.abs(value) < 10_000
    ? figure(value)
    : Math.round(value).toLocaleString(useHost.getState().locale)
}

export function compactText(value: number): string {
  return value.toLocaleString(useHost.getState().locale, { notation: 'compact', maximumSignificantDigits: 4 })
}

export function intervalText({ low, high }: Gain): string {
  return low === high ? t('exact') : t('interval', { low: figureText(low), high: figureText(high) })
}

/** The change from the baseline, signed as the metric moved. A baseline of zero has no percentage. */
export function changeText({ baseline, best }: ResearchSummary): string {
  if (!baseline || !best) return ''
  const format = { style: 'percent', signDisplay: 'exceptZero', maximumSignificantDigits: 3 } as const
  return ((best.value - baseline) / Math.abs(baseline)).toLocaleString(useHost.getState().locale, format)
}

function Tile({ name, value, detail }: { name: string; value: string; detail: ReactNode }): ReactNode {
  return (
    <div>
      <small className="wb-truncate">{name}</small>
      <strong>{value}</strong>
      <small>{detail}</small>
    </div>
  )
}

export function Figures({ run }: { run: ResearchSummary }): ReactNode {
  const { best, baseline, gain, spent, budget } = run
  return (
    <div className="wb-research-figures">
      <Tile
        name={`${t(run.state === 'running' ? 'best' : 'final')} · ${run.metric}`}
        value={best ? figureText(best.value) : '–'}
        detail={
          baseline !== null &&
          t(gain ? 'changed' : 'from', { value: figureText(baseline), change: changeText(run) })
        }
      />
      <Tile
        name={t('gain')}
        value={gain ? figureText(gain.value) : '–'}
        detail={gain ? intervalText(gain) : t('noGain')}
      />
      <Tile
        name={t('tries')}
        value={t('of', { used: spent.tries, all: budget.tries })}
        detail={t('of', {
          used: formatDuration(spent.minutes * 60_000),
          all: formatDuration(budget.minutes * 60_000),
        })}
      />
      <Tile
        name={t('tokens')}
        value={compactText(spent.tokens)}
        detail={t('outOf', { all: compactText(budget.tokens) })}
      />
    </div>
  )
}

/** An argument with a space in it must not read as two. */
function Argv({ words }: { words: string[] }): ReactNode {
  return <code>{words.map((word) => (/^[^\s"']+$/.test(word) ? word : JSON.stringify(word))).join(' ')}</code>
}

export function evaluatorFacts({
  argv,
  check,
  metric,
  direction,
  bounds,
  files,
  dataset,
}: EvaluatorView): [string, ReactNode][] {
  const limits = Object.entries(bounds).map(([name, { min, max }]) =>
    [min, name, max].filter((part) => part !== undefined).join(' ≤ '),
  )
  return [
    [t('metric'), t(direction, { metric })],
    [t('command'), <Argv key="argv" words={argv} />],
    [t('check'), check && <Argv key="check" words={check} />],
    [t('bounds'), limits.join(', ')],
    [t('frozen'), [...files, ...dataset].join(', ')],
  ]
}

export function secondaryFacts(secondary: Record<string, number>): [string, ReactNode][] {
  return Object.entries(secondary).map(([name, value]) => [name, figureText(value)])
}
