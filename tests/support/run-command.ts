import { execFile } from 'node:child_process';

/** Runs `ampoule` as a process, with these settings in its environment. */
export const runCommand = (args: string[], settings: object) =>
  new Promise((resolve) => {
    execFile(
      process.execPath,
      ['bin/ampoule.js', ...args],
      { env: { ...process.env, ...settings } },
      (error, out, err) => resolve({ code: error ? error.code : 0, out, err }),
    );
  });
