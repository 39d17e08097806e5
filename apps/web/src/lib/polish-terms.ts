/** The words that the overlay's board and the panel's board share. */
export const STATUS_NAMES = {
  initial: ['Not sent', '未发送'],
  triaging: ['With the agent', '已交给智能体'],
  accepted: ['Held', '已暂存'],
  needs_info: ['Question', '有提问'],
  working: ['Working', '修改中'],
  applied: ['Applied', '已应用'],
  blocked: ['Blocked', '未能完成'],
  withdrawn: ['Withdrawn', '已撤回'],
  instant: ['Instant', '即时'],
  smart: ['Smart', '智能'],
  collect: ['Collect', '收集'],
  lessons: ['Propose lessons from this session', '从本次打磨中提议经验'],
} as const
