import { checkObject, messageOf } from "@watchword/checks";
import { resolveAddress } from "./address.ts";
import { parseJson } from "./json.ts";
import { within } from "./level-error.ts";
import { checkDepth, LEVEL_LIMITS, type LevelBudget } from "./limits.ts";
import type { FileContent, ReadFile } from "./options.ts";
import { decodeText } from "./text.ts";
import { parseTiledXml } from "./tiled/xml.ts";
import type { Json } from "./values.ts";

/** XML and JSON both become an object. Any other text stays as it is. */
export type Parsed = Json | string;

export interface LevelFile {
  readonly address: string;
  readonly json: Json;
  /** The files whose references led here, from the level on. */
  readonly referrers: readonly string[];
}

/** At least the number of XML elements, or of JSON objects and lists, counted before any is allocated. */
function countNodes(text: string): number {
  const opening = text.startsWith("<") ? /<[^/]/g : /[[{]/g;
  let count = 0;
  while (count <= LEVEL_LIMITS.nodes && opening.test(text)) count++;
  return count;
}

/** Bytes that were made in an iframe or by Jest fail `instanceof`, so they get a view of this realm. */
function bytesOf(content: object): Uint8Array | undefined {
  if (ArrayBuffer.isView(content)) return new Uint8Array(content.buffer, content.byteOffset, content.byteLength);
  return Object.prototype.toString.call(content).endsWith("ArrayBuffer]")
    ? new Uint8Array(content as ArrayBuffer)
    : undefined;
}

/** The files of one level, each read once. */
export class LevelFiles {
  readonly #parsed = new Map<string, Parsed>();

  constructor(
    private readonly reader: ReadFile,
    private readonly budget: LevelBudget,
  ) {}

  /** `failure` begins the message if the file cannot be had. */
  async read(address: string, failure: string): Promise<FileContent> {
    this.budget.spend("files", 1);
    try {
      const content = await this.reader(address);
      if (content === undefined) throw new Error("there is no such file.");
      return content;
    } catch (cause) {
      throw new Error(`${failure}: ${messageOf(cause)}`, { cause });
    }
  }

  /** Goes by the content and not by the name, since ".json" and ".xml" are used for everything. */
  parse(address: string, content: FileContent): Promise<Parsed> {
    return within({ file: address }, () => {
      const raw = typeof content === "string" ? content : bytesOf(content);
      if (raw === undefined) return checkObject("its content", content);
      this.budget.spend("bytes", raw.length);
      // A byte order mark counts as white space.
      const text = (typeof raw === "string" ? raw : decodeText(raw)).trimStart();
      if (text === "") throw new Error("the file is empty.");
      this.budget.spend("nodes", countNodes(text));
      if (text.startsWith("<")) return parseTiledXml(address, text);
      return text.startsWith("{") ? parseJson(address, text) : text;
    });
  }

  /** Opens the file that `from` refers to. */
  async follow(from: LevelFile, reference: string): Promise<LevelFile> {
    const address = resolveAddress(from.address, reference);
    const referrers = [...from.referrers, from.address];
    if (referrers.includes(address))
      throw new Error(`references form a cycle: ${[...referrers, address].join(" → ")}.`);
    checkDepth("references", referrers.length);
    const json =
      this.#parsed.get(address) ??
      (await this.parse(address, await this.read(address, `it needs ${address}, which cannot be read`)));
    if (typeof json === "string") throw new Error(`it needs ${address}, which is neither XML nor JSON.`);
    this.#parsed.set(address, json);
    return { address, json, referrers };
  }
}
