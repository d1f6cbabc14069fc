// src-web/site puts BUILD at the head of sw.js.
interface BuiltFile {
  name: string;
  bytes: number;
  sha256: string;
}

declare const BUILD: { version: string; files: BuiltFile[] };
