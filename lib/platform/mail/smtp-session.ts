import { once } from "node:events";
import { connect } from "node:net";
import SMTPConnection from "nodemailer/lib/smtp-connection";
import type { SmtpServer } from "./parse-smtp-url";

export type SmtpOptions = {
  /** For the whole exchange, from the DNS look-up to the last reply. Two minutes by default. */
  timeoutMs?: number;
  /** PEM certificates to trust instead of the public authorities. NODE_EXTRA_CA_CERTS also works. */
  ca?: string;
};

const TIMEOUT_MS = 120_000;
const GREETING_MS = 30_000;

/**
 * Connects, secures and signs in, then runs `work`. Once this has rejected the socket is destroyed,
 * so no further byte can leave. Connections are not pooled: a stale one would blur what was sent.
 */
export async function withSmtpSession<T>(
  server: SmtpServer,
  { timeoutMs = TIMEOUT_MS, ca }: SmtpOptions,
  work: (connection: SMTPConnection) => Promise<T>,
): Promise<T> {
  const socket = connect({ host: server.host, port: server.port, noDelay: true });
  const connection = new SMTPConnection({
    connection: socket,
    host: server.host,
    name: server.name,
    secure: server.tls === "implicit",
    requireTLS: server.tls === "required",
    ignoreTLS: server.tls === "never",
    greetingTimeout: GREETING_MS,
    // A local relay usually offers a self-signed certificate, which is no worse than the clear text it allows.
    tls: { ca, rejectUnauthorized: !(server.loopback && server.tls === "offered" && !ca) },
  });

  let deadline: NodeJS.Timeout | undefined;
  const broken = new Promise<never>((_resolve, reject) => {
    deadline = setTimeout(
      () => reject(Object.assign(new Error("Timeout"), { code: "ETIMEDOUT" })),
      timeoutMs,
    );
    socket.on("error", reject);
    connection.on("error", reject);
    // Deferred, because a reply that explains the closing is reported just after it.
    connection.on("end", () => setImmediate(reject, new Error("Connection closed unexpectedly")));
  });

  async function converse(): Promise<T> {
    await once(socket, "connect");
    await new Promise<void>((resolve, reject) =>
      connection.connect((error) => (error ? reject(error) : resolve())),
    );
    if (server.login) {
      await new Promise<void>((resolve, reject) =>
        connection.login({ ...server.login }, (error) => (error ? reject(error) : resolve())),
      );
    }
    return work(connection);
  }

  try {
    const result = await Promise.race([converse(), broken]);
    connection.quit();
    socket.unref();
    connection.close();
    return result;
  } catch (error) {
    connection.close();
    // The outermost socket: destroying the one beneath a TLS handshake can crash Node.
    (connection._socket || socket).destroy();
    throw error;
  } finally {
    clearTimeout(deadline);
  }
}
