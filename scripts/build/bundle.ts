import { readFileSync } from 'node:fs'
import { createRequire } from 'node:module'
import { join } from 'node:path'
import ncc from '@vercel/ncc'
import { ROOT } from '../root.js'

export type Bundle = Map<string, string | Buffer>

const WASM = 'main.wasm.gz'
const WASM_LOOKUP = `(0, path_1.join)(__dirname, "..", "${WASM}")`

/** Every file of dist/, by name. */
export async function bundle(): Promise<Bundle> {
  // One entry for all three, so that they share their chunks.
  const { code, assets } = await ncc(join(ROOT, 'src', 'index.ts'), {
    cache: false,
    transpileOnly: true,
    quiet: true,
    license: 'licenses.txt',
  })
  const files: Bundle = new Map([['index.js', code]])
  for (const [name, { source }] of Object.entries(assets)) files.set(name, source)
  files.set('main.js', stub('main'))
  files.set('post.js', stub('post'))
  files.set('cli.js', `#!/usr/bin/env node\n${stub('cli')}`)
  addParserWasm(files)
  deferUndici(files)
  return files
}

function stub(entry: string): string {
  return `import { ${entry} } from './index.js'\n\nawait ${entry}()\n`
}

/** Through its HTTP client, @actions/core runs all of undici on import. Only a proxy needs it, and it is most of a cached install's time. */
function deferUndici(files: Bundle): void {
  const eager = /^var undici = (__webpack_require__\(\d+\));\n(?=.*@actions\/http-client\/lib\/index\.js$)/m
  const chunks = [...files].filter(([name, source]) => name.endsWith('.js') && eager.test(source.toString()))
  if (chunks.length === 0) throw new Error('See how this version of @actions/http-client imports undici.')
  for (const [name, source] of chunks) {
    files.set(
      name,
      source.toString().replace(eager, 'var undici = new Proxy({}, { get: (_, name) => $1[name] });\n'),
    )
  }
}

/** ncc does not see that hcl2json reads this file, through a `__dirname` that an ES module does not have. */
function addParserWasm(files: Bundle): void {
  const chunks = [...files].filter(([, source]) => source.includes(WASM_LOOKUP))
  if (chunks.length === 0) {
    throw new Error(`No chunk has ${WASM_LOOKUP}. See how this version of hcl2json finds its WebAssembly.`)
  }
  for (const [name, source] of chunks) {
    files.set(name, source.toString().replace(WASM_LOOKUP, `new URL("${WASM}", import.meta.url)`))
  }
  files.set(WASM, readFileSync(createRequire(import.meta.url).resolve(`@cdktf/hcl2json/${WASM}`)))
}
