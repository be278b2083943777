import { describe, expect, test } from '@jest/globals'
import { Job, runAction } from './action.js'
import { opened } from './events.js'
import { startMinio } from './minio.js'
import { Project } from './project.js'
import { closedUrl } from './server.js'
import { describeWith, type TestTool } from './tools.js'

describe('the stand-in for the runner', () => {
  const actionOf = (main: string, post = '') =>
    new Project(
      {
        'action.yml':
          'inputs: { greeting: { default: hello }, name: {} }\nruns: { main: main.cjs, post: post.cjs }',
        'main.cjs': `const { env } = process, { appendFileSync: add } = require('fs')\n${main}`,
        'post.cjs': post,
      },
      { tools: [] },
    ).dir
  const project = () => new Project({}, { tools: [] })

  test('passes inputs, defaults and the event in, and outputs and state out', async () => {
    const action = actionOf(
      `add(env.GITHUB_OUTPUT, 'text<<END\\n' + env.INPUT_GREETING + '\\n' + env.INPUT_NAME + '\\nEND\\n')
       add(env.GITHUB_STATE, 'number=' + require(env.GITHUB_EVENT_PATH).number + '\\n')`,
      'console.log(process.env.STATE_number)',
    )
    const result = await runAction(project(), { name: 'world' }, { action, event: opened(42) })
    expect(result.outputs).toEqual({ text: 'hello\nworld' })
    expect(result.post!.log).toBe('42\n')
  })

  test('masks from the command on, and obeys no command while they are stopped', async () => {
    const lines = ['hush', '::add-mask::hush', '::stop-commands::t0k', '::error::hush', '::t0k::']
    lines.push('  ::warning file=a%2Cb,line=3::one%0Atwo', 'text ##[error]old form')
    const job = new Job(project(), { action: actionOf(`console.log(${JSON.stringify(lines.join('\n'))})`) })
    const { log, annotations } = await job.step({})
    expect(log).toBe('hush\n::error::***\n##[warning]one\ntwo\n##[error]old form\n')
    expect(annotations).toEqual([
      { level: 'warning', message: 'one\ntwo', file: 'a,b', line: '3' },
      { level: 'error', message: 'old form' },
    ])
    await job.run('echo "WORD=hush" >> "$GITHUB_ENV"')
    expect((await job.run('echo "$WORD now"')).log).toBe('*** now\n')
  })

  test('hands back a running step that can be cancelled', async () => {
    const action = actionOf(`setInterval(() => {}, 1000); console.log('working')`)
    const step = await new Job(project(), { action }).start({})
    await step.waitFor('working')
    expect((await step.cancel()).signal).toBe('SIGINT')
  })

  test('has an address that refuses connections', async () => {
    await expect(fetch(await closedUrl())).rejects.toMatchObject({ cause: { code: 'ECONNREFUSED' } })
  })
})

for (const tool of ['terraform', 'opentofu', 'terraform-0.13.7', 'terraform-0.12.31'] as TestTool[]) {
  describeWith([tool, 'minio', 'providers'], `a project on ${tool}`, () => {
    test('gets providers from the mirror and keeps its state in MinIO', async () => {
      const minio = await startMinio()
      const bucket = await minio.bucket()
      const resources = 'resource "null_resource" "a" {}\nresource "random_pet" "b" {}\n'
      const files = { 'main.tf': bucket.backend('app/prod.tfstate', tool) + resources }
      await new Project(files, { tools: [tool], env: minio.env }).applyBase()
      expect(await bucket.list()).toEqual(['app/prod.tfstate'])
      expect(JSON.parse(await bucket.get('app/prod.tfstate')).resources).toHaveLength(2)
    })
  })
}

describeWith(['terraform', 'minio'], 'a MinIO user', () => {
  test('can do only what the policy allows', async () => {
    const minio = await startMinio()
    const bucket = await minio.bucket()
    await bucket.put('notes.txt', 'kept')
    const before = await bucket.objects()
    const env = await minio.user([
      { Effect: 'Allow', Action: ['s3:Get*', 's3:List*'], Resource: ['arn:aws:s3:::*'] },
    ])
    const project = new Project({ 'main.tf': bucket.backend('prod.tfstate') }, { env, git: true })
    await expect(project.copy().applyBase()).rejects.toThrow('AccessDenied')
    expect(await bucket.objects()).toEqual(before)
    expect(await bucket.get('notes.txt')).toBe('kept')
  })
})
