import { writeFileSync } from 'node:fs'
import { type Inputs, Job, runAction } from '../__tests__/support/action.js'
import { opened } from '../__tests__/support/events.js'
import type { Minio } from '../__tests__/support/minio.js'
import { succeeded } from '../__tests__/support/process.js'
import { providerMirror, toolPath, toolVersion } from '../__tests__/support/programs.js'
import { type Files, Project } from '../__tests__/support/project.js'
import { startServer } from '../__tests__/support/server.js'
import { delayed } from './delay.js'
import { expectStatus, inTurn, ROUNDS, row, script, timed } from './measure.js'

/** Main and post step together. */
function step(project: Project, inputs: Inputs, status = 'applied', pullRequest = 42): Promise<number> {
  const all = { command: 'apply', comment: 'none', ...inputs }
  return timed(async () =>
    expectStatus(await runAction(project, all, { event: opened(pullRequest) }), status),
  )
}

export const ratio = (work: string, [ours, theirs]: number[], target?: number): void =>
  row(work, ours!, theirs!, ours! / theirs!, target ? `at most ${target}` : '')

export async function aws(minio: Minio): Promise<void> {
  const moto = await startServer(toolPath('moto'), (port) => ['-H', '127.0.0.1', '-p', String(port)])
  const bucket = await minio.bucket()
  const checkout = (name: string, id = '${terraform.workspace}'): Project => {
    const main = `${bucket.backend(`${name}.tfstate`)}
provider "aws" {
  region                      = "us-east-1"
  skip_credentials_validation = true
  skip_metadata_api_check     = true
  skip_requesting_account_id  = true
  endpoints {
${['iam', 'ssm', 'sns', 'sts'].map((service) => `    ${service} = "${moto.url}"`).join('\n')}
  }
}
${['aws_iam_user', 'aws_sns_topic'].map((type) => `resource "${type}" "this" {\n  count = 10\n  name = "${name}-${id}-\${count.index}"\n}`).join('\n')}
resource "aws_ssm_parameter" "this" {
  count = 10
  name  = "/${name}/${id}/\${count.index}"
  type  = "String"
  value = "value-\${count.index}"
}
output "topics" { value = aws_sns_topic.this[*].arn }
`
    const project = new Project({ 'main.tf': main }, { env: minio.env })
    const mirror = `filesystem_mirror {\n path = ${JSON.stringify(providerMirror('provider-aws'))}\n}`
    writeFileSync(project.env.TF_CLI_CONFIG_FILE!, `provider_installation {\n${mirror}\n}\n`)
    return project
  }
  const ours = (status: string) => (round: number) =>
    step(checkout(`ours${round}`), { 'deploy-trigger': 'v1' }, status)
  const theirs = (round: number): Promise<number> => {
    const project = checkout(`theirs${round}`)
    return timed(() => script(project, [toolPath('terraform')]))
  }
  const fixed = (name: string, inputs: Inputs) => (round: number) =>
    step(checkout(`${name}${round}`, 'live'), inputs)
  const [plain, lookedUp, renamed, unchanged, byHand] = await inTurn(
    ROUNDS,
    ours('applied'),
    fixed('free', {}),
    fixed('unique', { 'unique-names': true }),
    ours('unchanged'),
    theirs,
  )
  ratio('Apply of 30 AWS resources with the ID in their names, against the script', [plain!, byHand!], 1.1)
  ratio('The same with fixed names that are looked up', [lookedUp!, byHand!])
  ratio('The same with fixed names and `unique-names`', [renamed!, byHand!], 1.6)
  ratio('The first again with `deploy-trigger`', [unchanged!, byHand!], 0.15)
  await moto.stop()
}

const TERRAGRUNT = { TG_TF_PATH: 'terraform', TG_NON_INTERACTIVE: 'true' }

