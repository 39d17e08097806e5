/** @jsxImportSource preact */
import { COMPOUND_PREFIX, type UnitSummary } from '@workbench/shared/polish'
import type { VNode } from 'preact'
import { useLayoutEffect, useRef, useState } from 'preact/hooks'
import { t } from '../messages.ts'
import { state } from '../store.ts'
import { answerUnit, rewordUnit, withdrawUnit } from '../units.ts'
import { Words } from './controls.tsx'

function titleOf({ statement }: UnitSummary): string {
  return statement.startsWith(COMPOUND_PREFIX) ? t('lessons') : statement
}

function UnitCard({ unit }: { unit: UnitSummary }): VNode {
  const { status, number, places, note, guess, question, undoable } = unit
  const [draft, setDraft] = useState<string>()
  const rewords = status === 'initial'
  const writing =
    !state.finishing &&
    (status === 'needs_info' || (draft !== undefined && (rewords || status === 'blocked')))
  const submit = (): void => {
    if (!draft?.trim()) return
    if (rewords) rewordUnit(unit, draft.trim())
    else answerUnit(unit, draft.trim())
    setDraft(undefined)
  }
  const action = (key: 'edit' | 'retry' | 'cancel' | 'undo' | 'withdraw', onClick: () => void): VNode => (
    <button class="quiet" onClick={onClick}>
      {t(key)}
    </button>
  )
  return (
    <li class="unit" data-status={status}>
      <div class="row">
        <p class="grow statement">
          {number > 0 && <span class="muted">#{number} </span>}
          {titleOf(unit)}
        </p>
        <span class="status">{t(status)}</span>
      </div>
      {guess && status === 'applied' && <small>{t('guess', guess)}</small>}
      {note && <small>{note}</small>}
      {question && <p class="notice">{question}</p>}
      {writing && (
        <div class="row">
          <Words
            label={t(rewords ? 'edit' : 'yourAnswer')}
            value={draft ?? ''}
            focus={draft !== undefined}
            onChange={setDraft}
            onEnter={submit}
          />
          <button onClick={submit}>{t(rewords ? 'save' : 'answer')}</button>
        </div>
      )}
      {!state.finishing && (
        <div class="row">
          <code class="grow place" title={places.join('\n')}>
            <bdi>{[...new Set(places)].join(', ')}</bdi>
          </code>
          {writing && !question && action('cancel', () => setDraft(undefined))}
          {!writing && rewords && action('edit', () => setDraft(unit.statement))}
          {!writing && status === 'blocked' && action('retry', () => setDraft(t('retry')))}
          {(undoable || status !== 'applied') &&
            action(undoable ? 'undo' : 'withdraw', () => withdrawUnit(unit))}
        </div>
      )}
    </li>
  )
}

export function Board(): VNode {
  const units = state.units.filter(({ status }) => status !== 'withdrawn')
  const list = useRef<HTMLUListElement>(null)
  const asked = units.findIndex(({ question }) => question)
  useLayoutEffect(() => {
    const shown = list.current?.children[asked < 0 ? units.length - 1 : asked] as HTMLElement | undefined
    if (shown) list.current!.scrollTo(0, shown.offsetTop)
  }, [units.length, asked])
  if (units.length === 0) return <p class="empty muted">{t('empty')}</p>
  return (
    <ul ref={list} class="board" aria-label={t('board')} aria-live="polite" tabIndex={0}>
      {units.map((unit) => (
        <UnitCard key={unit.id} unit={unit} />
      ))}
    </ul>
  )
}
