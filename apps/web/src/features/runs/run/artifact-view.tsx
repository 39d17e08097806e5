import { isPhaseFile, TRACKS } from '@workbench/shared/phases'
import type { ArtifactStatus, RunDetail } from '@workbench/shared/runs'
import { type ReactNode, useState } from 'react'
import { localized } from '../../../lib/phrases.ts'
import { Badge } from '../../../ui/badge.tsx'
import { Button } from '../../../ui/button.tsx'
import { FormDialog } from '../../../ui/dialog.tsx'
import { TextField } from '../../../ui/form.tsx'
import { Page } from '../../../ui/layout.tsx'
import { Markdown } from '../../../ui/markdown/markdown.tsx'
import { Notice } from '../../../ui/notice.tsx'
import { Empty, Loaded } from '../../../ui/states.tsx'
import { Time } from '../../../ui/time.tsx'
import { ARTIFACT_LOOKS } from '../parts/run-badges.tsx'
import { keyOf, type RunKey } from '../paths.ts'
import { useReopen, useRunText } from '../queries.ts'
import { phaseName, phaseTitle, term } from '../vocabulary.ts'
import { Reopenings } from './history-tab.tsx'
import { t } from './messages.ts'
import { ReceiptCard } from './receipt.tsx'

interface ArtifactProps {
  run: RunDetail
  artifact: ArtifactStatus
}

function ReopenDialog({ run, file, onClose }: { run: RunKey; file: string; onClose: () => void }): ReactNode {
  const [reason, setReason] = useState('')
  const reopen = useReopen(run, file)
  const submit = (): void => reopen.mutate(reason, { onSuccess: onClose })
  return (
    <FormDialog
      title={t('reopenTitle', { phase: phaseName(file) })}
      submitLabel={t('reopen')}
      action={reopen}
      onSubmit={submit}
      onClose={onClose}
    >
      <p className="wb-muted">{t('reopenText')}</p>
      <TextField
        label={t('reason')}
        required
        rows={3}
        maxLength={20_000}
        value={reason}
        onChange={setReason}
      />
    </FormDialog>
  )
}

function ReopenButton({ run, file }: { run: RunDetail; file: string }): ReactNode {
  const [open, setOpen] = useState(false)
  const inTrack = isPhaseFile(file) && (!run.track || TRACKS[run.track].includes(file))
  if (!inTrack || run.abandoned) return null
  return (
    <>
      <Button icon="undo" onClick={() => setOpen(true)}>
        {t('reopen')}
      </Button>
      {open && <ReopenDialog run={keyOf(run)} file={file} onClose={() => setOpen(false)} />}
    </>
  )
}

function WrittenArtifact({ run, artifact: { file, state, lockedAt, reason } }: ArtifactProps): ReactNode {
  const text = useRunText(keyOf(run), file)

  const { tone } = ARTIFACT_LOOKS[state]
  const receipts = run.receipts[file]
  return (
    <Page>
      <div className="wb-stack">
        <div className="wb-row">
          <h2 className="wb-title">{phaseTitle(file)}</h2>
          <Badge tone={tone}>{term(`artifact.${state}`)}</Badge>
          <small className="wb-grow">{lockedAt && <Time at={lockedAt} />}</small>
          {state !== 'draft' && <ReopenButton run={run} file={file} />}
        </div>
        {reason && <Notice tone={tone}>{localized(reason)}</Notice>}
        {receipts && state !== 'draft' && <ReceiptCard {...receipts} />}
      </div>
      <Loaded query={text}>{(markdown) => <Markdown text={markdown} file={file} />}</Loaded>
      <Reopenings run={keyOf(run)} reopenings={run.reopenings.filter((each) => each.file === file)} />
    </Page>
  )
}

export function ArtifactView({ run, artifact }: ArtifactProps): ReactNode {
  const { file, state, reason } = artifact
  if (state === 'missing')
    return <Empty icon="file" title={t('notStarted')} text={reason ?? t('notStartedText')} />
  if (state === 'skipped') {
    return (
      <Empty icon="minus" title={t('skipped')} text={reason && localized(reason)}>
        {run.track && <ReopenButton run={run} file={file} />}
      </Empty>
    )
  }
  return <WrittenArtifact run={run} artifact={artifact} />
}
