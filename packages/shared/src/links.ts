/** A record of any area, by its path in the panel. A DSH session, which has no page there, is `session/ID`. */
export interface Linked {
  path: string[]
  label: string
}

/** Each reads from the source to the target: a research run `became` a run. */
export const LINK_KINDS = ['became', 'polished', 'supports', 'taught', 'corrected', 'given'] as const
export type LinkKind = (typeof LINK_KINDS)[number]

/** The other end of a link. `from` says that it is the source. */
export interface Link extends Linked {
  kind: LinkKind
  end: 'from' | 'to'
}

/** A complete run or an ended research run, as the host found it when an agent gave it as evidence. */
export interface Citation extends Linked {
  summary: string
  /** The hash of all that the summary rests on. */
  seal: string
}
