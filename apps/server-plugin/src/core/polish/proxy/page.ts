import { randomBytes } from 'node:crypto'
import type { IncomingMessage, ServerResponse } from 'node:http'
import { pipeline, type Transform } from 'node:stream'
import zlib from 'node:zlib'
import { amendCsp, type Needs } from './csp.ts'
import { escapeHtml, injectInto } from './inject.ts'

const DECODERS: Record<string, (() => Transform) | undefined> = {
  gzip: zlib.createUnzip,
  'x-gzip': zlib.createUnzip,
  deflate: zlib.createUnzip,
  br: zlib.createBrotliDecompress,
  zstd: zlib.createZstdDecompress,
}

/** Whether the browser will show the answer as a page of its own. A frame or a fetched fragment gets no overlay. */
export function wantsPage({ headers }: IncomingMessage): boolean {
  const destination = headers['sec-fetch-dest']
  const isHtml = headers.accept?.startsWith('text/html') ?? false
  // Browsers send these headers to secure origins only, and a service worker's navigation has no destination.
  if (destination === undefined) return isHtml
  return (
    destination === 'document' || (destination === 'empty' && headers['sec-fetch-mode'] !== 'cors' && isHtml)
  )
}

/** The tags take themselves out of the document, so that hydration finds just what the server rendered. */
function overlayTags(scriptPath: string, nonce: string): string {
  const remove = '{let s=document.currentScript;s.previousSibling.remove();s.remove()}'
  return `<script defer nonce="${nonce}" src="${escapeHtml(scriptPath)}"></script><script nonce="${nonce}">${remove}</script>`
}

/** Sends the app's answer to a request for a page, with the overlay where it is HTML. */
export function sendPage(
  answer: IncomingMessage,
  response: ServerResponse,
  scriptPath: string,
  pageNeeds: Omit<Needs, 'nonce'>,
): void {
  const { headers, statusCode = 200 } = answer
  const encoding = headers['content-encoding']?.toLowerCase() ?? 'identity'
  const decoder = DECODERS[encoding]
  const steps: Transform[] = []
  const isHtml =
    /^text\/html\b/i.test(headers['content-type'] ?? '') &&
    !/^attachment/i.test(headers['content-disposition'] ?? '')
  const hasWholeBody =
    ![204, 205, 206, 304].includes(statusCode) &&
    !(statusCode < 400 && headers.location) &&
    response.req.method !== 'HEAD'
  if (isHtml && hasWholeBody && (decoder || encoding === 'identity')) {
    const needs = { ...pageNeeds, nonce: randomBytes(18).toString('base64') }
    for (const name of ['content-security-policy', 'content-security-policy-report-only'])
      if (headers[name]) headers[name] = amendCsp(String(headers[name]), needs)
    if (headers['permissions-policy'])
      headers['permissions-policy'] = String(headers['permissions-policy']).replace(
        /\bmicrophone=\(\)/,
        'microphone=(self)',
      )
    for (const name of ['content-encoding', 'content-length', 'etag', 'last-modified']) delete headers[name]
    if (decoder) steps.push(decoder())
    steps.push(injectInto(overlayTags(scriptPath, needs.nonce), (policy) => amendCsp(policy, needs)))
  }
  delete headers['transfer-encoding']
  response.writeHead(statusCode, headers)
  // On a failure the pipeline ends both connections, which is all that can be done once the head is out.
  pipeline([answer, ...steps, response], () => undefined)
}

/** Stands in while the dev server is down, keeps the overlay, and gives way when the server is back. */
export function waitingPage(target: string, scriptPath: string): string {
  const retry = `setInterval(async()=>{(await fetch(location.href,{method:'HEAD'})).status===502||location.reload()},1000)`
  return `<!doctype html><html lang="en"><meta charset="utf-8"><meta name="color-scheme" content="light dark"><title>Waiting for the app</title>${overlayTags(scriptPath, '')}
<body style="font:16px/1.5 system-ui;max-width:36em;margin:20vh auto;padding:0 24px"><main><h1 style="font-size:20px">The app is not answering</h1>
<p>Nothing answers at ${escapeHtml(target)}. This page reloads when the dev server is back. Its log is in the workbench, under Polish.</p>
<p lang="zh">开发服务器没有响应，恢复后本页会自动刷新。日志见工作台。</p></main><script>${retry}</script>`
}
