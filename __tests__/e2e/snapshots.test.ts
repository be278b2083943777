import { chmodSync } from 'node:fs'
import { gunzipSync } from 'node:zlib'
import {
  type Bucket,
  describeWith,
  hclLines,
  type Minio,
  Project,
  runAction,
  startMinio,
} from '../support/index.js'
import { entryIn, expectEnd, type Previews, startPreviews } from '../support/previews.js'

describeWith(['terraform', 'minio', 'providers'], 'a destroy from the snapshot', () => {
  let minio: Minio
  let bucket: Bucket
  let site: Previews
  beforeAll(async () => (minio = await startMinio()))
  beforeEach(async () => {
    bucket = await minio.bucket()
    site = await startPreviews()
  })

  /** A destroy's refresh fails, and is done without, unless the variable is as expected.json says. */
  const noting = (name: string, more = '') => `variable "${name}" {
    ${more}
    validation {
      condition     = var.${name} == try(jsondecode(file("expected.json")).${name}, var.${name})
      error_message = "The destroy has another value of ${name}."
    }
  }\n`

  test('works on another machine whatever the checkout holds by then, and stores no secret without a key', async () => {
    const secrets = { password: 'correct-horse-battery', region: 'from-the-environment' }
    const script = `#!/bin/sh\ntest -z "$STUCK" && rm ${site.cloud}/pr-7-web\n`
    const project = new Project(
      {
        'infra/main.tf': `${bucket.backend('prod.tfstate')}
          provider "null" { alias = "east" }
          resource "null_resource" "east" { provider = null.east }
          module "web" { source = "../modules/web" }
          locals { notes = [filemd5("\${path.module}/../shared/notes.txt"), filemd5("\${path.module}/linked.txt")] }
          ${noting('size')}${noting('tier')}${noting('region')}${noting('password', 'sensitive = true')}`,
        'infra/terraform.tfvars': `tier = "gold"\npassword = "${secrets.password}"\n`,
        'infra/linked.txt': { linkTo: '../common/linked.txt' },
        'infra/deploy.env': `KEY=${minio.env.AWS_SECRET_ACCESS_KEY}\n`,
        'common/linked.txt': 'linked',
        'shared/notes.txt': 'notes',
        'scripts/down.sh': script,
        'modules/web/main.tf': `resource "terraform_data" "web" {
          provisioner "local-exec" { command = "touch ${site.cloud}/pr-7-web" }
          provisioner "local-exec" {
            when    = destroy
            command = "test -f made-by-apply && ../scripts/down.sh"
          }
          provisioner "local-exec" { command = "touch made-by-apply" }
        }`,
      },
      { env: minio.env },
    )
    chmodSync(project.path('scripts/down.sh'), 0o755)
    const inputs = { command: 'auto', 'working-directory': 'infra' }
    const applied = await site.run(
      project,
      { ...inputs, variables: 'size = "large"', 'snapshot-files': 'scripts/*.sh' },
      { event: site.github.open(7), env: { TF_VAR_region: secrets.region } },
    )
    expectEnd(applied, 'applied')
    const warnings = applied.warnings.join('\n')
    expect(warnings).toMatch(/secret or TF_VAR_ values of (region, password|password, region)/)
    expect(warnings).toContain('leaves out infra/deploy.env')
    expect(warnings).toMatch(/infra\/main\.tf.* refers to \.\.\/shared\/notes\.txt/)

    const { content } = JSON.parse((await entryIn(bucket, 'snapshots', 'pr-7')).text)
    const text = gunzipSync(Buffer.from(content, 'base64')).toString()
    const { files } = JSON.parse(text) as { files: { path: string; content: string }[] }
    expect(files.map(({ path }) => path).sort()).toEqual([
      'infra/.terraform.lock.hcl',
      'infra/linked.txt',
      'infra/made-by-apply',
      'infra/main.tf',
      'modules/web/main.tf',
      'scripts/down.sh',
    ])
    const record = (await entryIn(bucket, 'ledger', 'pr-7')).text
    const stored = [record, text, ...files.map((file) => atob(file.content))].join()
    for (const secret of [...Object.values(secrets), minio.env.AWS_SECRET_ACCESS_KEY])
      expect(stored).not.toContain(secret)

    // A commit that does not plan must not replace the snapshot that can destroy what exists.
    project.write({ 'infra/main.tf': bucket.backend('prod.tfstate') })
    expectEnd(await site.run(project, inputs, { event: site.github.push(7) }), 'failed: plan-failed')

    const expected = { size: 'large', tier: 'gold', region: 'moved', password: 'rotated-since' }
    const later = new Project(
      {
        'infra/main.tf': `${bucket.backend('prod.tfstate')}resource "this does not parse`,
        'infra/extra.tf': 'variable "needed_since" {}',
        'infra/terraform.tfvars': 'tier = "bronze"',
        'infra/expected.json': JSON.stringify(expected),
        'shared/notes.txt': 'notes',
      },
      { env: minio.env },
    )
    const [event, checkout] = [site.github.close(7), later.files()]
    const lacking = await site.run(later, inputs, { event, env: { TF_VAR_region: 'moved' } })
    expectEnd(lacking, 'failed: bad-input')
    expect(lacking.errors.join()).toContain('Pass TF_VAR_password')

    const stale = { TF_VAR_region: secrets.region, TF_VAR_password: 'rotated-since', STUCK: 'yes' }
    const named = { ...inputs, variables: 'size = "small"' }
    expect((await site.run(later, named, { event, env: stale })).log).toContain('without a refresh')

    const env = { TF_VAR_region: 'moved', TF_VAR_password: 'rotated-since', TF_VAR_tier: 'tin' }
    const destroyed = await site.run(later, named, { event, env })
    expectEnd(destroyed, 'destroyed')
    expect(destroyed.log).not.toContain('without a refresh')
    expect(site.live()).toEqual([])
    expect(await bucket.list()).toEqual([])
    expect(later.files()).toEqual(checkout)
  })

  test('with a key needs no checkout and no secret, and a wrong key or damage keeps the record', async () => {
    const onDestroy = 'test $ZONE-$API_TOKEN-$API_USER-$OLD_TOKEN = north-second-token-bob-kept-token'
    const project = new Project(
      {
        'main.tf': `${bucket.backend('prod.tfstate')}${site.resource('web', { onDestroy })}
          variable "password" { sensitive = true }`,
      },
      { env: minio.env },
    )
    const key = 'the-right-key-for-this-test'
    const applied = await site.run(
      project,
      {
        command: 'auto',
        'snapshot-key': key,
        'snapshot-env': 'ZONE\nAPI_TOKEN\nAPI_USER\nOLD_TOKEN',
        'after-destroy': `touch ${site.cloud}/farewell`,
      },
      {
        event: site.github.open(7),
        env: {
          TF_VAR_password: 'correct-horse',
          ZONE: 'north',
          API_TOKEN: 'first-token',
          API_USER: 'alice',
          OLD_TOKEN: 'kept-token',
        },
      },
    )
    expectEnd(applied, 'applied')
    expect(applied.warnings.join()).not.toContain('leaves out')
    const snapshot = await entryIn(bucket, 'snapshots', 'pr-7')
    const sealed = JSON.parse(snapshot.text)
    const bytes = Buffer.from(sealed.content, 'base64')
    expect(() => gunzipSync(bytes)).toThrow()
    expect(snapshot.text + bytes.toString('latin1')).not.toMatch(/correct-horse|first-token|terraform_data/)

    site.github.close(7)
    const keys = await bucket.list()
    const empty = new Project({}, { env: minio.env })
    const store = {
      'backend-type': 's3',
      'backend-config': hclLines({ ...bucket.settings(''), key: undefined }),
    }
    const sweep = (snapshotKey: string) =>
      site.run(
        empty,
        { command: 'sweep', ...store, 'snapshot-key': snapshotKey },
        { env: { ZONE: 'south', API_TOKEN: 'second-token', API_USER: 'bob' } },
      )
    const wrong = await sweep('another-key-than-at-apply')
    expectEnd(wrong, 'failed: snapshot-failed')
    expect(wrong.errors.join()).toMatch(
      /snapshot-key is not the key.* rotated, run destroy once .* with the old key/,
    )
    await snapshot.put(snapshot.text.slice(0, 200))
    const damaged = await sweep(key)
    expectEnd(damaged, 'failed: snapshot-failed')
    expect(damaged.errors.join()).toContain('is damaged')
    expect(await bucket.list()).toEqual(keys)

    await snapshot.put(snapshot.text)
    expectEnd(await sweep(key), 'ok')
    expect(site.live()).toEqual(['farewell'])
    expect(await bucket.list()).toEqual([])
  })
})

