import { randomBytes } from 'node:crypto'
import { chmodSync } from 'node:fs'
import { LARGEST_RAW } from '../../src/ledger/snapshot/format.js'
import { describeWith, type Files, Project, tempFolder } from '../support/index.js'
import { expectEnd, type Previews, startPreviews } from '../support/previews.js'
import { firstRelease } from '../support/released.js'

const AUTO = { command: 'auto', 'working-directory': 'infra' }
const UNPROVEN = 'could not run from its snapshot alone'

/** A repository of modules with the branch `topic`. */
function moduleRepository(files: Files) {
  const repository = new Project(files, { git: true, tools: [] })
  repository.git('checkout', '--quiet', '-b', 'topic')
  return {
    source: (folder: string) => `git::file://${repository.dir}//${folder}?ref=topic`,
    push(changes: Files) {
      repository.write(changes)
      repository.commit()
    },
    deleteBranch() {
      repository.git('checkout', '--quiet', 'main')
      repository.git('branch', '--quiet', '-D', 'topic')
    },
  }
}

/** Another machine's checkout, without these files. The local states come along. */
function without(project: Project, ...names: string[]) {
  const later = project.copy()
  for (const name of names) later.remove(name)
  return later
}

let site: Previews
beforeEach(async () => (site = await startPreviews()))

for (const tool of ['terraform', 'terraform-1.5.7', 'opentofu'] as const) {
  describeWith([tool, 'providers'], `with ${tool}, stored code that cannot be planned`, () => {
    test('is destroyed with each of its destroy-time provisioners, and past prevent_destroy only with force-destroy', async () => {
      const hash = 'filebase64sha256("../dist/app.zip")'
      const making = (name: string) => ({
        provisioner: [
          { 'local-exec': { command: `touch ${site.cloud}/${name} # \${${hash}}` } },
          { 'local-exec': { when: 'destroy', command: `rm ${site.cloud}/${name}` } },
        ],
      })
      const project = new Project(
        {
          'dist/app.zip': 'built',
          'infra/large.zip': Buffer.alloc(LARGEST_RAW + 1),
          'infra/main.tf': `variable "size" { type = number }
            locals { hash = ${hash} }
            provider "null" { alias = "east" }
            resource "null_resource" "plain" {
              provider = null.east
              count    = 1
              lifecycle { prevent_destroy = true }
              triggers = { hash = local.hash, large = filemd5("large.zip") }
            }
            ${site.resource('app', { extra: `triggers_replace = [${hash}, null_resource.plain[0].id, var.size]` })}
            module "workers" {
              source   = "../modules/workers"
              for_each = toset(["a", "b"])
              name     = each.key
              hash     = local.hash
            }
            output "hash" { value = local.hash }`,
          'infra/more.tf.json': JSON.stringify({
            resource: { terraform_data: { json: { count: 1, input: `\${${hash}}`, ...making('json') } } },
          }),
          'modules/workers/down.sh': `#!/bin/sh\nrm ${site.cloud}/$1\n`,
          'modules/workers/main.tf': `variable "name" {}
            variable "hash" {}
            resource "terraform_data" "worker" {
              for_each = toset([for n in [1, 2] : "\${var.name}\${n}"])
              input    = var.hash
              provisioner "local-exec" { command = "touch ${site.cloud}/\${each.key}" }
              provisioner "local-exec" {
                when    = destroy
                command = <<-END
                  test -n '\${self.input}'
                  \${path.module}/down.sh \${each.key}
                END
              }
            }`,
        },
        { tools: [tool] },
      )
      chmodSync(project.path('modules/workers/down.sh'), 0o755)
      const inputs = { ...AUTO, tool: tool.replace(/-.*/, ''), variables: 'size = 2' }
      const applied = await site.run(project, inputs, { event: site.github.open(7) })
      expectEnd(applied, 'applied')
      expect(applied.warnings.join()).not.toContain(UNPROVEN)
      expect(site.live()).toEqual(['a1', 'a2', 'b1', 'b2', 'json', 'pr-7-app'])

      const later = without(project, 'dist', 'infra/large.zip')
      const before = later.files('modules')
      const careful = { ...inputs, variables: '', 'force-destroy': false }
      const refused = await site.run(later, careful, { event: site.github.close(7) })
      expectEnd(refused, 'failed: destroy-failed')
      expect(refused.errors.join()).toMatch(/null_resource\.plain\[0\] has\s+(lifecycle\.)?prevent_destroy/)

      const swept = await site.run(later, { ...inputs, command: 'sweep', variables: '' })
      expectEnd(swept, 'ok')
      expect(swept.log).toContain('cannot be planned as it is')
      expect([site.live(), later.files('modules')]).toEqual([[], before])
    })
  })
}

