/** The tests run the real bundles, so those must match the source. `SKIP_BUILD=1` trusts the last build. */
export default async function setup() {
  if (!process.env.SKIP_BUILD) await import('../../../build/build.js')
}