describeWith(['terraform'], 'an environment with local states', () => {
  test('is destroyed in order after its checkout has moved, and from the checkout if it has no snapshot', async () => {
    const site = await startPreviews()
    const project = new Project({
      'network/main.tf': `${site.resource('network', { onDestroy: `test ! -e ${site.cloud}/pr-7-app` })}
        output "name" { value = terraform.workspace }`,
      'app/main.tf': `${site.resource('app')}
        data "terraform_remote_state" "network" {
          backend = "local"
          config  = { path = "../network/terraform.tfstate" }
        }`,
    })
    const event = site.github.open(7)
    const apply = (folder: string, snapshot: boolean) =>
      site.run(project, { command: 'apply', 'working-directory': folder, snapshot }, { event })
    expectEnd(await apply('network', false), 'applied')
    expectEnd(await apply('app', true), 'applied')
    expect(project.exists('network/.mayfly/snapshots')).toBe(false)

    const moved = project.copy()
    for (const folder of ['network', 'app']) project.remove(folder)
    const step = await site.run(moved, { command: 'destroy', 'working-directory': 'network\napp' }, { event })
    expectEnd(step, 'destroyed')
    expect(step.log).toContain("read this environment's copy")
    expect(site.live()).toEqual([])
    expect(Object.keys(moved.files()).sort()).toEqual(['app/main.tf', 'network/main.tf'])
  })
})

