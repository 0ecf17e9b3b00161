import { createHash, createHmac } from 'node:crypto';
import { once } from 'node:events';
import { createServer, type IncomingMessage } from 'node:http';
import type { AddressInfo } from 'node:net';
import { buffer } from 'node:stream/consumers';

const [BUCKET, REGION, KEY_ID, SECRET] = ['clinic-files', 'ap-southeast-2', 'stand-in', 'not-a-real-secret'];

/** Small, so that any listing of a video's parts takes several pages. */
const PAGE = 2;

const strictly = (text: string) =>
  encodeURIComponent(text).replace(/[!'()*]/g, (mark) => `%${mark.charCodeAt(0).toString(16).toUpperCase()}`);

/** Checks a presigned address by Signature Version 4. */
function isValidLink(url: URL, now: number): boolean {
  const stamp = url.searchParams.get('X-Amz-Date') ?? '';
  const signedAt = Date.parse(stamp.replace(/(\d{4})(\d\d)(\d\d)T(\d\d)(\d\d)/, '$1-$2-$3T$4:$5:'));
  const query = [...url.searchParams]
    .filter(([name]) => name !== 'X-Amz-Signature')
    .map((pair) => pair.map(strictly).join('='))
    .toSorted();
  const request = ['GET', url.pathname, query.join('&'), `host:${url.host}\n`, 'host', 'UNSIGNED-PAYLOAD'].join('\n');
  const scope = [stamp.slice(0, 8), REGION, 's3', 'aws4_request'];
  const claim = ['AWS4-HMAC-SHA256', stamp, scope.join('/'), createHash('sha256').update(request).digest('hex')];
  const signature = [...scope, claim.join('\n')].reduce(
    (key, part) => createHmac('sha256', key).update(part).digest(),
    Buffer.from(`AWS4${SECRET}`),
  );
  const isFresh = now <= signedAt + 1000 * Number(url.searchParams.get('X-Amz-Expires'));
  return isFresh && signature.toString('hex') === url.searchParams.get('X-Amz-Signature');
}

const failure = (status: number, code: string) => ({ status, body: `<Error><Code>${code}</Code></Error>` });

/** One private bucket on loopback, with as much of S3 as the file store uses. */
export async function startS3() {
  const objects = new Map<string, { body: Buffer; at: Date }>();

  function list({ searchParams }: URL) {
    const [prefix, after] = [searchParams.get('prefix') ?? '', searchParams.get('continuation-token') ?? ''];
    const rest = [...objects.keys()].filter((key) => key.startsWith(prefix) && key > after).toSorted();
    const contents = rest
      .slice(0, PAGE)
      .map(
        (key) =>
          `<Contents><Key>${key}</Key><LastModified>${objects.get(key).at.toISOString()}</LastModified></Contents>`,
      );
    const more = rest.length > PAGE ? `<NextContinuationToken>${rest[PAGE - 1]}</NextContinuationToken>` : '';
    return {
      body: `<ListBucketResult><IsTruncated>${!!more}</IsTruncated>${contents.join('')}${more}</ListBucketResult>`,
    };
  }

  async function answer(request: IncomingMessage): Promise<{ status?: number; type?: string; body?: Buffer | string }> {
    const url = new URL(request.url, `http://${request.headers.host}`);
    const body = await buffer(request);
    const fromSdk = request.headers.authorization?.includes(`Credential=${KEY_ID}/`);
    const allowed = fromSdk || (request.method === 'GET' && isValidLink(url, Date.now() + s3.skew));
    if (s3.refusing || !allowed) return failure(403, 'AccessDenied');
    const [, bucket, ...path] = url.pathname.split('/');
    const key = path.join('/');
    if (bucket !== BUCKET) return failure(404, 'NoSuchBucket');
    if (key === '') return list(url);
    if (request.method === 'PUT') objects.set(key, { body, at: new Date() });
    if (request.method === 'DELETE') objects.delete(key);
    if (request.method !== 'GET') return {};
    const type = url.searchParams.get('response-content-type') ?? 'binary/octet-stream';
    return objects.has(key) ? { body: objects.get(key).body, type } : failure(404, 'NoSuchKey');
  }

  const server = createServer((request, response) => {
    void answer(request).then(({ status = 200, type = 'application/xml', body }) =>
      response.writeHead(status, { 'content-type': type }).end(body),
    );
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const origin = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
  const s3 = {
    origin,
    objects,
    skew: 0,
    refusing: false,
    settings: { S3_BUCKET: BUCKET, S3_ENDPOINT: origin, S3_ACCESS_KEY_ID: KEY_ID, S3_SECRET_ACCESS_KEY: SECRET },
    stop() {
      server.closeAllConnections();
      server.close();
    },
  };
  return s3;
}
