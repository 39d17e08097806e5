import {
  keepPreviousData,
  type QueryKey,
  useQueries,
  useQuery,
  type UseQueryResult,
} from '@tanstack/react-query'
import type { Page, PageQuery } from '@workbench/shared/page'
import { type ReactNode, useEffect, useRef, useState } from 'react'
import { arrowsMoveFocus } from '../lib/keyboard.ts'
import { Loaded } from './states.tsx'

const PAGE_SIZE = 50
/** Rows drawn beyond each edge, so that the keyboard always has a next one to focus. */
const OVERSCAN = 8

export interface PagedRows<T> {
  firstPage: UseQueryResult<Page<T>>
  /** The rows that are loaded, by their place in the whole list. */
  loaded: Map<number, T>
  showPages: (pages: number[]) => void
}

/** Loads the first page and those in view, so that a change refetches little however far the list is scrolled. */
export function usePagedRows<T>(
  key: QueryKey,
  fetchPage: (page: PageQuery) => Promise<Page<T>>,
): PagedRows<T> {
  const [inView, showPages] = useState<number[]>([])
  const pageQuery = (page: number): { queryKey: QueryKey; queryFn: () => Promise<Page<T>> } => ({
    queryKey: [...key, page],
    queryFn: () => fetchPage({ offset: page * PAGE_SIZE, limit: PAGE_SIZE }),
  })
  const firstPage = useQuery({ ...pageQuery(0), placeholderData: keepPreviousData })
  const laterPages = inView.filter((page) => page > 0)
  const results = [firstPage, ...useQueries({ queries: laterPages.map(pageQuery) })]
  const loaded = new Map<number, T>()
  for (const [index, page] of [0, ...laterPages].entries()) {
    results[index]?.data?.items.forEach((item, place) => loaded.set(page * PAGE_SIZE + place, item))
  }
  return { firstPage, loaded, showPages }
}

interface RowsProps<T> {
  label: string
  rows: PagedRows<T>
  rowHeight: number
  /** The place of a row to keep in view. */
  reveal?: number | undefined
  /** One row, which should be one link or button. */
  children: (row: T) => ReactNode
}

function range(first: number, last: number): number[] {
  return Array.from({ length: last - first + 1 }, (_, index) => first + index)
}

function Rows<T>({
  label,
  rows,
  rowHeight,
  reveal,
  total,
  children,
}: RowsProps<T> & { total: number }): ReactNode {
  const scroller = useRef<HTMLDivElement>(null)
  const [topRow, setTopRow] = useState(0)
  // No list is taller than the screen, which saves measuring it.
  const last = Math.min(
    total - 1,
    topRow + Math.ceil(Math.max(screen.height, innerHeight) / rowHeight) + OVERSCAN,
  )
  const first = Math.max(0, Math.min(topRow, last) - OVERSCAN)
  const firstPage = Math.floor(first / PAGE_SIZE)
  const lastPage = Math.floor(last / PAGE_SIZE)
  const { showPages } = rows
  useEffect(() => showPages(range(firstPage, lastPage)), [showPages, firstPage, lastPage])
  useEffect(() => {
    if (reveal === undefined || !scroller.current) return
    const { scrollTop, clientHeight } = scroller.current
    const top = reveal * rowHeight
    scroller.current.scrollTop = Math.min(top, Math.max(scrollTop, top + rowHeight - clientHeight))
  }, [reveal, rowHeight])

  return (
    <div
      ref={scroller}
      className="wb-list"
      onScroll={(event) => setTopRow(Math.floor(event.currentTarget.scrollTop / rowHeight))}
      onKeyDown={arrowsMoveFocus('li > a, li > button')}
    >
      <ul aria-label={label} style={{ height: total * rowHeight }}>
        {range(first, last).map((place) => {
          const row = rows.loaded.get(place)
          return (
            <li
              key={place}
              aria-setsize={total}
              aria-posinset={place + 1}
              style={{ top: place * rowHeight, height: rowHeight }}
            >
              {row === undefined ? <span className="wb-skeleton" /> : children(row)}
            </li>
          )
        })}
      </ul>
    </div>
  )
}

/** A list of any length with rows of one height. It fills the rest of a flex column. */
export function PagedList<T>({ empty, ...props }: RowsProps<T> & { empty: ReactNode }): ReactNode {
  return (
    <Loaded query={props.rows.firstPage}>
      {({ total }) => (total === 0 ? empty : <Rows {...props} total={total} />)}
    </Loaded>
  )
}
