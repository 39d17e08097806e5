import type { Context } from 'hono'

/** Answers with bytes that an agent may have written, in a form that no browser will run or render as a page. */
export function sendBytes(c: Context, bytes: Buffer): Response {
  return c.body(new Uint8Array(bytes), 200, {
    'content-type': 'application/octet-stream',
    'x-content-type-options': 'nosniff',
    'content-security-policy': "sandbox; default-src 'none'",
  })
}
