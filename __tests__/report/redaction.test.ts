import fc from 'fast-check'
import { credentialsIn } from '../../src/report/credentials.js'
import { Matcher } from '../../src/report/matcher.js'
import { Redactor } from '../../src/report/redaction.js'

function knowing(...values: unknown[]) {
  const masked: string[] = []
  const redactor = new Redactor((text) => masked.push(text))
  for (const value of values) redactor.add(value)
  return { redactor, masked, redact: redactor.redact }
}

describe('secrets', () => {
  test('every line and leaf is masked once, and trivia never', () => {
    const key = '{\r\n  first-line-of-key\r\n  true\r\n},\r\n'
    const value = { key, on: true, none: null, port: 5432, pin: 73519264, list: ['leaf-one', 'ab', 'null'] }
    const { masked, redact } = knowing(value, value)
    expect(masked).toEqual(expect.arrayContaining(['first-line-of-key', 'leaf-one', '73519264']))
    expect(masked.filter((text) => text.length < 4 || /[\r\n]/.test(text))).toEqual([])
    expect(new Set(masked).size).toBe(masked.length)
    expect(redact('{ true null 5432 ab }, list')).toBe('{ true null 5432 ab }, list')
    expect(redact(`    first-line-of-key ${JSON.stringify(key)}`)).toBe('    *** "***"')
  })

  test('one of several words is found wherever a line is wrapped', () => {
    const words = ['correct', 'horse', 'battery', 'staple']
    const { redact } = knowing(words.join(' '))
    const gap = fc.constantFrom(' ', '\n', '\r\n    ', '\n│ ')
    const property = fc.property(fc.array(gap, { minLength: 5, maxLength: 5 }), ([first, ...gaps]) => {
      const wrapped = words.map((word, index) => word + gaps[index]).join('')
      expect(redact(`Error:\n\n  it is${first}${wrapped}or ${wrapped}so`)).toBe(
        `Error:\n\n  it is${first}***${gaps[3]}or ***${gaps[3]}so`,
      )
    })
    fc.assert(property, { seed: 6 })
    expect(redact('a correct\nhorse')).toBe('a correct\nhorse')
  })

  test.each([
    ['JSON', 'p<a>&\\"s ${x}/é!'],
    ["Go's JSON", 'p\\u003ca\\u003e\\u0026\\"s ${x}/é!'],
    ["Python's JSON", 'p<a>&\\"s ${x}/\\u00e9!'],
    ['JSON in JSON', 'p<a>&\\\\\\"s ${x}/é!'],
    ['HCL', 'p<a>&\\"s $${x}/é!'],
    ['a URL', 'p%3Ca%3E%26%22s%20%24%7Bx%7D%2F%C3%A9!'],
    ["Terraform's urlencode", 'p%3Ca%3E%26%22s+%24%7Bx%7D%2F%C3%A9%21'],
  ])('a secret is found in %s', (_, encoded) => {
    expect(knowing('p<a>&"s ${x}/é!').redact(`[${encoded}]`)).toBe('[***]')
  })

  test('base64 hides it wherever it starts in the encoded text', () => {
    const secrets = fc.stringMatching(/^[a-z][!-~]{10,200}[a-z]$/)
    const property = fc.property(fc.string(), secrets, fc.string(), (before, secret, after) => {
      for (const encoding of ['base64', 'base64url'] as const) {
        const encoded = Buffer.from(before + secret + after).toString(encoding)
        const left = knowing(secret).redact(encoded).replace('***', '')
        expect(left.length).toBeLessThanOrEqual(((before.length + after.length) * 4) / 3 + 6)
      }
    })
    fc.assert(property, { seed: 1, numRuns: 60 })
  })

  test('overlapping secrets leave no part of either', () => {
    expect(knowing('abcdef', 'defghi', 'cdef').redact('<abcdefghi> <cdef>')).toBe('<***> <***>')
  })

  test('the leaves of a string that holds JSON are hidden, as Terraform prints them apart', () => {
    expect(knowing('{"password":"hunter22"}').redact('+ password = "hunter22"')).toBe('+ password = "***"')
  })

  test('a password of punctuation is no trivia', () => {
    expect(knowing('!@#$%^&*').redact('a !@#$%^&* b')).toBe('a *** b')
  })

  test('what the user asks to hide is hidden however short it is', () => {
    const { redactor, redact } = knowing('q7')
    expect(redact('a q7')).toBe('a q7')
    redactor.add(['q7', '', ' '], { always: true })
    expect(redact('a q7')).toBe('a ***')
  })

  test('a 300 KB secret among thousands is hidden whole, also when it repeats itself', () => {
    const long = 'ab'.repeat(150_000)
    const { redact } = knowing(long, ...Array.from({ length: 2000 }, (_, index) => `token-${index}-end`))
    expect(redact(`<${long}${long}> token-1999-end token-2000-end`)).toBe('<***> *** token-2000-end')
  })

  test('the matcher covers just what a naive search does, between additions too', () => {
    const text = (maxLength: number) =>
      fc.string({ unit: fc.constantFrom('a', 'b', 'é'), maxLength, size: 'max' })
    const property = fc.property(fc.array(text(7)), text(60), (patterns, haystack) => {
      const matcher = new Matcher()
      const expected = Array.from(haystack, () => false)
      for (const pattern of patterns) {
        matcher.add(pattern)
        for (let at = 0; at < haystack.length; at++) {
          if (haystack.startsWith(pattern, at)) expected.fill(true, at, at + pattern.length)
        }
        const found = Array.from(haystack, () => false)
        for (const [start, end] of matcher.find(haystack)) found.fill(true, start, end)
        expect(found).toEqual(expected)
      }
    })
    fc.assert(property, { seed: 2, numRuns: 100 })
  })
})

