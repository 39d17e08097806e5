import { type ResearchSummary, type Try } from '@workbench/shared/research'
import { Fragment, type ReactNode } from 'react'
import { navigate } from '../../lib/route.ts'
import { t } from './messages.ts'
import { compactText, figureText, tryTone } from './parts.tsx'
import { scaleFor } from './scale.ts'

const TOP = 8
const HEIGHT = 200
const FAILED_ROW = TOP + HEIGHT + 12

interface ChartProps {
  run: ResearchSummary
  tries: Try[]
  target?: number | null
}

/** Large ticks are short, as in 300K, unless that would make two alike. */
function tickText(tick: number, ticks: number[]): string {
  const canShorten =
    Math.abs(ticks.at(-1)!) >= 10_000 && new Set(ticks.map(compactText)).size === ticks.length
  if (canShorten) return compactText(tick)
  return String(tick).length > 7 ? tick.toExponential() : String(tick)
}

/** Widths are percentages and heights are pixels, so it fills any width without scaling its text. */
export function Chart({ run, tries, target = null }: ChartProps): ReactNode {
  const bests = tries
    .filter(({ noise }) => noise !== null)
    .map(({ n, value, noise }) => ({ n, value: value!, band: 2 * noise! }))
  if (bests.length === 0) return null
  const isFailed = ({ state }: Try): boolean => tryTone(state) === 'warn'
  const edges = bests.flatMap(({ value, band }) => [
    value + band,
    value > 0 ? Math.max(value - band, value / 2) : value - band,
  ])
  const scale = scaleFor(
    [...edges, ...(target === null ? [] : [target])],
    tries.flatMap((each) => (isFailed(each) ? [] : (each.value ?? []))),
  )
  const last = Math.max(tries.at(-1)!.n, run.state === 'running' ? Math.min(run.budget.tries, 10) : 1)
  const percent = (n: number): number => ((n + 0.5) / (last + 1)) * 100
  const x = (n: number): string => `${percent(n)}%`
  const y = (value: number): number => TOP + (1 - scale.place(value)) * HEIGHT
  const labelEvery = Math.ceil(last / 20)

  return (
    <figure className="wb-research-chart">
      <figcaption className="wb-row wb-wrap">
        <small className="wb-grow">
          {[t(run.direction, { metric: run.metric }), scale.log && t('logScale')].filter(Boolean).join(' · ')}
        </small>
        <small data-key="line">{t('best')}</small>
        {bests.some(({ band }) => band > 0) && <small data-key="band">{t('noise')}</small>}
        <small data-key="dot" data-tone="good">
          {t('try.kept')}
        </small>
        <small data-key="ring" data-tone="neutral">
          {t('rejected')}
        </small>
        <small data-key="cross" data-tone="warn">
          {t('failed')}
        </small>
      </figcaption>
      <svg role="img" aria-label={t('chart', { metric: run.metric })} height={FAILED_ROW + 26}>
        {scale.ticks.map((tick) => (
          <Fragment key={tick}>
            <line className="wb-research-grid" x2="100%" y1={y(tick)} y2={y(tick)} />
            <text x={-8} y={y(tick) + 4} textAnchor="end">
              {tickText(tick, scale.ticks)}
            </text>
          </Fragment>
        ))}
        {Array.from({ length: Math.floor(last / labelEvery) + 1 }, (_, index) => index * labelEvery).map(
          (n) => (
            <text key={n} x={x(n)} y={FAILED_ROW + 22} textAnchor="middle">
              {n}
            </text>
          ),
        )}
        {target !== null && (
          <>
            <line className="wb-research-target" x2="100%" y1={y(target)} y2={y(target)} />
            <text x={4} y={y(target) - 5}>{`${t('target')} ${figureText(target)}`}</text>
          </>
        )}
        {bests.map(({ n, value, band }, index) => {
          const next = bests[index + 1]
          const end = next?.n ?? last + 0.5
          return (
            <Fragment key={n}>
              <rect
                className="wb-research-band"
                x={x(n)}
                width={`${percent(end) - percent(n)}%`}
                y={y(value + band)}
                height={y(value - band) - y(value + band)}
              />
              <line className="wb-research-best" x1={x(n)} x2={x(end)} y1={y(value)} y2={y(value)} />
              {next && (
                <line className="wb-research-best" x1={x(end)} x2={x(end)} y1={y(value)} y2={y(next.value)} />
              )}
            </Fragment>
          )
        })}
        {tries.map((each) => {
          const { n, state, value, noise, hypothesis } = each
          const place = value === null ? 0.5 : scale.place(value)
          // A value beyond the axis is an arrow at its end.
          const mark = isFailed(each) ? '×' : place === 1 ? '↑' : place === 0 && '↓'
          return (
            <g key={n} data-tone={tryTone(state)} onClick={() => navigate(['research', run.id, String(n)])}>
              <title>
                {[t('tryN', { n }), t(`try.${state}`), value !== null && figureText(value), hypothesis]
                  .filter(Boolean)
                  .join(' · ')}
              </title>
              {mark ? (
                <text x={x(n)} y={(mark === '×' ? FAILED_ROW : y(value!)) + 4} textAnchor="middle">
                  {mark}
                </text>
              ) : (
                value !== null && (
                  <circle cx={x(n)} cy={y(value)} r={last > 50 ? 3 : 4.5} data-best={noise !== null} />
                )
              )}
            </g>
          )
        })}
      </svg>
    </figure>
  )
}
