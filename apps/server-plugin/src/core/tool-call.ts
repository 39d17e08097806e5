/** A tool call as far as its effect on files is known. Paths are absolute, with links resolved. */
export type ToolCall = { tool: string } & (
  | { kind: 'read'; path: string | undefined }
  | { kind: 'write'; path: string; text: string }
  | { kind: 'shell'; script: string; cwd: string }
  | { kind: 'other' }
)
