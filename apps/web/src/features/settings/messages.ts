import { defineMessages } from '../../lib/i18n.ts'

export const t = defineMessages({
  title: ['Settings', '设置'],
  agents: ['Agents', '智能体'],
  pause: ['Pause automatic work', '暂停自动工作'],
  pauseHint: [
    'While paused, nothing starts or wakes an agent by itself.',
    '暂停期间，不会自动启动或唤醒任何智能体。',
  ],
  paired: ['Paired browsers and scripts', '已配对的浏览器和脚本'],
  current: ['This browser', '此浏览器'],
  person: ['Browser, paired', '浏览器，配对于'],
  script: ['Script, created', '脚本，创建于'],
  revoke: ['Revoke', '撤销'],
  revokeTitle: ['Revoke {name}', '撤销 {name}'],
  revokeText: [
    'It loses access at once. Its past decisions stay on record.',
    '它会立即失去访问权限，已做出的决定仍保留在记录中。',
  ],
  revokeCurrent: [
    'This is the browser you are using. You will need a new link to get back in.',
    '这是你正在使用的浏览器，撤销后需要新的链接才能再次进入。',
  ],
  pairAnother: ['Pair another browser', '配对另一个浏览器'],
  linkText: [
    'Open this link in the other browser. It works once.',
    '请在另一个浏览器中打开此链接，仅可使用一次。',
  ],
  newToken: ['New script token', '新建脚本令牌'],
  tokenName: ['Name', '名称'],
  tokenNameHint: [
    'Decisions made with the token are recorded under this name.',
    '用此令牌做出的决定会记在这个名称下。',
  ],
  createToken: ['Create token', '创建令牌'],
  tokenText: [
    'Send it as a Bearer token. It is shown only now, and it can decide for you: keep it where agents cannot read it.',
    '请将它作为 Bearer 令牌发送。它只显示这一次，且可以代你做决定，请存放在智能体读不到的地方。',
  ],
})
