import { z } from 'zod'

const position = z.number().int().min(0)

/** A place that the page's framework names for an element, or for one of the components around it. */
const originSchema = z.object({
  /** A source file, or with `compiled` the URL of the script that it became. */
  file: z.string().max(2000),
  /** Counted from 1. */
  line: position.optional(),
  column: position.optional(),
  compiled: z.boolean().optional(),
  /** The name of the JSX tag that is written there, by which the position is checked. */
  jsx: z.string().max(200).optional(),
  component: z.string().max(200).optional(),
})

/** What the page knows of an element. None of it is trusted: `resolveSource` turns it into a `SourcePlace`. */
export const elementAnchorSchema = z.object({
  route: z.string().max(2000),
  /** CSS selectors joined by ` >>> ` at each shadow root or frame. */
  selector: z.string().max(2000),
  /** In the top window's viewport. */
  rect: z.object({ x: z.number(), y: z.number(), width: z.number(), height: z.number() }),
  tag: z.string().max(200).optional(),
  /** Visible text or a label, never what was typed into a field. */
  text: z.string().max(300).optional(),
  component: z.string().max(200).optional(),
  /** The innermost first. */
  origins: z.array(originSchema).max(16).optional(),
  /** The element's id, test id and classes, for a search where no framework names a place. */
  marks: z.array(z.string().max(300)).max(8).optional(),
})

export type ElementAnchor = z.infer<typeof elementAnchorSchema>
export type Origin = z.infer<typeof originSchema>

export interface SourcePlace {
  /** A regular file of the project, relative to it, with forward slashes. */
  file: string
  line?: number
  component?: string
  /** `search` is a best match by text, and so a guess. */
  via: 'framework' | 'search'
  /** Where the component is used, which matters when it is a shared one such as a button. */
  usedAt?: { file: string; line?: number }
}
