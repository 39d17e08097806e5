import { type ReactNode, useEffect, useId, useRef, useState } from 'react'
import { isFocusIdle, useShortcuts } from '../lib/keyboard.ts'
import { hrefOf, navigate, type Path } from '../lib/route.ts'
import { Count } from './badge.tsx'
import { Icon } from './icon.tsx'
import { t } from './messages.ts'

/** A scrolling view with a column of readable width. It takes a focus that is idle, so the page keys scroll it. */
export function Page({ wide = false, children }: { wide?: boolean; children: ReactNode }): ReactNode {
  const column = useRef<HTMLDivElement>(null)
  useEffect(() => {
    if (column.current?.closest('.wb-panel') && isFocusIdle()) column.current.focus({ preventScroll: true })
  }, [])
  return (
    <div className="wb-page" tabIndex={0}>
      <div ref={column} className="wb-page-column" data-wide={wide} tabIndex={-1}>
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

/** Has `Esc` lead from a record to the list that it is in. */
export function useWayBack(list: Path): void {
  useShortcuts({ Escape: () => navigate(list) })
}

/** Leads a toolbar with the list that the view is in. */
export function Breadcrumb({ to, children }: { to: Path; children: string }): ReactNode {
  return (
    <>
      <a className="wb-breadcrumb wb-truncate" href={hrefOf(to)} title={children}>
        {children}
      </a>
      <Icon name="chevron" size={12} />
    </>
  )
}

/** Shows the first lines of something that may be long, with a button for the rest. */
export function Clamp({ children }: { children: ReactNode }): ReactNode {
  const box = useRef<HTMLDivElement>(null)
  const [state, setState] = useState<'fits' | 'cut' | 'whole'>('fits')
  useEffect(() => {
    const element = box.current!
    const observer = new ResizeObserver(() => element.scrollHeight > element.clientHeight && setState('cut'))
    observer.observe(element)
    return () => observer.disconnect()
  }, [])
  return (
    <div>
      <div ref={box} className="wb-clamp" data-state={state}>
        {children}
      </div>
      {state !== 'fits' && (
        <button
          type="button"
          className="wb-link"
          aria-expanded={state === 'whole'}
          onClick={() => setState(state === 'cut' ? 'whole' : 'cut')}
        >
          {t(state === 'cut' ? 'showAll' : 'showLess')}
        </button>
      )}
    </div>
  )
}
