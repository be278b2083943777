// Bundles src/ into dist/, from nothing.
// Its npm script is not named `build`: npm installs every development dependency of a git package that has one.
import { writeDist } from './build/write.js'
import { ROOT } from './root.js'

console.log(`Wrote ${await writeDist(ROOT)} files to dist/`)
