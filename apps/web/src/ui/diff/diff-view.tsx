import type { DiffFile } from '@workbench/shared/evidence'
import type { ReactNode } from 'react'
import { Badge } from '../badge.tsx'
import { Card, Disclosure } from '../layout.tsx'
import { t } from '../messages.ts'
import { useAnnotations } from '../notes/annotations.tsx'
import { usePendingComments } from '../notes/drafts.ts'
import { PatchView } from './patch-view.tsx'

/** Changed lines. A file starts collapsed when it is larger than the first, or lies past the second. */
const LARGE_FILE = 400
const OPEN_AT_FIRST = 1500
/** What a file's frame costs to draw, in lines. */
const FRAME = 20

export function DiffStat({ files }: { files: DiffFile[] }): ReactNode {
  const sum = (side: 'added' | 'removed'): number => files.reduce((total, file) => total + file[side], 0)
  return (
    <span className="wb-diff-stat">
      <span data-tone="good">+{sum('added')}</span> <span data-tone="bad">−{sum('removed')}</span>
    </span>
  )
}

function FileDiff({ file, fits }: { file: DiffFile; fits: boolean }): ReactNode {
  const { notes, draftKey } = useAnnotations()
  const count = [...notes, ...usePendingComments(draftKey)].filter((note) => note.file === file.path).length
  const summary = (
    <>
      <span className="wb-mono wb-truncate" title={file.path}>
        {file.path}
      </span>
      {file.status !== 'modified' && <Badge>{t(`diff.${file.status}`)}</Badge>}
      <span className="wb-grow" />
      {count > 0 && <Badge icon="comment">{t('diff.notes', { count })}</Badge>}
      <DiffStat files={[file]} />
    </>
  )
  return (
    <div className="wb-diff-file" role="group" aria-label={file.path}>
      <Card rows>
        <Disclosure summary={summary} startsOpen={fits || count > 0}>
          <PatchView path={file.path} patch={file.patch} />
        </Disclosure>
      </Card>
    </div>
  )
}

function filesThatFit(files: DiffFile[]): Set<DiffFile> {
  const fitting = new Set<DiffFile>()
  let drawn = 0
  for (const file of files) {
    const size = file.added + file.removed
    if (size > LARGE_FILE) continue
    drawn += size + FRAME
    if (drawn <= OPEN_AT_FIRST) fitting.add(file)
  }
  return fitting
}

/** Changed files, with the notes and the commenting of the `Annotated` around it. */
export function DiffView({ files }: { files: DiffFile[] }): ReactNode {
  if (files.length === 0) return <p className="wb-muted">{t('diff.none')}</p>
  const fitting = filesThatFit(files)
  return (
    <div className="wb-diff">
      {files.map((file) => (
        <FileDiff key={file.path} file={file} fits={fitting.has(file)} />
      ))}
    </div>
  )
}
