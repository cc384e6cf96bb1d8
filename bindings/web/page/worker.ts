// Runs the library. The first message brings its code, and each later one a request.
import { initSync, Library } from "../target/glue/cubeorder_web.js";
import type { Request } from "./protocol";

let library: Library;

const encode = (text: string) => new TextEncoder().encode(text);

// A field that is cut in the middle of an emoji has no form in UTF-8. Encoding replaces the half.
const wellFormed = (_: string, value: unknown) =>
  typeof value === "string" ? new TextDecoder().decode(encode(value)) : value;

addEventListener("message", ({ data }: MessageEvent<WebAssembly.Module | Request>) => {
  if (data instanceof WebAssembly.Module) {
    initSync({ module: data });
    library = new Library();
  } else {
    const { input, ...request } = data;
    const bytes = typeof input === "string" ? encode(input) : input;
    postMessage(JSON.parse(library.ask(JSON.stringify(request, wellFormed), bytes)));
  }
});
