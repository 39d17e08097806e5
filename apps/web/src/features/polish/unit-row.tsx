import {
  COMPOUND_PREFIX,
  type PolishDetail,
  type UnitDetail,
  type UnitStatus,
  type UnitSummary,
} from '@workbench/shared/polish'
import { type FormEvent, type ReactNode, useState } from 'react'
import { localizedReason } from '../../lib/phrases.ts'
import { useFrozen } from '../../lib/queries.ts'
import { navigate } from '../../lib/route.ts'
import { Badge, type Tone } from '../../ui/badge.tsx'
import { Button } from '../../ui/button.tsx'
import { DiffView } from '../../ui/diff/diff-view.tsx'
import { TextField } from '../../ui/form.tsx'
import { Icon } from '../../ui/icon.tsx'
import { Facts } from '../../ui/layout.tsx'
import { Failure } from '../../ui/notice.tsx'
import { PlainText } from '../../ui/plain-text.tsx'
import { Screenshot } from '../../ui/screenshot.tsx'
import { Loaded } from '../../ui/states.tsx'
import { t } from './messages.ts'
import { unitApi, useAction, useUnit } from './queries.ts'

const TONES: Partial<Record<UnitStatus, Tone>> = {
  triaging: 'info',
  working: 'info',
  needs_info: 'warn',
  applied: 'good',
  blocked: 'bad',
}

function Picture({ name, hash }: { name: string; hash: string }): ReactNode {
  return <Screenshot name={name} bytes={useFrozen(hash)} />
}

function Recording({ hash }: { hash: string }): ReactNode {
  const { data } = useFrozen(hash)
  const play = async (): Promise<void> => {
    const url = URL.createObjectURL(data!.slice(0, data!.size, 'audio/wav'))
    await Object.assign(new Audio(url), { onended: () => URL.revokeObjectURL(url) }).play()
  }
  return (
    <Button busy={!data} onClick={() => void play()}>
      {t('play')}
    </Button>
  )
}

function Actions({ id, unit }: { id: string; unit: UnitDetail }): ReactNode {
  const action = useAction()
  const [text, setText] = useState('')
  const { status, undoable, question } = unit
  const param = { id, number: String(unit.number) }
  const answer = (event: FormEvent): void => {
    event.preventDefault()
    action.mutate(() => unitApi.answer.$post({ param, json: { text } }), { onSuccess: () => setText('') })
  }
  const asks = status === 'needs_info' || status === 'blocked'
  return (
    <form className="wb-stack" onSubmit={answer}>
      {asks && <TextField label={question || t('retry')} required value={text} onChange={setText} />}
      <Failure error={action.error} />
      <div className="wb-row">
        {asks && (
          <Button type="submit" variant="primary">
            {t('answer')}
          </Button>
        )}
        {(undoable || (status !== 'applied' && status !== 'withdrawn')) && (
          <Button icon="undo" onClick={() => action.mutate(() => unitApi.undo.$post({ param }))}>
            {t(undoable ? 'undo' : 'withdraw')}
          </Button>
        )}
      </div>
    </form>
  )
}

function Details({ session, number }: { session: PolishDetail; number: number }): ReactNode {
  return (
    <Loaded query={useUnit(session.id, String(number))}>
      {(unit) => (
        <div className="wb-stack wb-polish-details">
          <Facts
            facts={[
              [t('said'), unit.said !== unit.statement && unit.said],
              [t('recording'), unit.clip && <Recording key="clip" hash={unit.clip} />],
              [t('route'), unit.route],
              [t('answer'), unit.answers.map(({ question, text }) => `${question} → ${text}`).join(' · ')],
              [t('guess'), unit.guess],
            ]}
          />
          {(unit.before || unit.after) && (
            <div className="wb-gallery">
              {unit.before && <Picture name={t('before')} hash={unit.before} />}
              {unit.after && <Picture name={t('after')} hash={unit.after} />}
            </div>
          )}
          {unit.problems.length > 0 && <PlainText text={unit.problems.join('\n')} />}
          {unit.files.length > 0 && <DiffView files={unit.files} />}
          {session.phase === 'open' && <Actions id={session.id} unit={unit} />}
        </div>
      )}
    </Loaded>
  )
}

export function UnitRow({
  session,
  unit,
  open,
}: {
  session: PolishDetail
  unit: UnitSummary
  open: boolean
}): ReactNode {
  const { number, statement, status, places, question, note } = unit
  const toggle = (): void =>
    navigate(['polish', session.id, ...(open ? [] : [String(number)])], { replace: true })
  return (
    <div>
      <button type="button" className="wb-summary wb-polish-unit" aria-expanded={open} onClick={toggle}>
        <Icon name="chevron" size={12} />
        <span className="wb-muted">#{number}</span>
        <span className="wb-grow">
          {statement.startsWith(COMPOUND_PREFIX) ? t('lessons') : statement}
          <small>{[...new Set(places), question || localizedReason(note)].filter(Boolean).join(' · ')}</small>
        </span>
        <Badge tone={TONES[status] ?? 'neutral'}>{t(status)}</Badge>
      </button>
      {open && <Details session={session} number={number} />}
    </div>
  )
}
