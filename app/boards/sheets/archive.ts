import { Unzip, UnzipInflate, unzipSync, type UnzipFile } from 'fflate';
import { Parser } from 'saxen';

import { MEGABYTE } from '../../shared/file-size';
import { Allowance, checkLimit } from './limits';

/** Deflate grows a chunk about a thousandfold at most, which bounds the memory in use. */
const CHUNK_BYTES = 4096;
const ENTITIES: Record<string, string> = { amp: '&', lt: '<', gt: '>', quot: '"', apos: "'" };

/** Hears one XML part of the archive. Tags come without their namespace prefix. */
export interface XmlListener {
  /** Elements that need not be parsed at all. */
  skip?: RegExp;
  open(tag: string, attributes: () => Record<string, string | undefined>): void;
  close?(tag: string): void;
  text?(text: string): void;
}

/** The parser's own decoder breaks characters outside the basic plane, such as emoji. */
export function decodeEntities(text: string): string {
  return text.replace(/&(#x[\da-f]+|#\d+|amp|lt|gt|quot|apos);/gi, (all, name: string) =>
    name.startsWith('#') ? String.fromCodePoint(Number(`0${name.slice(1)}`)) : (ENTITIES[name] ?? all),
  );
}

/** The names of an archive's parts. One that admits to being too large is refused unopened. */
export function partsOf(file: string, bytes: Uint8Array): string[] {
  const names: string[] = [];
  let total = 0;
  unzipSync(bytes, {
    filter: ({ name, originalSize }) => {
      checkLimit(file, 'unpacked', (total += originalSize));
      checkLimit(file, 'parts', names.push(name));
      return false;
    },
  });
  return names;
}

function streamXml(file: string, part: UnzipFile, listener: XmlListener, allowance: Allowance): void {
  const local = (tag: string): string => tag.slice(tag.indexOf(':') + 1);
  const decoder = new TextDecoder();
  let [sinceTag, depth] = [0, 0];
  const parser = new Parser()
    .on('openTag', (tag, attributes) => {
      sinceTag = 0;
      checkLimit(file, 'depth', ++depth);
      listener.open(local(tag), attributes);
    })
    .on('closeTag', (tag) => {
      depth--;
      listener.close?.(local(tag));
    })
    .on('text', (text) => listener.text?.(decodeEntities(text)))
    .on('cdata', (text) => listener.text?.(text));
  let failure: Error | undefined;
  part.ondata = (error, chunk, final) => {
    // The unzipper catches what is thrown here, and hands it back as an error.
    if (error) throw (failure ??= error);
    allowance.take('unpacked', chunk.length);
    if (sinceTag > MEGABYTE) checkLimit(file, 'cellLength', sinceTag);
    const xml = decoder.decode(chunk, { stream: !final });
    const kept = listener.skip ? xml.replace(listener.skip, '') : xml;
    sinceTag += kept.length;
    parser.write(kept);
    if (final) parser.end();
  };
  part.start();
}

/** Streams each part that has a listener, without ever holding the whole of one. */
export function readParts(file: string, bytes: Uint8Array, listeners: Map<string, XmlListener>): void {
  const unread = new Map(listeners);
  const allowance = new Allowance(file);
  const unzip = new Unzip((part) => {
    const listener = unread.get(part.name);
    unread.delete(part.name);
    if (listener) streamXml(file, part, listener, allowance);
  });
  unzip.register(UnzipInflate);
  for (let at = 0; at < bytes.length; at += CHUNK_BYTES)
    unzip.push(bytes.subarray(at, at + CHUNK_BYTES), at + CHUNK_BYTES >= bytes.length);
  if (unread.size > 0) throw new Error('a part is missing');
}
