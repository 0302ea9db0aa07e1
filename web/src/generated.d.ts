// The build writes these modules: see internal/build/build.go.

declare module "generated/*.txt" {
  const text: string;
  export default text;
}

declare module "generated/go-runtime.js" {
  interface Go {
    env: Record<string, string>;
    importObject: WebAssembly.Imports;
    run(instance: WebAssembly.Instance): Promise<void>;
  }
  export default function createGo(global: object, setTimeout: (run: () => void, delay: number) => unknown): Go;
}
