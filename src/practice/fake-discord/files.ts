import { snowflake } from './snowflake.ts';

export type Upload = { filename: string; bytes: Uint8Array; description?: string };
export type Attachment = {
  id: string;
  filename: string;
  description?: string;
  size: number;
  url: string;
  proxy_url: string;
};

/** Uploaded files, served from the stand-in's own origin. */
export class Files {
  readonly #bytes = new Map<string, Uint8Array>();
  readonly #origin: string;

  constructor(origin: string) {
    this.#origin = origin;
  }

  add(channelId: string, { filename, bytes, description }: Upload): Attachment {
    const id = snowflake();
    const url = `${this.#origin}/attachments/${channelId}/${id}/${encodeURIComponent(filename)}`;
    this.#bytes.set(id, bytes);
    return { id, filename, description, size: bytes.length, url, proxy_url: url };
  }

  read(id: string): Uint8Array | undefined {
    return this.#bytes.get(id);
  }

  remove(attachments: Attachment[]): void {
    for (const { id } of attachments) this.#bytes.delete(id);
  }
}
