import type { FastifyInstance } from 'fastify';
import { Refusal } from '#domain/kernel/refusal';

export const BODY_LIMIT = 2 * 1024 * 1024;
const DEPTH_LIMIT = 32;

function nestsTooDeeply(json: string): boolean {
  let depth = 0;
  let quoted = false;
  for (let at = 0; at < json.length; at += 1) {
    const character = json[at];
    if (quoted) {
      if (character === '\\') at += 1;
      else if (character === '"') quoted = false;
    } else if (character === '"') quoted = true;
    else if (character === '{' || character === '[') depth += 1;
    else if (character === '}' || character === ']') depth -= 1;
    if (depth > DEPTH_LIMIT) return true;
  }
  return false;
}

/** Accepts JSON alone. A form on another site cannot send that, which is what protects the cookie's routes. */
export function acceptJsonBodies(app: FastifyInstance): void {
  const parse = app.getDefaultJsonParser('remove', 'remove');
  app.removeAllContentTypeParsers();
  app.addContentTypeParser<string>('application/json', { parseAs: 'string' }, (request, body, done) => {
    if (body === '') done(null, {});
    else if (nestsTooDeeply(body))
      done(new Refusal('malformed', `The body may nest at most ${DEPTH_LIMIT} levels deep.`));
    else void parse(request, body, done);
  });
}
