import { join } from 'node:path'
import { builtCopy } from '../__tests__/support/built.js'
import { succeeded } from '../__tests__/support/process.js'
import { type Files, Project } from '../__tests__/support/project.js'
import { inTurn, ROUNDS, row, timed } from './measure.js'

const MODULES = 200
const RESOURCES = 20

/** No two files are alike, since the parser reads a text only once. */
function rootModule(index: number): Files {
  const [name, upstream] = [`unit-${index}`, `unit-${index >> 1}`]
  const state = (key: string): string => `bucket = "states"\nkey = "${key}.tfstate"\nregion = "eu-west-1"\n`
  const queues = Array.from(
    { length: RESOURCES },
    (_, at) =>
      `resource "aws_sqs_queue" "q${at}" {\n  name = "\${local.name}-${at}"\n  tags = { Unit = "${name}" }\n}\n`,
  )
  const reader = `data "terraform_remote_state" "up" {\n  backend = "s3"\n  config = {\n${state(upstream)}}\n}\n`
  return {
    [`stacks/${name}/backend.tf`]: `terraform {\n  backend "s3" {\n${state(name)}}\n}\n${index > 0 ? reader : ''}`,
    [`stacks/${name}/main.tf`]: `${queues.join('')}module "alerts" {\n  source = "../../modules/alerts"\n  name = local.name\n}\n`,
    [`stacks/${name}/variables.tf`]: `variable "env" {}\nlocals {\n  name = "${name}-\${var.env}"\n}\n`,
    [`stacks/${name}/dev.tfvars`]: `env = "dev" # ${name}\n`,
    [`stacks/${name}/prod.tfvars`]: `env = "prod" # ${name}\n`,
  }
}

export async function setup(): Promise<void> {
  const files: Files = {
    'modules/alerts/main.tf': 'variable "name" {}\nresource "aws_sns_topic" "this" {\n  name = var.name\n}\n',
  }
  for (let index = 0; index < MODULES; index++) Object.assign(files, rootModule(index))
  const project = new Project(files, { tools: [], git: true })
  const [wall] = await inTurn(ROUNDS, () =>
    timed(async () => {
      const args = [join(builtCopy(), 'dist', 'cli.js'), 'setup', '--json']
      const { stdout } = await succeeded(project.start(process.execPath, args).done)
      const { units } = JSON.parse(stdout) as { units: unknown[] }
      if (units.length !== MODULES) throw new Error(`Found ${units.length} of ${MODULES} root modules.`)
    }),
  )
  row(
    `\`setup\` of ${MODULES} root modules with ${RESOURCES + 1} resources each`,
    wall!,
    '',
    '',
    'under 15 s',
  )
}
