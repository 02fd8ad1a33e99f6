// A push service on loopback. It checks who signed each message, and decrypts it as a browser would.
import { createDecipheriv, createECDH, createPublicKey, hkdfSync, randomBytes, verify } from "node:crypto";
import { once } from "node:events";
import { createServer, type IncomingHttpHeaders } from "node:http";
import type { AddressInfo } from "node:net";
import { buffer } from "node:stream/consumers";

export interface Push {
  device: string;
  notice: any;
  /** The site's key, and the claims that it signed. */
  sender: { key: string; claims: any };
  ttl: number;
  at: number;
}

export class PushReceiver {
  readonly pushes: Push[] = [];
  /** The answers to the next messages. Any other gets 201. */
  readonly answers: { status: number; headers?: Record<string, string> }[] = [];
  readonly #keys = createECDH("prime256v1");
  readonly #auth = randomBytes(16);
  readonly #server = createServer(async (request, response) => {
    const [notice, sender] = [this.#decrypt(await buffer(request)), senderOf(request.headers)];
    this.pushes.push({ device: request.url!.slice(1), notice, sender, ttl: Number(request.headers.ttl), at: Date.now() });
    const { status, headers } = this.answers.shift() ?? { status: 201 };
    response.writeHead(status, headers).end();
  });

  static async start(): Promise<PushReceiver> {
    const receiver = new PushReceiver();
    receiver.#keys.generateKeys();
    await once(receiver.#server.listen(0, "127.0.0.1"), "listening");
    return receiver;
  }

  get origin(): string {
    return `http://127.0.0.1:${(this.#server.address() as AddressInfo).port}`;
  }

  subscription(device: string) {
    const keys = { p256dh: this.#keys.getPublicKey("base64url"), auth: this.#auth.toString("base64url") };
    return { endpoint: `${this.origin}/${device}`, keys };
  }

  kindsFor = (device: string): string[] => this.pushes.filter((push) => push.device === device).map(({ notice }) => notice.kind);

  /** RFC 8291. */
  #decrypt(body: Buffer): any {
    const [salt, senderKey, sealed] = [body.subarray(0, 16), body.subarray(21, 86), body.subarray(86)];
    const info = Buffer.concat([Buffer.from("WebPush: info\0"), this.#keys.getPublicKey(), senderKey]);
    const secret = Buffer.from(hkdfSync("sha256", this.#keys.computeSecret(senderKey), this.#auth, info, 32));
    const derive = (label: string, length: number) => Buffer.from(hkdfSync("sha256", secret, salt, `Content-Encoding: ${label}\0`, length));
    const cipher = createDecipheriv("aes-128-gcm", derive("aes128gcm", 16), derive("nonce", 12)).setAuthTag(sealed.subarray(-16));
    const padded = Buffer.concat([cipher.update(sealed.subarray(0, -16)), cipher.final()]);
    return JSON.parse(String(padded.subarray(0, padded.lastIndexOf(2))));
  }

  [Symbol.dispose](): void {
    this.#server.close().closeAllConnections();
  }
}

/** RFC 8292. */
function senderOf({ authorization }: IncomingHttpHeaders): Push["sender"] {
  const [, header, claims, signature, key] = /^vapid t=(.+)\.(.+)\.(.+), k=(.+)$/.exec(authorization!)!;
  const point = Buffer.from(key!, "base64url");
  const [x, y] = [point.subarray(1, 33), point.subarray(33)].map((half) => half.toString("base64url"));
  const publicKey = createPublicKey({ format: "jwk", key: { kty: "EC", crv: "P-256", x, y } });
  if (!verify("sha256", Buffer.from(`${header}.${claims}`), { key: publicKey, dsaEncoding: "ieee-p1363" }, Buffer.from(signature!, "base64url"))) {
    throw new Error("The push is not signed by the key that it names");
  }
  return { key: key!, claims: JSON.parse(String(Buffer.from(claims!, "base64url"))) };
}
