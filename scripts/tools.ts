// npm run tools [NAME...]: installs the named test tools into .tools/, or all the usual ones.
import { insistOnRequired, installTools, USUAL_TOOLS } from './tools/install.js'
import { howToGet } from './tools/store.js'
import { rowNameOf } from './tools/table.js'

const named = process.argv.slice(2).map(rowNameOf)
const missing = await installTools(named.length > 0 ? named : USUAL_TOOLS)
insistOnRequired(missing)
if (missing.length > 0) {
  console.error(`Missing: ${missing.join(', ')}. To get them, ${howToGet(missing)}.`)
  if (named.length > 0) process.exitCode = 1
}
