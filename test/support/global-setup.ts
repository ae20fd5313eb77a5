import { bundleNode } from '../../build/bundle-node.js'

/** Command-line tests run the real bundle, so it must match the source. */
export default async function setup() {
  await bundleNode()
}
