import type { MarkedToken, Token } from 'marked'
import { Fragment, type ReactNode } from 'react'
import { t } from '../messages.ts'

/** A link to this origin is left as text: it would let an agent's words steer the panel or DSH. */
function isSafeLink(href: string): boolean {
  const url = URL.parse(href)
  return (
    url !== null && ['http:', 'https:', 'mailto:'].includes(url.protocol) && url.origin !== location.origin
  )
}

function decodeEntities(text: string): string {
  return text.replace(
    /&#?\w+;/g,
    (entity) => new DOMParser().parseFromString(entity, 'text/html').body.textContent || entity,
  )
}

/** Highlights the `[[FILL: …]]` placeholders that a template leaves for the agent. */
export function withPlaceholders(text: string): ReactNode {
  return text.split(/(\[\[FILL\b.*?(?:\]\]|$))/s).map((part, index) =>
    index % 2 === 0 ? (
      part
    ) : (
      <mark key={index} className="wb-placeholder" data-tone="warn">
        {part}
      </mark>
    ),
  )
}

function inlineNode(token: MarkedToken): ReactNode {
  switch (token.type) {
    case 'strong':
    case 'em':
    case 'del':
      return <token.type>{inline(token.tokens)}</token.type>
    case 'codespan':
      return <code>{withPlaceholders(token.text)}</code>
    case 'br':
      return <br />
    case 'link':
      return isSafeLink(token.href) ? (
        <a href={token.href} title={token.href} target="_blank" rel="noopener noreferrer">
          {inline(token.tokens)}
        </a>
      ) : (
        <span title={token.href}>{inline(token.tokens)}</span>
      )
    case 'image':
      return (
        <span className="wb-muted" title={token.href}>
          [{t('markdown.image', { name: token.text || token.href })}]
        </span>
      )
    case 'checkbox':
      return null
    case 'escape':
      return token.text
    case 'text':
      return token.tokens ? inline(token.tokens) : withPlaceholders(decodeEntities(token.raw))
    default:
      return token.raw
  }
}

/** Every token becomes a React element or a string, so HTML in the source stays text. */
export function inline(tokens: Token[]): ReactNode {
  return tokens.map((token, index) => <Fragment key={index}>{inlineNode(token as MarkedToken)}</Fragment>)
}
