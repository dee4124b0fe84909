import fs from 'node:fs';
import path from 'node:path';

export function syncPath(target: string): void {
  const onWindows = process.platform === 'win32';
  // Windows cannot open a directory, and flushes only a file that is open for writing.
  if (onWindows && fs.statSync(target).isDirectory()) return;
  const descriptor = fs.openSync(target, onWindows ? 'r+' : 'r');
  try {
    fs.fsyncSync(descriptor);
  } finally {
    fs.closeSync(descriptor);
  }
}

/** After a crash the file holds either its old content or its new one. Only its owner can read it. */
export function writeFileDurably(file: string, content: string): void {
  const draft = `${file}.new`;
  fs.writeFileSync(draft, content, { mode: 0o600 });
  syncPath(draft);
  fs.renameSync(draft, file);
  syncPath(path.dirname(file));
}
