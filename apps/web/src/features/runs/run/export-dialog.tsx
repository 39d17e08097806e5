import type { ReactNode } from 'react'
import { download } from '../../../lib/download.ts'
import { Button, CopyButton } from '../../../ui/button.tsx'
import { Dialog } from '../../../ui/dialog.tsx'
import { Card } from '../../../ui/layout.tsx'
import { Markdown } from '../../../ui/markdown/markdown.tsx'
import { Loaded } from '../../../ui/states.tsx'
import type { RunKey } from '../paths.ts'
import { useExport } from '../queries.ts'
import { t } from './messages.ts'

export function ExportDialog({ run, onClose }: { run: RunKey; onClose: () => void }): ReactNode {
  return (
    <Dialog title={t('exportTitle')} wide onClose={onClose}>
      <Loaded query={useExport(run)}>
        {({ markdown }) => (
          <div className="wb-stack">
            <div className="wb-row">
              <CopyButton text={markdown} />
              <Button icon="download" onClick={() => download(`${run.runId}.md`, markdown)}>
                {t('download')}
              </Button>
            </div>
            <Card>
              <Markdown text={markdown} />
            </Card>
          </div>
        )}
      </Loaded>
    </Dialog>
  )
}
