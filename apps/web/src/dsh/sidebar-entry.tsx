import type { ReactNode } from 'react'
import { useStatus } from '../lib/queries.ts'
import { closePanel, openPanel, useRoute } from '../lib/route.ts'
import { t } from '../shell/messages.ts'
import { Count } from '../ui/badge.tsx'
import { Icon } from '../ui/icon.tsx'

/** The icon with the number of open decisions on its corner. */
export function SidebarGlyph({ size = 18 }: { size?: number }): ReactNode {
  return (
    <span className="wb wb-glyph">
      <Icon name="workbench" size={size} />
      <Count value={useStatus().data?.openDecisions} urgent />
    </span>
  )
}

export function SidebarButton({ wide }: { wide: boolean }): ReactNode {
  const open = useRoute((route) => route.path !== null)
  const count = useStatus().data?.openDecisions
  const label = count ? `${t('title')}, ${t('waiting', { count })}` : t('title')
  return (
    <button
      type="button"
      className="wb wb-entry"
      data-wide={wide}
      aria-label={label}
      aria-expanded={open}
      title={wide ? undefined : label}
      onClick={open ? closePanel : openPanel}
    >
      {wide ? (
        <>
          <Icon name="workbench" />
          <span className="wb-grow wb-truncate">{t('title')}</span>
          <Count value={count} urgent />
        </>
      ) : (
        <SidebarGlyph />
      )}
    </button>
  )
}
