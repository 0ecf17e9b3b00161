import { randomUUID } from 'node:crypto';
import Fastify from 'fastify';
import { Pool } from 'pg';

// The baselines' server: Fastify and pg with no sign-in, validation, row-level security or rules.

const pool = new Pool({ connectionString: process.env.DATABASE_URL, max: 10 });
await pool.query(`
  create schema bare;
  create table bare.counter (id int primary key);
  insert into bare.counter values (1);
  create table bare.lines (id uuid primary key, entry jsonb not null);
  create table bare.receipts (id uuid primary key, status text not null);
  create table bare.audit (id uuid primary key, line_id uuid not null, at timestamptz not null default now())`);

const app = Fastify({ bodyLimit: 100_000_000 });
app.get('/api/health', () => ({}));

let rows = Buffer.alloc(0);
app.put<{ Body: string }>('/rows', (request) => ({ bytes: (rows = Buffer.from(request.body)).length }));
app.get('/rows', (_, reply) => reply.type('application/json').send(rows));

app.get('/products', async () => {
  const columns = 'id, name, slug, type, supplier_id, brand_id, tax_code, position';
  return { data: (await pool.query(`select ${columns} from store_products order by id limit 24`)).rows };
});

app.post<{ Body: { id: string } }>('/entries', async ({ body }, reply) => {
  const client = await pool.connect();
  try {
    await client.query('begin');
    await client.query('select id from bare.counter where id = 1 for update');
    await client.query('insert into bare.lines values ($1, $2)', [body.id, body]);
    await client.query(`insert into bare.receipts values ($1, 'applied')`, [body.id]);
    await client.query('insert into bare.audit values ($1, $2)', [randomUUID(), body.id]);
    await client.query('commit');
  } finally {
    client.release();
  }
  return reply.send({ id: body.id, status: 'applied' });
});

await app.listen({ host: '127.0.0.1', port: Number(process.env.PORT) });
