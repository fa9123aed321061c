/** `paravent/conformance`: the checks that every game must pass, for any test runner. */
export { checkConformance, type Trial } from '#conformance';