describeWith(['terraform'], 'an environment that was applied with no secrets', () => {
  test('is refused by a close that has the key, which names the likely cause and a remedy that works', async () => {
    const site = await startPreviews()
    const project = new Project({ 'main.tf': site.resource('web') })
    const withKey = (key: string) => ({ command: 'auto', 'snapshot-key': key })
    expectEnd(await site.run(project, withKey(''), { event: site.github.open(7) }), 'applied')
    const refused = await site.run(project, withKey('the-key-of-the-repository'), {
      event: site.github.close(7),
    })
    expectEnd(refused, 'failed: snapshot-failed')
    expect(refused.errors.join()).toMatch(/Dependabot.* run destroy once .* without snapshot-key/)
    expectEnd(await site.run(project, { command: 'destroy', 'pull-request': '7' }), 'destroyed')
    expect(site.live()).toEqual([])
  })
})

describeWith(['terraform'], 'the snapshot that is stored before an apply', () => {
  test('lacks a value that only the plan shows to be secret', async () => {
    const project = new Project({
      'main.tf': `variable "password" {}
        resource "terraform_data" "login" { input = sensitive(var.password) }
        # Known only during the apply, when the first snapshot is the stored one.
        locals { shelf = terraform_data.login.id == "" ? "" : ".mayfly/snapshots" }
        output "stored" { value = file("\${local.shelf}/\${one(fileset(local.shelf, "*/terraform.tfstate"))}") }`,
    })
    const inputs = {
      command: 'apply',
      'environment-id': 'x',
      variables: 'password = "correct-horse-battery"',
    }
    const { outputs } = await runAction(project, inputs)
    const { content } = JSON.parse(JSON.parse(outputs.stored!).outputs.mayfly.value)
    const { variables } = JSON.parse(gunzipSync(Buffer.from(content, 'base64')).toString())
    expect(variables).toEqual([expect.objectContaining({ name: 'password', rotates: true })])
    expect(JSON.stringify(variables)).not.toContain('correct-horse-battery')
  })
})
