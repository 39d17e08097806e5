import { useMutation, useQuery } from '@tanstack/react-query'
import { messageOf } from '@workbench/shared/errors'
import type { LearningSubjects } from '@workbench/shared/learning'
import type { HomeDetail } from '@workbench/shared/learning-views'
import { type ReactNode, useState } from 'react'
import { api, json } from '../../lib/http.ts'
import { useDecide, useDecision } from '../../lib/queries.ts'
import { queryClient, refresh } from '../../lib/query-client.ts'
import { Badge } from '../../ui/badge.tsx'
import { Button } from '../../ui/button.tsx'
import { FormDialog } from '../../ui/dialog.tsx'
import { DiffView } from '../../ui/diff/diff-view.tsx'
import { TextField, useFields } from '../../ui/form.tsx'
import { Card, Page } from '../../ui/layout.tsx'
import { Markdown } from '../../ui/markdown/markdown.tsx'
import { useAnnotations } from '../../ui/notes/annotations.tsx'
import { Failure, Notice } from '../../ui/notice.tsx'
import { Empty, Loaded } from '../../ui/states.tsx'
import { t } from './messages.ts'
import { EvidenceCards, folderName, Link, nameOf } from './parts.tsx'
import { assetPath, homePath } from './queries.ts'

type Proposal = LearningSubjects['proposal']

const SHOWN = '30'

function EditDialog({
  id,
  proposal,
  onClose,
}: {
  id: string
  proposal: Proposal
  onClose: () => void
}): ReactNode {
  const [seen] = useState(useDecision(id).data?.hash ?? '')
  const [edit, bind] = useFields({ title: proposal.lesson.title, body: proposal.lesson.body })
  const decide = useDecide(id)
  const submit = (): void =>
    decide.mutate(
      { option: 'accept', seen, note: '', comments: [], edit: JSON.stringify(edit) },
      { onSuccess: onClose },
    )
  return (
    <FormDialog
      title={t('editAccept')}
      submitLabel={t('do.accept')}
      action={decide}
      onClose={onClose}
      onSubmit={submit}
    >
      <TextField label={t('title')} required maxLength={200} {...bind('title')} />
      <TextField label={t('body')} required rows={9} {...bind('body')} />
    </FormDialog>
  )
}

/** `openId` names its decision while that can be answered. */
function ProposalBody({ proposal, openId }: { proposal: Proposal; openId: string | null }): ReactNode {
  const { home, from, lesson, target, conflict, diff } = proposal
  const [editing, setEditing] = useState(false)
  return (
    <div className="wb-stack">
      <div className="wb-row wb-wrap">
        <small className="wb-origin">
          {t('from', { from: from.label })}{' '}
          <Link to={homePath(home.address, 'proposals')}>{nameOf(home)}</Link>
          {target && (
            <>
              {' '}
              · {t('revises')}{' '}
              <Link to={assetPath({ home: home.address, id: target.id })}>{target.title}</Link>
            </>
          )}
        </small>
        <Badge>{t(lesson.kind)}</Badge>
        <Badge icon="branch">{lesson.repository ? folderName(lesson.repository) : t('general')}</Badge>
        <span className="wb-grow" />
        {openId && (
          <Button icon="pencil" onClick={() => setEditing(true)}>
            {t('editAccept')}
          </Button>
        )}
      </div>
      {conflict && target && (
        <Notice tone="warn" title={t('conflict')}>
          {t('conflictText', target)}
        </Notice>
      )}
      {target ? (
        <DiffView files={diff.files} />
      ) : (
        <Card>
          <Markdown text={lesson.body} />
        </Card>
      )}
      <small>{t('evidence')}</small>
      <EvidenceCards evidence={lesson.evidence} />
      {editing && openId && <EditDialog id={openId} proposal={proposal} onClose={() => setEditing(false)} />}
    </div>
  )
}

export function ProposalSubject({ subject }: { subject: Proposal }): ReactNode {
  return <ProposalBody proposal={subject} openId={useAnnotations().draftKey} />
}

