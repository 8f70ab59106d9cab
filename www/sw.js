// Keeps one version of the site, whole, for playing offline. The build fills in the two values.
"use strict";
const VERSION = "__VERSION__";
const FILES = __FILES__; // address: SHA-256 of the content

const FAMILY = `followsuit:${new URL(registration.scope).pathname}:`;
const CACHE = FAMILY + VERSION;

// The hash check means that neither a stale HTTP cache nor a half-published site can get in.
async function fetched(path, integrity) {
  const url = new URL(path, registration.scope);
  if (!path.startsWith("assets/")) return fetch(url, { integrity, cache: "reload" });
  return (await ourCopy(url)) || fetch(url, { integrity }).catch(() => fetch(url, { integrity, cache: "reload" }));
}

async function ourCaches() {
  return (await caches.keys()).filter((name) => name.startsWith(FAMILY));
}

async function ourCopy(url) {
  for (const cacheName of await ourCaches()) {
    const response = await caches.match(url, { cacheName });
    if (response) return response;
  }
}

async function install() {
  const entries = Object.entries(FILES);
  const responses = await Promise.all(entries.map(([path, integrity]) => fetched(path, integrity)));
  const existed = await caches.has(CACHE);
  const cache = await caches.open(CACHE);
  try {
    await Promise.all(entries.map(([path], at) => cache.put(new URL(path, registration.scope), responses[at])));
  } catch (error) {
    if (!existed) await caches.delete(CACHE);
    throw error;
  }
}

async function activate() {
  for (const name of await ourCaches()) if (name !== CACHE) await caches.delete(name);
  await clients.claim();
}

async function answer(request, path) {
  const url = new URL(path, registration.scope);
  return (await caches.match(url, { cacheName: CACHE, ignoreVary: true })) || fetch(request);
}

addEventListener("install", (event) => event.waitUntil(install()));
addEventListener("activate", (event) => event.waitUntil(activate()));
addEventListener("message", (event) => event.data === "activate" && skipWaiting());
addEventListener("fetch", (event) => {
  const url = new URL(event.request.url);
  const address = url.origin + url.pathname.replace(/\/index\.html$/, "/");
  if (event.request.method !== "GET" || !address.startsWith(registration.scope)) return;
  const path = address.slice(registration.scope.length) || "./";
  if (Object.hasOwn(FILES, path)) {
    event.respondWith(answer(event.request, path));
  } else if (Object.hasOwn(FILES, `${path}/`)) {
    event.respondWith(Response.redirect(`${address}/${url.search}`));
  }
});
