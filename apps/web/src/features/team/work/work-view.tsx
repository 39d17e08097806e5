import type { WorkDetail, WorkRef, WorkResult } from '@workbench/shared/team'
import { type ReactNode, useState } from 'react'
import { Button, SessionButton } from '../../../ui/button.tsx'
import { FormDialog } from '../../../ui/dialog.tsx'
import { TextField } from '../../../ui/form.tsx'
import { Card, Facts, Page, Section, useWayBack } from '../../../ui/layout.tsx'
import { Markdown } from '../../../ui/markdown/markdown.tsx'
import { Failure, Notice } from '../../../ui/notice.tsx'
import { Loaded } from '../../../ui/states.tsx'
import { t } from '../messages.ts'
import { Citations } from '../parts/citations.tsx'
import { FrozenFiles } from '../parts/files.tsx'
import { nameOf, Standing, WorkBadge } from '../parts/standing.tsx'
import { teamHref } from '../paths.ts'
import { byId, routes, useTeamAction, useTeamQuery } from '../queries.ts'

export function WorkLink({ work: { id, goal, status } }: { work: WorkRef }): ReactNode {
  return (
    <a className="wb-row" href={teamHref('work', id)} title={goal}>
      <span className="wb-grow wb-truncate">{goal}</span>
      <WorkBadge status={status} />
    </a>
  )
}

export function WorkLinks({ title, work }: { title: string; work: WorkRef[] }): ReactNode {
  if (work.length === 0) return null
  return (
    <Section title={title}>
      <Card rows>
        {work.map((each) => (
          <WorkLink key={each.id} work={each} />
        ))}
      </Card>
    </Section>
  )
}

export function Result({ result }: { result: WorkResult }): ReactNode {
  return (
    <>
      <Markdown text={result.body} />
      <Citations cited={result.cited} />
      <FrozenFiles files={result.files} />
    </>
  )
}

function CancelDialog({ id, onClose }: { id: string; onClose: () => void }): ReactNode {
  const [reason, setReason] = useState('')
  const cancel = useTeamAction(
    () => routes.work[':id'].cancel.$post({ ...byId(id), json: { reason } }),
    onClose,
  )
  return (
    <FormDialog
      title={t('cancelWork')}
      submitLabel={t('cancelWork')}
      danger
      action={cancel}
      onSubmit={cancel.mutate}
      onClose={onClose}
    >
      <TextField label={t('reason')} required rows={2} value={reason} onChange={setReason} />
    </FormDialog>
  )
}

function Work({ work }: { work: WorkDetail }): ReactNode {
  const { id, status, project, worker, stalledBecause, result } = work
  const [cancelling, setCancelling] = useState(false)
  const start = useTeamAction(() => routes.work[':id'].start.$post(byId(id)))
  const startButton = (
    <Button busy={start.isPending} onClick={() => start.mutate()}>
      {t(stalledBecause ? 'do.retry' : 'start')}
    </Button>
  )
  const projectLink = project && (
    <a className="wb-link" href={teamHref('projects', project.id)}>
      {project.title}
    </a>
  )
  return (
    <Page>
      <div className="wb-row wb-wrap">
        <h2 className="wb-title wb-team-title">{work.goal}</h2>
        {worker?.opened && <SessionButton sessionId={worker.id}>{t('worker')}</SessionButton>}
        {!result && status !== 'cancelled' && (
          <Button onClick={() => setCancelling(true)}>{t('cancelWork')}</Button>
        )}
      </div>
      <Standing runtime={worker?.runtime} work={<WorkBadge status={status} />} project={project?.status} />
      {stalledBecause && <Notice tone="warn" title={t(`stall.${stalledBecause}`)} actions={startButton} />}
      {status === 'open' && !work.startsItself && (
        <Notice tone="info" title={t('otherOwner')} actions={startButton} />
      )}
      {worker?.runtime === 'queued' && <Notice tone="neutral">{t('queuedText')}</Notice>}
      <Failure error={start.error} />
      <Facts
        facts={[
          [t('from'), nameOf(work.from)],
          [t('to'), nameOf(work.to)],
          [t('project'), projectLink],
          [t('reason'), work.note],
        ]}
      />
      <Section title={t('criteria')}>
        <Markdown text={work.criteria} />
      </Section>
      <WorkLinks title={t('waitsOn')} work={work.waitsOn} />
      <WorkLinks title={t('blocks')} work={work.blocks} />
      {result && (
        <Section title={result.subject === work.goal ? t('result') : `${t('result')}: ${result.subject}`}>
          <Result result={result} />
        </Section>
      )}
      {cancelling && <CancelDialog id={id} onClose={() => setCancelling(false)} />}
    </Page>
  )
}

export function WorkView({ id }: { id: string }): ReactNode {
  useWayBack(['team', 'work'])
  const query = useTeamQuery(['work', id], () => routes.work[':id'].$get(byId(id)))
  return <Loaded query={query}>{(work) => <Work work={work} />}</Loaded>
}
