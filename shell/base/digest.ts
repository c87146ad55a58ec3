// The browser's own SHA-256 is missing on plain http, as on a home network.
import { sha256 } from "@noble/hashes/sha2.js";
import { bytesToHex } from "@noble/hashes/utils.js";

export const digestOf = (bytes: Uint8Array): string => bytesToHex(sha256(bytes));
