import { Transform } from 'node:stream'
import { Parser } from 'htmlparser2'

const HEAD_ELEMENTS = new Set('html head meta link title base style script noscript template'.split(' '))
const UTF16_BOM = /^(\xFF\xFE|\xFE\xFF)/

export function escapeHtml(text: string): string {
  return text.replace(/[&"<]/g, (character) => `&#${character.charCodeAt(0)};`)
}

/**
 * Puts `markup` at the start of a streamed page's head, and passes each policy in a meta tag through
 * `amendPolicy`. Bytes are read as Latin-1, which keeps any ASCII-based encoding intact. Only a tag that has not
 * yet ended is held back, and nothing after the head is parsed.
 */
export function injectInto(markup: string, amendPolicy: (policy: string) => string): Transform {
  let [held, heldFrom, ready] = ['', 0, '']
  let [isInjected, isPastHead] = [false, false]

  const take = (end: number): string => {
    const taken = held.slice(0, Math.max(0, end - heldFrom))
    held = held.slice(taken.length)
    heldFrom += taken.length
    return taken
  }
  const inject = (): void => {
    if (!isInjected) ready += take(parser.startIndex) + markup
    isInjected = true
  }
  const parser: Parser = new Parser({
    onopentag(name, attributes) {
      if (isPastHead) return
      // The encoding must be declared in the first 1,024 bytes, so that tag stays in front.
      if (name !== 'html' && name !== 'head' && !(name === 'meta' && 'charset' in attributes)) inject()
      if (name === 'meta' && attributes['http-equiv']?.toLowerCase() === 'content-security-policy') {
        const policy = escapeHtml(amendPolicy(attributes.content ?? ''))
        ready += `${take(parser.startIndex)}<meta http-equiv="${attributes['http-equiv']}" content="${policy}">`
        take(parser.endIndex + 1)
      }
      ready += take(parser.endIndex + 1)
      isPastHead = !HEAD_ELEMENTS.has(name) && !isInNoscript
      isInNoscript ||= name === 'noscript'
    },
    onclosetag(name, isImplied) {
      if (name === 'noscript') isInNoscript = false
      if (isPastHead || isImplied) return
      if (name === 'head') inject()
      ready += take(parser.endIndex + 1)
    },
  })
  let isInNoscript = false

  return new Transform({
    transform(chunk: Buffer, _encoding, done) {
      if (isPastHead) return done(null, chunk)
      const text = chunk.toString('latin1')
      held += text
      if (heldFrom === 0 && UTF16_BOM.test(held)) isInjected = isPastHead = true
      else parser.write(text)
      if (isPastHead) ready += take(Infinity)
      const out = ready
      ready = ''
      done(null, out ? Buffer.from(out, 'latin1') : undefined)
    },
    flush: (done) => done(null, Buffer.from(held + (isInjected ? '' : markup), 'latin1')),
  })
}
