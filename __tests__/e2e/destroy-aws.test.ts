import { join } from 'node:path'
import { beforeAll, beforeEach, describe, expect, jest, test } from '@jest/globals'
import { Account, AWS_TOOLS, close, deploy, statusOf } from '../support/account.js'
import { describeWith, reopened, tempFolder } from '../support/index.js'
import { withProviders } from '../support/moto.js'
import { expectEnd, startPreviews } from '../support/previews.js'
import { firstRelease } from '../support/released.js'
import { terraformBlock } from '../support/stores/story.js'

jest.setTimeout(1_800_000)

const MAIN = `
resource "aws_s3_bucket" "uploads" {
  bucket = "uploads-\${terraform.workspace}"
  lifecycle { prevent_destroy = true }
}
resource "aws_dynamodb_table" "orders" {
  name                        = "orders-\${terraform.workspace}"
  billing_mode                = "PAY_PER_REQUEST"
  hash_key                    = "id"
  deletion_protection_enabled = true
  attribute {
    name = "id"
    type = "S"
  }
}
resource "aws_secretsmanager_secret" "gateway" {
  name = "gateway-\${terraform.workspace}"
}
`

describeWith([...AWS_TOOLS, 'providers'], 'a destroy on AWS', () => {
  let account: Account
  beforeAll(async () => void (account = await Account.start()))
  beforeEach(() => account.moto.reset())

  describe('force-destroy', () => {
    let backend: string
    beforeEach(() => {
      backend = terraformBlock({ type: 'local' }, { path: join(tempFolder('store'), 'prod.tfstate') })
    })

    const checkout = () => account.checkout({ 'main.tf': MAIN, 'backend.tf': backend })
    async function upload(bucket: string) {
      const response = await fetch(`${account.moto.url}/${bucket}/photo.png`, {
        method: 'PUT',
        body: 'photo',
      })
      expect(response.status).toBe(200)
    }

    test('a protected preview goes at the close, and can be reopened at once', async () => {
      const applied = await deploy(checkout(), 1)
      expect(statusOf(applied)).toBe('applied')
      expect(applied.warnings).toEqual([])
      const objects = await account.moto.objects()
      await upload('uploads-pr-1')

      expect(statusOf(await close(checkout(), 1))).toBe('destroyed')
      expect(await account.moto.objects()).toEqual([])

      // A secret that waited out its recovery window would block its name.
      expect(statusOf(await deploy(checkout(), 1, {}, { event: reopened(1) }))).toBe('applied')
      expect(await account.moto.objects()).toEqual(objects)
    })

    test('so does one that the first release made, unless force-destroy is false', async () => {
      expect(statusOf(await deploy(checkout(), 2, {}, { action: firstRelease() }))).toBe('applied')
      await upload('uploads-pr-2')
      const objects = await account.moto.objects()

      const kept = await close(checkout(), 2, { 'force-destroy': false })
      expect(kept.outputs['failure-reason']).toBe('destroy-failed')
      expect(await account.moto.objects()).toEqual(objects)

      expect(statusOf(await close(checkout(), 2))).toBe('destroyed')
      expect(await account.moto.objects()).toEqual([])
    })

    test('the base state keeps its protections', async () => {
      const planned = await deploy(checkout(), 3, { command: 'plan', isolate: false, 'force-destroy': true })
      expect(statusOf(planned)).toBe('planned')
      expect(planned.log).toMatch(/deletion_protection_enabled += true/)
      expect(planned.log).toMatch(/force_destroy += false/)
    })
  })

  test('resources whose built file is gone are swept in order, with the provisioner of one whose own arguments need that file', async () => {
    const { moto } = account
    const site = await startPreviews()
    const files = {
      'dist/app.zip': 'built',
      'infra/main.tf': `${moto.provider()}
        resource "aws_s3_bucket" "code" { bucket = "code-\${terraform.workspace}" }
        resource "aws_s3_object" "app" {
          bucket = aws_s3_bucket.code.id
          key    = "app.zip"
          source = "../dist/app.zip"
          etag   = filemd5("../dist/app.zip")
        }
        resource "aws_dynamodb_table" "releases" {
          name         = "releases-\${terraform.workspace}"
          billing_mode = "PAY_PER_REQUEST"
          hash_key     = "id"
          tags         = { release = filemd5("../dist/app.zip") }
          dynamic "attribute" {
            for_each = ["id"]
            content {
              name = attribute.value
              type = "S"
            }
          }
          provisioner "local-exec" {
            when    = destroy
            command = "touch ${site.cloud}/\${self.name}"
          }
        }`,
    }
    const project = withProviders(account.checkout(files), 'provider-aws')
    const inputs = { 'working-directory': 'infra', 'force-destroy': false }
    // The provider reads ../dist, so for the apply Terraform installs and starts it, as it does for a user.
    const occasion = { event: site.github.open(7), env: { TF_REATTACH_PROVIDERS: '' } }
    expectEnd(await site.run(project, { ...inputs, command: 'apply' }, occasion), 'applied')
    expect(await moto.objects()).toEqual([
      'dynamodb table releases-pr-7',
      's3 bucket code-pr-7',
      's3 object code-pr-7/app.zip',
    ])

    project.remove('dist')
    site.github.close(7)
    expectEnd(await site.run(project, { ...inputs, command: 'sweep' }), 'ok')
    expect([await moto.objects(), site.live()]).toEqual([[], ['releases-pr-7']])
  })
})
