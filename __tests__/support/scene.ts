import { existsSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { tempFolder } from './cleanup.js'
import { until } from './process.js'

// A creation makes its thing first and then meets its trouble, as a script that fails half-way does.
const ACT = `#!/bin/sh
cd "$(dirname "$0")"
echo "$1 $2" >> log
echo "working on $2"
if [ "$1" = up ]; then touch "things.$2"; fi
if [ -e "hold.$1.$2" ]; then
  touch "reached.$1.$2"
  while [ -e "hold.$1.$2" ]; do sleep 0.1; done
fi
if [ -s "fail.$1.$2" ]; then
  sed 1d "fail.$1.$2" > "left.$1.$2" && mv "left.$1.$2" "fail.$1.$2"
  echo "no luck with $2"
  exit 1
fi
if [ "$1" = down ]; then rm -f "things.$2"; fi
`

type Verb = 'up' | 'down'

/** What provisioners act on: a folder outside every checkout, where a test can make them fail or wait. */
export class Scene {
  readonly dir = tempFolder('scene')

  constructor() {
    writeFileSync(join(this.dir, 'act'), ACT, { mode: 0o755 })
  }

  /** The shell command that makes or removes the thing `name`, which may be an interpolation. */
  command(verb: Verb, name: string): string {
    return `${this.dir}/act ${verb} '${name}'`
  }

  /** A creation-time and a destroy-time provisioner for it. */
  provisioners(name: string): string {
    return `
  provisioner "local-exec" {
    command = "${this.command('up', name)}"
  }
  provisioner "local-exec" {
    when    = destroy
    command = "${this.command('down', name)}"
  }
`
  }

  resource(name: string, more = '', type = 'terraform_data'): string {
    return `resource "${type}" "${name}" {\n  ${more}${this.provisioners(name)}}\n`
  }

  fail(verb: Verb, name: string, times = 1) {
    writeFileSync(join(this.dir, `fail.${verb}.${name}`), 'x\n'.repeat(times))
  }

  /** Keeps that provisioner running until `release`. */
  hold(verb: Verb, name: string) {
    const [hold, reached] = ['hold', 'reached'].map((kind) => join(this.dir, `${kind}.${verb}.${name}`))
    rmSync(reached!, { force: true })
    writeFileSync(hold!, '')
    return {
      reached: () => until(() => existsSync(reached!), `the provisioner "${verb} ${name}"`),
      release: () => rmSync(hold!, { force: true }),
    }
  }

  /** The things that exist, sorted. */
  things(): string[] {
    return readdirSync(this.dir)
      .flatMap((file) => /^things\.(.*)$/.exec(file)?.[1] ?? [])
      .sort()
  }

  /** What has run since the last call, such as `up web`. */
  ran(): string[] {
    const log = join(this.dir, 'log')
    const lines = existsSync(log) ? readFileSync(log, 'utf8').split('\n').filter(Boolean) : []
    rmSync(log, { force: true })
    return lines
  }
}
