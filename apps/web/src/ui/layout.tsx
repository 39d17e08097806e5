import { type ReactNode, useId, useState } from 'react'
import { hrefOf, type Path } from '../lib/route.ts'
import { Count } from './badge.tsx'
import { Icon } from './icon.tsx'

/** A scrolling view with a column of readable width. */
export function Page({ wide = false, children }: { wide?: boolean; children: ReactNode }): ReactNode {
  return (
    <div className="wb-page" tabIndex={0}>
      <div className="wb-page-column" data-wide={wide}>
        {children}
      </div>
    </div>
  )
}

interface SectionProps {
  title: string
  count?: number
  actions?: ReactNode
  children: ReactNode
}

export function Section({ title, count, actions, children }: SectionProps): ReactNode {
  const id = useId()
  return (
    <section className="wb-section" aria-labelledby={id}>
      <div className="wb-row">
        <h3 id={id}>{title}</h3>
        <Count value={count} />
        <span className="wb-grow" />
        {actions}
      </div>
      {children}
    </section>
  )
}

/** A bordered box. `rows` rules a line between its children instead of padding them. */
export function Card({ rows = false, children }: { rows?: boolean; children: ReactNode }): ReactNode {
  return <div className={rows ? 'wb-card wb-card-rows' : 'wb-card wb-card-padded'}>{children}</div>
}

interface DisclosureProps {
  summary: ReactNode
  startsOpen?: boolean
  /** Mounted only while open, so it may fetch. */
  children: ReactNode
}

export function Disclosure({ summary, startsOpen = false, children }: DisclosureProps): ReactNode {
  const [open, setOpen] = useState(startsOpen)
  return (
    <div className="wb-disclosure">
      <button type="button" className="wb-summary" aria-expanded={open} onClick={() => setOpen(!open)}>
        <Icon name="chevron" size={12} />
        {summary}
      </button>
      {open && <div className="wb-disclosed">{children}</div>}
    </div>
  )
}

/** Names and values. A pair with nothing for a value is left out. */
export function Facts({ facts }: { facts: [name: string, value: ReactNode][] }): ReactNode {
  return (
    <dl className="wb-facts">
      {facts.map(
        ([name, value]) =>
          Boolean(value) && (
            <div key={name}>
              <dt>{name}</dt>
              <dd>{value}</dd>
            </div>
          ),
      )}
    </dl>
  )
}

export function NavLink(props: {
  to: Path
  current: boolean
  title?: string
  children: ReactNode
}): ReactNode {
  return (
    <a
      className="wb-nav-link"
      title={props.title}
      href={hrefOf(props.to)}
      aria-current={props.current ? 'page' : undefined}
    >
      {props.children}
    </a>
  )
}

export function Hash({ value }: { value: string }): ReactNode {
  return <code title={value}>{value.slice(0, 12)}</code>
}
