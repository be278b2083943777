import { expect, test } from '@jest/globals'
import { readModule } from '../../src/hcl/module.js'
import { folder } from './fixtures.js'

async function provisionersIn(files: Parameters<typeof folder>[0]) {
  return (await readModule(folder(files), { tool: 'terraform' })).resources[0]?.provisioners
}

const provisioners = (blocks: string) => provisionersIn({ 'a.tf': `resource "a" "b" {\n${blocks}\n}` })

const ORIGINAL = `provisioner "local-exec" {
  command     = "up \${join(" ", [var.a, "b"])}\\n"
  environment = { A = jsonencode({ x = 1, y = 2 }), B = "2" }
}`

test('the digest is a stored format', async () => {
  expect(await provisioners(ORIGINAL)).toEqual([
    { type: 'local-exec', when: 'create', digest: '099878bafc474c83' },
  ])
})

test('comments, spacing, line ends, order and syntax do not change the digest', async () => {
  const reformatted = `provisioner local-exec { # why
    when = create
    environment = {
      "B" = "2"
      A = jsonencode({
        x = 1 // one
        y = 2
      })
    }
    command = <<-EOT
      up \${ join( " ", [ var.a, /* c */ "b", ] ) }
    EOT
  }`.replaceAll('\n', '\r\n')
  const settings = {
    '//': 'why',
    command: 'up ${join(" ",[var.a,"b"])}\n',
    environment: { B: '2', A: '${jsonencode({x=1,y=2})}' },
  }
  const json = { resource: { a: { b: { provisioner: [{ 'local-exec': settings }] } } } }
  expect(await provisioners(reformatted)).toEqual(await provisioners(ORIGINAL))
  expect(await provisionersIn({ 'a.tf.json': json })).toEqual(await provisioners(ORIGINAL))
})

test.each([
  ['up ', 'up  '],
  ['" "', '"  "'],
  ['var.a', 'var.b'],
  ['x = 1', 'x = 3'],
  ['B =', 'C ='],
  ['command ', 'on_failure = continue\ncommand '],
  ['command ', 'connection { host = "h" }\ncommand '],
])('editing %j into %j changes the digest', async (from, to) => {
  expect(await provisioners(ORIGINAL.replace(from, to))).not.toEqual(await provisioners(ORIGINAL))
})

test('provisioners of different types keep their order', async () => {
  expect(
    await provisioners(
      'provisioner "remote-exec" {}\nprovisioner "file" {}\nprovisioner "remote-exec" { when = destroy }',
    ),
  ).toMatchObject([
    { type: 'remote-exec', when: 'create' },
    { type: 'file', when: 'create' },
    { type: 'remote-exec', when: 'destroy' },
  ])
})
