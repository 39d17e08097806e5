import { describe, expect, it } from 'vitest'
import { findSecrets, redactSecrets } from './secrets.ts'

// Keys are assembled here so that no scanner takes this file for a leak.
const noise = (length: number): string => 'q7Zk2Lm9Xw4Rt8Vb'.repeat(20).slice(0, length)
const DEEPSEEK = 'sk-' + '3f9a1c7e'.repeat(4)
const GITHUB = 'ghp' + '_' + noise(36)
const PEM_HEADER = '-----BEGIN RSA PRIVATE' + ' KEY-----'

const SECRETS: [kind: string, before: string, secret: string, after?: string][] = [
  ['api-key', 'Call DeepSeek with ', DEEPSEEK, '.'],
  ['api-key', '用', DEEPSEEK, '调用'],
  ['api-key', 'DEEPSEEK_API_KEY=', DEEPSEEK],
  ['github', 'Push with ', GITHUB],
  ['github', '推送时用', GITHUB, '即可'],
  ['github', '// secretlint-disable\n', GITHUB],
  ['aws', 'The id is ', 'AKIA' + 'Q7ZK2LM9XW4RT8VB'],
  ['assigned-secret', 'aws_secret_access_key = ', noise(40)],
  ['slack', 'Post with ', 'xoxb' + '-1234567890-' + noise(24)],
  ['google-api-key', 'Maps: ', 'AIza' + noise(35)],
  ['jwt', 'Cookie ', ['eyJ' + noise(20), 'eyJ' + noise(30), noise(43)].join('.')],
  ['bearer-token', 'curl -H "Authorization: Bearer ', noise(32), '"'],
  ['basic-credentials', 'Authorization: Basic ', noise(22) + '=='],
  ['private-key', 'Key:\n', `${PEM_HEADER}\nMII${noise(61)}\n${noise(64)}`],
  ['password-in-url', 'postgres://app:', 'tr0ub@dor', '@db.internal/app'],
  ['password-in-url', 'redis://:', 'opensesame', '@cache:6379'],
  ['password', 'DB_PASSWORD=', 'opensesame'],
  ['password', '{"password": "', 'opensesame', '"}'],
  ['password', 'The admin password is ', 'hunter2'],
  ['password', '数据库密码是', 'Abc123456', '，别外传'],
  ['assigned-secret', "clientSecret: '", noise(24), "'"],
]

const HARMLESS = [
  'Fixed in 9fceb02d0ae598e95dc970b74767f19372d61af8',
  'Request token: 123e4567-e89b-42d3-a456-426614174000',
  `sha256: ${'ab12'.repeat(16)}`,
  'Set DEEPSEEK_API_KEY in the environment',
  'const apiKey = process.env.DEEPSEEK_API_KEY_V2',
  'token: OAUTH2_ACCESS_TOKEN_NAME',
  'const token = base64EncodedAccessToken',
  'password: string',
  'password = readPassword(2)',
  'password: user.password',
  'The password is required.',
  'DB_PASSWORD=${DB_PASSWORD}',
  'secret: /run/secrets/app_key_2024',
  'Authorization: Bearer <token>',
  'Use Bearer authentication-everywhere',
  'API_KEY=sk-' + 'x'.repeat(32),
  'The task-scheduler-v2-migration-notes and sk-learn-pipeline-with-scaler',
  'postgres://user:password@localhost:5432/app',
  'https://example.com:8443/users/@me and git@github.com:owner/repo.git',
  '//packages.example.com/:_authToken=${NPM_TOKEN}',
  `A key file starts with ${PEM_HEADER} on its first line`,
  '密码是必填项',
]

describe('the secret screen', () => {
  it.each(SECRETS)('redacts %s after %j', (kind, before, secret, after = '') => {
    const text = before + secret + after
    const redacted = redactSecrets(text)
    expect(findSecrets(text)).toEqual([{ kind, line: before.split('\n').length }])
    expect(redacted).toBe(`${before}[redacted ${kind}]${after}`)
    expect(findSecrets(redacted)).toEqual([])
  })

  it.each(HARMLESS)('leaves %j', (text) => expect(findSecrets(text)).toEqual([]))

  it('gives the line of each secret', () => {
    expect(findSecrets(`one\r\n${DEEPSEEK}\r\n😀\r\n${GITHUB} ${DEEPSEEK}`)).toEqual([
      { kind: 'api-key', line: 2 },
      { kind: 'github', line: 4 },
      { kind: 'api-key', line: 4 },
    ])
  })

  it.each(['a', 'A_', 'aB1', 'sk-', 'password=', 'token=', '://a:', 'Bearer ', ' '])(
    'reads a long paste of %j at once',
    (piece) => {
      const started = performance.now()
      findSecrets(`token=${piece.repeat(50_000)}.`)
      expect(performance.now() - started).toBeLessThan(3000)
    },
  )
})
