import type { MarkedToken, Token, Tokens } from 'marked'
import { Fragment, type ReactNode } from 'react'
import { Icon } from '../icon.tsx'
import { t } from '../messages.ts'
import { Diagram } from './diagram.tsx'
import { inline, withPlaceholders } from './inline.tsx'
import { FIELD_NAME } from './parse.ts'

/** What goes beside and below a block or table row, found by its token. */
export interface Margins {
  button: (node: object) => ReactNode
  under: (node: object) => ReactNode
}

function paragraph(token: Tokens.Paragraph | Tokens.Text): ReactNode {
  const [first, ...rest] = token.tokens ?? []
  const name = first?.type === 'text' ? FIELD_NAME.exec(first.raw)?.[0] : undefined
  if (!first || !name) return <p>{inline(token.tokens ?? [])}</p>
  return (
    <p className="wb-markdown-field">
      <span className="wb-muted">{name}</span>
      {inline([{ ...first, raw: first.raw.slice(name.length) }, ...rest])}
    </p>
  )
}

function leaf(token: MarkedToken): ReactNode {
  switch (token.type) {
    case 'heading':
      // One level for all: an agent's headings must not disorder the outline of the view around them.
      return <h3 data-depth={token.depth}>{inline(token.tokens)}</h3>
    case 'code':
      if (token.lang === 'mermaid') return <Diagram source={token.text} />
      return <pre>{withPlaceholders(token.text)}</pre>
    case 'hr':
      return <hr />
    case 'paragraph':
    case 'text':
      return paragraph(token)
    default:
      return <p className="wb-prose">{token.raw.trim()}</p>
  }
}

function list(token: Tokens.List, margins: Margins): ReactNode {
  const items = token.items.map((item, index) => (
    <li key={index} data-task={item.task || undefined}>
      {item.task && (
        <span className="wb-task" role="img" aria-label={t(item.checked ? 'markdown.done' : 'markdown.todo')}>
          {item.checked && <Icon name="check" size={10} />}
        </span>
      )}
      {blocks(item.tokens, margins)}
    </li>
  ))
  return token.ordered ? <ol start={token.start || 1}>{items}</ol> : <ul>{items}</ul>
}

function tableRow(cells: Tokens.TableCell[], margins: Margins): ReactNode {
  const under = margins.under(cells)
  return (
    <>
      <tr className="wb-line">
        {cells.map((cell, index) => {
          const Cell = cell.header && cell.text ? 'th' : 'td'
          return (
            <Cell key={index} style={{ textAlign: cell.align ?? undefined }}>
              {index === 0 && margins.button(cells)}
              {inline(cell.tokens)}
            </Cell>
          )
        })}
      </tr>
      {under && (
        <tr>
          <td colSpan={cells.length}>{under}</td>
        </tr>
      )}
    </>
  )
}

function table(token: Tokens.Table, margins: Margins): ReactNode {
  return (
    <div className="wb-markdown-table" tabIndex={0}>
      <table>
        <thead>{tableRow(token.header, margins)}</thead>
        <tbody>
          {token.rows.map((cells, index) => (
            <Fragment key={index}>{tableRow(cells, margins)}</Fragment>
          ))}
        </tbody>
      </table>
    </div>
  )
}

function block(token: MarkedToken, margins: Margins): ReactNode {
  switch (token.type) {
    case 'space':
    case 'def':
    case 'checkbox':
      return null
    case 'list':
      return list(token, margins)
    case 'table':
      return table(token, margins)
    case 'blockquote':
      return <blockquote>{blocks(token.tokens, margins)}</blockquote>
    default:
      return (
        <>
          <div className="wb-line">
            {margins.button(token)}
            {leaf(token)}
          </div>
          {margins.under(token)}
        </>
      )
  }
}

export function blocks(tokens: Token[], margins: Margins): ReactNode {
  return tokens.map((token, index) => <Fragment key={index}>{block(token as MarkedToken, margins)}</Fragment>)
}
