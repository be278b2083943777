import { readdirSync, readFileSync, realpathSync, renameSync, rmSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import type { Env } from '../../core/context.js'

/** One call of Terragrunt's to Terraform. Terragrunt waits until it is answered. */
export interface Call {
  /** Absolute and real. */
  cwd: string
  args: string[]
  env: Env
  /** Only the first answer counts. */
  answer(reply?: { code?: number; stdout?: string; stderr?: string }): void
}

// It is a Node program because a shell drops variables whose names have a hyphen, as a TF_VAR_ may.
// It gives up when Mayfly has gone, so that Terragrunt does not wait for ever.
const PROGRAM = `
const fs = require('node:fs')
const name = require('node:path').join(__dirname, process.pid + '-' + process.hrtime.bigint())
const call = { cwd: process.cwd(), args: process.argv.slice(2), env: process.env }
fs.writeFileSync(name, JSON.stringify(call), { mode: 0o600 })
fs.renameSync(name, name + '.call')
const wait = (pause) => {
  if (!fs.existsSync(name + '.answer')) {
    if (!fs.existsSync(__filename)) process.exit(1)
    try { process.kill(${process.pid}, 0) } catch { process.exit(1) }
    return setTimeout(wait, pause, Math.min(pause + 1, 100))
  }
  const { code = 0, stdout = '', stderr = '' } = JSON.parse(fs.readFileSync(name + '.answer', 'utf8'))
  fs.rmSync(name + '.answer')
  process.stdout.write(stdout)
  process.stderr.write(stderr)
  process.exitCode = code
}
wait(5)
`

/**
 * The program that Terragrunt is given in place of Terraform. It can reach no state: all that it does is hand
 * each call to Mayfly, through files in a private folder, and repeat the answer.
 */
export class Shim {
  readonly path: string

  constructor(private readonly dir: string) {
    const node = process.execPath
    const interpreter = /^\S{1,120}$/.test(node) ? node : `/usr/bin/env -S ${JSON.stringify(node)}`
    this.path = join(dir, 'terraform.cjs')
    writeFileSync(this.path, `#!${interpreter}${PROGRAM}`, { mode: 0o700 })
  }

  /** A call that has not been taken yet. */
  take(): Call | undefined {
    const name = readdirSync(this.dir).find((entry) => entry.endsWith('.call'))
    if (!name) return undefined
    const stem = join(this.dir, name.slice(0, -'.call'.length))
    const call = JSON.parse(readFileSync(`${stem}.call`, 'utf8')) as Omit<Call, 'answer'>
    rmSync(`${stem}.call`)
    let answered = false
    return {
      ...call,
      cwd: realpathSync(call.cwd),
      answer(reply = {}): void {
        if (answered) return
        answered = true
        writeFileSync(stem, JSON.stringify(reply), { mode: 0o600 })
        renameSync(stem, `${stem}.answer`)
      },
    }
  }
}
