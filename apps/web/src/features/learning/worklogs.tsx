import type { HomeDetail, Worklog } from '@workbench/shared/learning-views'
import type { ReactNode } from 'react'
import { download } from '../../lib/download.ts'
import { api, json, pageQuery } from '../../lib/http.ts'
import { localized } from '../../lib/phrases.ts'
import { hrefOf } from '../../lib/route.ts'
import { baseName, previewOf } from '../../lib/text.ts'
import { useFilter } from '../../lib/view-state.ts'
import { Badge } from '../../ui/badge.tsx'
import { Button, SessionButton } from '../../ui/button.tsx'
import { SearchField } from '../../ui/form.tsx'
import { Card, Disclosure, Page, Section } from '../../ui/layout.tsx'
import { Markdown } from '../../ui/markdown/markdown.tsx'
import { PagedList, usePagedRows } from '../../ui/paged-list.tsx'
import { Empty, Loaded, NoMatch } from '../../ui/states.tsx'
import { FrozenText } from './evidence.tsx'
import { t } from './messages.ts'
import { When } from './parts.tsx'
import { homePath, server, useRead } from './queries.ts'

const NOT_TEXT = /\.(png|jpe?g|gif|webp|pdf|zip|gz|xlsx?|docx?|pptx?)$/i

function Status({ log: { status } }: { log: Worklog }): ReactNode {
  return <Badge tone={status === 'failed' || status === 'blocked' ? 'warn' : 'neutral'}>{t(status)}</Badge>
}

export function Worklogs({ home }: { home: HomeDetail }): ReactNode {
  const [query, filter] = useFilter(`worklogs ${home.address}`)
  const filters = { home: home.address, query }
  const rows = usePagedRows(['learning', 'worklogs', filters], (page) =>
    json(server.worklogs.$get({ query: { ...filters, ...pageQuery(page) } })),
  )
  const empty = query ? (
    <NoMatch onClear={() => filter.onChange('')} />
  ) : (
    <Empty icon="clock" title={t('noWorklogs')} text={t('noWorklogsText')} />
  )
  return (
    <>
      <div className="wb-ledger-head wb-row">
        <SearchField label={t('search')} {...filter} />
      </div>
      <PagedList label={t('worklogs')} rows={rows} rowHeight={60} empty={empty}>
        {(log) => (
          <a className="wb-lesson-row" href={hrefOf(homePath(log.home, 'worklogs', log.id))}>
            <span className="wb-truncate" title={log.title}>
              {localized(log.title)}
            </span>
            <span className="wb-row">
              {log.files.length > 0 && <Badge icon="file">{log.files.length}</Badge>}
              <Status log={log} />
            </span>
            <small className="wb-truncate">{previewOf(log.body)}</small>
            <When at={log.at} />
          </a>
        )}
      </PagedList>
    </>
  )
}

async function saveCopy({ path, hash }: Worklog['files'][number]): Promise<void> {
  download(baseName(path), await (await api.frozen[':hash'].$get({ param: { hash } })).blob())
}

export function WorklogView(query: { home: string; id: string }): ReactNode {
  return (
    <Loaded query={useRead('worklog', server.worklog.$get, query)}>
      {(log) => (
        <Page>
          <div className="wb-stack">
            <h2 className="wb-title">{localized(log.title)}</h2>
            <div className="wb-row">
              <Status log={log} />
              <When at={log.at} />
              <span className="wb-grow" />
              <SessionButton sessionId={log.sessionId}>{t('openSession')}</SessionButton>
            </div>
            <Card>
              <Markdown text={log.body} />
            </Card>
          </div>
          {log.files.length > 0 && (
            <Section title={t('keptFiles')} count={log.files.length}>
              <Card rows>
                {log.files.map((file) => (
                  <Disclosure key={file.path} summary={<code>{file.path}</code>}>
                    {!NOT_TEXT.test(file.path) && <FrozenText hash={file.hash} />}
                    <div className="wb-lesson-line">
                      <Button icon="download" onClick={() => void saveCopy(file)}>
                        {t('download')}
                      </Button>
                    </div>
                  </Disclosure>
                ))}
              </Card>
            </Section>
          )}
        </Page>
      )}
    </Loaded>
  )
}
