import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtemp, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import path from "node:path";
import { expect } from "@playwright/test";
import { onPath } from "./paths.js";
import { freePort } from "./ports.js";

/** What docs/hosting.md has nginx tell the relay. */
const HEADERS = `
  proxy_http_version 1.1;
  proxy_set_header Upgrade $http_upgrade;
  proxy_set_header Connection $mancala_connection;
  proxy_set_header X-Forwarded-Host $http_host;
  proxy_set_header X-Forwarded-Proto $scheme;
  proxy_set_header X-Forwarded-For $remote_addr;`;

/** As root, nginx looks up a default user, and conda-forge's build names a group that Debian lacks. */
const USER = process.getuid?.() === 0 ? "user root;" : "";

const TEMPORARY = ["client_body", "proxy", "fastcgi", "uwsgi", "scgi"];

/**
 * Runs a real nginx, with these relays as its upstream `mancala`, for as long as `use` takes.
 * @param {{ port: number }[]} relays
 * @param {string} server Directives for its one server.
 * @param {(url: string) => Promise<void>} use
 */
export async function withNginx(relays, server, use) {
  const [port, folder] = [await freePort(), await mkdtemp(path.join(tmpdir(), "mancala-nginx-"))];
  const settings = `
    ${USER} daemon off; master_process off; pid nginx.pid; error_log stderr; events {}
    http {
      access_log off;
      ${TEMPORARY.map((kind) => `${kind}_temp_path ${kind};`).join(" ")}
      map $http_upgrade $mancala_connection { default upgrade; "" close; }
      upstream mancala { ${relays.map((relay) => `server 127.0.0.1:${relay.port} max_fails=0;`).join(" ")} }
      server { listen 127.0.0.1:${port}; ${HEADERS} ${server} }
    }`;
  await writeFile(path.join(folder, "nginx.conf"), settings);
  const flags = ["-p", folder, "-c", "nginx.conf", "-e", "stderr"];
  const nginx = spawn(onPath("nginx") ?? "/usr/sbin/nginx", flags);
  let log = "";
  nginx.stderr.on("data", (text) => (log += text));
  await once(nginx, "spawn");
  const exited = once(nginx, "exit");
  const url = `http://127.0.0.1:${port}`;
  try {
    await expect(() => fetch(url).catch(() => Promise.reject(new Error(log)))).toPass({ timeout: 20_000 });
    await use(url);
  } finally {
    nginx.kill();
    await exited;
    await rm(folder, { recursive: true, force: true });
  }
}
