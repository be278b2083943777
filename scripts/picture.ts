// npm run picture [all]: runs the action on examples/demo against the GitHub stand-in, and has Chromium draw the
// comment that it wrote. The updated one is the README's picture; `all` puts every stage into .cache/.
import { execFileSync } from 'node:child_process'
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs'
import { createRequire } from 'node:module'
import { dirname, join } from 'node:path'
import { pathToFileURL } from 'node:url'
import { micromark } from 'micromark'
import { gfm, gfmHtml } from 'micromark-extension-gfm'
import { runAction } from '../__tests__/support/action.js'
import { cleanUp, tempFolder } from '../__tests__/support/cleanup.js'
import { closed, opened } from '../__tests__/support/events.js'
import { startGitHub } from '../__tests__/support/github.js'
import { startMinio } from '../__tests__/support/minio.js'
import { toolVersion } from '../__tests__/support/programs.js'
import { Project } from '../__tests__/support/project.js'
import { writeAction } from './build/write.js'
import { ROOT } from './root.js'
import { installTools } from './tools/install.js'
import { onPath } from './tools/store.js'
import { rowNameOf } from './tools/table.js'

const FAILING =
  'resource "terraform_data" "migration" {\n  provisioner "local-exec" {\n    command = "echo no such table: orders; exit 1"\n  }\n}\n'

async function comments(): Promise<Record<string, string>> {
  const github = await startGitHub()
  const main = readFileSync(join(ROOT, 'examples/demo/main.tf'), 'utf8')
  const minio = await startMinio()
  const backend = (await minio.bucket('acme-states')).backend('shop.tfstate')
  const project = new Project(
    { 'infra/main.tf': backend + main, '.terraform-version': toolVersion('terraform') },
    { env: minio.env },
  )
  const step = async (variables: string, event = opened(42)): Promise<string> => {
    const inputs = {
      command: 'auto',
      'working-directory': 'infra',
      'github-token': github.token,
      comment: 'full',

      ttl: '7d',
      variables,
    }
    await runAction(project, inputs, { event, env: github.env() })
    return github.comments(42)[0]!.body
  }
  try {
    github.open(42)
    const created = await step('replicas: 3')
    project.write({ 'infra/cache.tf': 'resource "terraform_data" "cache" {}\n' })
    const updated = await step('replicas: 2')
    project.write({ 'infra/migration.tf': FAILING })
    const failed = await step('replicas: 2')
    github.close(42)
    return { created, updated, failed, destroyed: await step('', closed(42)) }
  } finally {
    await github.stop()
  }
}

function draw(markdown: string[], file: string, height: number): void {
  const browser = process.env.CHROME ?? onPath('chromium') ?? onPath('google-chrome')
  if (!browser) throw new Error('This needs Chromium on PATH, or its path in CHROME.')
  const dir = tempFolder('picture')
  const css = readFileSync(
    createRequire(import.meta.url).resolve('github-markdown-css/github-markdown-light.css'),
    'utf8',
  )
  const html = (text: string): string =>
    micromark(text, { allowDangerousHtml: true, extensions: [gfm()], htmlExtensions: [gfmHtml()] })
  const frame =
    'flex:none;width:760px;margin:8px;padding:16px;border:1px solid #d1d9e0;border-radius:6px;font-size:14px'
  const cards = markdown.map((text) => `<div class="markdown-body" style="${frame}">${html(text)}</div>`)
  writeFileSync(
    join(dir, 'page.html'),
    `<!doctype html><meta charset="utf-8"><style>${css}</style><body style="margin:0;display:flex;align-items:start">${cards.join('')}`,
  )
  mkdirSync(dirname(file), { recursive: true })
  const offline = [
    '--disable-quic',
    '--no-first-run',
    '--disable-background-networking',
    '--disable-component-update',
    '--disable-sync',
  ]
  const flags = [
    '--headless',
    '--disable-gpu',
    '--hide-scrollbars',
    ...offline,
    ...(process.getuid?.() === 0 ? ['--no-sandbox'] : []),
  ]
  const size = `--window-size=${810 * markdown.length},${height}`
  execFileSync(
    browser,
    [
      ...flags,
      `--user-data-dir=${dir}/profile`,
      size,
      `--screenshot=${file}`,
      pathToFileURL(join(dir, 'page.html')).href,
    ],
    { stdio: 'ignore' },
  )
  console.log(`Wrote ${file}`)
}

try {
  await installTools(['terraform', 'minio'].map(rowNameOf))
  process.env.TEST_BUILD = await writeAction(tempFolder('action'))
  const stages = await comments()
  draw([stages.updated!], join(ROOT, 'docs/images/comment.png'), 505)
  if (process.argv.includes('all')) draw(Object.values(stages), join(ROOT, '.cache/comments.png'), 1100)
} finally {
  await cleanUp()
}
