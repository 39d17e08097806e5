import type { Citation } from '@workbench/shared/links'
import type { ReactNode } from 'react'
import { localized } from '../../../lib/phrases.ts'
import { hrefOf } from '../../../lib/route.ts'
import { Icon } from '../../../ui/icon.tsx'
import { Card } from '../../../ui/layout.tsx'
import { t } from '../messages.ts'

export function Citations({ cited }: { cited: Citation[] | undefined }): ReactNode {
  return (
    cited && (
      <Card rows>
        {cited.map(({ path, label, summary }) => (
          <a key={hrefOf(path)} className="wb-row" href={hrefOf(path)}>
            <Icon name={path[0] === 'runs' ? 'board' : 'flask'} />
            <span className="wb-grow">
              <strong>{label}</strong>
              <br />
              <small>{t('whenCited', { summary: localized(summary) })}</small>
            </span>
            <Icon name="chevron" size={12} />
          </a>
        ))}
      </Card>
    )
  )
}
