// What Maven leaves in target/engine. The bundler finds it there.
declare module "teavm/engine.js" {}

declare module "teavm/host.js" {}

declare module "teavm/wasm-runtime.js" {
  export function load(bytes: Uint8Array): Promise<{ exports: unknown }>;
}
