/** @jsxImportSource preact */
import { COMPOUND_PREFIX, type Outcome } from '@workbench/shared/polish'
import type { VNode } from 'preact'
import { useLayoutEffect, useRef, useState } from 'preact/hooks'
import { t } from '../messages.ts'
import { state, update } from '../store.ts'
import { finish } from '../units.ts'

export function Confirmation(): VNode {
  const [rejected, setRejected] = useState<string[]>([])
  const heading = useRef<HTMLHeadingElement>(null)
  useLayoutEffect(() => heading.current?.focus(), [])
  const units = state.units.filter(
    ({ status, statement }) =>
      status !== 'withdrawn' && status !== 'blocked' && !statement.startsWith(COMPOUND_PREFIX),
  )
  const toggle = (id: string): void =>
    setRejected(rejected.includes(id) ? rejected.filter((each) => each !== id) : [...rejected, id])
  return (
    <>
      <div class="scroll">
        <h3 ref={heading} tabIndex={-1}>
          {t('confirmTitle')}
        </h3>
        <small>{t('confirmText')}</small>
        {units.map((unit) => (
          <label key={unit.id} class="choice">
            <input type="checkbox" checked={!rejected.includes(unit.id)} onChange={() => toggle(unit.id)} />
            <span>
              {unit.statement} <small>{[t(unit.status), ...new Set(unit.places)].join(' · ')}</small>
            </span>
          </label>
        ))}
      </div>
      <div class="row foot">
        <span class="grow" />
        <button onClick={() => update({ confirming: false })}>{t('back')}</button>
        <button class="primary" onClick={() => void finish(units, rejected)}>
          {t('confirm')}
        </button>
      </div>
    </>
  )
}

export function Ended({ outcome, onClose }: { outcome: Outcome | null; onClose: () => void }): VNode {
  const lines = outcome
    ? [
        outcome.commit ? t('committed', outcome.commit.slice(0, 7)) : t('noCommit'),
        ...outcome.uncommitted,
        ...(outcome.residual ? [t('residual')] : []),
      ]
    : [state.fatal]
  return (
    <>
      <div class="scroll" role="status">
        {outcome && <h3>{t('ended')}</h3>}
        {lines.map((line) => (
          <p key={line}>{line}</p>
        ))}
      </div>
      <div class="row foot">
        <span class="grow" />
        <button onClick={onClose}>{t('close')}</button>
      </div>
    </>
  )
}
