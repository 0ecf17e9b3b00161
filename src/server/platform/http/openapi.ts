import * as z from 'zod';
import {
  type Contract,
  failure,
  type FormFiles,
  hasBody,
  Media,
  PATH_PARAMETER,
  type Route,
} from '#domain/api/contract';

function schemaOf(schema: z.ZodType, io: 'input' | 'output') {
  const { $schema: _dialect, ...rest } = z.toJSONSchema(schema, { io, unrepresentable: 'any' });
  return rest;
}

const json = (schema: unknown) => ({ 'application/json': { schema } });

function describeFiles({ most, largest }: FormFiles) {
  const file = { type: 'string', format: 'binary' };
  const description = `At most ${largest} bytes in all.`;
  return most === 1
    ? { ...file, description }
    : { type: 'array', items: file, minItems: 1, maxItems: most, description };
}

function describeInput(contract: Contract, route: Route) {
  const { files } = contract;
  const inPath = new Set([...route.path.matchAll(PATH_PARAMETER)].map(([, name]) => name));
  const { properties = {}, required = [] } = schemaOf(contract.input, 'input');
  const fields = Object.entries(properties);
  const inBody = hasBody(route.method) ? fields.filter(([name]) => !inPath.has(name)) : [];
  const body = {
    type: 'object',
    properties: { ...Object.fromEntries(inBody), ...(files && { [files.field]: describeFiles(files) }) },
    required: [...required.filter((name) => !inPath.has(name)), ...(files ? [files.field] : [])],
  };
  const content = files ? { 'multipart/form-data': { schema: body } } : json(body);
  const described = files || inBody.length > 0 ? { required: body.required.length > 0, content } : undefined;
  return {
    parameters: fields
      .filter((field) => !inBody.includes(field))
      .map(([name, schema]) => ({
        name,
        in: inPath.has(name) ? 'path' : 'query',
        required: inPath.has(name) || required.includes(name),
        schema,
      })),
    requestBody: contract.bytes ? { required: true, content: { 'application/octet-stream': {} } } : described,
  };
}

function describeOperation(contract: Contract, route: Route, aliasNumber: number) {
  const { access, output } = contract;
  const content =
    output instanceof Media ? { [output.type]: {} } : json(schemaOf(z.object({ data: output }), 'output'));
  return {
    operationId: aliasNumber === 0 ? contract.name : `${contract.name}Alias${aliasNumber}`,
    summary: contract.summary,
    'x-alias-of': aliasNumber === 0 ? undefined : contract.name,
    'x-access': access,
    security: access === 'public' ? [] : [access === 'grant' ? { uploadGrant: [] } : { accessToken: [] }],
    ...describeInput(contract, route),
    responses: {
      200: { description: 'Success', content },
      default: { description: 'Failure', content: json({ $ref: '#/components/schemas/Failure' }) },
    },
  };
}

export function describeApi(contracts: readonly Contract[], version: string) {
  const paths: Record<string, Record<string, unknown>> = {};
  for (const contract of contracts) {
    for (const [aliasNumber, route] of [contract, ...(contract.aliases ?? [])].entries()) {
      (paths[route.path] ??= {})[route.method.toLowerCase()] = describeOperation(contract, route, aliasNumber);
    }
  }
  const bearer = { type: 'http', scheme: 'bearer' };
  return {
    openapi: '3.1.0',
    info: { title: 'Ampoule', version },
    paths,
    components: {
      schemas: { Failure: schemaOf(failure, 'output') },
      securitySchemes: { accessToken: bearer, uploadGrant: bearer },
    },
  };
}