export async function small(minio: Minio): Promise<void> {
  const main =
    'resource "terraform_data" "this" {\n  count = 3\n  input = terraform.workspace\n}\noutput "ids" { value = terraform_data.this[*].id }\n'
  const [near, far] = [await minio.bucket(), await minio.bucket()]
  const endpoints = { s3: await delayed(minio.url, 40) }
  const env = { ...minio.env, ...TERRAGRUNT }
  for (const [where, backend, target] of [
    ['local state', () => '', 0.9],
    ['state on MinIO', (key: string) => near.backend(key), 1.05],
    ['state on MinIO 40 ms away', (key: string) => far.backend(key, 'terraform', { endpoints }), undefined],
  ] as const) {
    // Each round has its own pull request. An apply also reads the records of its environment's other components.
    const ours = (round: number): Promise<number> =>
      step(new Project({ 'main.tf': backend(`ours${round}`) + main }, { env }), {}, 'applied', round + 1)
    const theirs = (round: number): Promise<number> => {
      const project = new Project(
        { 'main.tf': backend(`theirs${round}`) + main, 'terragrunt.hcl': '' },
        { env },
      )
      return timed(() => script(project, [toolPath('terragrunt'), 'run', '--']))
    }
    ratio(
      `Apply of 3 built-in resources, ${where}, against the script through Terragrunt`,
      await inTurn(2 * ROUNDS, ours, theirs),
      target,
    )
  }
}

/** Four units a level. Each needs the one in its own column of the level before. */
export function twelveUnits(): { plain: Files; wrapped: Files } {
  const [plain, wrapped]: [Files, Files] = [{}, {}]
  for (let level = 0; level < 3; level++) {
    for (let column = 0; column < 4; column++) {
      const [name, upstream] = [`u${level}${column}`, level > 0 && `../u${level - 1}${column}`]
      const main = (input: string): string =>
        `resource "terraform_data" "this" {\n  input = ${input}\n  provisioner "local-exec" { command = "sleep ${1 + ((level + column) % 4)}" }\n}\noutput "id" { value = terraform_data.this.id }\n`
      const reader = `data "terraform_remote_state" "up" {\n  backend = "local"\n  config = { path = "${upstream}/terraform.tfstate" }\n}\n`
      plain[`${name}/main.tf`] = upstream
        ? reader + main('data.terraform_remote_state.up.outputs.id')
        : main('""')
      wrapped[`${name}/main.tf`] = `variable "up" { default = "" }\n${main('var.up')}`
      wrapped[`${name}/terragrunt.hcl`] = upstream
        ? `dependency "up" { config_path = "${upstream}" }\ninputs = { up = dependency.up.outputs.id }\n`
        : ''
    }
  }
  return { plain, wrapped }
}

export function runAll(files: Files): Promise<number> {
  const project = new Project(files, { env: TERRAGRUNT })
  return timed(() =>
    succeeded(project.start(toolPath('terragrunt'), ['run', '--all', '--parallelism', '4', 'apply']).done),
  )
}

export async function stack(): Promise<void> {
  const { plain, wrapped } = twelveUnits()
  const ours = (): Promise<number> =>
    step(new Project(plain), { 'working-directory': '*', 'max-parallel': 4 })
  const theirs = (): Promise<number> => runAll(wrapped)
  ratio('12 units in 3 levels, against `terragrunt run --all apply`', await inTurn(ROUNDS, ours, theirs), 1.1)
}

export async function install(): Promise<void> {
  const project = new Project({ '.terraform-version': toolVersion('terraform') }, { tools: [] })
  project.putInToolCache('terraform')
  const ours = (): Promise<number> => {
    const job = new Job(project)
    return timed(async () => expectStatus(await job.step({ command: 'install' }), 'ok'))
  }
  // Through the same runner, whose own work is then on both sides.
  const nothing = new Project({ 'action.yml': 'runs: { main: main.cjs }', 'main.cjs': '0' })
  const theirs = (): Promise<number> => {
    const job = new Job(project, { action: nothing.dir })
    return timed(() => succeeded(job.step({})))
  }
  const [install, node] = await inTurn(6 * ROUNDS, ours, theirs)
  row(
    '`install` with a cached version, against an empty Node script',
    install!,
    node!,
    `${Math.round((install! - node!) * 1000)} ms more`,
    'at most 150 ms more',
  )
}
