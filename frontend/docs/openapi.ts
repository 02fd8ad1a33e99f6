// The parts of OpenAPI that the server's document uses.

export interface OpenApi {
  tags: { name: string; description: string }[];
  paths: Record<string, Record<string, Operation>>;
  components: { schemas: Schemas };
}

export interface Operation {
  operationId: string;
  tags: string[];
  summary: string;
  description?: string;
  security: object[];
  parameters: { name: string; description: string; required: boolean; schema: Schema }[];
  requestBody?: { required: boolean; content: Media };
  responses: Record<string, { description: string; content?: Media }>;
  "x-messages"?: Record<"hello" | "client" | "server", Schema>;
}

export type Media = Record<string, { schema: Schema }>;
export type Schemas = Record<string, Schema>;

export interface Schema {
  $ref?: string;
  description?: string;
  type?: string | string[];
  format?: string;
  const?: string;
  enum?: string[];
  default?: unknown;
  properties?: Schemas;
  required?: string[];
  additionalProperties?: Schema | boolean;
  items?: Schema;
  oneOf?: Schema[];
  anyOf?: Schema[];
  /** Only ever one `$ref`: the named type that this one adds fields to. */
  allOf?: Schema[];
  minimum?: number;
  maximum?: number;
  minLength?: number;
  maxLength?: number;
  minItems?: number;
  "x-status"?: number;
}