describe('credentials in the environment', () => {
  test.each([
    'AWS_SECRET_ACCESS_KEY',
    'AWS_SESSION_TOKEN',
    'ARM_CLIENT_SECRET',
    'ARM_ACCESS_KEY',
    'GOOGLE_OAUTH_ACCESS_TOKEN',
    'TF_TOKEN_app_terraform_io',
    'TF_HTTP_PASSWORD',
    'TF_VAR_db_password',
    'GITHUB_TOKEN',
    'ACTIONS_ID_TOKEN_REQUEST_TOKEN',
    'DATADOG_API_KEY',
    'PGPASSWORD',
    'MAYFLY_SNAPSHOT_KEY',
  ])('%s is one, also when it starts with a slash', (name) => {
    expect(credentialsIn({ [name]: '/wJalr/K7MDENG\n' })).toEqual(['/wJalr/K7MDENG'])
  })

  test('paths, flags and names are none', () => {
    const env = {
      GOOGLE_APPLICATION_CREDENTIALS: '/home/me/key.json',
      GOOGLE_CREDENTIALS: 'key.json',
      AWS_WEB_IDENTITY_TOKEN_FILE: '/var/run/token',
      ACTIONS_ID_TOKEN_REQUEST_URL: 'https://example.com/token',
      ARM_SUBSCRIPTION_ID: '0000-1111',
      USE_TOKEN: 'enabled',
      EMPTY_SECRET: '',
      HTTP_PROXY: 'http://proxy:3128',
      DOCKER_HOST: 'ssh://ubuntu@builder',
      MAIL_ADDRESS: 'team@shop.example',
      PWD: '/repo',
    }
    expect(credentialsIn(env)).toEqual([])
  })

  test.each([
    ['PG_CONN_STR', 'postgres://me:p%40ss@db/states', ['p%40ss', 'p@ss']],
    ['CONSUL_HTTP_ADDR', 'me:word@consul.example:8500', ['word']],
    ['KUBE_HOST', 'https://a-token@cluster.example', ['a-token']],
    ['PG_CONN_STR', 'postgres://db/states?password=word&sslmode=disable', ['word']],
    ['PG_CONN_STR', "host=db password = 'it\\'s so' user=me", ["it\\'s so", "it's so"]],
    ['https_proxy', 'me:100%@proxy:3128', ['100%']],
    ['GOOGLE_CREDENTIALS', '{"project_id":"shop","private_key":"KEY\\nLINES"}', ['KEY\nLINES']],
  ])('of %s=%s only the secret part counts', (name, value, expected) => {
    expect(credentialsIn({ [name]: value })).toEqual(expected)
  })
})
