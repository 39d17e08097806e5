import type { ReactNode } from 'react'
import { localized } from '../../lib/phrases.ts'
import { baseName } from '../../lib/text.ts'
import { Button } from '../../ui/button.tsx'
import { Section } from '../../ui/layout.tsx'
import { Failure, Notice } from '../../ui/notice.tsx'
import { Loaded } from '../../ui/states.tsx'
import { Time } from '../../ui/time.tsx'
import { t } from './messages.ts'
import { useHealth } from './queries.ts'

const SHOWN = 200

function Findings(props: {
  part: 'services' | 'files'
  findings: [name: string, text: string, path?: string][]
}): ReactNode {
  const { part, findings } = props
  return (
    <Section title={t(part)} count={findings.length}>
      {findings.length === 0 && <Notice tone="good">{t(`${part}.fine`)}</Notice>}
      {findings.slice(0, SHOWN).map(([name, text, path], n) => (
        <Notice key={n} tone="warn" title={name}>
          <p>{localized(text)}</p>
          {path && <code className="wb-muted">{path}</code>}
        </Notice>
      ))}
      {findings.length > SHOWN && <small>{t('firstShown', { count: SHOWN })}</small>}
    </Section>
  )
}

export function Health(): ReactNode {
  const query = useHealth()
  return (
    <Loaded query={query}>
      {({ at, problems, files }) => (
        <>
          <div className="wb-row">
            <h2 className="wb-title wb-grow">{t('health')}</h2>
            <small>
              {t('checked')} <Time key={at} at={at} />
            </small>
            <Button icon="refresh" busy={query.isFetching} onClick={() => void query.refetch()}>
              {t('checkAgain')}
            </Button>
          </div>
          <Failure error={query.error} />
          <Findings part="services" findings={problems.map(({ name, message }) => [name, message])} />
          <Findings
            part="files"
            findings={files.map(({ file, problem }) => [baseName(file), problem, file])}
          />
        </>
      )}
    </Loaded>
  )
}
