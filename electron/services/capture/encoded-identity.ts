export { findEncodedIdentity } from '../check/encoded-identity'
