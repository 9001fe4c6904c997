import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex, utf8ToBytes } from '@noble/hashes/utils.js';

/** SHA-256 of the text's UTF-8, in hexadecimal. Web Crypto's is asynchronous, and absent from http pages. */
export function hash(text: string): string {
  return bytesToHex(sha256(utf8ToBytes(text)));
}