describeWith(['terraform'], 'a module whose source has changed since the apply', () => {
  test('is destroyed with its provisioners, whether its branch has lost them or is deleted', async () => {
    const web = site.resource('web', { onDestroy: 'sh ${path.module}/../scripts/check.sh' })
    const modules = moduleRepository({
      'web/main.tf': web,
      'scripts/check.sh': 'true\n',
      // The snapshot does not store the policy, and Terraform 1.15 reads it in init.
      'policy.json': '{}',
      'web/role.tf': `locals { policy = file("\${path.module}/../policy.json") }
        module "role" {
          source = "../role"
          policy = local.policy
        }`,
      'role/main.tf': 'variable "policy" {}',
    })
    const project = new Project({
      'infra/main.tf': 'module "local" { source = "./local" }',
      'infra/local/main.tf': `module "web" { source = "${modules.source('web')}" }`,
    })
    for (const number of [7, 8])
      expectEnd(await site.run(project, AUTO, { event: site.github.open(number) }), 'applied')

    modules.push({ 'web/main.tf': 'resource "terraform_data" "web" {}' })
    expectEnd(await site.run(project, AUTO, { event: site.github.close(7) }), 'destroyed')
    expect(site.live()).toEqual(['pr-8-web'])

    modules.deleteBranch()
    const upgrading = { ...AUTO, 'init-args': '-upgrade' }
    expectEnd(await site.run(project, upgrading, { event: site.github.close(8) }), 'destroyed')
    expect(site.live()).toEqual([])
  })

  test('of the first release is destroyed from the state with a warning, unless it is known to have provisioners', async () => {
    const gone = moduleRepository({
      'plain/main.tf': 'resource "terraform_data" "a" {}\noutput "id" { value = terraform_data.a.id }',
      'web/main.tf': site.resource('web'),
    })
    const staying = moduleRepository({ 'db/main.tf': `variable "of" {}\n${site.resource('db')}` })
    const project = new Project({
      'infra/main.tf': `module "plain" { source = "${gone.source('plain')}" }
        module "db" {
          source = "${staying.source('db')}"
          of     = local.id
        }
        locals { id = module.plain.id }
        ${site.resource('app', { extra: 'input = module.plain.id' })}`,
    })
    const apply = (number: number) =>
      site.run(project, AUTO, { event: site.github.open(number), action: firstRelease() })
    expectEnd(await apply(7), 'applied')
    project.write({ 'infra/main.tf': `module "web" { source = "${gone.source('web')}" }` })
    expectEnd(await apply(8), 'applied')
    gone.deleteBranch()

    const destroyed = await site.run(project, AUTO, { event: site.github.close(7) })
    expectEnd(destroyed, 'destroyed')
    expect(destroyed.warnings.join()).toMatch(
      /module\.plain\.terraform_data\.a is destroyed from the state.* did not run/,
    )
    const stopped = await site.run(project, AUTO, { event: site.github.close(8) })
    expectEnd(stopped, 'failed: destroy-failed')
    expect(stopped.errors.join()).toMatch(
      /module\.web\.terraform_data\.web has provisioners[^]*Restore the source/,
    )
    expect(site.live()).toEqual(['pr-8-web'])
  })
})

describeWith(['terraform'], 'code that a credential was cut out of', () => {
  const env = { POSTGRES_PASSWORD: 'postgres' }

  test('never runs without that value, or with another', async () => {
    const main = (engine: string) => `resource "terraform_data" "db" {
      provisioner "local-exec" { command = "cd ${site.cloud} && touch db- db-mysql db-postgres" }
      provisioner "local-exec" {
        when        = destroy
        command     = "rm ${site.cloud}/db-$ENGINE"
        environment = { ENGINE = "${engine}" }
      }
    }\n`
    const project = new Project({ 'infra/main.tf': main('postgres') }, { env })
    const applied = await site.run(project, AUTO, { event: site.github.open(7) })
    expectEnd(applied, 'applied')
    expect(applied.warnings.join()).toContain(`${UNPROVEN}. It needs infra/main.tf line 6`)

    const event = site.github.close(7)
    project.write({ 'infra/main.tf': main('mysql') })
    const stopped = await site.run(project, AUTO, { event })
    expectEnd(stopped, 'failed: snapshot-failed')
    expect(stopped.errors.join()).toContain('needs infra/main.tf line 6')
    expect(site.live()).toEqual(['db-', 'db-mysql', 'db-postgres'])

    project.write({ 'infra/main.tf': `# A later comment.\n${main('postgres')}` })
    expectEnd(await site.run(project, AUTO, { event }), 'destroyed')
    expect(site.live()).toEqual(['db-', 'db-mysql'])
  })

  test('is left out where the destroy does not need it', async () => {
    const db = site.resource('db', {
      extra: 'input = { engine = "postgres", user = var.user }\nlifecycle { prevent_destroy = true }',
    })
    const project = new Project(
      { 'infra/main.tf': `variable "user" { default = "postgres" }\n${db}` },
      { env },
    )
    const applied = await site.run(project, AUTO, { event: site.github.open(7) })
    expect(applied.warnings.join()).not.toContain(UNPROVEN)
    project.write({ 'infra/main.tf': '' })
    const destroyed = await site.run(project, AUTO, { event: site.github.close(7) })
    expectEnd(destroyed, 'destroyed')
    expect(destroyed.log).not.toContain('mayfly_cut_out')
    expect(site.live()).toEqual([])
  })
})

