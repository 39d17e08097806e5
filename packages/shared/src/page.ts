export interface Page<T> {
  items: T[]
  total: number
  /** The offset of the next page, or null on the last one. */
  next: number | null
}

export interface PageQuery {
  offset: number
  limit: number
}

export function toPage<T>(items: T[], total: number, { offset }: PageQuery): Page<T> {
  const end = offset + items.length
  return { items, total, next: items.length > 0 && end < total ? end : null }
}
