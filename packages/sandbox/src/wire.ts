import type { EitherFFI, JSContextPointer, JSValuePointer, QuickJSContext, QuickJSHandle } from 'quickjs-emscripten';

const BUFFER_BYTES = 64 * 1024;

/** What the library keeps to itself of a context. Its version is pinned. */
interface Insides {
  readonly ctx: { readonly value: JSContextPointer };
  readonly ffi: EitherFFI;
  readonly memory: { heapValueHandle(value: JSValuePointer): QuickJSHandle };
  readonly module: { _malloc(bytes: number): number };
}

/** Carries text in and out of QuickJS. The library's own way copies it a character at a time. */
export class Wire {
  readonly #ffi: EitherFFI;
  readonly #pointer: JSContextPointer;
  /** The VM's memory, which never grows and so never moves. */
  readonly #heap: Buffer;
  /** Two arguments, and then text. */
  readonly #buffer: number;

  constructor(
    private readonly context: QuickJSContext,
    memory: WebAssembly.Memory,
  ) {
    const { ctx, ffi, module } = context as unknown as Insides;
    [this.#ffi, this.#pointer, this.#heap] = [ffi, ctx.value, Buffer.from(memory.buffer)];
    this.#buffer = module._malloc(BUFFER_BYTES);
  }

  /** The caller frees it. */
  write(text: string): JSValuePointer {
    if (text.length * 3 + 9 > BUFFER_BYTES) return this.context.newString(text).value as JSValuePointer;
    const start = this.#buffer + 8;
    this.#heap[start + this.#heap.write(text, start)] = 0;
    return this.#ffi.QTS_NewString(this.#pointer, start as never);
  }

  handleOf(text: string): QuickJSHandle {
    return this.#handle(this.write(text));
  }

  read(value: QuickJSHandle['value']): string {
    const start = this.#ffi.QTS_GetString(this.#pointer, value);
    const text = start ? this.#heap.toString('utf8', start, this.#heap.indexOf(0, start)) : '';
    this.#ffi.QTS_FreeCString(this.#pointer, start);
    return text;
  }

  /** Calls a function that gives text, and frees `first`. Gives what was thrown instead, if anything was. */
  call(callee: QuickJSHandle, first: JSValuePointer, second?: QuickJSHandle): string | QuickJSHandle {
    const [ffi, pointer] = [this.#ffi, this.#pointer];
    this.#heap.writeUInt32LE(first, this.#buffer);
    if (second) this.#heap.writeUInt32LE(second.value, this.#buffer + 4);
    const nothing = this.context.undefined.value;
    const result = ffi.QTS_Call(pointer, callee.value, nothing, second ? 2 : 1, this.#buffer as never);
    const thrown = ffi.QTS_ResolveException(pointer, result);
    if (thrown) return this.#handle(thrown);
    const text = this.read(result);
    ffi.QTS_FreeValuePointer(pointer, result);
    ffi.QTS_FreeValuePointer(pointer, first);
    return text;
  }

  #handle(value: JSValuePointer): QuickJSHandle {
    return (this.context as unknown as Insides).memory.heapValueHandle(value);
  }
}
