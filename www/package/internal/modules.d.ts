// Modules that the bundler makes.

declare module "#wasm-gzipped" {
  const base64: string;
  export default base64;
}

declare module "*.css" {
  const text: string;
  export default text;
}
