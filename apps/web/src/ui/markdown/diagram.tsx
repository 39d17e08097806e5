import { useQuery } from '@tanstack/react-query'
import type { Mermaid } from 'mermaid'
import type { ReactNode } from 'react'
import { loadAsset } from '../../lib/assets.ts'
import { useHost } from '../../lib/host.ts'
import { t } from '../messages.ts'
import { Notice } from '../notice.tsx'
import { Loading } from '../states.tsx'

function themeVariables(darkMode: boolean): Record<string, string | boolean> {
  const token = (name: string): string =>
    getComputedStyle(document.body).getPropertyValue(`--dsw-${name}`).trim()
  return {
    darkMode,
    fontFamily: token('font-family'),
    fontSize: '14px',
    background: token('alias-bg-base'),
    edgeLabelBackground: token('alias-bg-base'),
    primaryColor: token('alias-state-business-tertiary'),
    primaryBorderColor: token('alias-state-business-primary'),
    primaryTextColor: token('alias-label-primary'),
    secondaryColor: token('specific-tip'),
    tertiaryColor: token('specific-sidebar-fill'),
    lineColor: token('alias-label-tertiary'),
  }
}

async function draw(source: string, dark: boolean): Promise<{ src: string; width: number }> {
  const mermaid = await loadAsset<Mermaid>('mermaid')
  mermaid.initialize({
    startOnLoad: false,
    securityLevel: 'strict',
    theme: 'base',
    themeVariables: themeVariables(dark),
  })
  const { svg, width } = await mermaid.render('diagram', source)
  return { src: `data:image/svg+xml,${encodeURIComponent(svg)}`, width }
}

/** Shown as an image, in which nothing can run, load or restyle the page. */
export function Diagram({ source }: { source: string }): ReactNode {
  const dark = useHost((host) => host.dark)
  const { data, error } = useQuery({
    queryKey: ['diagram', source, dark],
    queryFn: () => draw(source, dark),
    staleTime: 'static',
  })
  if (data) return <img className="wb-diagram" alt={t('markdown.diagram')} {...data} />
  if (!error) return <Loading />
  return (
    <div className="wb-stack">
      <Notice tone="warn" title={t('markdown.diagramFailed')}>
        <span className="wb-mono">{error.message}</span>
      </Notice>
      <pre>{source}</pre>
    </div>
  )
}