describeWith(['terraform', 'terragrunt'], 'a Terragrunt unit', () => {
  const projectOf = (files: Files, root = '') =>
    new Project(
      {
        'root.hcl': `${root}
          remote_state {
            backend  = "local"
            generate = { path = "backend.tf", if_exists = "error" }
            config   = { path = "\${get_env("STATES")}/infra.tfstate" }
          }`,
        ...files,
      },
      { tools: ['terraform', 'terragrunt'], git: true, env: { STATES: tempFolder('states') } },
    )
  const INCLUDE = 'include "root" { path = find_in_parent_folders("root.hcl") }\n'
  const git = (args: string) => `run_cmd("--terragrunt-quiet", "git", "${args.replaceAll(' ', '", "')}")`
  const noting = (text: string) => `before_hook "note" {
    commands = ["destroy"]
    execute  = ["touch", "${site.cloud}/${text}"]
  }`

  test("gets git's answers of the apply, and is destroyed past prevent_destroy, a deleted source and a missing file", async () => {
    const modules = moduleRepository({
      'web/main.tf': `variable "zip" {}\nmodule "inner" { source = "../inner" }
        ${site.resource('web', { extra: 'input = filemd5("${path.module}/large.bin")' })}`,
      'web/large.bin': randomBytes(1024),
      'inner/main.tf': site.resource('inner', { extra: 'input = filemd5("${path.module}/../data.bin")' }),
      'data.bin': 'data',
    })
    const answers = ['rev-parse HEAD', 'branch --show-current', 'log -1 --format=%ct', 'describe --tags']
    const project = projectOf(
      {
        'infra/terragrunt.hcl': `${INCLUDE}terraform {
            source = "${modules.source('web')}"
            ${noting(answers.map((args) => `\${${git(args)}}`).join('_'))}
          }
          inputs = { zip = ${git('config --get remote.origin.url')} }`,
      },
      'prevent_destroy = true',
    )
    project.git('checkout', '--quiet', '-b', 'feature')
    project.git('tag', 'v1')
    const expected = answers.map((args) => project.git(...args.split(' '))).join('_')
    const applied = await site.run(project, AUTO, { event: site.github.open(7) })
    expectEnd(applied, 'applied')
    expect(applied.warnings.join()).not.toContain('snapshot')

    modules.deleteBranch()
    const later = projectOf({ 'infra/terragrunt.hcl': INCLUDE })
    const occasion = { event: site.github.close(7), env: { STATES: project.env.STATES } }
    const refused = await site.run(later, { ...AUTO, 'force-destroy': false }, occasion)
    expectEnd(refused, 'failed: destroy-failed')
    expect(refused.errors.join()).toMatch(
      /infra\/terragrunt\.hcl, or a file that it includes.*Set force-destroy/,
    )
    expect(refused.errors.join()).not.toContain(later.root)
    expectEnd(await site.run(later, AUTO, occasion), 'destroyed')
    expect(site.live()).toEqual([expected])
  })

  test('of the first release gets the recorded commit, and one with no snapshot is destroyed past prevent_destroy', async () => {
    const project = projectOf({
      'infra/terragrunt.hcl': `${INCLUDE}prevent_destroy = true
        terraform {
          ${noting(`\${${git('rev-parse HEAD')}}`)}
        }`,
      'infra/main.tf': site.resource('web'),
    })
    const commit = project.git('rev-parse', 'HEAD')
    const named = {
      command: 'apply',
      'working-directory': 'infra',
      'environment-id': 'old',
      'force-destroy': '',
    }
    expectEnd(
      await site.run(project, named, { action: firstRelease(), env: { GITHUB_SHA: commit } }),
      'applied',
    )
    expectEnd(await site.run(project, { ...named, 'environment-id': 'bare', snapshot: false }), 'applied')
    const next = project.commit()

    const [destroy, files] = [{ ...named, command: 'destroy', 'force-destroy': true }, project.files()]
    expectEnd(await site.run(project, destroy), 'destroyed')
    expect(site.live()).toEqual(['bare-web', commit].sort())
    expectEnd(await site.run(project, { ...destroy, 'environment-id': 'bare' }), 'destroyed')
    expect([site.live(), project.files()]).toEqual([[commit, next].sort(), files])
  })

  test('whose configuration needs a file that the snapshot lacks is applied with a warning', async () => {
    const project = projectOf({
      'infra/terragrunt.hcl': `${INCLUDE}locals { size = run_cmd("sh", "-c", "cat ../sizes/*") }`,
      'infra/main.tf': '',
      'sizes/web': 'large',
    })
    const applied = await site.run(project, AUTO, { event: site.github.open(7) })
    expect(applied.code).toBe(0)
    expect(applied.warnings.join()).toMatch(
      /snapshot alone\. Terragrunt cannot read.*snapshot-files[^]*sizes/,
    )
  })
})
