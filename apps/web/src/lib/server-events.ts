export interface ServerEvent {
  event: string
  data: string
}

/** Only LF ends a line. A pattern's `.` and `$` would also stop at U+2028, which JSON leaves as it is. */
function field(block: string, name: string): string {
  return new RegExp(`(?:^|\\n)${name}: ?([^\\n]*)`).exec(block)?.[1] ?? ''
}

/** Reads a `text/event-stream` body, since `EventSource` cannot send the token in a header. */
export async function readEvents(
  response: Pick<Response, 'body'>,
  onEvent: (event: ServerEvent) => void,
): Promise<void> {
  const reader = response.body?.pipeThrough(new TextDecoderStream()).getReader()
  if (!reader) return
  let unfinished = ''
  for (let chunk = await reader.read(); !chunk.done; chunk = await reader.read()) {
    const blocks = (unfinished + chunk.value).split('\n\n')
    unfinished = blocks.pop() ?? ''
    for (const block of blocks) onEvent({ event: field(block, 'event'), data: field(block, 'data') })
  }
}
