// The bundler imports a message catalogue as its text. See tools/package.mjs.
declare module "*.ftl" {
  const text: string;
  export default text;
}
