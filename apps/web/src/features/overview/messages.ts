import { defineMessages } from '../../lib/i18n.ts'

export const t = defineMessages({
  title: ['Overview', '总览'],
  needsYou: ['Needs you', '等你处理'],
  nothingWaits: ['Nothing waits for you.', '没有需要你处理的事项。'],
  seeAll: ['See all', '查看全部'],
  running: ['In progress', '进行中'],
  nothingRuns: [
    'Nothing is in progress. Start a run, Work, a polish session or research from its tab.',
    '没有进行中的事项。可在对应标签页开始运行、工作、打磨或研究。',
  ],
  tokens: ['{used} tokens', '{used} token'],
  tokensOf: ['{used} of {all} tokens', '{used} / {all} token'],
  teamToday: ['Team today: {tokens}', '团队今日：{tokens}'],
  changed: ['Since your last visit', '上次查看以来'],
  changedToday: ['In the last 24 hours', '过去 24 小时'],
  nothingChanged: ['Nothing has changed.', '没有变化。'],
  markSeen: ['Mark as seen', '标为已读'],
  older: ['And {count} older.', '另有 {count} 项较早的记录。'],

  search: ['Search everything', '全局搜索'],
  searchHint: [
    'Finds decisions, runs, lessons, Worklogs, Homes, Work, Projects, mail, polish and research.',
    '可查找决定、运行、经验、工作日志、Home、工作、项目、邮件、打磨和研究。',
  ],
  found: ['{count|result|results}', '{count} 条结果'],
  foundMore: ['The first {count}. Add a word to narrow them.', '仅显示前 {count} 条，可添加关键词缩小范围。'],
  noMatch: ['No record holds all of these words.', '没有同时包含这些词的记录。'],

  decision: ['Decision', '决定'],
  run: ['Run', '运行'],
  home: ['Home', 'Home'],
  lesson: ['Lesson', '经验'],
  worklog: ['Worklog', '工作日志'],
  work: ['Work', '工作'],
  project: ['Project', '项目'],
  mail: ['Mail', '邮件'],
  polish: ['Polish session', '打磨会话'],
  unit: ['Polish request', '打磨请求'],
  research: ['Research', '研究'],
  try: ['Experiment', '实验'],

  active: ['In progress', '进行中'],
  waiting: ['Waiting for you', '等你处理'],
  stopped: ['Stopped', '已停止'],
  done: ['Done', '已完成'],
  ended: ['Ended', '已结束'],
})
