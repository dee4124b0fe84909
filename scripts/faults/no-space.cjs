// Loaded into a server and its database's thread. While the file in DISK_IS_FULL_WHILE exists, writes fail as on a full disk.
const fs = require('node:fs');

const isFull = () => fs.existsSync(process.env.DISK_IS_FULL_WHILE);
const noSpace = () =>
  Object.assign(new Error('ENOSPC: no space left on device, write'), { code: 'ENOSPC', syscall: 'write' });
const { writeSync, writeFileSync } = fs;
const { writeFile } = fs.promises;

fs.writeSync = (descriptor, ...rest) => {
  if (descriptor > 2 && isFull()) throw noSpace();
  return writeSync(descriptor, ...rest);
};
fs.writeFileSync = (...given) => {
  if (isFull()) throw noSpace();
  writeFileSync(...given);
};
fs.promises.writeFile = (...given) => (isFull() ? Promise.reject(noSpace()) : writeFile(...given));