function Entry({ id, chosen, onToggle }: { id: string; chosen: boolean; onToggle: () => void }): ReactNode {
  return (
    <Loaded query={useDecision(id)}>
      {(decision) =>
        decision.kind === 'proposal' &&
        decision.subject && (
          <article className="wb-proposal wb-stack" aria-label={decision.title}>
            <label className="wb-row">
              <input type="checkbox" checked={chosen} onChange={onToggle} />
              <strong>{decision.title}</strong>
            </label>
            <ProposalBody proposal={decision.subject} openId={id} />
          </article>
        )
      }
    </Loaded>
  )
}

/** The proposals that are ticked, each with the hash of what was on the page at that moment. */
type Chosen = Record<string, string>

function shownHash(id: string): string {
  return queryClient.getQueryData<{ hash: string }>(['decisions', 'detail', id])?.hash ?? ''
}

/** One that fails does not stop the rest. */
async function decideAll(chosen: Chosen, option: string, note: string): Promise<void> {
  const failures: string[] = []
  for (const [id, seen] of Object.entries(chosen)) {
    await api.decisions[':id']
      .$post({ param: { id }, json: { option, seen, note } })
      .catch((error: unknown) => failures.push(messageOf(error)))
  }
  await refresh('decisions')
  if (failures.length > 0) throw new Error(failures.join('\n'))
}

function Inbox({ ids }: { ids: string[] }): ReactNode {
  const [ticked, setTicked] = useState<Chosen>({})
  const [reason, setReason] = useState<string>()
  const chosen = Object.fromEntries(Object.entries(ticked).filter(([id]) => ids.includes(id)))
  const count = Object.keys(chosen).length
  const decide = useMutation({
    mutationFn: (option: string) => decideAll(chosen, option, reason ?? ''),
    onSettled: () => {
      setReason(undefined)
      setTicked({})
    },
  })
  const toggle = (id: string): void => {
    const { [id]: was, ...others } = chosen
    setTicked(was === undefined ? { ...others, [id]: shownHash(id) } : others)
  }
  const toggleAll = (): void =>
    setTicked(count < ids.length ? Object.fromEntries(ids.map((id) => [id, shownHash(id)])) : {})
  return (
    <>
      <div className="wb-ledger-head wb-stack">
        <div className="wb-row">
          <label className="wb-row wb-grow">
            <input type="checkbox" checked={count === ids.length} onChange={toggleAll} />
            {t('selectAll')}
          </label>
          <Button disabled={count === 0} onClick={() => setReason('')}>
            {t('do.reject')} {count || ''}
          </Button>
          <Button
            variant="primary"
            disabled={count === 0}
            busy={decide.isPending}
            onClick={() => decide.mutate('accept')}
          >
            {t('do.accept')} {count || ''}
          </Button>
        </div>
        <Failure error={decide.error} />
      </div>
      <Page>
        {ids.map((id) => (
          <Entry key={id} id={id} chosen={id in chosen} onToggle={() => toggle(id)} />
        ))}
      </Page>
      {reason !== undefined && (
        <FormDialog
          title={t('do.reject')}
          submitLabel={t('do.reject')}
          danger
          action={decide}
          onClose={() => setReason(undefined)}
          onSubmit={() => decide.mutate('reject')}
        >
          <TextField label={t('reason')} required rows={3} value={reason} onChange={setReason} />
        </FormDialog>
      )}
    </>
  )
}

export function ProposalInbox({ home }: { home: HomeDetail }): ReactNode {
  const query = useQuery({
    queryKey: ['decisions', 'proposals', home.address],
    queryFn: () => json(api.decisions.$get({ query: { scope: `home:${home.address}`, limit: SHOWN } })),
  })
  return (
    <Loaded query={query}>
      {({ items }) =>
        items.length > 0 ? (
          <Inbox ids={items.map(({ id }) => id)} />
        ) : (
          <Empty icon="inbox" title={t('noProposals')} text={t('noProposalsText')} />
        )
      }
    </Loaded>
  )
}
