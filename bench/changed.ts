import { type Inputs, runAction } from '../__tests__/support/action.js'
import { atEnd } from '../__tests__/support/cleanup.js'
import { type GitHubStandIn, startGitHub } from '../__tests__/support/github.js'
import { type Files, Project } from '../__tests__/support/project.js'
import { expectStatus, inTurn, ROUNDS, row, timed } from './measure.js'
import { ratio, runAll, twelveUnits } from './speed.js'

const LEAVES = ['u20', 'u21', 'u22', 'u23']

export async function changed(): Promise<void> {
  const github = await startGitHub()
  atEnd(() => github.stop())
  await oneLeaf(github)
  await selecting(github, 'variables', '"../${var.upstream}/terraform.tfstate"')
  await selecting(github, 'functions', 'format("../%s/terraform.tfstate", var.upstream)')
}

/** The seconds that a step takes for a pull request with these changed files. */
function step(
  github: GitHubStandIn,
  project: Project,
  files: string[],
  inputs: Inputs,
  status: string,
): Promise<number> {
  const event = { ...github.open(42, { files }), ref: 'refs/pull/42/merge' }
  const common = { command: 'apply', comment: 'none', 'working-directory': '*', 'github-token': github.token }
  return timed(async () =>
    expectStatus(await runAction(project, { ...common, ...inputs }, { event, env: github.env() }), status),
  )
}

/** The leaves take 1 to 4 s of their own, so a round changes each once, and gives the mean. */
async function oneLeaf(github: GitHubStandIn): Promise<void> {
  const { plain, wrapped } = twelveUnits()
  const base = new Project(plain)
  await step(github, base, [], { isolate: false }, 'applied')
  const ours = async (): Promise<number> => {
    let total = 0
    for (const leaf of LEAVES)
      total += await step(github, base.copy(), [`${leaf}/main.tf`], { 'only-changed': true }, 'applied')
    return total / LEAVES.length
  }
  const times = await inTurn(ROUNDS, ours, () => runAll(wrapped))
  ratio(
    'One leaf of 12 units with `only-changed`, as the mean of the four, against `terragrunt run --all apply`',
    times,
    0.4,
  )
}

/** The units form a tree, and share nested modules. The step reads them all, and finds that none of 300 files affects one. */
async function selecting(github: GitHubStandIn, kind: string, path: string): Promise<void> {
  const files: Files = {
    'modules/service/main.tf': 'module "label" { source = "../label" }\n',
    'modules/words.txt': '',
    'modules/label/main.tf': 'locals { words = file("${path.module}/../words.txt") }\n',
  }
  for (let index = 0; index < 200; index++) {
    const reader = `data "terraform_remote_state" "up" {\n  backend = "local"\n  config = { path = ${path} }\n}\n`
    files[`u${index}/main.tf`] =
      `variable "upstream" { default = "u${(index - 1) >> 1}" }\nmodule "service" { source = "../modules/service" }\n` +
      `resource "terraform_data" "u${index}" {}\n${index > 0 ? reader : ''}`
  }
  const docs = Array.from({ length: 300 }, (_, index) => `docs/${index}.md`)
  const [seconds] = await inTurn(ROUNDS, () =>
    step(github, new Project(files), docs, { 'only-changed': true }, 'skipped'),
  )
  row(`Selecting among 200 units, whose readers' addresses use ${kind}`, seconds!, '', '', 'under 5 s')
}
