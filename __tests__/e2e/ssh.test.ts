import { mkdirSync, readdirSync, readFileSync } from 'node:fs'
import { chmod } from 'node:fs/promises'
import { join } from 'node:path'
import { describeWith, Project, runAction } from '../support/index.js'
import { startSshd } from '../support/sshd.js'

describeWith(['terraform', 'openssh', 'nss-wrapper'], 'provisioners over SSH', () => {
  test('file and remote-exec are named when they fail, run again, and clean up after a failure', async () => {
    const { home, connection } = await startSshd()
    const project = new Project({
      'app.conf': 'port = 80\n',
      'main.tf': `
resource "terraform_data" "config" {
  ${connection}
  provisioner "file" {
    source      = "\${path.module}/app.conf"
    destination = "${home}/etc/app/app.conf"
  }
}
resource "terraform_data" "service" {
  ${connection}
  provisioner "remote-exec" {
    inline = ["touch ${home}/service", "echo the service would not start", "exit 3"]
  }
  provisioner "remote-exec" {
    when   = destroy
    inline = ["rm ${home}/service"]
  }
}`,
    })
    const step = (command: string) => runAction(project, { command, 'environment-id': 'demo' })

    const first = await step('apply')
    expect(first.outputs).toMatchObject({
      'failure-reason': 'provisioner-failed',
      tainted: '["terraform_data.config","terraform_data.service"]',
    })
    expect(first.summary).toMatch(/Failed provisioner.*file.*terraform_data\.config/)
    expect(first.summary).toMatch(
      /Failed provisioner.*remote-exec.*terraform_data\.service[^]*would not start/,
    )

    mkdirSync(join(home, 'etc', 'app'), { recursive: true })
    await chmod(join(home, 'etc', 'app'), 0o777)
    expect((await step('apply')).outputs.tainted).toBe('["terraform_data.service"]')
    expect(readFileSync(join(home, 'etc', 'app', 'app.conf'), 'utf8')).toBe('port = 80\n')
    expect(readdirSync(home)).toContain('service')

    expect((await step('destroy')).outputs.status).toBe('destroyed')
    expect(readdirSync(home)).not.toContain('service')
  })
})
