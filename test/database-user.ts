// A process that uses the private cluster in a data folder until its input ends, or it is killed.
import { text } from "node:stream/consumers";
import { joinPrivateCluster } from "@/lib/platform/database/private-cluster";

const cluster = await joinPrivateCluster(process.argv[2]!);
console.log(cluster.url);
await text(process.stdin);
await cluster.leave();
