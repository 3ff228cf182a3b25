import { once } from "node:events";
import type { AddressInfo, Socket } from "node:net";
import { buffer } from "node:stream/consumers";
import PostalMime, { type Email } from "postal-mime";
import { SMTPServer, type SMTPServerDataStream, type SMTPServerSession } from "smtp-server";
import { loopbackCertificate } from "./smtp-certificate";

export type SmtpFault = {
  /** `body` is part of the way through the message; `end` is after its closing dot. */
  at: "greeting" | "EHLO" | "STARTTLS" | "AUTH" | "MAIL" | "RCPT" | "DATA" | "body" | "end";
  /** A number is a reply code. At `end`, `hang` and `close` keep the message and lose the answer. */
  does: "hang" | "close" | number;
  /** How often it strikes. Always, by default. */
  times?: number;
};

export type SmtpServerOptions = {
  tls?: "starttls" | "implicit";
  pipelining?: boolean;
  /** Demanded of clients, and included in `url`. */
  login?: { user: string; pass: string };
  fault?: SmtpFault;
  /** Reply codes for recipients to turn down. */
  refuse?: Record<string, number>;
  maxBytes?: number;
  port?: number;
};

export type ReceivedMail = Email & { envelope: { from: string; to: string[] }; raw: Buffer; secure: boolean };

export type TestSmtpServer = {
  url: string;
  /** The certificate to trust, when there is TLS. */
  ca?: string;
  received: ReceivedMail[];
  /** Every command line heard. */
  commands: string[];
  /** The stage of each fault that has struck. */
  struck: string[];
  setFault: (fault?: SmtpFault) => void;
  close: () => Promise<void>;
};

/** The parts of smtp-server's connection that its hooks do not reach. */
type Connection = {
  id: string;
  _socket: Socket;
  send(code: number, text: string): void;
  connectionReady(): void;
  _onCommand(line: Buffer, next?: () => void): void;
};

/** A real SMTP server on a free loopback port. A mail is in `received` before its sender hears 250. */
export async function startSmtpServer(options: SmtpServerOptions = {}): Promise<TestSmtpServer> {
  const { tls, login, refuse = {} } = options;
  const certificate = tls && loopbackCertificate();
  const received: ReceivedMail[] = [];
  const commands: string[] = [];
  const struck: string[] = [];
  const connections = new Map<string, Connection>();
  let fault = options.fault;

  function takeFault(stage: string): SmtpFault["does"] | undefined {
    if (fault?.at !== stage || fault.times === 0) return undefined;
    fault = { ...fault, times: (fault.times ?? Infinity) - 1 };
    struck.push(stage);
    return fault.does;
  }

  const server = new SMTPServer({
    ...certificate,
    secure: tls === "implicit",
    disabledCommands: [...(tls ? [] : ["STARTTLS"]), ...(login ? [] : ["AUTH"])],
    hidePIPELINING: options.pipelining === false,
    size: options.maxBytes,
    disableReverseLookup: true,
    closeTimeout: 100,
    onAuth({ username, password }, _session, done) {
      if (username === login?.user && password === login?.pass) done(null, { user: username });
      else done(refusal(535, `Wrong password ${password}`));
    },
    onRcptTo({ address }, _session, done) {
      const code = refuse[address];
      done(code ? refusal(code, "Not this recipient") : undefined);
    },
    onData: (stream, session, done) => void take(stream, session, done),
  });

  async function take(
    stream: SMTPServerDataStream,
    { id, envelope, secure }: SMTPServerSession,
    done: (error: Error | null, reply?: string) => void,
  ): Promise<void> {
    const connection = connections.get(id)!;
    const midway = takeFault("body");
    if (midway) return void stream.once("readable", () => strike(connection, midway));
    const from = envelope.mailFrom ? envelope.mailFrom.address : "";
    const to = envelope.rcptTo.map(({ address }) => address);
    const raw = await buffer(stream).catch(() => undefined);
    if (!raw) return;
    const atEnd = takeFault("end");
    if (typeof atEnd === "number") return done(refusal(atEnd, "Injected fault"));
    received.push({ ...(await PostalMime.parse(raw)), envelope: { from, to }, raw, secure });
    if (atEnd) strike(connection, atEnd);
    else done(null, `Queued as ${received.length}`);
  }

  function intercept(connection: Connection): void {
    connections.set(connection.id, connection);
    const greet = connection.connectionReady.bind(connection);
    const obey = connection._onCommand.bind(connection);
    // smtp-server waits 100 ms before greeting, to catch spammers. Tests should not.
    connection.connectionReady = () => {};
    setImmediate(() => {
      const does = takeFault("greeting");
      if (does) strike(connection, does);
      else greet();
    });
    connection._onCommand = (line, next) => {
      commands.push(line.toString());
      const does = takeFault(line.toString().split(" ")[0]!.replace("HELO", "EHLO"));
      if (!does) return obey(line, next);
      strike(connection, does);
      if (typeof does === "number") next?.();
    };
  }

  const open = server.connections as Set<Connection>;
  const add = open.add.bind(open);
  open.add = (connection) => (intercept(connection), add(connection));
  // Clients that give up are what these servers are for.
  server.on("error", () => {});
  await once(server.listen(options.port ?? 0, "127.0.0.1"), "listening");

  const { port } = server.server.address() as AddressInfo;
  const credentials = login ? `${encodeURIComponent(login.user)}:${encodeURIComponent(login.pass)}@` : "";
  return {
    url: `${tls === "implicit" ? "smtps" : "smtp"}://${credentials}127.0.0.1:${port}`,
    ca: certificate?.cert,
    received,
    commands,
    struck,
    setFault: (next) => void (fault = next),
    async close() {
      for (const connection of open) connection._socket.destroy();
      await new Promise<void>((resolve) => server.close(resolve));
    },
  };
}

function strike(connection: Connection, does: SmtpFault["does"]): void {
  if (does === "close") connection._socket.destroy();
  else if (does !== "hang") connection.send(does, "Injected fault");
}

function refusal(responseCode: number, text: string): Error {
  return Object.assign(new Error(text), { responseCode });
}
