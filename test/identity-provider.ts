import { generateKeyPairSync } from "node:crypto";
import { once } from "node:events";
import { createServer, type IncomingMessage, type ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import { text } from "node:stream/consumers";
import Provider from "oidc-provider";

const LOGIN_PAGE = `<form method="post"><label>Account <input name="account"></label><button>Log in</button></form>`;

/** A real OpenID Connect provider on loopback. Any account logs in; `unverified:ADDRESS` has not proved its address. */
export async function startIdentityProvider(redirectUrl: string) {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const issuer = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
  const client = { clientId: "countersign", clientSecret: "the-client-secret" };
  const provider = new Provider(issuer, {
    clients: [
      { client_id: client.clientId, client_secret: client.clientSecret, redirect_uris: [redirectUrl] },
    ],
    jwks: {
      keys: [generateKeyPairSync("rsa", { modulusLength: 2048 }).privateKey.export({ format: "jwk" })],
    },
    cookies: { keys: ["for tests only"] },
    claims: { email: ["email", "email_verified"] },
    // Its own pages load a font from the internet.
    features: { devInteractions: { enabled: false } },
    ttl: { AccessToken: 600, Grant: 600, IdToken: 600, Interaction: 600, Session: 600 },
    findAccount: (_context, accountId) => ({
      accountId,
      claims: () => ({
        sub: accountId,
        email: accountId.replace("unverified:", ""),
        email_verified: !accountId.startsWith("unverified:"),
      }),
    }),
  });
  const answer = provider.callback();
  async function serve(request: IncomingMessage, response: ServerResponse) {
    if (!request.url?.startsWith("/interaction/")) return answer(request, response);
    if (request.method === "GET") return void response.setHeader("content-type", "text/html").end(LOGIN_PAGE);
    const accountId = new URLSearchParams(await text(request)).get("account")!;
    const grant = new provider.Grant({ accountId, clientId: client.clientId });
    grant.addOIDCScope("openid email");
    await provider.interactionFinished(request, response, {
      login: { accountId },
      consent: { grantId: await grant.save() },
    });
  }
  server.on("request", (request, response) => void serve(request, response));
  return { issuer, ...client, close: () => server.close().closeAllConnections() };
}
