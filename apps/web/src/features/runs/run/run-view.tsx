import type { RunDetail } from '@workbench/shared/runs'
import type { Workspace } from '@workbench/shared/status'
import { type ReactNode, useMemo, useState } from 'react'
import { Button, SessionButton } from '../../../ui/button.tsx'
import { Breadcrumb, useWayBack } from '../../../ui/layout.tsx'
import { Annotated, commentNote } from '../../../ui/notes/annotations.tsx'
import { ErrorBoundary, Loaded } from '../../../ui/states.tsx'
import { findingNote, latestReviewNotes } from '../parts/findings.tsx'
import { StateBadge, TierBadge, UnattendedBadge } from '../parts/run-badges.tsx'
import { boardPath, keyOf } from '../paths.ts'
import { useRun } from '../queries.ts'
import { ArtifactView } from './artifact-view.tsx'
import { CommentBar } from './comment-bar.tsx'
import { ExportDialog } from './export-dialog.tsx'
import { t } from './messages.ts'
import { Progress } from './progress.tsx'
import { Rail } from './rail.tsx'
import { tabOf } from './tabs.ts'
import { TamperBanner } from './tamper-banner.tsx'

function Heading({ run }: { run: RunDetail }): ReactNode {
  const [exporting, setExporting] = useState(false)
  return (
    <>
      <h2 className="wb-truncate" title={run.title}>
        {run.title}
      </h2>
      <StateBadge run={run} />
      {run.unattended && <UnattendedBadge />}
      {run.reviewTier === 'self-audit' && <TierBadge tier={run.reviewTier} />}
      <span className="wb-grow" />
      {run.sessionId && <SessionButton sessionId={run.sessionId}>{t('session')}</SessionButton>}
      <Button icon="download" onClick={() => setExporting(true)}>
        {t('export')}
      </Button>
      {exporting && <ExportDialog run={keyOf(run)} onClose={() => setExporting(false)} />}
    </>
  )
}

function Body({ run, place }: { run: RunDetail; place: string }): ReactNode {
  const artifact = [...run.artifacts, ...run.addenda].find(({ file }) => file === place)
  const tab = tabOf(place)
  const tamper = run.decisions.find(({ kind, status }) => kind === 'tamper' && status === 'open')
  const draftKey = `run:${run.workspace}:${run.id}`
  const notes = useMemo(
    () => [
      ...run.findings.map(findingNote),
      ...latestReviewNotes(run.id, run.reviews),
      ...run.comments.map((comment) => commentNote(comment, comment.by)),
    ],
    [run.id, run.findings, run.reviews, run.comments],
  )
  return (
    <div className="wb-split">
      <Rail run={run} current={artifact?.file ?? tab.id} />
      <div className="wb-view">
        <div className="wb-run-banners">
          {tamper && <TamperBanner id={tamper.id} />}
          <Progress run={run} />
        </div>
        <Annotated notes={notes} draftKey={run.abandoned ? null : draftKey}>
          <ErrorBoundary key={place}>
            {artifact ? <ArtifactView run={run} artifact={artifact} /> : <tab.View run={run} />}
          </ErrorBoundary>
        </Annotated>
        <CommentBar run={keyOf(run)} draftKey={draftKey} />
      </div>
    </div>
  )
}

export function RunView({
  workspace,
  runId,
  place,
}: {
  workspace: Workspace
  runId: string
  place: string
}): ReactNode {
  const query = useRun({ workspace: workspace.path, runId })
  useWayBack(boardPath(workspace.path))
  return (
    <div className="wb-view">
      <div className="wb-toolbar">
        <Breadcrumb to={boardPath(workspace.path)}>{workspace.title}</Breadcrumb>
        {query.data ? <Heading run={query.data} /> : <h2 className="wb-truncate">{runId}</h2>}
      </div>
      <Loaded query={query}>{(run) => <Body run={run} place={place} />}</Loaded>
    </div>
  )
}
