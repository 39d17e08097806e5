import { isSuspended, type ResearchDetail, RESUMABLE } from '@workbench/shared/research'
import { type ReactNode, useState } from 'react'
import { localizedReason } from '../../lib/phrases.ts'
import { decisionPath, hrefOf, navigate } from '../../lib/route.ts'
import { actorName } from '../../ui/actor-name.ts'
import { Button } from '../../ui/button.tsx'
import { FormDialog } from '../../ui/dialog.tsx'
import { TextField } from '../../ui/form.tsx'
import { Icon } from '../../ui/icon.tsx'
import { Card, Facts, Page, Section } from '../../ui/layout.tsx'
import { BecomeRun, Related } from '../../ui/links.tsx'
import { Failure, Notice } from '../../ui/notice.tsx'
import { Loaded } from '../../ui/states.tsx'
import { Time } from '../../ui/time.tsx'
import { Chart } from './chart.tsx'
import { t } from './messages.ts'
import { evaluatorFacts, Figures, RUN_TONES, RunBadge } from './parts.tsx'
import { useControl, useExport, useResearch } from './queries.ts'
import { TriesTable, TryDialog } from './tries.tsx'

function ControlDialog({
  id,
  action,
  onClose,
}: {
  id: string
  action: 'steer' | 'cancel'
  onClose: () => void
}): ReactNode {
  const control = useControl(id)
  const [note, setNote] = useState('')
  const submit = (): void => control.mutate({ action, note }, { onSuccess: onClose })
  return (
    <FormDialog
      title={t(action)}
      submitLabel={t(action)}
      danger={action === 'cancel'}
      action={control}
      onSubmit={submit}
      onClose={onClose}
    >
      {action === 'cancel' ? (
        <p>{t('cancelText')}</p>
      ) : (
        <TextField
          label={t('steerLabel')}
          required
          rows={3}
          maxLength={2000}
          value={note}
          onChange={setNote}
        />
      )}
    </FormDialog>
  )
}

function Standing({ run: { state, reason, outcome, uncommitted } }: { run: ResearchDetail }): ReactNode {
  const decide = outcome && (
    <Button variant="primary" onClick={() => navigate(decisionPath(outcome.decisionId))}>
      {t('decide')}
    </Button>
  )
  return (
    <>
      {reason && RESUMABLE[state] && (
        <Notice tone={RUN_TONES[state]} title={t(`run.${state}`)}>
          {localizedReason(reason)}
        </Notice>
      )}
      {outcome && !outcome.answer && (
        <Notice tone="info" actions={decide}>
          {t('waits')}
        </Notice>
      )}
      {outcome?.answer === 'take' && (
        <Notice tone="good" icon="branch">
          {t('taken', { branch: outcome.branch })}
        </Notice>
      )}
      {outcome?.answer === 'drop' && <Notice tone="neutral">{t('dropped')}</Notice>}
      {uncommitted.length > 0 && (
        <Notice tone="warn">{t('uncommitted', { files: uncommitted.join(', ') })}</Notice>
      )}
    </>
  )
}

function Details({ run }: { run: ResearchDetail }): ReactNode {
  return (
    <>
      {run.notes.length > 0 && (
        <Section title={t('notes')}>
          <Card rows>
            {run.notes.map(({ text, by, at }) => (
              <div key={at + text}>
                <p className="wb-prose">{text}</p>
                <small>
                  {actorName(by)} · <Time at={at} />
                </small>
              </div>
            ))}
          </Card>
        </Section>
      )}
      {run.tries.length > 0 && (
        <Section title={t('tries')}>
          <TriesTable run={run} tries={run.tries.toReversed()} />
        </Section>
      )}
      <Section title={t('setup')}>
        <Facts
          facts={[
            [t('workspace'), run.repository],
            [t('globs'), run.mutableGlobs.join(', ')],
            [t('constraints'), run.constraints.join('; ')],
            [t('evaluator'), run.evaluator.id],
            ...evaluatorFacts(run.evaluator),
            [t('worktree'), run.worktree],
          ]}
        />
      </Section>
    </>
  )
}

function Run({ run, shown }: { run: ResearchDetail; shown: string | undefined }): ReactNode {
  const { id, state } = run
  const control = useControl(id)
  const save = useExport(id)
  const [dialog, setDialog] = useState<'steer' | 'cancel'>()
  const attempt = run.tries.find(({ n }) => String(n) === shown)
  const toggle = state === 'running' ? 'pause' : RESUMABLE[state] && !run.outcome?.answer && 'resume'
  return (
    <>
      <div className="wb-toolbar wb-research-bar">
        <a className="wb-muted" href={hrefOf(['research'])}>
          {t('research')}
        </a>
        <Icon name="chevron" size={12} />
        <span className="wb-truncate">{id}</span>
        <RunBadge state={state} />
        <span className="wb-grow" />
        {toggle && (
          <>
            <Button icon="comment" onClick={() => setDialog('steer')}>
              {t('steer')}
            </Button>
            <Button
              icon={toggle === 'pause' ? 'pause' : 'arrow'}
              busy={control.isPending}
              onClick={() => control.mutate({ action: toggle })}
            >
              {t(toggle)}
            </Button>
          </>
        )}
        {(state === 'running' || isSuspended(state)) && (
          <Button onClick={() => setDialog('cancel')}>{t('cancel')}</Button>
        )}
      </div>
      <Page wide>
        <div className="wb-stack">
          <div className="wb-row">
            <div className="wb-grow">
              <h2 className="wb-title wb-research-objective" title={run.objective}>
                {run.objective}
              </h2>
              <small>
                <Time at={run.createdAt} />
                {run.reason && !RESUMABLE[state] && ` · ${localizedReason(run.reason)}`}
              </small>
            </div>
            <Button icon="download" busy={save.isPending} onClick={() => save.mutate()}>
              {t('export')}
            </Button>
          </div>
          <Failure error={control.error ?? save.error} />
          <Standing run={run} />
          {run.gain && run.outcome && run.outcome.answer !== 'drop' && <BecomeRun area="research" id={id} />}
          <Figures run={run} />
          <Chart run={run} tries={run.tries} target={run.target} />
        </div>
        <Related to={['research', id]} />
        <Details run={run} />
      </Page>
      {dialog && <ControlDialog id={id} action={dialog} onClose={() => setDialog(undefined)} />}
      {attempt && <TryDialog run={run} attempt={attempt} />}
    </>
  )
}

/** `shown` is the number of the try that is open. */
export function RunView({ id, shown }: { id: string; shown: string | undefined }): ReactNode {
  return (
    <div className="wb-view">
      <Loaded query={useResearch(id)}>{(run) => <Run run={run} shown={shown} />}</Loaded>
    </div>
  )
}
