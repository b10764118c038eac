// Loaded on demand. Naming the two functions here leaves the rest of the library out of the build.
export { startAuthentication, startRegistration } from '@simplewebauthn/browser';
