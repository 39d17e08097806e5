import type { UseQueryResult } from '@tanstack/react-query'
import { messageOf } from '@workbench/shared/errors'
import { Component, type ReactNode } from 'react'
import { hasCode } from '../lib/http.ts'
import { Button } from './button.tsx'
import { Icon, type IconName } from './icon.tsx'
import { t } from './messages.ts'

interface EmptyProps {
  icon: IconName
  title: string
  text?: ReactNode
  /** The first step to offer. */
  children?: ReactNode
}

export function Empty({ icon, title, text, children }: EmptyProps): ReactNode {
  return (
    <div className="wb-empty">
      <span className="wb-empty-icon">
        <Icon name={icon} size={22} />
      </span>
      <h2>{title}</h2>
      {text && <p>{text}</p>}
      {children}
    </div>
  )
}

export function NoMatch({ onClear }: { onClear: () => void }): ReactNode {
  return (
    <Empty icon="search" title={t('noMatch')}>
      <Button onClick={onClear}>{t('clearFilter')}</Button>
    </Empty>
  )
}

export function Loading(): ReactNode {
  return (
    <div className="wb-loading" role="progressbar" aria-label={t('loading')}>
      <span />
      <span />
      <span />
    </div>
  )
}

function ErrorState(props: { title: string; error: unknown; onRetry: () => void }): ReactNode {
  return (
    <Empty icon="warning" title={props.title} text={<span role="alert">{messageOf(props.error)}</span>}>
      <Button icon="refresh" onClick={props.onRetry}>
        {t('retry')}
      </Button>
    </Empty>
  )
}

/** A query's data, or its loading or error state. Data stays up through a failed refetch unless it is gone. */
export function Loaded<T>(props: { query: UseQueryResult<T>; children: (data: T) => ReactNode }): ReactNode {
  const { data, error, refetch } = props.query
  if (hasCode(error, 'not-found'))
    return <Empty icon="search" title={t('notFound')} text={messageOf(error)} />
  if (data !== undefined) return props.children(data)
  return error ? <ErrorState title={t('failed')} error={error} onRetry={() => void refetch()} /> : <Loading />
}

/** Keeps one damaged record from blanking the panel, which is all that DSH's own boundary would do. */
export class ErrorBoundary extends Component<{ children: ReactNode }, { error: unknown }> {
  override state = { error: null }

  static getDerivedStateFromError(error: unknown): { error: unknown } {
    return { error }
  }

  override render(): ReactNode {
    const { error } = this.state
    if (!error) return this.props.children
    return <ErrorState title={t('crashed')} error={error} onRetry={() => this.setState({ error: null })} />
  }
}
