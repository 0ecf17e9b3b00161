import { Refusal } from '#domain/kernel/refusal';

interface Subcommand {
  usage: string;
  purpose: string;
  load: () => Promise<{ run: (args: string[]) => Promise<void> }>;
}

const SUBCOMMANDS: Record<string, Subcommand> = {
  serve: {
    usage: 'serve [--no-jobs] [--dev]',
    purpose: 'Build what is stale, migrate, and serve the app and its API. This is the default.',
    load: () => import('./serve'),
  },
  worker: {
    usage: 'worker',
    purpose: 'Run jobs, such as mail and month end, for servers that have --no-jobs.',
    load: () => import('./worker'),
  },
  migrate: {
    usage: 'migrate',
    purpose: 'Bring the database up to date, and stop. Servers and workers also do this as they start.',
    load: () => import('./migrate'),
  },
  build: {
    usage: 'build',
    purpose: 'Build the browser app, for a server whose user cannot write to the package.',
    load: () => import('./build'),
  },
  'create-admin': {
    usage: 'create-admin --email EMAIL --name "FIRST LAST"',
    purpose: 'Add a super admin, or let one back in, and print the link at which they choose a password.',
    load: () => import('./create-admin'),
  },
  import: {
    usage:
      'import opening-stock|patients|scripts|treatments|bookings|products FILE [--dry-run] [--clinic ID-OR-NAME --as EMAIL]',
    purpose:
      'Import a CSV file into a clinic or the store, as a user. --dry-run only prints the rows. Exits 1 if a row is bad.',
    load: () => import('./import'),
  },
  verify: {
    usage: 'verify [--clinic ID-OR-NAME]',
    purpose: 'Check the hash chain and balances of each drug register. Names the first bad line, and exits 1.',
    load: () => import('./verify'),
  },
  backup: {
    usage: 'backup FOLDER',
    purpose:
      'Copy the database and every stored file into a new folder. Servers on PostgreSQL can keep running. Exits 1 if a file is missing.',
    load: () => import('./backup'),
  },
  restore: {
    usage: 'restore FOLDER [--check] [--new-key]',
    purpose:
      'Put a backup into an empty database, and its files into the store. --check only says whether it is whole.',
    load: () => import('./restore'),
  },
  export: {
    usage: 'export FILE --organisation ID --as EMAIL',
    purpose: 'Write all of one business’s records and files to a ZIP, as its owner or a super admin.',
    load: () => import('./export'),
  },
};

const help = () =>
  Object.values(SUBCOMMANDS)
    .map(({ usage, purpose }) => `ampoule ${usage}\n    ${purpose}`)
    .join('\n');

/** A mistake in the arguments, the settings or the surroundings needs its message, and not a stack. */
function explain(error: unknown): unknown {
  if (!(error instanceof Error)) return error;
  if (error instanceof Refusal || 'code' in error)
    return `ampoule: ${error.message || String(Reflect.get(error, 'code'))}`;
  return error.cause ? explain(error.cause) : error;
}

const [name = 'serve', ...args] = process.argv.slice(2);
try {
  const subcommand = Object.hasOwn(SUBCOMMANDS, name) ? SUBCOMMANDS[name] : undefined;
  if ([name, ...args].some((word) => ['--help', '-h'].includes(word)) || name === 'help') console.log(help());
  else if (subcommand) await (await subcommand.load()).run(args);
  else throw new Refusal('malformed', `There is no command named ${name}.\n\n${help()}`);
} catch (error) {
  console.error(explain(error));
  process.exit(2);
}
