import type { LearningSubjects } from '@workbench/shared/learning'
import { type ReactNode, useState } from 'react'
import { localized } from '../../lib/phrases.ts'
import { useDecide, useDecision } from '../../lib/queries.ts'
import { baseName } from '../../lib/text.ts'
import { Badge } from '../../ui/badge.tsx'
import { Button } from '../../ui/button.tsx'
import { FormDialog } from '../../ui/dialog.tsx'
import { DiffView } from '../../ui/diff/diff-view.tsx'
import { TextField, useFields } from '../../ui/form.tsx'
import { Card, Disclosure, Section } from '../../ui/layout.tsx'
import { Markdown } from '../../ui/markdown/markdown.tsx'
import { useAnnotations } from '../../ui/notes/annotations.tsx'
import { Notice } from '../../ui/notice.tsx'
import { EvidenceCards } from './evidence.tsx'
import { t } from './messages.ts'
import { Link, nameOf } from './parts.tsx'
import { assetPath, homePath } from './queries.ts'

type Proposal = LearningSubjects['proposal']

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

interface BodyProps {
  proposal: Proposal
  /** Names its decision while that can be answered. */
  openId: string | null
  /** Folds the evidence away. */
  compact?: boolean
}

export function ProposalBody({ proposal, openId, compact }: BodyProps): ReactNode {
  const { home, from, lesson, target, conflict, diff } = proposal
  const [editing, setEditing] = useState(false)
  const evidence = <EvidenceCards evidence={lesson.evidence} />
  return (
    <div className="wb-stack">
      <div className="wb-row wb-wrap">
        <small className="wb-origin">
          {t('from', { from: localized(from.label) })}{' '}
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
        <Badge icon="branch">{lesson.repository ? baseName(lesson.repository) : t('general')}</Badge>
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
      {target && <DiffView files={diff.files} />}
      {(!target || compact) && (
        <Card rows>
          {!target && (
            <div className="wb-card-padded">
              <Markdown text={lesson.body} />
            </div>
          )}
          {compact && (
            <Disclosure summary={<span className="wb-muted">{t('evidence')}</span>}>{evidence}</Disclosure>
          )}
        </Card>
      )}
      {!compact && <Section title={t('evidence')}>{evidence}</Section>}
      {editing && openId && <EditDialog id={openId} proposal={proposal} onClose={() => setEditing(false)} />}
    </div>
  )
}

export function ProposalSubject({ subject }: { subject: Proposal }): ReactNode {
  return <ProposalBody proposal={subject} openId={useAnnotations().draftKey} />
}
