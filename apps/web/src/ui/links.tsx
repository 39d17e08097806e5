import { useMutation, useQuery } from '@tanstack/react-query'
import type { Link } from '@workbench/shared/links'
import type { ReactNode } from 'react'
import { api, json } from '../lib/http.ts'
import { defineMessages } from '../lib/i18n.ts'
import { localized } from '../lib/phrases.ts'
import { hrefOf, navigate, type Path } from '../lib/route.ts'
import { Badge } from './badge.tsx'
import { Button, SessionButton } from './button.tsx'
import { Icon } from './icon.tsx'
import { Card, Section } from './layout.tsx'
import { Failure, Notice } from './notice.tsx'

const t = defineMessages({
  related: ['Related', '相关记录'],
  'became.to': ['Became the run', '转为运行'],
  'became.from': ['Comes from', '来自'],
  'polished.to': ['Polished in QA', '验收时打磨'],
  'polished.from': ['Manual QA of', '人工验收'],
  'supports.to': ['Evidence for', '作为证据'],
  'supports.from': ['Rests on', '依据'],
  'taught.to': ['Taught the lesson', '得出经验'],
  'taught.from': ['Taught by', '学自'],
  'corrected.to': ['Taught the lesson', '得出经验'],
  'corrected.from': ['Your correction', '你的纠正'],
  'given.to': ['Given to', '提供给'],
  'given.from': ['Was given the lesson', '用到经验'],
  session: ['Open session', '打开会话'],
  research: ['Start a quick run', '开始快速运行'],
  researchText: [
    'A run applies the winner to your checkout, tests it and asks for your sign-off.',
    '运行会把最佳结果应用到你的工作目录，测试后请你签核。',
  ],
  polish: ['Start a run', '开始运行'],
  polishText: [
    'Each of these becomes a requirement of the run, with its picture.',
    '每一项都会连同截图成为该运行的需求。',
  ],
})

function useLinks(path: Path): Link[] | undefined {
  const queryFn = (): Promise<Link[]> => json(api.flows.links.$get({ query: { path: [...path] } }))
  return useQuery({ queryKey: ['links', path], queryFn }).data
}

/** What a record has come from and led to in other areas, or nothing. */
export function Related({ to }: { to: Path }): ReactNode {
  const links = useLinks(to)
  if (!links?.length) return null
  return (
    <Section title={t('related')} count={links.length}>
      <Card rows>
        {links.map(({ kind, end, path, label }) => {
          const key = kind + hrefOf(path)
          const line = (
            <>
              <Badge>{t(`${kind}.${end}`)}</Badge>
              <span className="wb-grow wb-truncate" title={localized(label)}>
                {localized(label)}
              </span>
            </>
          )
          return path[0] === 'session' ? (
            <div key={key} className="wb-row">
              {line}
              <SessionButton sessionId={path[1]!}>{t('session')}</SessionButton>
            </div>
          ) : (
            <a key={key} className="wb-row" href={hrefOf(path)}>
              {line}
              <Icon name="chevron" size={12} />
            </a>
          )
        })}
      </Card>
    </Section>
  )
}

/** Offers to make a run of a research winner or of what polish left, until that is done. */
export function BecomeRun({ area, id }: { area: 'research' | 'polish'; id: string }): ReactNode {
  const links = useLinks([area, id])
  const start = useMutation({
    mutationFn: () => json(api.flows.run.$post({ json: { area, id } })),
    onSuccess: ({ path }) => navigate(path),
  })
  if (!links || links.some(({ kind }) => kind === 'became')) return null
  const button = (
    <Button busy={start.isPending} onClick={() => start.mutate()}>
      {t(area)}
    </Button>
  )
  return (
    <>
      <Notice tone="neutral" icon="board" actions={button}>
        {t(`${area}Text`)}
      </Notice>
      <Failure error={start.error} />
    </>
  )
}
