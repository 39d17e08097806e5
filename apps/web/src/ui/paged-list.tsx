import {
  keepPreviousData,
  type QueryKey,
  useQueries,
  useQuery,
  type UseQueryResult,
} from '@tanstack/react-query'
import type { Page, PageQuery } from '@workbench/shared/page'
import { type ReactNode, useEffect, useLayoutEffect, useRef, useState } from 'react'
import { arrowsMoveFocus, isFocusIdle, moveFocus, useShortcuts } from '../lib/keyboard.ts'
import { Failure } from './notice.tsx'
import { Loaded } from './states.tsx'

const PAGE_SIZE = 50
/** Rows drawn beyond each edge, so that the keyboard always has a next one to focus. */
const OVERSCAN = 8

const ROW = 'li > a, li > button'

export interface PagedRows<T> {
  /** Names the list together with its filter. */
  id: string
  /** Why a later page is missing. */
  error: Error | null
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
  const error = results.find((result) => result.error && !result.data)?.error ?? null
  return { id: JSON.stringify(key), error, firstPage, loaded, showPages }
}

interface RowsProps<T> {
  label: string
  rows: PagedRows<T>
  rowHeight: number
  /** For a view that keeps a selection and moves it with J and K itself. The row is kept in view. */
  selection?: { place: number | undefined }
  /** One row, which should be one link or button. */
  children: (row: T) => ReactNode
}

/** Where the person left each list. */
const scrollTops = new Map<string, number>()
const focusedPlaces = new Map<string, number>()

function firstRowInView(list: Element): HTMLElement | undefined {
  const { top } = list.getBoundingClientRect()
  return [...list.querySelectorAll<HTMLElement>(ROW)].find(
    (row) => row.getBoundingClientRect().top >= top - 1,
  )
}

/** A list is one stop for the Tab key, which would otherwise never get past a long one. */
function keepOneTabStop(list: Element): void {
  const stop = list.querySelector(':focus') ?? list.querySelector('[aria-current]') ?? firstRowInView(list)
  for (const row of list.querySelectorAll<HTMLElement>(ROW)) row.tabIndex = row === stop ? 0 : -1
}

/** Focuses the next or previous row of the list that has the focus, or else the first row in view. */
export function moveInList(step: 1 | -1): void {
  const focused = document.activeElement?.closest('.wb-list')
  if (focused && document.activeElement?.matches(ROW)) return moveFocus(focused, ROW, step)
  const list = document.querySelector('.wb-panel .wb-list')
  if (list) firstRowInView(list)?.focus()
}

function range(first: number, last: number): number[] {
  return Array.from({ length: last - first + 1 }, (_, index) => first + index)
}

function Rows<T>({
  label,
  rows,
  rowHeight,
  selection,
  total,
  children,
}: RowsProps<T> & { total: number }): ReactNode {
  const scroller = useRef<HTMLDivElement>(null)
  const [topRow, setTopRow] = useState(Math.floor((scrollTops.get(rows.id) ?? 0) / rowHeight))
  useLayoutEffect(() => {
    scroller.current!.scrollTop = scrollTops.get(rows.id) ?? 0
  }, [rows.id])
  const [left] = useState(selection ? undefined : focusedPlaces.get(rows.id))
  const canReturn = left !== undefined && rows.loaded.has(left)
  useEffect(() => {
    if (!canReturn || !isFocusIdle()) return
    scroller.current
      ?.querySelector<HTMLElement>(`[aria-posinset="${left + 1}"] > *`)
      ?.focus({ preventScroll: true })
  }, [canReturn, left])
  useEffect(() => keepOneTabStop(scroller.current!))
  useShortcuts(selection ? {} : { j: () => moveInList(1), k: () => moveInList(-1) })
  const reveal = selection?.place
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
      onScroll={({ currentTarget: { scrollTop } }) => {
        scrollTops.set(rows.id, scrollTop)
        setTopRow(Math.floor(scrollTop / rowHeight))
      }}
      onFocus={({ currentTarget }) => keepOneTabStop(currentTarget)}
      onKeyDown={arrowsMoveFocus(ROW)}
    >
      <ul aria-label={label} style={{ height: total * rowHeight }}>
        {range(first, last).map((place) => {
          const row = rows.loaded.get(place)
          return (
            <li
              key={place}
              onFocus={() => focusedPlaces.set(rows.id, place)}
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
      {({ total }) =>
        total === 0 ? (
          empty
        ) : (
          <>
            <Rows key={props.rows.id} {...props} total={total} />
            <Failure error={props.rows.error} />
          </>
        )
      }
    </Loaded>
  )
}
